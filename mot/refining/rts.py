"""The classical smoother: the track that a Kalman filter and a Rauch-Tung-Striebel pass give.

That is the most likely track under a constant-velocity model, and so the solution of one banded linear system.
"""

import numpy as np
from scipy.linalg import solveh_banded

from mot.core.records import Array, Origin
from mot.refining.trajectories import Trajectory
from mot.smoothing.features import LEAST_STEP

# Noise and acceleration both scale with the box, so only their ratio matters, and one system serves two coordinates.
_POSITION_AGILITY, _SIZE_AGILITY = 1000.0, 2.0
_VARIANCES = {Origin.DETECTED: 1.0, Origin.FOLLOWED: 2.0, Origin.PREDICTED: 20.0, Origin.INTERPOLATED: 1e4}
_FIRST_RATE_VARIANCE = 1e3


def smooth_with_rts(track: Trajectory) -> Array:
    """The smoothed centres and sizes."""
    if len(track) < 3:
        return track.values
    variances = np.array([_VARIANCES[origin] for origin in Origin])[track.origins]
    position = most_likely(track.values[:, :2], track.times, variances, _POSITION_AGILITY)
    size = most_likely(np.log(track.values[:, 2:]), track.times, variances, _SIZE_AGILITY)  # it stays positive
    return np.hstack([position, np.exp(size)])


def most_likely(measured: Array, times: Array, variances: Array, agility: float) -> Array:
    """The unknowns are each step's value and rate in turn. `bands[k]` is the k-th diagonal below the main one."""
    steps = np.maximum(np.diff(times), LEAST_STEP)
    values, mixed, rates = 12 / (agility * steps**3), 6 / (agility * steps**2), 4 / (agility * steps)
    bands = np.zeros((4, len(times), 2))
    bands[0, :, 0], bands[0, 0, 1] = 1 / variances, 1 / _FIRST_RATE_VARIANCE
    for end, sign in ((slice(-1), 1), (slice(1, None), -1)):  # each step ties the two rows at its ends
        bands[0, end] += np.column_stack([values, rates])
        bands[1, end, 0] += sign * mixed
    bands[1, :-1, 1], bands[2, :-1, 0], bands[2, :-1, 1], bands[3, :-1, 0] = -mixed, -values, rates / 2, mixed
    weighted = np.zeros((2 * len(times), measured.shape[1]))
    weighted[::2] = (measured - measured[0]) / variances[:, None]
    return measured[0] + solveh_banded(bands.reshape(4, -1), weighted, lower=True, check_finite=False)[::2]
