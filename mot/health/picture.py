"""Whether the picture shows the room, and the same part of it as before."""

from collections import deque

import numpy as np

from mot.core.geometry import centres
from mot.core.quality import GOOD, Grade, Reason, Verdict
from mot.core.records import Frame, Step
from mot.core.state import PictureState
from mot.health.obstruction import Obstruction, Outlines
from mot.scene.aim import Aim
from mot.scene.clarity import BLOCKS, Clarity
from mot.scene.scene import Movement

_BLANK = (Reason.DARK, Reason.BLANK)
_LOOK_SECONDS = 1.0
_LOOKS, _BLIND_LOOKS, _CLEAR_LOOKS = 8, 6, 2  # of the last looks, those that make it blind, and that clear it
_UPHEAVAL, _UPHEAVAL_SECONDS = 0.2, 0.25  # when this share of the picture changes, the aim is checked this often
_SURGE = 1.6  # times the usual change, which is large in a crowd
_SAME_BRIGHTNESS = 8.0  # grey levels


class PictureHealth:
    """The `aim` is watched only while there are `outlines` of lines or zones, which need a fixed camera."""

    def __init__(self, outlines: Outlines) -> None:
        self.aim, self._clarity = Aim(), Clarity()
        self._outlines, self._obstruction = outlines, Obstruction(outlines)
        self._looks: deque[tuple[float, Reason | None]] = deque(maxlen=_LOOKS)
        self._blindness, self._usual_step = GOOD, 0.0
        self._aimed_at, self._upheaval = 0.0, False
        self._bare_brightness: float | None = None  # that of a picture that seemed blank, until someone walked in it

    def place(self, outlines: Outlines) -> None:
        """Lines that are drawn while the camera is turned belong to its new view."""
        self._outlines = outlines
        self._obstruction.place(outlines)
        if self.aim.shows_another_view or not outlines:
            self.accept_view()

    def accept_view(self) -> None:
        self.aim.accept()
        self._obstruction = Obstruction(self._outlines)

    def observe(self, frame: Frame, movement: Movement) -> None:
        if frame.picture is None or frame.picture.damaged:
            return
        if due := not self._looks or frame.time - self._looks[-1][0] >= _LOOK_SECONDS:
            self._looks.append((frame.time, self._clarity.fault_in(frame.picture)))
            self._blindness = self._judged()
            if not self._looks[-1][1]:
                self._obstruction.observe(self._clarity, frame.time)
        self._upheaval |= movement.step > max(_UPHEAVAL * movement.cells.size, _SURGE * self._usual_step)
        self._usual_step += 0.05 * (movement.step - self._usual_step)
        upheaval = self._upheaval and frame.time - self._aimed_at >= _UPHEAVAL_SECONDS
        if self._outlines and not self._looks[-1][1] and (due or upheaval or self.aim.moving(frame.time)):
            self._aimed_at, self._upheaval = frame.time, False
            self.aim.observe(frame.picture.thumbnail, frame.time, self._clarity.brightness)

    def someone_walked(self, step: Step) -> None:
        """People who are seen to walk show that a picture with no structure, or an unknown one, is a room after all."""
        assert step.frame.picture and step.frame.size
        self._obstruction.people_seen_at(centres(step.tracks.boxes) / step.frame.size, self._clarity)
        if self.aim.may_give_way:
            self.accept_view()
        seemed_blank = self._looks and self._looks[-1][1] in _BLANK and not self._is_bare()
        if seemed_blank and self._clarity.fault_in(step.frame.picture) in _BLANK:  # it may have come back since
            self._bare_brightness, self._blindness = self._clarity.brightness, GOOD

    def verdicts(self) -> list[Verdict]:
        return [self._blindness, self.aim.verdict, self._obstruction.verdict]

    def snapshot(self, time: float) -> PictureState:
        return PictureState(
            places=list(map(list, self._outlines)),
            clear_looks=self._obstruction.clear_looks,
            looks=self._obstruction.looks,
            hidden_seconds=None if self._obstruction.since is None else time - self._obstruction.since,
            aim=self.aim.snapshot(),
            usual_sharpness=self._clarity.usual_sharpness,
            bare_brightness=self._bare_brightness,
            faults=[reason for _, reason in self._looks],
        )

    def restore(self, state: PictureState, time: float) -> None:
        """Lines that have changed since then were drawn on the picture as it is now, so its aim is taken afresh."""
        if state.aim and state.places == self._outlines:
            self.aim.restore(state.aim, time)
            self._obstruction.clear_looks, self._obstruction.looks = np.resize(state.clear_looks, BLOCKS), state.looks
            self._obstruction.since = None if state.hidden_seconds is None else time - state.hidden_seconds
        self._clarity.usual_sharpness, self._bare_brightness = state.usual_sharpness, state.bare_brightness
        ages = _LOOK_SECONDS * np.arange(len(state.faults), 0, -1)
        self._looks.extend(zip((time - ages).tolist(), state.faults, strict=True))

    def _is_bare(self) -> bool:
        known = self._bare_brightness
        return known is not None and abs(self._clarity.brightness - known) < _SAME_BRIGHTNESS

    def _judged(self) -> Verdict:
        faults = [(time, reason) for time, reason in self._looks if reason]
        if not any(reason for _, reason in list(self._looks)[-_CLEAR_LOOKS:]):
            return GOOD
        if self._is_bare() and faults[-1][1] in _BLANK:
            return GOOD
        if self._blindness.reason or len(faults) < _BLIND_LOOKS:
            return self._blindness
        return Verdict(Grade.UNWATCHED, faults[-1][1], faults[0][0] - _LOOK_SECONDS / 2)
