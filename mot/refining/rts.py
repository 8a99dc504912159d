"""The classical smoother: a Kalman filter forward, then filterpy's Rauch-Tung-Striebel pass backward."""

import numpy as np

from mot.core.records import Array, Origin
from mot.refining.trajectories import Trajectory

# Noise and acceleration both scale with the box, so only their ratio matters, and one filter serves two coordinates.
_POSITION_AGILITY, _SIZE_AGILITY = 1000.0, 2.0
_VARIANCES = {Origin.DETECTED: 1.0, Origin.FOLLOWED: 2.0, Origin.PREDICTED: 20.0, Origin.INTERPOLATED: 1e4}
_FIRST_VARIANCE = 1e6


def smooth_with_rts(track: Trajectory) -> Array:
    """The smoothed centres and sizes."""
    if len(track) < 3:
        return track.values
    variances = np.array([_VARIANCES[origin] for origin in Origin])[track.origins]
    position = _smooth(track.values[:, :2], track.times, variances, _POSITION_AGILITY)
    size = _smooth(np.log(track.values[:, 2:]), track.times, variances, _SIZE_AGILITY)  # it stays positive
    return np.hstack([position, np.exp(size)])


def _smooth(measured: Array, times: Array, variances: Array, agility: float) -> Array:
    from filterpy.kalman import rts_smoother  # slow to import

    steps = np.diff(times, append=times[-1])  # filterpy's k-th transition leads from k to k + 1
    moves = np.tile(np.eye(2), (len(steps), 1, 1))
    moves[:, 0, 1] = steps
    noises = agility * np.array([[steps**3 / 3, steps**2 / 2], [steps**2 / 2, steps]]).transpose(2, 0, 1)
    means, covariances = np.empty((len(steps), 2, 2)), np.empty((len(steps), 2, 2))
    mean, covariance = np.array([measured[0], (0, 0)]), np.diag([_FIRST_VARIANCE, 1e3])
    for k, move in enumerate(moves):
        gain = covariance[:, :1] / (covariance[0, 0] + variances[k])
        means[k], covariances[k] = mean + gain * (measured[k] - mean[0]), covariance - gain * covariance[0]
        mean, covariance = move @ means[k], move @ covariances[k] @ move.T + noises[k]
    return rts_smoother(means, covariances, moves, noises)[0][:, 0]
