"""A batch's output folder: what is done already, putting results in place, and the table of statuses."""

import csv
import hashlib
import io
import shutil
import uuid
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import astuple, fields
from pathlib import Path

from filelock import FileLock, Timeout

from mot.batching.jobs import Job, Outcome
from mot.core.files import check_outputs, replacing, write_whole, writing
from mot.core.versions import BATCH_STATUSES
from mot.errors import OutputError, SourceError
from mot.formats.parquet import read_summary
from mot.formats.table import as_text

STATUS_FILE = "_status.csv"  # Arrow and Spark pass over names that begin like this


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

    def plan(self, name: str, clip: Path, setup: str) -> Job | Outcome:
        """The job to do, or the outcome if there is none. `setup` stands for the settings and models."""
        try:
            stat = clip.stat()
        except OSError as error:
            return Outcome(name, "failed", f"cannot open {name}: {error.strerror}")
        if not (clip.is_file() and stat.st_size):
            return Outcome(name, "failed", f"{name} is an empty file")
        job = Job(
            name,
            clip,
            hashlib.sha256(repr((setup, name, stat.st_size, stat.st_mtime_ns)).encode()).hexdigest(),
            [stat.st_size, stat.st_mtime_ns],
        )
        try:
            earlier = read_summary(self.table_of(name))
        except SourceError:
            return job
        moved = earlier.get("clip_stamp") == job.stamp
        if earlier.get("fingerprint") == job.fingerprint and earlier["status"] == "ok":
            return Outcome.of(earlier, skipped=True)
        # The other clip may be gone by now, which makes its tracks all that is left of it.
        if (
            (other := Path(earlier.get("clip", clip))) != clip
            and not (other.exists() and other.samefile(clip))
            and not moved
        ):
            return Outcome(name, "failed", f"{name}.parquet holds the tracks of {other}; use another output folder")
        return job

    def settle(self, outcome: Outcome, table: Path) -> Outcome:
        """Moves a finished table into place, in one step."""
        target = self.table_of(outcome.source)
        try:
            if outcome.status == "failed":
                with writing(target):
                    table.unlink(missing_ok=True)
            else:
                with replacing(target, scratch=table):
                    target.parent.mkdir(parents=True, exist_ok=True)
        except OutputError as error:
            return Outcome(outcome.source, "failed", str(error))
        return outcome

    def write_statuses(self, outcomes: Iterable[Outcome]) -> None:
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow([*(field.name for field in fields(Outcome)), "format_version"])
        writer.writerows([*map(as_text, astuple(outcome)), BATCH_STATUSES.version] for outcome in outcomes)
        write_whole(self.path / STATUS_FILE, text.getvalue().encode(errors="replace"))
