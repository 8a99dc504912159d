"""Tracks as supervision's detections, which must be installed."""

from typing import TYPE_CHECKING, Any

import numpy as np
import supervision

if TYPE_CHECKING:
    from mot.core.records import Tracks


def as_supervision(tracks: "Tracks") -> Any:
    """A track with no detection in this frame has an empty mask, and NaN or nothing for the other data."""
    given, rows = tracks.original, tracks.detection_rows
    data, mask = {"detection_row": rows.copy()}, None
    if given is not None and (rows >= 0).any():
        if (keypoints := getattr(given, "keypoints", None)) is not None:
            data["keypoints"] = _picked(keypoints.data.cpu().numpy(), rows)
        if not isinstance(given, supervision.Detections):
            given = supervision.Detections.from_ultralytics(given)
        mask = None if given.mask is None else _picked(np.asarray(given.mask), rows)
        data = {name: _picked(np.asarray(values), rows) for name, values in given.data.items()} | data
    columns = {"confidence": tracks.scores, "class_id": tracks.classes, "tracker_id": tracks.ids}
    return supervision.Detections(tracks.boxes.copy(), mask, data=data, **{k: v.copy() for k, v in columns.items()})


def _picked(values: Any, rows: Any) -> Any:
    picked = values[rows]
    picked[rows < 0] = np.nan if picked.dtype.kind == "f" else picked.dtype.type()
    return picked
