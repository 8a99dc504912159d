"""What one camera's frames show apart from who is in them. The detector, its schedule and calibration all read it."""

from collections import deque
from typing import NamedTuple

import numpy as np

from mot.core.pictures import Picture
from mot.core.records import Array, Frame
from mot.core.timing import TIME_SLACK
from mot.scene.background import Background
from mot.scene.motion import Motion

_EARLIER_SECONDS = 0.06  # how long before a frame the one that it is compared with should be
_REPEAT_SHARE = 0.04  # of the change in the frame before; a codec alters a repeated frame by less
_LONGEST_STALL = 1.0  # seconds; a picture that stays the same for longer is a still scene


class Movement(NamedTuple):
    """What moved in one frame."""

    cells: Array = np.zeros((0, 0), bool)  # a mask of those that have just moved
    step: int = 0  # the number of cells in which the frame differs from the one before
    last_moved: float = -np.inf  # the time at which anything last did
    repeated: bool = False  # the frame only fills a stall in the stream, and so is no observation
    stopped: bool = False  # the stall has lasted too long to be one: everything did stop dead


class ScenePictures(NamedTuple):
    now: Picture
    earlier: Picture  # from a moment before
    empty: Picture
    gain: float  # the factor that brings them to the usual brightness


class Scene:
    def __init__(self) -> None:
        self.motion, self.background = Motion(), Background()
        self._steps = deque([0], maxlen=2)  # those of the last observations; one alone may be a key frame's flicker
        self._recent: deque[Frame] = deque()

    def observe(self, frame: Frame) -> Movement:
        """Takes every frame, and reads only its thumbnail."""
        if frame.picture is None:
            return Movement()
        motion, recent = self.motion, self._recent
        motion.observe(frame.picture, frame.time, self.background.gain)
        if frame.spliced or (recent and recent[-1].size != frame.size):
            recent.clear()
        stalled = bool(recent) and motion.step < _REPEAT_SHARE * min(self._steps) - 0.5
        stopped = stalled and frame.time - recent[-1].time > _LONGEST_STALL
        if not (repeated := stalled and not stopped):
            self._steps.append(motion.step if motion.last_moved == frame.time else 0)
            recent.append(frame)
            while len(recent) > 1 and frame.time - recent[1].time >= _EARLIER_SECONDS - TIME_SLACK:
                recent.popleft()
        return Movement(motion.moving(), motion.step, motion.last_moved, repeated, stopped)

    def learn_background(self, frame: Frame, people: Array) -> None:
        """Takes the frames that the detector is shown, whose colours are converted anyway, and who is in them."""
        if frame.picture is not None:
            self.background.observe(frame.picture, frame.time, people)

    @property
    def earlier(self) -> Frame:
        """The frame from a moment before the last one."""
        return self._recent[0]

    def pictures(self) -> ScenePictures:
        now, earlier, empty = self._recent[-1].picture, self.earlier.picture, self.background.picture
        assert now and earlier
        return ScenePictures(now, earlier, empty if empty and self.background.fits else earlier, self.background.gain)
