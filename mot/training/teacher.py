"""Labelling a camera's footage with no help: a slow, sharp detector, and the refined tracks of what it finds."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from mot.config.loading import load_settings
from mot.config.settings import Settings
from mot.core.geometry import boxes_around, centres, iou, sizes
from mot.core.records import Array, Detections, Frame, Step
from mot.core.view import View
from mot.detection.heads import HeadDetector
from mot.detection.suppression import suppress_duplicates
from mot.pipeline.models import Models
from mot.pipeline.stages import Stages
from mot.refining.refiner import Refiner
from mot.refining.track_log import TrackLog
from mot.refining.trajectories import Trajectory

_SHARP = {"target_pixels": 140, "interval": 0.1, "urgent_interval": 0.1, "max_share": 1}
_ZOOMS = (0.8, 1.0, 1.25)
_LEAST_TRAVEL, _LEAST_SCORE = 0.7, 0.42  # box widths; the mean over a track
_SAME_HEAD_IOU = 0.25
_WEAK_SCORE = 0.15


class _Averaged(HeadDetector):
    """Test-time augmentation: three scales, and their mirror images."""

    def detect_at(self, image: Array, size: int) -> Detections:
        passes = []
        for zoom in _ZOOMS:
            plain, mirrored = (self.glance_at(each, round(size * zoom)) for each in (image, image[:, ::-1].copy()))
            unmirrored = mirrored.boxes[:, [2, 1, 0, 3]] * (-1, 1, -1, 1) + (image.shape[1], 0) * 2
            passes += [plain, Detections(unmirrored, mirrored.scores, mirrored.classes)]
        boxes, scores = (
            np.concatenate([each.boxes for each in passes]),
            np.concatenate([each.scores for each in passes]),
        )
        best = suppress_duplicates(Detections(boxes, scores, self._class_id), _SAME_HEAD_IOU)
        votes = (iou(best.boxes, boxes) > _SAME_HEAD_IOU) * scores
        total = votes.sum(axis=1)
        return Detections(votes @ boxes / total[:, None], np.minimum(total / len(passes), 1), self._class_id)


@dataclass(frozen=True)
class Taught:
    """What the teacher made of one video."""

    steps: list[Step]  # one for each frame, with the tracks that it trusts
    doubtful: dict[int, Array]  # by index, for the frames that the detector ran on
    view: View


def label_by_teacher(frames: Iterable[Frame], settings: Settings, models: Models) -> Taught:
    if models.heads:
        averaged = _Averaged(weights=settings.heads.weights, class_id=models.person)
        models = replace(models, heads=averaged)
    stages, log, weak = Stages(load_settings(settings, {"detector": _SHARP}), models), TrackLog(), {}
    for frame in frames:
        step = stages.process(frame)
        log.add_tracked(step, stages)
        if step.detections is not None and step.tracks.anchor == stages.view.anchor:
            weak[frame.index] = step.detections.boxes[step.detections.scores >= _WEAK_SCORE], step.tracks.anchor
    tracks = [track for batch in Refiner(settings).refine(log) for track in batch]
    trusted, suspect = ([track for track in tracks if _is_trusted(track) == verdict] for verdict in (True, False))
    steps, doubtful = list(log.steps([trusted])), {}
    for step, others in zip(steps, log.steps([suspect]), strict=True):
        boxes, anchor = weak.get(step.frame.index, (None, None))
        if boxes is not None and anchor == stages.view.anchor:
            unexplained = boxes[iou(boxes, step.tracks.boxes).max(axis=1, initial=0) < 0.4]
            both = np.vstack([unexplained, others.tracks.boxes])
            doubtful[step.frame.index] = boxes_around(centres(both), sizes(both) * (1 if stages.view.above else 0.7))
    return Taught(steps, doubtful, stages.view)


def _is_trusted(track: Trajectory) -> bool:
    """What never moves may be a poster, or may be someone waiting."""
    travel = np.ptp(track.values[:, :2], axis=0).max() / np.median(track.values[:, 2])
    return bool(travel >= _LEAST_TRAVEL and track.scores.mean() >= _LEAST_SCORE)
