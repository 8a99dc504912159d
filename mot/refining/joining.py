"""Joining the pieces of one target's track, by motion and appearance."""

from collections.abc import Iterator, Sequence

import numpy as np

from mot.appearance.memory import Likeness
from mot.records import Array
from mot.refining.trajectories import Trajectory

_END_SECONDS = 1.0  # of each end, from which its speed and size are taken
_REACH, _REACH_PER_SECOND = 0.3, 0.25  # box sizes from where the two ends say that the target should be
_SIZE_TOLERANCE = 0.3
_NEUTRAL_LIKENESS, _LIKENESS_WEIGHT = 0.55, 3.0
_MAX_COST = 0.7


def join(pieces: Sequence[Trajectory], likeness: Likeness, max_gap: float) -> list[Trajectory]:
    """The surest joins are made first. A joined track keeps its first id."""
    pieces = sorted(pieces, key=lambda piece: piece.times[0])
    successor: dict[int, int] = {}
    continued: set[int] = set()
    for _, earlier, later in sorted(_candidates(pieces, likeness, max_gap)):
        if earlier not in successor and later not in continued:
            successor[earlier] = later
            continued.add(later)
    joined = []
    for first in (index for index in range(len(pieces)) if index not in continued):
        chain = [first]
        while chain[-1] in successor:
            chain.append(successor[chain[-1]])
        joined.append(Trajectory.joined([pieces[index] for index in chain]))
    return joined


def _candidates(pieces: Sequence[Trajectory], likeness: Likeness, max_gap: float) -> Iterator[tuple[float, int, int]]:
    starts, classes = np.array([piece.times[0] for piece in pieces]), np.array([piece.class_id for piece in pieces])
    heads = np.array([end_of(piece, 0) for piece in pieces])
    looks = np.zeros((len(pieces), max((len(piece.look) for piece in pieces), default=0)), np.float32)
    for look, piece in zip(looks, pieces, strict=True):
        look[: len(piece.look)] = piece.look
    for index, piece in enumerate(pieces):
        later = np.arange(*np.searchsorted(starts, piece.times[-1] + np.array([0, max_gap]), side="right"))
        later = later[classes[later] == piece.class_id]
        tail, head, gaps = end_of(piece, -1), heads[later], starts[later] - piece.times[-1]
        miss = np.hypot(*(head[:, :2] - tail[:2] - (head[:, 2:4] + tail[2:4]) / 2 * gaps[:, None]).T)
        distance = miss / ((head[:, 4] + tail[4]) / 2) / (_REACH + _REACH_PER_SECOND * gaps)
        growth = np.log(head[:, 4] / tail[4]) / _SIZE_TOLERANCE
        alike = np.nan_to_num(likeness.between(looks[index, None], looks[later])[0] - _NEUTRAL_LIKENESS, nan=-0.1)
        costs = np.hypot(distance, growth) - _LIKENESS_WEIGHT * alike
        yield from ((cost, index, other) for cost, other in zip(costs, later.tolist(), strict=True) if cost < _MAX_COST)


def end_of(piece: Trajectory, end: int) -> Array:
    """Its position (2), velocity (2) and size at its first or last box."""
    near = np.abs(piece.times - piece.times[end]) <= _END_SECONDS
    times, values = piece.times[near] - piece.times[near].mean(), piece.values[near]
    velocity = times @ values[:, :2] / (times @ times + 0.01)  # a brief piece tells little about speed
    return np.array([*piece.values[end, :2], *velocity, np.median(values[:, 2:].max(axis=1))])
