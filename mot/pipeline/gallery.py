"""Keeping each track's appearance and clearest picture until the track ends."""

from collections.abc import Collection
from dataclasses import dataclass, field

import numpy as np

from mot.appearance.similarity import unit_vectors
from mot.config.counting import CountingSettings
from mot.core.geometry import areas, clip, occlusion
from mot.core.records import Array, FinishedTrack, Origin, Step
from mot.counting.floor import on_floor
from mot.counting.places import counting_points

_PATH_SECONDS = 0.5


@dataclass
class _Entry:
    first_seen: float
    last_seen: float = 0.0
    class_id: int = 0
    embedding: Array | float = 0.0  # a sum
    crop: Array = field(default_factory=lambda: np.empty((0, 0, 3), np.uint8))
    clarity: float = -1.0
    path: list[tuple[float, ...]] = field(default_factory=list)


class Gallery:
    def __init__(self, settings: CountingSettings) -> None:
        self._settings, self._entries = settings, dict[int, _Entry]()

    def observe(self, step: Step, embeddings: Array, live: Collection[int]) -> tuple[FinishedTrack, ...]:
        """Returns the tracks that have just ended."""
        tracks, frame = step.tracks, step.frame
        if (detected := np.flatnonzero(tracks.origins == Origin.DETECTED)).size and frame.size:
            assert frame.image is not None
            boxes = clip(tracks.boxes, frame.size)
            clarities = tracks.scores * (1 - occlusion(boxes)) ** 2 * np.sqrt(areas(boxes))
            metres = on_floor(counting_points(tracks.boxes, tracks.anchor, self._settings) / frame.size, self._settings)
            for row in detected:
                entry = self._entries.setdefault(int(tracks.ids[row]), _Entry(frame.time))
                entry.last_seen, entry.class_id = frame.time, int(tracks.classes[row])
                entry.embedding = entry.embedding + embeddings[row] if embeddings.size else entry.embedding
                if not entry.path or frame.time - entry.path[-1][0] >= _PATH_SECONDS:
                    entry.path.append((frame.time, *metres[row]))
                if clarities[row] > entry.clarity:
                    x1, y1, x2, y2 = boxes[row].astype(int)
                    entry.clarity, entry.crop = clarities[row], frame.image[y1 : y2 + 1, x1 : x2 + 1].copy()
        return self.finish([identity for identity in self._entries if identity not in live])

    def finish(self, ids: Collection[int] | None = None) -> tuple[FinishedTrack, ...]:
        ended = {identity: self._entries.pop(identity) for identity in (list(self._entries) if ids is None else ids)}
        return tuple(
            FinishedTrack(
                key,
                e.class_id,
                e.first_seen,
                e.last_seen,
                unit_vectors(np.atleast_2d(e.embedding))[0],
                e.crop,
                np.array(e.path),
            )
            for key, e in ended.items()
        )
