"""Non-maximum suppression."""

import cv2
import numpy as np

from mot.core.geometry import sizes
from mot.core.records import Detections


def suppress_duplicates(found: Detections, max_iou: float) -> Detections:
    """Keep the best of each group of overlapping boxes of one class, best first."""
    if len(found) == 0:
        return found
    rectangles = np.hstack([found.boxes[:, :2], sizes(found.boxes)]).tolist()
    kept = cv2.dnn.NMSBoxesBatched(rectangles, found.scores.tolist(), found.classes.tolist(), 0.0, max_iou)
    return found.select(np.asarray(kept, dtype=int))
