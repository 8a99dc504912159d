"""Converting and checking the detections of other libraries."""

from typing import Any

import numpy as np

from mot.core.geometry import areas, clip, sizes
from mot.core.records import Array, Detections
from mot.errors import MotError

MAX_DETECTIONS = 5000
_MAX_COORDINATE = 1e7


def as_detections(given: Any) -> Detections:
    """From ours, supervision's, ultralytics' results, or rows of x1, y1, x2, y2 and, optionally, score and class."""
    if isinstance(given, Detections):
        return given
    if isinstance(given, list) and len(given) == 1 and hasattr(given[0], "boxes"):  # what model(image) returns
        given = given[0]
    original = given if hasattr(given, "boxes") or hasattr(given, "confidence") else None
    given = given.obb if getattr(given, "obb", None) is not None else getattr(given, "boxes", given)
    if hasattr(given, "xyxy"):
        names = ("conf", "cls") if hasattr(given, "conf") else ("confidence", "class_id")
        scores, classes = (_on_cpu(getattr(given, name, None)) for name in names)
        return Detections(
            _on_cpu(given.xyxy), 1.0 if scores is None else scores, 0 if classes is None else classes, original=original
        )
    try:
        rows = np.asarray(_on_cpu(given), dtype=float)
    except (TypeError, ValueError):
        rows = np.zeros(())
    if rows.size and (rows.ndim != 2 or not 4 <= rows.shape[1] <= 6):
        shape = f" of the shape {rows.shape}" if rows.ndim else ""
        raise TypeError(
            "detections must be mot's, supervision's, an ultralytics result with boxes, or rows of x1, y1, x2, y2 "
            f"and, optionally, score and class; got {type(given).__name__}{shape}"
        )
    return Detections(rows[:, :4], *rows[:, 4:].T) if rows.size else Detections()


def _on_cpu(values: Any) -> Any:
    return values.detach().float().cpu().numpy() if hasattr(values, "detach") else values


def usable(found: Detections, frame_size: tuple[int, int] | None) -> Array:
    """A mask of the boxes that are finite, have an area, and touch the frame."""
    if len(found) > MAX_DETECTIONS:
        raise MotError(f"{len(found)} detections in one frame are more than the limit of {MAX_DETECTIONS}")
    finite = (np.abs(found.boxes) < _MAX_COORDINATE).all(axis=1) & np.isfinite(found.scores)
    boxes = np.where(finite[:, None], found.boxes, 0)
    has_area = sizes(boxes).min(axis=1) > 0
    return has_area & (areas(clip(boxes, frame_size)) > 0) if frame_size else has_area
