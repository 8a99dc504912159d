"""One clip's job, and doing it."""

import pickle
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from mot.config.loading import load_settings
from mot.config.settings import Settings
from mot.core.files import writing
from mot.errors import MotError, TruncatedSourceError, first_line
from mot.following.loading import method_and_weights
from mot.formats.parquet import ParquetWriter
from mot.pipeline.models import load_models
from mot.pipeline.track import start_run
from mot.video.decoding import DecodedVideo

OWN_MODELS = "own"  # the role of the file that carries the caller's model objects to the workers


@dataclass(frozen=True, slots=True)
class Job:
    name: str  # its path from the batch's folder, and the table's `source`
    clip: Path
    fingerprint: str  # of the clip, the settings and the models
    stamp: list[int] | None = None  # the clip's size and time, by which it is known after a move


@dataclass(frozen=True, slots=True)
class Outcome:
    source: str
    status: Literal["ok", "partial", "failed"]
    reason: str = ""
    skipped: bool = False
    frames: int | None = None
    tracks: int | None = None
    seconds: float | None = None

    @classmethod
    def of(cls, summary: dict[str, Any], skipped: bool = False) -> "Outcome":
        figures = summary["frames"], summary["tracks"], round(summary["seconds"], 2)
        return cls(summary["source"], summary["status"], summary.get("error", ""), skipped, *figures)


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
        """Reads `clip`, which is the job's or a copy, and writes `table`. That is whole unless the clip failed."""
        try:
            source = DecodedVideo(clip, job.name, self._settings.source.fps)
            source.seek(self._settings.source.begin)
            with start_run(source, self._settings, self._models) as run, writing(table):
                with closing(ParquetWriter(table, run)) as writer:
                    writer.notes = {"clip": str(job.clip), "clip_stamp": job.stamp, "fingerprint": job.fingerprint}
                    try:
                        for step in run:
                            writer.write(step)
                    except TruncatedSourceError as error:
                        writer.notes["error"] = str(error)
                return Outcome.of(run.summary() | writer.notes)
        except MotError as error:
            return Outcome(job.name, "failed", str(error))
        except Exception as error:  # whatever one clip does to a decoder, the others go on
            return Outcome(job.name, "failed", f"{type(error).__name__}: {first_line(error)}")
