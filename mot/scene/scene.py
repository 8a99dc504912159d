"""What one camera's frames show apart from who is in them. The detector, its schedule and calibration all read it."""

from collections import deque

from mot.core.pictures import Picture
from mot.core.records import Array, Frame
from mot.core.timing import TIME_SLACK
from mot.scene.background import Background
from mot.scene.motion import Motion

_EARLIER_SECONDS = 0.06  # how long before a frame the one that it is compared with should be
_REPEAT_SHARE = 0.04  # of the change in the frame before; a codec alters a repeated frame by less
_LONGEST_STALL = 1.0  # seconds; a picture that stays the same for longer is a still scene


class Scene:
    """`repeated` says that the last frame only fills a stall in the stream, and so is no observation.

    `stopped` says that the stall has lasted too long to be one: everything did stop dead.
    """

    def __init__(self) -> None:
        self.motion, self.background = Motion(), Background()
        self.repeated = self.stopped = False
        self._steps = deque([0], maxlen=2)  # those of the last observations; one alone may be a key frame's flicker
        self._recent: deque[Frame] = deque()

    def observe(self, frame: Frame) -> None:
        """Takes every frame, and reads only its thumbnail."""
        if frame.picture is None:
            return
        motion, recent = self.motion, self._recent
        motion.observe(frame.picture, frame.time, self.background.gain)
        if frame.spliced or (recent and recent[-1].size != frame.size):
            recent.clear()
        stalled = bool(recent) and motion.step < _REPEAT_SHARE * min(self._steps) - 0.5
        self.stopped = stalled and frame.time - recent[-1].time > _LONGEST_STALL
        self.repeated = stalled and not self.stopped
        if not self.repeated:
            self._steps.append(motion.step if motion.last_moved == frame.time else 0)
            recent.append(frame)
            while len(recent) > 1 and frame.time - recent[1].time >= _EARLIER_SECONDS - TIME_SLACK:
                recent.popleft()

    def learn_background(self, frame: Frame, people: Array) -> None:
        """Takes the frames that the detector is shown, whose colours are converted anyway, and who is in them."""
        if frame.picture is not None:
            self.background.observe(frame.picture, frame.time, people)

    @property
    def earlier(self) -> Frame:
        """The frame from a moment before the last one."""
        return self._recent[0]

    def pictures(self) -> tuple[Picture, Picture, Picture]:
        """Returns the last frame, one from a moment earlier, and the empty scene."""
        now, earlier, empty = self._recent[-1].picture, self.earlier.picture, self.background.picture
        assert now and earlier
        return now, earlier, empty if empty and self.background.fits else earlier
