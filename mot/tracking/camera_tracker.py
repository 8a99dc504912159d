"""The tracker as one camera needs it. It sees people upright and in true shape, and heads with their shoulders."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from mot.config.settings import Settings
from mot.core.geometry import grown, sizes
from mot.core.records import Array, Detections, FirstSighting, Frame, Origin, Tracks
from mot.core.view import View
from mot.counting.places import masked
from mot.networks.sizes import HEAD_CONTEXT
from mot.tracking.tracker import Tracker


class CameraTracker:
    """It takes and returns boxes in the picture as it arrived. `make` returns a `Tracker` for some settings."""

    def __init__(self, make: Callable[[Settings], Tracker], settings: Settings, view: View, on_heads: bool) -> None:
        self.view, self.on_heads, self.counting = view, on_heads, settings.counting
        # Masks are drawn on the picture as it arrived, so they are applied here.
        self.inner = make(settings.model_copy(update={"counting": self.counting.model_copy(update={"masks": ()})}))
        self._shown, self.frame = Tracks(anchor=view.anchor), Frame(None, 0.0)

    def update(self, frame: Frame, found: Detections | None) -> Tracks:
        given, kept, self.frame = found, np.empty(0, int), frame
        if found:
            size = frame.size or self.inner.settings.source.size
            kept = np.flatnonzero(~masked(found.boxes, size, self.view.anchor, self.counting))
            given = found.select(kept).mapped(lambda boxes: self.view.to_upright(boxes, frame))
            given = replace(given, boxes=grown(given.boxes, HEAD_CONTEXT)) if self.on_heads else given
        tracks, first_seen = self.inner.update(self.view.upright(frame), given), {}
        for identity, seen in tracks.first_seen.items():
            x, y, *_ = self.view.from_upright(np.array([[seen.x, seen.y] * 2]), frame)[0].tolist()
            first_seen[identity] = FirstSighting(seen.time, x, y)
        rows = tracks.detection_rows if found is None else np.append(kept, -1)[tracks.detection_rows]
        columns = tracks.ids, self._from_inner(tracks.boxes), tracks.scores, tracks.classes, tracks.origins
        self._shown = Tracks(*columns, self.view.anchor, first_seen, rows, found.original if found else None)
        return self._shown

    def repeat(self) -> Tracks:
        """Returns the tracks for a frame that only repeats the last one. They stay where they were, unobserved."""
        shown = self._shown
        return Tracks(shown.ids, shown.boxes, shown.scores, shown.classes, Origin.PREDICTED, shown.anchor)

    def carry_on_from(self, earlier: "CameraTracker", frame: Frame) -> None:
        """Takes over the tracks of another view. Heads become bodies, or bodies heads, where a track has both."""
        self.frame = earlier.frame = frame

        def convert(boxes: Array, companions: Array) -> tuple[Array, Array]:
            both = earlier._from_inner(boxes), earlier.view.from_upright(companions, frame)
            own, other = (
                self.view.to_upright(each, frame) for each in both[:: 1 if self.on_heads == earlier.on_heads else -1]
            )
            return grown(own, HEAD_CONTEXT) if self.on_heads else own, other

        self.inner.carry_on_from(earlier.inner, convert)

    def evidence(self) -> Array:
        evidence = self.inner.evidence()
        evidence["box"] = self._from_inner(evidence["box"])
        return evidence

    def embeddings(self) -> Array:
        return self.inner.embeddings()

    def people(self, frame: Frame) -> Array:
        """Returns the whole bodies of those who are being tracked."""
        return self.view.from_upright(self._bodies(*self.inner.confirmed_boxes()), frame)

    def speeds(self) -> Array:
        """Returns the body lengths a second of those who were just detected."""
        velocities, boxes, companions = self.inner.detected_motion()
        return np.hypot(*velocities.T) / sizes(self._bodies(boxes, companions)).max(axis=1, initial=1)

    def _bodies(self, boxes: Array, companions: Array) -> Array:
        return np.where(np.isnan(companions), grown(boxes, 2), companions) if self.on_heads else boxes

    def _from_inner(self, boxes: Array) -> Array:
        return self.view.from_upright(grown(boxes, 1 / HEAD_CONTEXT) if self.on_heads else boxes, self.frame)
