"""Where something moves, on a coarse grid of grey cells."""

from collections.abc import Sequence

import cv2
import numpy as np

from mot.config.counting import Mask
from mot.core.pictures import Picture
from mot.core.records import Array
from mot.core.state import MotionState
from mot.core.timing import TIME_SLACK
from mot.scene.cells import inside

_CHANGE_LEVEL = 12  # grey levels; a sensor's noise stays below it
_SUSTAINED_SECONDS = 0.6  # a burnt-in clock changes more rarely than this, and a walker more often
_SUDDEN_SHARE = 0.008  # of the cells; a change this large is no clock
_RECENT_SECONDS = 0.25


class Motion:
    """A cell changes when it strays from the level that it had at its last change, so a slow walk shows too.

    It moves if a cell nearby changed a moment before. A clock's digits and a key frame's flicker therefore never do.
    """

    def __init__(self) -> None:
        self.masks: Sequence[Mask] = ()  # nothing in them moves
        self.compared = False  # the last frame had one of its size before it
        self.step = 0  # the number of cells in which it differed from that one
        self.changed: Array = np.zeros((0, 0), bool)  # the cells that it changed
        self.last_moved = -np.inf  # the time at which anything last moved
        self._time = 0.0
        self._previous: Array = np.zeros((0, 0), np.uint8)
        self._levels = self._changed_at = self._moved_at = self._previous

    def observe(self, picture: Picture, time: float, gain: float = 1.0) -> None:
        """Takes the next frame. `gain` is the factor that would bring a dark scene to the usual brightness."""
        cells = cv2.resize(picture.thumbnail, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        previous, self._previous, self._time = self._previous, cells, time
        self.compared = previous.shape == cells.shape
        if not self.compared:
            self._levels, self.changed, self.step = cells.copy(), np.zeros(cells.shape, bool), cells.size
            self._changed_at, self._moved_at = np.full((2, *cells.shape), -np.inf)
            return
        self.step = int(np.count_nonzero(cv2.absdiff(previous, cells) > int(_CHANGE_LEVEL / 2 / gain)))
        self.changed = changed = cv2.absdiff(self._levels, cells) > int(_CHANGE_LEVEL / gain)
        if not (count := np.count_nonzero(changed)):
            return
        moved = changed
        if count < _SUDDEN_SHARE * changed.size:
            just_changed = (self._changed_at > time - _SUSTAINED_SECONDS).view(np.uint8)
            moved = changed & (cv2.dilate(just_changed, np.ones((7, 7), np.uint8)) > 0)
        moved = moved & ~inside(cells.shape, [mask.points for mask in self.masks]) if self.masks else moved
        cv2.copyTo(cells, changed.view(np.uint8), self._levels)
        self._changed_at[changed] = self._moved_at[moved] = time
        self.last_moved = time if moved.any() else self.last_moved

    def moving(self, seconds: float = _RECENT_SECONDS) -> Array:
        """Returns a mask of the cells that moved in the last seconds."""
        return self._moved_at >= self._time - seconds - TIME_SLACK

    def snapshot(self) -> MotionState:
        return MotionState(levels=self._levels, changed_at=self._changed_at, moved_at=self._moved_at)

    def restore(self, state: MotionState) -> None:
        self._previous, self._levels = state.levels, state.levels.copy()
        self._changed_at, self._moved_at = state.changed_at.copy(), state.moved_at.copy()
        self.last_moved = float(state.moved_at.max(initial=-np.inf))
