"""Tracking many clips into a folder of tables."""

import hashlib
import pickle
import time
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal

import cloudpickle
import pyarrow as pa

from mot.appearance import Embedder
from mot.batching.cameras import Camera
from mot.batching.folder import OutputFolder
from mot.batching.jobs import OWN_MODELS, Job, Outcome
from mot.batching.local import run_locally
from mot.batching.plan import Plan
from mot.config.loading import Config, load_settings, with_models
from mot.config.settings import Settings
from mot.core.files import write_whole
from mot.core.finding import Inputs, find_files
from mot.core.identity import FromFile, name_of
from mot.detection import Detector, people
from mot.errors import SettingsError, SourceError, needing_extra
from mot.following import Follower
from mot.following.loading import method_and_weights
from mot.formats.parquet import SCHEMA
from mot.networks.files import find_file
from mot.networks.lstm import smoother_identity
from mot.pipeline.models import load_models
from mot.reporting.periods import time_zone
from mot.tables.rows import Rows
from mot.tables.tracks import Table, read
from mot.video.sources import holds_video

_STATUS_SECONDS = 10.0
Progress = Callable[[Iterable[Outcome], int], Iterable[Outcome]]


class Batch(Rows):
    """The table of statuses, with a row for each clip. `passed_over` lists the other files, which hold no video."""

    def __init__(
        self, outcomes: Sequence[Outcome], folder: OutputFolder, passed_over: Sequence[Path], cameras: Sequence[Camera]
    ) -> None:
        super().__init__(pa.Table.from_pylist([asdict(o) | {"source": _valid(o.source)} for o in outcomes]))
        self.outcomes, self._folder, self.passed_over = outcomes, folder, passed_over
        self.cameras = cameras

    @property
    def ok(self) -> bool:
        return all(outcome.status == "ok" for outcome in self.outcomes)

    def read(self) -> Table:
        """The tracks of the clips that are ok or partial."""
        paths = [self._folder.table_of(outcome.source) for outcome in self.outcomes if outcome.status != "failed"]
        return read(paths) if paths else Table(SCHEMA.empty_table())


def batch(
    clips: Inputs,
    output_dir: str | Path,
    config: Config = None,
    *,
    detector: Detector | str | Path | None = None,
    follower: Follower | str | Path | None = None,
    embedder: Embedder | str | Path | None = None,
    workers: int | None = None,
    engine: Literal["local", "ray"] = "local",
    address: str | None = None,
    progress: Progress | None = None,
    cameras: Mapping[str, Config] | None = None,
    timezone: str | None = None,
    announce: Callable[[Plan], None] | None = None,
) -> Batch:
    """Track a folder, glob or list of clips; a/x.mp4 gives `output_dir`/a/x.mp4.parquet.

    What is done under the same settings is skipped. A clip that fails raises nothing: see the result's statuses.
    Files whose names give a camera and a time run as one recording, with that camera's lines from `cameras`.
    `timezone` is that of the names. `announce` is shown what was found, before any work, and `progress` wraps the
    outcomes as they come, and is given their number.
    """
    settings, own = with_models(config, detector=detector, follower=follower, embedder=embedder)
    folder, passed_over = OutputFolder(Path(output_dir)), list[Path]()

    def is_clip(path: Path) -> bool:
        if not (wanted := holds_video(path)) and not path.is_relative_to(folder.path):
            passed_over.append(path)
        return wanted

    found = find_files(clips, is_clip, "video")
    _check(settings, workers, engine, address)
    if not any(path.exists() for path in found.values()):
        raise SourceError(f"the source '{next(iter(found.values()))}' does not exist")
    plan = Plan(found, settings, cameras or {}, time_zone(timezone))
    if announce:
        announce(plan)
    # The detector depends on whether anything is counted, and not on where.
    settings = settings.model_copy(update={"counting": next(iter(plan.shapes.values()), settings.counting)})
    settings, setup, weights = _resolve_models(settings, own, on_this_machine=engine == "local")
    try:
        pickled = cloudpickle.dumps(own) if own else b""
    except (TypeError, pickle.PicklingError) as error:
        raise SettingsError(f"your model cannot be sent to the workers ({error}); give its name or path") from error
    setup += hashlib.sha256(pickled).hexdigest() if own else ""

    def run(jobs: Sequence[Job]) -> Generator[Outcome, None, None]:
        if jobs and engine == "ray":
            with needing_extra("cluster"):
                from mot.batching.cluster import run_on_ray
            yield from run_on_ray(jobs, settings, folder, workers, address, weights)
        elif jobs:
            yield from run_locally(jobs, settings, folder, workers, weights.get(OWN_MODELS))

    with folder.claimed():
        if own:
            write_whole(weights.setdefault(OWN_MODELS, folder.scratch_file()), pickled)
        outcomes = _work_through(found, plan.jobs(setup), folder, run, progress)
        return Batch(outcomes, folder, sorted(passed_over), plan.cameras)


def _work_through(
    found: Mapping[str, Path],
    wanted: Iterable[Job],
    folder: OutputFolder,
    run: Callable[[Sequence[Job]], Generator[Outcome, None, None]],
    progress: Progress | None,
) -> list[Outcome]:
    plans = list(map(folder.plan, wanted))
    jobs = [plan for plan in plans if isinstance(plan, Job)]
    outcomes = {plan.source: plan for plan in plans if isinstance(plan, Outcome)}

    def so_far() -> list[Outcome]:
        return [outcomes[name] for name in found if name in outcomes]

    others, written = folder.other_outcomes(found), time.monotonic()
    try:
        with closing(run(jobs)) as results:
            for outcome in progress(results, len(jobs)) if progress else results:
                outcomes[outcome.source] = outcome
                if time.monotonic() - written > _STATUS_SECONDS * (1 + len(outcomes) / 10_000):
                    folder.write_statuses(so_far() + others)
                    written = time.monotonic()
    finally:
        folder.write_statuses(so_far() + others)
    return so_far()


def _check(settings: Settings, workers: int | None, engine: str, address: str | None) -> None:
    if engine not in ("local", "ray"):
        raise SettingsError(f"unknown engine '{engine}'; use local or ray")
    if address and engine != "ray":
        raise SettingsError("an address is that of a Ray cluster; add --engine ray")
    if workers is not None and not 1 <= workers <= 10_000:
        raise SettingsError("workers must be from 1 to 10,000")
    if settings.source.start:
        raise SettingsError("source.start would give every clip the same start; give those to mot report")


def _resolve_models(
    settings: Settings, own: dict[str, Any], on_this_machine: bool
) -> tuple[Settings, str, dict[str, Path]]:
    """Loads them once here, so that mistakes, downloads and conversions do not repeat in each worker.

    Returns settings that name the detector in use, a text that stands for them and the models, and the models' files.
    """
    models = load_models(settings if on_this_machine else settings.model_copy(update={"device": "cpu"}), **own)
    identities: dict[str, Any] = models.identities()
    smoother = smoother_identity(settings)
    if not (
        settings.detector.name
        or "detector" in own
        or models.detectors.only_heads
        or models.detectors.general is models.detectors.taught
    ):
        side = settings.detector.side or identities["detector"]["name"]
        settings = load_settings(settings, {"detector": {"side": side}})
    names = {"embedder": settings.embedder.name, "smoother": settings.smoother.weights, "heads": settings.heads.weights}
    names["taught"] = settings.detector.taught
    names["follower"] = method_and_weights(settings.follower.name)[1] if models.follower else None
    files = {role: find_file(name) for role, name in names.items() if name}
    general = models.detectors.general
    ours = general is models.detectors.taught or models.detectors.only_heads or name_of(general) == people.NAME
    if isinstance(general, FromFile) and not ours:
        # An OpenVINO model is several files, which each node must have itself.
        files["detector"] = None if general.weights.suffix == ".bin" else general.weights
    unimportant: Any = {
        "device": True,
        "counting": True,
        "source": {"names"},
        "detector": {"name", "side", "taught", "threads"},
        "heads": {"weights"},
        "follower": {"name"},
        "embedder": {"name"},
    }
    setup = settings.model_dump_json(exclude=unimportant) + repr(
        [models.fingerprints(), smoother and smoother["sha256"]]
    )
    return settings, setup, {role: path for role, path in files.items() if path and role not in own}


def _valid(name: str) -> str:
    return name.encode(errors="replace").decode()
