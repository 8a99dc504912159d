"""Labelling a camera's footage with no help: a slow, sharp detector, and the refined tracks of what it finds."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from mot.config.loading import load_settings
from mot.config.settings import Settings
from mot.core.geometry import boxes_around, centres, iou, sizes
from mot.core.identity import name_of
from mot.core.records import Array, Frame, Step
from mot.core.view import View
from mot.pipeline.models import Models
from mot.pipeline.stages import Stages
from mot.refining.refiner import Refiner
from mot.refining.track_log import TrackLog
from mot.refining.trajectories import Trajectory

_SHARP = {"target_pixels": 140, "interval": 0.1, "urgent_interval": 0.1, "max_share": 1}
_LEAST_TRAVEL, _LEAST_SCORE = 0.7, 0.42  # box widths; the mean over a track
_WEAK_SCORE = 0.15


@dataclass(frozen=True)
class Taught:
    """What the teacher made of one video."""

    steps: list[Step]  # one for each frame, with the tracks that it trusts
    doubtful: dict[int, Array]  # by index, for the frames that the detector ran on
    view: View
    detector: str


def label_by_teacher(frames: Iterable[Frame], settings: Settings, models: Models) -> Taught:
    stages, log, weak = Stages(load_settings(settings, {"detector": _SHARP}), models), TrackLog(), {}
    for frame in frames:
        step = stages.process(frame)
        log.add_tracked(step, stages.tracker)
        if step.detections is not None and step.tracks.anchor == stages.profile.view.anchor:
            weak[frame.index] = step.detections.boxes[step.detections.scores >= _WEAK_SCORE], step.tracks.anchor
    tracks = [track for batch in Refiner(settings).refine(log) for track in batch]
    trusted, suspect = ([track for track in tracks if _is_trusted(track) == verdict] for verdict in (True, False))
    steps, doubtful = list(log.steps([trusted])), {}
    for step, others in zip(steps, log.steps([suspect]), strict=True):
        boxes, anchor = weak.get(step.frame.index, (None, None))
        if boxes is not None and anchor == stages.profile.view.anchor:
            unexplained = boxes[iou(boxes, step.tracks.boxes).max(axis=1, initial=0) < 0.4]
            both = np.vstack([unexplained, others.tracks.boxes])
            doubtful[step.frame.index] = boxes_around(
                centres(both), sizes(both) * (1 if stages.profile.view.above else 0.7)
            )
    return Taught(steps, doubtful, stages.profile.view, name_of(stages.detector))


def _is_trusted(track: Trajectory) -> bool:
    """What never moves may be a poster, or may be someone waiting."""
    travel = np.ptp(track.values[:, :2], axis=0).max() / np.median(track.values[:, 2])
    return bool(travel >= _LEAST_TRAVEL and track.scores.mean() >= _LEAST_SCORE)
