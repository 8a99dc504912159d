"""Whether a taught model does better than the general one, on footage that it has not learned from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from mot.config.loading import load_settings
from mot.config.settings import Settings
from mot.core.assignment import assign, gated
from mot.core.geometry import centres, iou
from mot.core.records import Array, Crossing, Detections, Frame, Step
from mot.counting.counter import Counter
from mot.evaluation.counts import audit_counts
from mot.pipeline.models import Models
from mot.pipeline.stages import Stages
from mot.training.camera_frames import LabelledFrame

_SURE_SCORE, _SAME_IOU, _LOOSE_IOU = 0.4, 0.5, 0.25
_TOLERANCE, _LEAD_IN = 1.0, 1.0  # seconds
_SHARES = (0.2, 0.35, 0.5, 0.65, 0.8)
_GRID = [{"name": f"x{at}", "start": (at, 0), "end": (at, 1), "inside": (1, 0.5)} for at in _SHARES] + [
    {"name": f"y{at}", "start": (0, at), "end": (1, at), "inside": (0.5, 1)} for at in _SHARES
]
LEAST_CROSSINGS = 30


@dataclass(frozen=True)
class RunScore:
    """In percent, against the teacher's refined tracks, which hold those whom no single frame shows."""

    crossings: float  # F1 on a grid of lines
    identities: float  # IDF1
    true_crossings: int

    def beats(self, other: "RunScore", margin: float) -> bool:
        enough = self.true_crossings >= LEAST_CROSSINGS
        return enough and self.crossings >= other.crossings + margin and self.identities >= other.identities + margin


def box_f1(found: Iterable[Detections], frames: Sequence[LabelledFrame]) -> float:
    """In percent. Boxes match loosely, as people differ in how much of a head or body they box."""
    hits = total = 0
    for detections, frame in zip(found, frames, strict=True):
        overlap = iou(detections.boxes[detections.scores >= _SURE_SCORE], frame.boxes)
        near = _centred_in(detections.boxes[detections.scores >= _SURE_SCORE], frame.boxes) & (overlap > _LOOSE_IOU / 2)
        hits, total = hits + len(assign(gated(overlap, near | (overlap > _SAME_IOU)))[0]), total + sum(overlap.shape)
    return 200 * hits / max(total, 1)


def score_run(
    frames: Iterable[Frame], settings: Settings, models: Models, truth: Sequence[Step], doubtful: dict[int, Array]
) -> RunScore:
    """`frames` are those of `truth`. Every one counts, not only those that the teacher found easy."""
    settings = load_settings(settings, {"counting": {"lines": _GRID, "zones": (), "masks": ()}})
    stages, begins = Stages(settings, models), truth[0].frame.time + _LEAD_IN
    steps = [Step(true.frame, stages.process(frame).tracks) for frame, true in zip(frames, truth, strict=False)]
    counted, true = (_crossings(each, settings, begins) for each in (steps, truth))
    f1 = audit_counts(counted, true, _TOLERANCE).scores()["F1"] or 0.0
    return RunScore(f1, _identity_f1(steps, truth, doubtful), len(true))


def _crossings(steps: Sequence[Step], settings: Settings, begins: float) -> list[Crossing]:
    return [crossing for crossing in Counter(settings).count_all(steps).crossings if crossing.time >= begins]


def _identity_f1(steps: Sequence[Step], truth: Sequence[Step], doubtful: dict[int, Array]) -> float:
    """IDF1 (Ristani and others, 2016), in the frames that the teacher saw. A box on something doubtful is no fault."""
    pairs, total = list[tuple[int, int]](), 0
    for step, true in zip(steps, truth, strict=False):
        if step.frame.index in doubtful:
            matching = iou(step.tracks.boxes, true.tracks.boxes) >= _SAME_IOU
            excused = ~matching.any(axis=1) & _centred_in(step.tracks.boxes, doubtful[step.frame.index]).any(axis=1)
            rows, columns = np.nonzero(matching)
            pairs += zip(step.tracks.ids[rows], true.tracks.ids[columns], strict=True)
            total += len(step.tracks) - int(excused.sum()) + len(true.tracks)
    if not pairs:
        return 0.0
    rows, columns = (np.unique(ids, return_inverse=True)[1] for ids in zip(*pairs, strict=True))
    together = np.zeros((rows.max() + 1, columns.max() + 1))
    np.add.at(together, (rows, columns), 1)
    return 200 * float(together[assign(together)].sum()) / total


def _centred_in(boxes: Array, others: Array) -> Array:
    middles = centres(boxes)[:, None]
    return np.asarray(((middles >= others[:, :2]) & (middles <= others[:, 2:])).all(axis=2))
