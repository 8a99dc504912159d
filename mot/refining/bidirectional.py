"""The bidirectional LSTM. It corrects the classical smoother's boxes, from both the past and the future."""

from collections.abc import Sequence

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


def correct_with_lstm(tracks: Sequence[Trajectory], smoothed: Sequence[Array], weights: LstmWeights) -> list[Array]:
    """All the tracks' overlapping windows run in batches, and fade into each other."""
    features = np.concatenate(list(map(offline_features, tracks, smoothed)))
    ends = np.cumsum([len(track) for track in tracks])
    windows = np.concatenate([_windows(end - len(track), end) for track, end in zip(tracks, ends, strict=True)])
    total, shares = np.zeros((len(features), 4)), np.zeros(len(features))
    for batch in np.array_split(windows[np.argsort(windows[:, 1])], len(windows) // _WINDOWS_AT_ONCE + 1):
        starts, lengths = batch.T[..., None]
        steps = np.arange(lengths.max())
        ahead, back = np.minimum(steps, lengths - 1), np.maximum(lengths - 1 - steps, 0)  # short ones end in padding
        forward = weights.sweep("offline", features[starts + ahead], backward=False)
        backward = weights.sweep("offline", features[starts + back], backward=True)
        both = np.concatenate([forward, backward[np.arange(len(batch))[:, None], back]], axis=2)
        fade = np.sin(np.pi * (steps + 1) / (lengths + 1)) ** 2 * (steps < lengths)
        np.add.at(total, starts + ahead, weights.linear("offline_head", both) * fade[..., None])
        np.add.at(shares, starts + ahead, fade)
    before = np.concatenate(smoothed)
    return np.split(keep_near(before + total / shares[:, None] * LSTM_UNIT * scale_of(before), before), ends[:-1])


def _windows(start: int, end: int) -> Array:
    """Rows of start and length."""
    length = min(WINDOW, end - start)
    starts = np.unique(np.minimum(np.arange(start, end, WINDOW // 2), end - length))
    return np.column_stack([starts, np.full(len(starts), length)])
