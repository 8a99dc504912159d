"""`mot.track`: opening a source and its models."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from mot.appearance import Embedder
from mot.config.loading import Config, with_models
from mot.config.settings import Settings
from mot.detection import Detector
from mot.detection.choice import Detectors
from mot.errors import SettingsError
from mot.following import Follower
from mot.pipeline.lookahead import DETECTOR_THREADS
from mot.pipeline.models import Models, load_models
from mot.pipeline.refined_run import RefinedRun
from mot.pipeline.replay import BlankFrames, ReplayedDetections
from mot.pipeline.tracking_run import Run
from mot.tracking.affinity import Affinity
from mot.video.opening import AnySource, opening
from mot.video.sources import Source, SourceName, may_be_live


def track(
    source: AnySource | None = None,
    config: Config = None,
    *,
    detections: str | Path | None = None,
    detector: Detector | str | Path | None = None,
    follower: Follower | str | Path | None = None,
    embedder: Embedder | str | Path | None = None,
    affinity: Affinity | None = None,
    state: str | Path | None = None,
) -> Run:
    """Track a video file, image folder, URL, camera or iterable of frames. 'stream' means `source.stream`.

    The source is opened and the models are loaded at once, so that mistakes surface here; frames are processed
    as you iterate. `detections` names a file of boxes to replay, with or without a source. A recording that
    breaks off yields what it can, then raises `TruncatedSourceError`; a live source is reconnected.
    `state` names a file that carries a camera's tracks from one recording into the next.
    """
    settings, own = with_models(config, detector=detector, follower=follower, embedder=embedder)
    if detections is not None and ("detector" in own or settings.detector.name or settings.detector.classes):
        raise SettingsError("replayed detections take the detector's place; give one or the other")
    replay = None if detections is None else ReplayedDetections(Path(detections).expanduser(), settings.source.size)

    if source is None:
        if replay is None:
            raise SettingsError("there is nothing to track; give a source, or detections to replay")
        return start_run(
            BlankFrames(replay, settings.source), settings, Models(Detectors(replay), affinity=affinity), state
        )
    callers = (
        DETECTOR_THREADS if isinstance(source, SourceName) and not may_be_live(settings.source.resolve(source)) else 1
    )
    load = partial(
        load_models, settings, replay or own.get("detector"), own.get("follower"), own.get("embedder"), callers
    )
    with opening(source, settings.source, load) as (opened, models, reopen):
        return start_run(opened, settings, replace(models, affinity=affinity), state, reopen)


def start_run(
    source: Source,
    settings: Settings,
    models: Models,
    state: str | Path | None = None,
    reopen: Callable[[], Source] | None = None,
) -> Run:
    if not settings.refine.enabled:
        return Run(source, settings, models, state, reopen)
    if source.live or state is not None:
        raise SettingsError("refining needs one whole recording; for a live source or a state, use --smooth lstm alone")
    return RefinedRun(source, settings, models, reopen)
