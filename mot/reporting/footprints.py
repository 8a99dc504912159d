"""Where people walked, in constant memory: a grid of time spent, and a sample of paths."""

import numpy as np

from mot.config.counting import CountingSettings
from mot.core.records import Array
from mot.core.rows import TrackRows, run_starts
from mot.counting.places import anchors, known_size, masked

GRID = (90, 160)
_MAX_PATHS, _MAX_POINTS = 300, 400
_PATH_STEP = 0.008  # fractions of the frame between the points kept
_LONGEST_FRAME = 0.5  # seconds; a longer gap between rows means that nobody was there


class Footprints:
    def __init__(self, settings: CountingSettings) -> None:
        self.settings = settings
        self.size = (16, 9)
        self.seconds = np.zeros(GRID)
        self.paths: dict[int, list[tuple[float, float]]] = {}
        self._every = 1  # the ids divisible by this are drawn, so the sample spans the whole recording
        self._time = 0.0

    def add(self, rows: TrackRows) -> TrackRows:
        """Returns the rows, so that it can sit in a chain."""
        for stretch, size, anchor in rows.stretches():
            self.size, starts = known_size(size), run_starts(stretch.frames)
            lasting = np.minimum(np.diff(stretch.times[starts], prepend=self._time), _LONGEST_FRAME)
            seen, self._time = ~masked(stretch.boxes, self.size, anchor, self.settings), stretch.times[-1]
            seen &= np.isfinite(stretch.boxes).all(axis=1)
            points = anchors(stretch.boxes[seen], self.size, anchor, self.settings)
            np.add.at(self.seconds, tuple((points[:, ::-1] * GRID).astype(int).T), lasting[np.cumsum(starts) - 1][seen])
            self._extend_paths(stretch.ids[seen], points)
        return rows

    def _extend_paths(self, ids: Array, points: Array) -> None:
        known = np.union1d(ids, np.array(list(self.paths), int))
        while (known % self._every == 0).sum() > _MAX_PATHS:
            self._every *= 2
        self.paths = {identity: path for identity, path in self.paths.items() if identity % self._every == 0}
        drawn = ids % self._every == 0
        for identity, (x, y) in zip(ids[drawn].tolist(), points[drawn].tolist(), strict=True):
            path = self.paths.setdefault(identity, [(x, y)])
            if len(path) < _MAX_POINTS and abs(x - path[-1][0]) + abs(y - path[-1][1]) > _PATH_STEP:
                path.append((x, y))
