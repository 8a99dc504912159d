"""Finding the head detector's input size, at which this camera's heads are as large as it knows them best."""

import numpy as np

from mot.core.change import moving_ones
from mot.core.geometry import sizes
from mot.core.records import Array, Detections
from mot.detection.heads import HeadDetector
from mot.networks.sizes import HEAD_PIXELS

_LEVELS = (96, 176, 320, 576, 1024)  # a step is well inside the range of sizes that the detector finds
_MAX_ENLARGEMENT = 1.7
_SIZES = np.array([96, 112, 128, 160, 192, 224, 256, 288, 352, 416, 480, 576, 672, 800, 960, 1152])
_FIRST_SIZE = 256
_SPREAD = 0.25  # of a head's vote over the neighbouring sizes, as a logarithm
_MEMORY, _HYSTERESIS = 0.97, 1.1


class HeadScale:
    """Moving heads vote for the size that suits them.

    A vote grows with the head's area, or the many false heads in an enlarged picture would outvote the few true ones.
    """

    def __init__(self, fixed: int | None) -> None:
        self.size, self._fixed = fixed or _FIRST_SIZE, fixed
        self.votes = np.zeros(len(_SIZES))

    def survey(self, detector: HeadDetector, image: Array, moving: Array) -> Detections:
        """Runs the detector on an image pyramid. Returns the moving heads at the level nearest to the new `size`."""
        frame_size = image.shape[1], image.shape[0]
        levels = (
            [self._fixed]
            if self._fixed
            else [n for n in _LEVELS if n <= max(_MAX_ENLARGEMENT * max(frame_size), _LEVELS[1])]
        )
        found, self.votes = [], self.votes * _MEMORY
        for level in levels:
            found.append(heads := moving_ones(detector.glance_at(image, level), moving, frame_size, heads=True))
            ideal = HEAD_PIXELS * max(frame_size) / sizes(heads.boxes).mean(axis=1)
            closeness = np.exp(-0.5 * (np.log(ideal[:, None] / _SIZES) / _SPREAD) ** 2)
            self.votes += (heads.scores**4 * (_FIRST_SIZE / ideal) ** 1.5) @ closeness
        if not self._fixed and self.votes.max() > _HYSTERESIS * np.interp(self.size, _SIZES, self.votes):
            self.size = int(_SIZES[self.votes.argmax()])
        return found[int(np.abs(np.log(np.divide(levels, self.size))).argmin())]

    def restore(self, size: int, votes: list[float]) -> None:
        self.size = self._fixed or size
        if len(votes) == len(self.votes):
            self.votes = np.array(votes)
