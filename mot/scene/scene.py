"""What one camera's frames show apart from who is in them. The detector, its schedule and calibration all read it."""

from collections import deque

from mot.core.pictures import Picture
from mot.core.records import Array, Frame
from mot.core.timing import TIME_SLACK
from mot.scene.background import Background
from mot.scene.motion import Motion

_EARLIER_SECONDS = 0.06  # how long before a frame the one that it is compared with should be
_LONGEST_STALL = 1.0  # seconds; a picture that stays the same for longer is a still scene


class Scene:
    """`repeated` says that the last frame only fills a stall in the stream, and so is no observation."""

    def __init__(self) -> None:
        self.motion, self.background, self.repeated = Motion(), Background(), False
        self._recent: deque[Frame] = deque()

    def observe(self, frame: Frame) -> None:
        """Takes every frame, and reads only its thumbnail."""
        if frame.picture is None:
            return
        motion, recent = self.motion, self._recent
        motion.observe(frame.picture, frame.time, self.background.gain)
        if frame.spliced or (recent and recent[-1].size != frame.size):
            recent.clear()
        interrupted = bool(recent) and motion.last_moved == recent[-1].time
        self.repeated = interrupted and motion.unchanged and frame.time - motion.last_moved <= _LONGEST_STALL
        if not self.repeated:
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
