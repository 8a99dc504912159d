"""The bidirectional LSTM. It corrects the classical smoother's boxes, from both the past and the future."""

import numpy as np

from mot.core.records import Array
from mot.networks.lstm import LstmWeights
from mot.networks.sizes import LSTM_UNIT
from mot.refining.trajectories import Trajectory
from mot.smoothing.causal import FORGET_SECONDS, keep_near
from mot.smoothing.features import relative, scale_of, step_features

WINDOW = 64  # steps, as in training
_WINDOWS_AT_ONCE = 256


def track_features(track: Trajectory) -> Array:
    """As the causal smoother would compute them, step by step."""
    before = np.concatenate([track.values[:1], track.values[:-1]])
    seconds = np.diff(track.times, prepend=track.times[0] - FORGET_SECONDS)
    return step_features(track.values, before, seconds, track.scores, track.origins, track.evidence)


def offline_features(track: Trajectory, smoothed: Array) -> Array:
    return np.hstack([track_features(track), relative(track.values - smoothed, smoothed)], dtype=np.float32)


def correct_with_lstm(track: Trajectory, smoothed: Array, weights: LstmWeights) -> Array:
    """Overlapping windows run as one batch, and fade into each other."""
    features, length = offline_features(track, smoothed), min(WINDOW, len(track))
    starts = np.unique(np.minimum(np.arange(0, len(track), WINDOW // 2), len(track) - length))
    fade = np.hanning(length + 2)[1:-1, None]
    total, shares = np.zeros((len(track), 4)), np.zeros((len(track), 1))
    for batch in np.array_split(starts, len(starts) // _WINDOWS_AT_ONCE + 1):
        rows = batch[:, None] + np.arange(length)
        both = np.concatenate([weights.sweep("offline", features[rows], backward) for backward in (False, True)], 2)
        np.add.at(total, rows, weights.linear("offline_head", both) * fade)
        np.add.at(shares, rows, fade)
    return keep_near(smoothed + total / shares * LSTM_UNIT * scale_of(smoothed), smoothed)
