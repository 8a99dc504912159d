"""One camera's health: the worst that its picture, its stream and its tracks say."""

from collections.abc import Callable

import numpy as np

from mot.config.counting import CountingSettings
from mot.core.quality import GOOD, Verdict, worst
from mot.core.records import Array, Frame, Step
from mot.core.state import HealthState, PictureState
from mot.counting.shifts import Shift, outlines_of
from mot.health.picture import PictureHealth
from mot.health.stream import StreamHealth
from mot.health.unexplained import UnexplainedMotion
from mot.health.walkers import WalkerHealth
from mot.scene.scene import Movement

_JUST_NOW = 1.5  # seconds; a stall takes one to be known as a stop
_JUDGE_SECONDS, _CHECK_SECONDS = 0.5, 0.19


class Health:
    """`verdict` and `shift` hold for the last frame."""

    def __init__(self, counting: CountingSettings) -> None:
        self._counting = counting
        self._picture, self._stream = PictureHealth(outlines_of(counting)), StreamHealth()
        self._walkers, self._unexplained = WalkerHealth(), UnexplainedMotion(counting)
        self.verdict: Verdict = GOOD
        self.shift, self._time = Shift(), 0.0
        self._judged_at = self._checked_at = -np.inf

    def observe(self, frame: Frame, movement: Movement, waited: float) -> None:
        """Takes every frame. `waited` is how long a live one lay in the queue."""
        time, aim = frame.time, self._picture.aim
        self._time = time
        self._picture.observe(frame, movement)
        self._walkers.observe(frame)
        self._stream.observe(frame, movement, waited, time - self._walkers.walked_at < _JUST_NOW)
        if self._counting.accept_new_views and aim.shows_another_view:
            self.accept_view()
        due = time - self._judged_at >= _JUDGE_SECONDS
        if (due or aim.moving(time)) and (present := (*aim.shift, aim.lines_fit(time))) != self.shift[1:]:
            self.shift = Shift(time, *present)
        if due:
            parts = self._stream, self._walkers, self._unexplained
            self.verdict = worst([*self._picture.verdicts(), *(each for part in parts for each in part.verdicts(time))])
            self._judged_at = time

    def check(self, step: Step, movement: Movement, speeds: Callable[[], Array], of_people: bool) -> None:
        """Takes a step in which the detector ran. `speeds` returns those of its tracks, in body lengths a second."""
        time = step.frame.time
        counting = self._counting.lines or self._counting.zones
        self._stream.check(step, moving=bool(counting) and movement.last_moved == time)
        if time - self._checked_at < _CHECK_SECONDS or movement.last_moved < self._checked_at:
            return
        self._checked_at, moving = time, movement.cells
        if len(step.tracks):
            self._walkers.check(time, speeds(), np.count_nonzero(moving) / moving.size, of_people)
        if self._walkers.walked_at == time:
            self._picture.someone_walked(step)
        self._unexplained.observe(moving, step)

    def change_shapes(self, counting: CountingSettings) -> None:
        if outlines_of(counting) != outlines_of(self._counting):
            self._unexplained = UnexplainedMotion(counting)
            self._picture.place(outlines_of(counting))
        self._counting = counting

    def accept_view(self) -> None:
        """Takes the lines to be right for the picture as it is now."""
        self._picture.accept_view()

    def snapshot(self) -> HealthState:
        return HealthState(
            picture=self._picture.snapshot(self._time),
            stopped_at=self._stream.stopped_at,
            troubles={each.reason: list(each.spells) for each in (*self._stream.troubles, *self._walkers.troubles)},
            passages=list(map(list, self._unexplained.passages)),
        )

    def restore(self, state: HealthState, time: float) -> None:
        """Carries on, on the same clock. `time` is that of the next frame."""
        self.restore_picture(state.picture, time)
        self._stream.stopped_at = state.stopped_at
        for trouble in (*self._stream.troubles, *self._walkers.troubles):
            for spell in state.troubles.get(trouble.reason, ()):
                trouble.add(*spell)
        for own, saved in zip(self._unexplained.passages, state.passages, strict=False):
            own.extend(saved)

    def restore_picture(self, state: PictureState, time: float) -> None:
        self._picture.restore(state, time)
