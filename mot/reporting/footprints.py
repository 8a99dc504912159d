"""Where people walked, in constant memory: a grid of time spent, and a sample of paths."""

import numpy as np

from mot.config.counting import CountingSettings
from mot.core.records import Step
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

    def add(self, step: Step) -> Step:
        """Returns the step, so that it can sit in a chain."""
        self.size, tracks = known_size(step.frame.size), step.tracks
        seen = ~masked(tracks.boxes, self.size, tracks.anchor, self.settings)
        points = anchors(tracks.boxes[seen], self.size, tracks.anchor, self.settings)
        cells = (points[:, ::-1] * GRID).astype(int)
        np.add.at(self.seconds, tuple(cells.T), min(step.frame.time - self._time, _LONGEST_FRAME))
        self._time = step.frame.time
        for identity, (x, y) in zip(tracks.ids[seen].tolist(), points.tolist(), strict=True):
            if identity % self._every == 0:
                path = self.paths.setdefault(identity, [(x, y)])
                if len(path) < _MAX_POINTS and abs(x - path[-1][0]) + abs(y - path[-1][1]) > _PATH_STEP:
                    path.append((x, y))
        if len(self.paths) > _MAX_PATHS:
            self._every *= 2
            self.paths = {identity: path for identity, path in self.paths.items() if identity % self._every == 0}
        return step
