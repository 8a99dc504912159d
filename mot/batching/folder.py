"""A batch's output folder: what is done already, putting results in place, and the table of statuses."""

import csv
import hashlib
import io
import shutil
import uuid
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, replace
from pathlib import Path

from filelock import FileLock, Timeout

from mot.batching.jobs import Job, Outcome, state_beside
from mot.core.files import check_outputs, replacing, write_whole, writing
from mot.core.versions import BATCH_STATUSES
from mot.errors import OutputError, SourceError
from mot.formats.parquet import read_summary
from mot.formats.table import as_text

STATUS_FILE = "_status.csv"  # Arrow and Spark pass over names that begin like this
_FIRST_COLUMNS = ("source", "status", "reason", "skipped", "frames", "tracks", "seconds", "format_version")


class OutputFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        self._scratch = self.path / ".unfinished"

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """For one batch at a time. The lock ends with its process, however that ends."""
        with ExitStack() as stack:
            with writing(self.path):
                self.path.mkdir(parents=True, exist_ok=True)
                try:
                    stack.enter_context(FileLock(self.path / ".lock", timeout=1))
                except Timeout:
                    raise OutputError(f"another batch is writing to {self.path}; wait for it to end") from None
                shutil.rmtree(self._scratch, ignore_errors=True)
                self._scratch.mkdir()
                stack.callback(shutil.rmtree, self._scratch, ignore_errors=True)
            check_outputs([self.path / STATUS_FILE], inputs=[])
            yield

    def table_of(self, name: str) -> Path:
        return self.path / f"{name}.parquet"

    def scratch_file(self) -> Path:
        return self._scratch / uuid.uuid4().hex

    def plan(self, job: Job) -> Job | Outcome:
        """Returns the job with its clip's stamp, or the outcome if there is nothing to do.

        Its fingerprint so far stands for the settings and the models.
        """
        name, clip = job.name, job.clip
        try:
            stat = clip.stat()
        except OSError as error:
            return Outcome(name, "failed", f"cannot open {name}: {error.strerror}")
        if not (clip.is_file() and stat.st_size):
            return Outcome(name, "failed", f"{name} is an empty file")
        stamp = [stat.st_size, stat.st_mtime_ns]
        job = replace(job, fingerprint=digest(job.fingerprint, name, *stamp), stamp=stamp)
        try:
            earlier = read_summary(self.table_of(name))
        except SourceError:
            return job
        moved = earlier.get("clip_stamp") == job.stamp
        if earlier.get("fingerprint") == job.fingerprint and earlier["status"] in ("ok", "partial"):
            return Outcome.of(earlier, skipped=True)
        # The other clip may be gone by now, which makes its tracks all that is left of it.
        if (
            (other := Path(earlier.get("clip", clip))) != clip
            and not (other.exists() and other.samefile(clip))
            and not moved
        ):
            return Outcome(name, "failed", f"{name}.parquet holds the tracks of {other}; use another output folder")
        return job

    def state_before(self, job: Job) -> bytes | None:
        """Returns what its camera's last earlier recording left, in this batch or in an earlier one."""
        earlier = self._earlier_states(job)
        with writing(self.path):
            return earlier[-1].read_bytes() if earlier else None

    def settle(self, job: Job, outcome: Outcome, table: Path) -> Outcome:
        """Moves a finished table into place, in one step, after the state that it left."""
        target = self.table_of(outcome.source)
        try:
            if outcome.status != "failed" and job.chain and state_beside(table).exists():
                self._keep_state(job, state_beside(table))
            if outcome.status == "failed":
                with writing(target):
                    table.unlink(missing_ok=True)
            else:
                with replacing(target, scratch=table):
                    target.parent.mkdir(parents=True, exist_ok=True)
        except OutputError as error:
            return Outcome(outcome.source, "failed", str(error))
        return outcome

    def other_outcomes(self, names: Collection[str]) -> list[Outcome]:
        """Returns those of the tables that earlier batches left here, apart from the named clips'."""
        found = []
        for table in sorted(self.path.rglob("*.parquet")):
            if table.relative_to(self.path).as_posix().removesuffix(".parquet") not in names:
                with suppress(SourceError):
                    found += [Outcome.of(summary, skipped=True)] if "clip" in (summary := read_summary(table)) else []
        return found

    def write_statuses(self, outcomes: Sequence[Outcome]) -> None:
        rows, text = [{key: as_text(value) for key, value in asdict(each).items()} for each in outcomes], io.StringIO()
        columns = list(dict.fromkeys([*_FIRST_COLUMNS, *asdict(Outcome("", "ok"))]))
        writer = csv.DictWriter(text, columns)
        writer.writeheader()
        writer.writerows(row | {"format_version": BATCH_STATUSES.version} for row in rows)
        write_whole(self.path / STATUS_FILE, text.getvalue().encode(errors="replace"))

    def _earlier_states(self, job: Job) -> list[Path]:
        """In order. A state's name is its recording's start, and what it was made with."""
        if not job.chain:
            return []
        own = self._state_of(job)
        return sorted(path for path in own.parent.glob(f"*{own.suffix}") if path.name < own.name)

    def _keep_state(self, job: Job, state: Path) -> None:
        """The one before it stays too, as a recording that was still being written is tracked again."""
        own, before = self._state_of(job), self._earlier_states(job)[-1:]
        with replacing(own, scratch=state):
            own.parent.mkdir(parents=True, exist_ok=True)
        with writing(own):
            for path in own.parent.iterdir():
                if (path.name < own.name or path.suffix != own.suffix) and path not in before:
                    path.unlink()

    def _state_of(self, job: Job) -> Path:
        assert job.slot and job.chain
        return self.path / ".cameras" / digest(job.slot.camera)[:16] / f"{job.slot.instant:016.3f}.{job.chain[:16]}"


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()
