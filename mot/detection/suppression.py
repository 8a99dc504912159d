"""Non-maximum suppression."""

import cv2
import numpy as np

from mot.core.geometry import to_xywh
from mot.core.records import Array, Detections


def best_of_overlapping(boxes: Array, scores: Array, max_iou: float, classes: Array | int = 0) -> Array:
    """Returns the row of the best of each group of overlapping boxes of one class, best first."""
    if len(boxes) == 0:
        return np.empty(0, int)
    kinds = np.broadcast_to(classes, len(boxes)).tolist()
    return np.asarray(cv2.dnn.NMSBoxesBatched(to_xywh(boxes).tolist(), scores.tolist(), kinds, 0.0, max_iou), int)


def suppress_duplicates(found: Detections, max_iou: float) -> Detections:
    return found.select(best_of_overlapping(found.boxes, found.scores, max_iou, found.classes))
