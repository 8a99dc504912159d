"""One clip's job, and doing it."""

import pickle
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any, Literal

from mot.batching.cameras import Slot
from mot.config.counting import CountingSettings
from mot.config.loading import load_settings
from mot.config.settings import Settings
from mot.core.files import writing
from mot.core.quality import Grade
from mot.core.state import SavedCamera
from mot.errors import MotError, SettingsError, SourceError, TruncatedSourceError, first_line
from mot.following.loading import method_and_weights
from mot.formats.parquet import ParquetWriter
from mot.formats.state import read_state, write_state
from mot.health.log import stretches_in
from mot.pipeline.models import load_models
from mot.pipeline.track import start_run
from mot.pipeline.tracking_run import Run
from mot.reporting.watch import grade_of
from mot.video.decoding import DecodedVideo

OWN_MODELS = "own"  # the role of the file that carries the caller's model objects to the workers


@dataclass(frozen=True, slots=True)
class Job:
    name: str  # its path from the batch's folder, and the table's `source`
    clip: Path
    fingerprint: str  # of the clip, the settings and the models
    stamp: list[int] | None = None  # the clip's size and time, by which it is known after a move
    slot: Slot | None = None
    chain: str | None = None  # the same for the recordings that run as one, under the same settings
    shapes: CountingSettings | None = None  # its camera's own


@dataclass(frozen=True, slots=True)
class Outcome:
    source: str
    status: Literal["ok", "partial", "failed"]
    reason: str = ""
    skipped: bool = False
    frames: int | None = None
    tracks: int | None = None
    seconds: float | None = None
    camera: str | None = None
    start: str | None = None
    coverage: float | None = None
    quality: str | None = None
    warnings: str = ""

    @classmethod
    def of(cls, summary: dict[str, Any], skipped: bool = False) -> "Outcome":
        stretches = stretches_in(summary) or ()
        seconds = sum(each.end - each.start for each in stretches)
        doubtful = sum(each.end - each.start for each in stretches if each.grade == Grade.DOUBTFUL) / (seconds or 1)
        grade = grade_of(summary.get("coverage"), doubtful)
        return cls(
            **{key: summary.get(key) for key in ("frames", "tracks", "camera", "start", "coverage")},
            source=summary["source"],
            status=summary["status"],
            reason=summary.get("error", ""),
            skipped=skipped,
            seconds=round(summary["seconds"], 2),
            quality=grade.value if grade else None,
            warnings=" ".join(summary.get("warnings", ())),
        )


class Worker:
    """Loads the models once. `files` replaces their names, on a node that was sent them."""

    def __init__(self, settings: Settings, threads: int, files: dict[str, str] | None = None) -> None:
        files = dict(files or {})
        own = pickle.loads(Path(files.pop(OWN_MODELS)).read_bytes()) if OWN_MODELS in files else {}
        keys = {"smoother": "weights", "heads": "weights", "detector": "name" if settings.detector.name else "side"}
        located = {role: {keys.get(role, "name"): path} for role, path in files.items()}
        if "taught" in located:
            located["detector"] = located.get("detector", {}) | {"taught": located.pop("taught")["name"]}
        if "follower" in located and (method := method_and_weights(settings.follower.name)[0]):
            located["follower"]["name"] = f"{method}:{located['follower']['name']}"
        self._settings = load_settings(settings, {"smoother": located.get("smoother")})
        local = load_settings(settings, {"detector": {"threads": threads}}, located)
        self._models = load_models(local, **own)

    def track(self, job: Job, clip: Path, table: Path) -> Outcome:
        """Reads `clip`, which is the job's or a copy, and writes `table`. That is whole unless the clip failed.

        For a job in a chain, it carries on from any state beside the table, and leaves its own there.
        """
        try:
            run = self._start(job, clip, state_beside(table))
            run.do_without_pictures()
            with run, writing(table), closing(ParquetWriter(table, run)) as writer:
                writer.notes = {"clip": str(job.clip), "clip_stamp": job.stamp, "fingerprint": job.fingerprint}
                if job.slot:  # the start stays as it is stated, as a report may be for another time zone
                    writer.notes |= {"camera": job.slot.camera, "start": job.slot.start.isoformat()}
                try:
                    for step in run:
                        writer.write(step)
                except TruncatedSourceError as error:
                    writer.notes["error"] = str(error)
            _remove_pictures(state_beside(table))
            return Outcome.of(run.summary() | writer.notes)
        except MotError as error:
            return Outcome(job.name, "failed", str(error))
        except Exception as error:  # whatever one clip does to a decoder, the others go on
            return Outcome(job.name, "failed", f"{type(error).__name__}: {first_line(error)}")

    def _start(self, job: Job, clip: Path, state: Path) -> Run:
        settings = self._settings.model_copy(update={"counting": job.shapes} if job.shapes else {})
        reopen = partial(DecodedVideo, clip, job.name, settings.source.fps)
        (source := reopen()).seek(settings.source.begin)
        if not (job.chain and job.slot and job.slot.instant):
            return start_run(source, settings, self._models)
        settings = load_settings(settings, {"source": {"start": datetime.fromtimestamp(job.slot.instant, UTC)}})
        try:
            return start_run(source, settings, self._models, state, reopen)
        except (SettingsError, SourceError):  # the state is damaged, or this recording does not follow it
            state.unlink(missing_ok=True)
            return start_run(source, settings, self._models, state, reopen)


def state_beside(table: Path) -> Path:
    return table.with_name(f"{table.name}.state")


def _remove_pictures(path: Path) -> None:
    """A state stays in the output folder, which people pass on, so it keeps no picture in which someone shows."""
    if path.exists():
        state = read_state(path, SavedCamera)
        tracker = state.tracker.model_copy(update={"camera_motion": None})
        write_state(path, state.model_copy(update={"motion": None, "tracker": tracker}))
