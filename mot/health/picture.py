"""Whether the picture shows the room, and the same part of it as before."""

from collections import deque

from mot.core.quality import GOOD, Grade, Reason, Verdict
from mot.core.records import Frame
from mot.core.state import PictureState
from mot.scene.aim import Aim
from mot.scene.clarity import Clarity
from mot.scene.motion import Motion

_LOOK_SECONDS = 1.0
_LOOKS, _BLIND_LOOKS, _CLEAR_LOOKS = 8, 6, 2  # of the last looks, those that make it blind, and that clear it
_UPHEAVAL, _UPHEAVAL_SECONDS = 0.2, 0.25  # when this share of the picture changes, the aim is checked this often
_SURGE = 1.6  # times the usual change, which is large in a crowd
_SAME_BRIGHTNESS = 8.0  # grey levels


class PictureHealth:
    """The `aim` is watched only while `fixed`, which a camera with lines or zones must be."""

    def __init__(self, fixed: bool) -> None:
        self.fixed, self.aim, self._clarity = fixed, Aim(), Clarity()
        self._looks: deque[tuple[float, Reason | None]] = deque(maxlen=_LOOKS)
        self._blindness, self._usual_step = GOOD, 0.0
        self._aimed_at, self._upheaval = 0.0, False
        self._bare_brightness: float | None = None  # that of a picture that seemed blank, until someone walked in it

    def observe(self, frame: Frame, motion: Motion) -> None:
        if frame.picture is None or frame.picture.damaged:
            return
        if due := not self._looks or frame.time - self._looks[-1][0] >= _LOOK_SECONDS:
            self._looks.append((frame.time, self._clarity.fault_in(frame.picture)))
            self._blindness = self._judged()
        self._upheaval |= motion.step > max(_UPHEAVAL * motion.changed.size, _SURGE * self._usual_step)
        self._usual_step += 0.05 * (motion.step - self._usual_step)
        upheaval = self._upheaval and frame.time - self._aimed_at >= _UPHEAVAL_SECONDS
        if self.fixed and not self._looks[-1][1] and (due or upheaval or self.aim.moving(frame.time)):
            self._aimed_at, self._upheaval = frame.time, False
            self.aim.observe(frame.picture.thumbnail, frame.time, self._clarity.brightness)

    def someone_walked(self) -> None:
        """A picture with no structure is a bare floor after all, if people are seen to walk in it."""
        if self._looks and self._looks[-1][1] in (Reason.DARK, Reason.BLANK):
            self._bare_brightness, self._blindness = self._clarity.brightness, GOOD

    def verdicts(self) -> list[Verdict]:
        return [self._blindness, self.aim.verdict if self.fixed else GOOD]

    def snapshot(self, places: list[list[tuple[float, float]]]) -> PictureState:
        return PictureState(
            places=places,
            aim=self.aim.snapshot(),
            usual_sharpness=self._clarity.usual_sharpness,
            bare_brightness=self._bare_brightness,
            faults=[reason for _, reason in self._looks],
        )

    def restore(self, state: PictureState, time: float, same_places: bool) -> None:
        """Lines that have changed since then were drawn on the picture as it is now, so its aim is taken afresh."""
        if state.aim and same_places:
            self.aim.restore(state.aim, time)
        self._clarity.usual_sharpness, self._bare_brightness = state.usual_sharpness, state.bare_brightness
        self._looks.extend((time - _LOOK_SECONDS, reason) for reason in state.faults)

    def _judged(self) -> Verdict:
        faults = [(time, reason) for time, reason in self._looks if reason]
        bare = self._bare_brightness and abs(self._clarity.brightness - self._bare_brightness) < _SAME_BRIGHTNESS
        if not any(reason for _, reason in list(self._looks)[-_CLEAR_LOOKS:]):
            return GOOD
        if bare and faults[-1][1] != Reason.BLURRED:
            return GOOD
        if self._blindness.reason or len(faults) < _BLIND_LOOKS:
            return self._blindness
        return Verdict(Grade.UNWATCHED, faults[-1][1], faults[0][0] - _LOOK_SECONDS / 2)
