"""Working out from the people who move whether a camera sees them from above or from the side, and which way up."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, replace

import numpy as np

from mot.core.change import MotionSampler, moving_ones
from mot.core.geometry import sizes
from mot.core.records import Array, Detections, Frame
from mot.core.state import CandidateState, ViewState
from mot.core.view import View
from mot.detection import Detector, ResizableDetector
from mot.detection.head_scale import HeadScale
from mot.detection.heads import HeadDetector

_LEAST_MOVING = 0.002  # the share of the frame
_BODY_SIZE, _SMALL_BODY_SIZE = 480, 800
_MIN_SCORE = 0.3
_HUMAN_SHAPE = (1, 2, 3.4, 5), (0, 1, 1, 0.15)  # a box's height over its width, and its credit
_HEAD_WEIGHT = 0.8  # where both detectors do as well, whole people are the better thing to track
_UNUSUAL_WEIGHT = 0.75  # of square pixels in a size that recorders squeeze
_MEMORY, _PEOPLE_REMEMBERED = 0.96, 12.0  # evidence fades a little at each survey, and faster as more comes in
_LEAST_EVIDENCE, _MARGIN = 0.6, 1.25  # to change its mind
_SURE_EVIDENCE, _SURE_MARGIN = 2.0, 2.0
_FIRST_PAUSE, _DOUBT_PAUSE, _HEAD_PAUSE, _SURE_PAUSE = 0.25, 3.0, 20.0, 60.0  # seconds between surveys
_SURVEYS_AHEAD = 8


class ViewSelector:
    """Each survey tries the candidate views on one frame, and credits each with the moving people that it finds.

    Surveys come often while the evidence is thin or the present view explains nothing that moves, and then ever
    more rarely. `bodies` detects whole people, whose class is `person`.
    """

    def __init__(
        self,
        candidates: Sequence[View],
        bodies: Detector,
        person: int,
        heads: HeadDetector | None,
        head_size: int | None,
    ) -> None:
        self.view, self.head_scale = candidates[0], HeadScale(head_size)
        self._bodies, self._person, self._heads = bodies, person, heads
        self._evidence = dict.fromkeys(candidates, 0.0)
        self._surveyed_at: float | None = None
        self._pause, self._explained_at = _FIRST_PAUSE, -np.inf

    @property
    def sure(self) -> bool:
        return self._leads(self.view)

    @property
    def has_seen_people(self) -> bool:
        return self._evidence[self.view] >= _LEAST_EVIDENCE

    def in_doubt(self, time: float) -> bool:
        """Whether a change of mind may be near."""
        return len(self._evidence) > 1 and not (self.sure and time - self._explained_at < _DOUBT_PAUSE / 3)

    def review(self, frame: Frame, moving: Array, found: Detections, ahead: Callable[[], Iterable[Frame]]) -> None:
        """Take the present view's detections in a frame, and survey if it is time. This may change `view`.

        `ahead` gives a recording's coming frames. Surveying those settles the view before the first person crosses.
        """
        if moving.mean() < _LEAST_MOVING or frame.size is None:
            return
        credit = self._credit(self.view, frame, moving_ones(found, moving, frame.size, self.view.above))
        if credit > 0:
            self._explained_at = frame.time
        pause = self._pause if frame.time - self._explained_at < _DOUBT_PAUSE else min(self._pause, _DOUBT_PAUSE)
        if self._surveyed_at is not None and frame.time - self._surveyed_at < pause:
            return
        self._survey(frame, moving, None if self.view.above else credit)
        if self._pause < _DOUBT_PAUSE / 2 and not self._settled():
            self._survey_ahead(frame, ahead())
        leader = max(self._evidence, key=self._evidence.__getitem__)
        if self._evidence[leader] >= max(_LEAST_EVIDENCE, _MARGIN * self._evidence[self.view]) and leader != self.view:
            self.view, self._pause = leader, min(self._pause, _DOUBT_PAUSE)

    def offer(self, aspects: Sequence[float | None]) -> None:
        """The pixel aspects that the frames may have, the likeliest first. Only an upright side view tries the rest."""
        first = next(iter(self._evidence))
        views = [replace(view, pixel_aspect=aspects[0]) for view in self._evidence]
        others = [] if first.above else [replace(first, pixel_aspect=aspect) for aspect in aspects[1:]]
        self._evidence = {view: self._evidence.get(view, 0.0) for view in (views[0], *others, *views[1:])}
        self.view = views[0]

    def snapshot(self) -> ViewState:
        saved = {view: CandidateState(**asdict(view), evidence=value) for view, value in self._evidence.items()}
        return ViewState(
            chosen=saved[self.view],
            candidates=list(saved.values()),
            surveyed_at=self._surveyed_at,
            pause=self._pause,
            head_size=self.head_scale.size,
            head_votes=self.head_scale.votes.tolist(),
        )

    def restore(self, state: ViewState) -> None:
        saved = {view_of(candidate): candidate.evidence for candidate in state.candidates}
        self._evidence = {view: saved.get(view, 0.0) for view in self._evidence}
        self._surveyed_at, self._pause = state.surveyed_at, state.pause
        self.head_scale.restore(state.head_size, state.head_votes)
        if view_of(state.chosen) in self._evidence:
            self.view = view_of(state.chosen)

    def _leads(self, view: View) -> bool:
        """From the side heads are found too, so whole people need only a small lead over them."""
        needed = (
            value * (_MARGIN if other.above else _SURE_MARGIN)
            for other, value in self._evidence.items()
            if other != view
        )
        return self._evidence[view] >= max([_SURE_EVIDENCE, *needed])

    def _settled(self) -> bool:
        """Heads take more surveys than that, as their size is measured too."""
        return self.sure and not self.view.above

    def _survey_ahead(self, frame: Frame, coming: Iterable[Frame]) -> None:
        sampler, surveys = MotionSampler(), 0
        sampler.sample(frame)
        for later in coming:
            if (moving := sampler.sample(later)) is not None and moving.mean() >= _LEAST_MOVING:
                self._survey(later, moving)
                surveys += 1
                if surveys >= _SURVEYS_AHEAD or self._settled():
                    return

    def _survey(self, frame: Frame, moving: Array, own_credit: float | None = None) -> None:
        """`own_credit` is that of the present view, if its detector has run on this frame already."""
        credits = {} if own_credit is None else {self.view: own_credit}
        for view in self._evidence:
            # People who stand upright one way would lie down in a picture turned by a quarter. Heads are found at
            # any turn, so they rule nothing out until they have beaten every turn.
            ruled_out = not view.above and any(
                credit > 2 * _LEAST_EVIDENCE
                and (self._leads(other) if other.above else (other.rotate - view.rotate) % 180)
                for other, credit in credits.items()
            )
            if view not in credits:
                credits[view] = 0.0 if ruled_out else self._credit(view, frame, self._detect(view, frame, moving))
        kept = _MEMORY * np.exp(-max(credits.values()) / _PEOPLE_REMEMBERED)
        self._evidence = {view: kept * value + credits[view] for view, value in self._evidence.items()}
        self._surveyed_at, plain = frame.time, max(credits.values()) >= _LEAST_EVIDENCE / 2
        growth = (8.0 if self._settled() else 1.25) if plain else 1.04
        longest = _SURE_PAUSE if self._settled() else _HEAD_PAUSE if self.sure else _DOUBT_PAUSE
        self._pause = min(self._pause * growth, longest)

    def _detect(self, view: View, frame: Frame, moving: Array) -> Detections:
        """The moving detections, in the frame as it arrived."""
        image = view.upright(frame).image
        assert image is not None and frame.size
        if view.above and self._heads:
            return self.head_scale.survey(self._heads, image, moving)
        # Where the heads are tiny, so are the people, and they get a larger input too.
        bodies, size = self._bodies, _SMALL_BODY_SIZE if self.head_scale.size >= _SMALL_BODY_SIZE else _BODY_SIZE
        found = bodies.detect_at(image, size) if isinstance(bodies, ResizableDetector) else bodies.detect(image)
        found = Detections(view.from_upright(found.boxes, frame), found.scores, found.classes)
        return moving_ones(found, moving, frame.size, heads=False)

    def _credit(self, view: View, frame: Frame, found: Detections) -> float:
        """About one for each person who is plainly seen. From the side, that takes a box of a person's shape."""
        found = found.select((found.scores >= _MIN_SCORE) & (found.classes == self._person))
        if view.above:
            return _HEAD_WEIGHT * float((found.scores**2).sum())
        width, height = sizes(view.to_upright(found.boxes, frame)).T
        against_custom = view.pixel_aspect is None and next(iter(self._evidence)).pixel_aspect is not None
        weight = _UNUSUAL_WEIGHT if against_custom else 1.0
        return weight * float((found.scores**2 * np.interp(height / np.maximum(width, 1e-9), *_HUMAN_SHAPE)).sum())


def view_of(saved: CandidateState) -> View:
    return View(saved.above, saved.rotate, saved.pixel_aspect)
