"""Whether a camera still points where it did when its lines were drawn.

Pictures are compared by the directions of their edges, which stay the same in any light, infrared included.
"""

from collections import deque

import cv2
import numpy as np

from mot.core.quality import GOOD, Grade, Reason, Verdict
from mot.core.records import Array
from mot.core.state import AimState
from mot.scene.background import DARKER

_SIZE = (96, 72)
_PADDED = (108, 144)  # rows and columns; shifts of up to half the picture can be told apart
_LARGEST_FOLLOWED = 0.16  # of the frame's width or height
_DRIFT = 4  # pixels of `_SIZE`; lines stay put in a slow drift of up to this, as of a mast or a hand
_ALIKE = 0.15  # the correlation of two views of one place, however crowded; that of two places stays below it
_AGREEING_PARTS = 7  # of nine, that must have moved alike; fewer may be a door, or someone near the lens
_LOST_SECONDS = 15.0  # for which the view may be hidden, as by someone at the lens
_SURE_SECONDS = 60.0  # a view that was seen for less may itself have been the passing one
_MEMORY_SECONDS = 120.0
_JOLT, _SETTLING_SECONDS = 3, 0.5  # after a move of more pixels of `_SIZE`, the tracks take this long to catch up
_PAN_SECONDS = 4.0
_PAN_MOVES, _PAN_PIXELS = 4, 12  # in that time; a camera that drifts less is followed


class Aim:
    """`shift` is how far the scene has moved in the picture, in fractions of the frame, and the lines with it."""

    def __init__(self) -> None:
        self.accept()

    def accept(self) -> None:
        """Takes the next picture for the view that the lines were drawn on."""
        self._edges: Array | None = None  # a running mean, which people average out of
        self._offset, self._brightness = (0, 0), 0.0
        self._seen_seconds = self._usual_likeness = self._time = 0.0
        self._lost_at: float | None = None
        self._moves: deque[tuple[float, int]] = deque()  # the recent ones' times and pixels
        self._moved_at = self._moved_since = self._jolted_at = -np.inf
        self._dark = self._following = False

    @property
    def shift(self) -> tuple[float, float]:
        if self._turned or not self._following:
            return 0.0, 0.0
        return self._offset[0] / _SIZE[0], self._offset[1] / _SIZE[1]

    @property
    def verdict(self) -> Verdict:
        if len(self._moves) >= _PAN_MOVES and sum(pixels for _, pixels in self._moves) >= _PAN_PIXELS:
            return Verdict(Grade.UNWATCHED, Reason.PANNING, self._moves[0][0])
        if self._turned:
            return Verdict(Grade.UNWATCHED, Reason.MOVED, self._moved_since)
        if self._lost_at is not None and self._time - self._lost_at >= _LOST_SECONDS:
            return Verdict(Grade.UNWATCHED, Reason.DARK if self._dark else Reason.MOVED, self._lost_at)
        return GOOD

    @property
    def shows_another_view(self) -> bool:
        return self.verdict.reason == Reason.MOVED

    @property
    def may_give_way(self) -> bool:
        """Whether the known view was seen only briefly, and another has now been there for long."""
        return self._lost_at is not None and self._time - self._lost_at >= _SURE_SECONDS > self._seen_seconds

    def moving(self, time: float) -> bool:
        return time - self._moved_at < 1

    def lines_fit(self, time: float) -> bool:
        """Returns False while it is certain that they do not."""
        if self._turned or time - self._jolted_at < _SETTLING_SECONDS:
            return False
        reason = self.verdict.reason
        return reason != Reason.PANNING and not (reason == Reason.MOVED and self._seen_seconds >= _SURE_SECONDS)

    def observe(self, thumbnail: Array, time: float, brightness: float) -> None:
        """Takes a picture that is neither blank nor blurred."""
        edges, seconds, self._time = _edges_of(thumbnail), min(time - self._time, 1), time
        if self._edges is None:
            self._edges, self._brightness, self._usual_likeness = edges, brightness, 1.0
            return
        while self._moves and time - self._moves[0][0] > _PAN_SECONDS:
            self._moves.popleft()
        likeness = _likeness(*_overlap(self._edges, edges, self._offset))
        if likeness < 0.9 * self._usual_likeness and (offset := self._new_offset(self._edges, edges)) is not None:
            self._move_to(offset, time)
        elif _ALIKE <= likeness < 0.7 * self._usual_likeness and _flipped(self._edges, edges, likeness):
            self._lost_at, self._dark = time if self._lost_at is None else self._lost_at, False
            self._seen_seconds = max(self._seen_seconds, _SURE_SECONDS)
        elif likeness >= _ALIKE:
            self._lost_at = None
            if not self._turned and self.lines_fit(time):
                self._learn(self._edges, edges, seconds, brightness, likeness)
        else:
            self._lost_at = time if self._lost_at is None else self._lost_at
            self._dark = brightness < DARKER * self._brightness

    def snapshot(self) -> AimState | None:
        if self._edges is None:
            return None
        return AimState(
            edges=(self._edges * 127).round().astype(np.int8),
            offset=self._offset,
            following=self._following,
            brightness=self._brightness,
            seen_seconds=self._seen_seconds,
            lost_seconds=None if self._lost_at is None else self._time - self._lost_at,
        )

    def restore(self, state: AimState, time: float) -> None:
        self.accept()
        self._time = time
        if state.edges.shape == (*_SIZE[::-1], 2):
            self._edges, self._offset, self._usual_likeness = state.edges.astype(np.float32) / 127, state.offset, 1.0
            self._following = state.following
            self._brightness, self._seen_seconds = state.brightness, state.seen_seconds
            self._lost_at = None if state.lost_seconds is None else time - state.lost_seconds

    @property
    def _turned(self) -> bool:
        return max(abs(self._offset[0]) / _SIZE[0], abs(self._offset[1]) / _SIZE[1]) > _LARGEST_FOLLOWED

    def _move_to(self, offset: tuple[int, int], time: float) -> None:
        pixels = int(np.abs(np.subtract(offset, self._offset)).max())
        self._moves.append((time, pixels))
        self._moved_since = time if self._lost_at is None else self._lost_at
        self._offset, self._lost_at, self._moved_at = offset, None, time
        self._jolted_at = time if pixels > _JOLT else self._jolted_at
        sudden = sum(moved for at, moved in self._moves if time - at <= _SETTLING_SECONDS) >= _JOLT
        self._following |= sudden or max(map(abs, offset)) > _DRIFT
        if self._turned:  # it is the same scene, so the first view was no passing one
            self._seen_seconds = max(self._seen_seconds, _SURE_SECONDS)

    def _learn(self, known: Array, edges: Array, seconds: float, brightness: float, likeness: float) -> None:
        self._seen_seconds += seconds
        rate = seconds / min(self._seen_seconds + 1, _MEMORY_SECONDS)
        there, here = _overlap(known, edges, self._offset)
        there += rate * (here - there)
        self._brightness += rate * (brightness - self._brightness)
        self._usual_likeness += 0.2 * (likeness - self._usual_likeness)

    def _new_offset(self, known: Array, edges: Array) -> tuple[int, int] | None:
        """Returns where the known view now lies, if nearly every part of the picture says that it has moved."""
        if (offset := _best_offset(known, edges)) == self._offset:
            return None
        there, here = _overlap(known, edges, offset)  # the smaller it is, the likelier it matches by chance
        if (likeness := _likeness(there, here)) * np.sqrt(there.size / known.size) < 2 * _ALIKE:
            return None
        unmoved = np.zeros_like(known)
        target, source = _overlap(unmoved, edges, self._offset)
        target[:] = source
        gains = cv2.resize(
            (there * (here - _overlap(unmoved, edges, offset)[0])).sum(axis=2), (3, 3), interpolation=cv2.INTER_AREA
        )
        expected = likeness * np.sqrt((there**2).sum(axis=2).mean() * (here**2).sum(axis=2).mean())
        return offset if (gains > 0.1 * expected).sum() >= _AGREEING_PARTS else None


def _edges_of(thumbnail: Array) -> Array:
    """Returns each pixel's direction as a complex number of twice its angle, so that dark and light may swap."""
    small = cv2.resize(cv2.pyrDown(thumbnail), _SIZE).astype(np.float32)
    across, down = cv2.Sobel(small, -1, 1, 0), cv2.Sobel(small, -1, 0, 1)
    strength = across * across + down * down
    strength += np.median(strength[::4, ::4]) + 16  # weak edges count for less, and noise for little
    edges = cv2.merge([(across * across - down * down) / strength, 2 * across * down / strength])
    return edges - cv2.blur(edges, (15, 15))  # a floor's planks alone would look alike in any position


def _overlap(known: Array, edges: Array, offset: tuple[int, int]) -> tuple[Array, Array]:
    """Returns views of the part that both show, if the known scene has moved by that offset."""
    (across, down), (width, height) = offset, _SIZE
    return (
        known[max(-down, 0) : height - max(down, 0), max(-across, 0) : width - max(across, 0)],
        edges[max(down, 0) : height + min(down, 0), max(across, 0) : width + min(across, 0)],
    )


def _likeness(first: Array, second: Array) -> float:
    return float(np.vdot(first, second) / (cv2.norm(first) * cv2.norm(second) + 1e-9))


def _flipped(known: Array, edges: Array, likeness: float) -> bool:
    """A doorway looks much the same upside down or in a mirror, where in and out may have swapped."""
    mirrored = edges * np.array([1, -1], np.float32)
    flips = cv2.flip(edges, -1), cv2.flip(mirrored, 0), cv2.flip(mirrored, 1)
    return max(_likeness(known, each) for each in flips) > 1.3 * likeness


def _best_offset(known: Array, edges: Array) -> tuple[int, int]:
    padding = 0, _PADDED[0] - _SIZE[1], 0, _PADDED[1] - _SIZE[0]
    now, before = (cv2.dft(cv2.copyMakeBorder(each, *padding, cv2.BORDER_CONSTANT)) for each in (edges, known))
    correlation = cv2.idft(cv2.mulSpectrums(now, before, 0, conjB=True))[..., 0]
    down, across = (np.unravel_index(correlation.argmax(), _PADDED) + np.array(_PADDED) // 2) % _PADDED
    return int(across - _PADDED[1] // 2), int(down - _PADDED[0] // 2)
