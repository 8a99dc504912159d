"""The causal LSTM: a steadier box for each track, from its past alone."""

from typing import Any

import numpy as np
from scipy.special import expit

from mot.geometry import boxes_around, centres_and_sizes
from mot.records import Array, Frame, Tracks
from mot.refining.features import LEAST_STEP, UNIT, scale_of, step_features
from mot.refining.lstm import HIDDEN, Weights

FORGET_SECONDS = 1.0
_TIME, _INPUT, _OUTPUT, _VELOCITY, _MEMORY = slice(0, 1), slice(1, 5), slice(5, 9), slice(9, 13), slice(13, None)


def steer(output: Any, velocity: Any, target: Any, gains: Any, seconds: Any) -> tuple[Any, Any]:
    """Carries the last output forward, and pulls it and its velocity toward the target. For arrays and tensors.

    A correction made this way is smooth by construction, which one read straight off the network is not.
    """
    carried = output + velocity * seconds
    pull = gains[..., :4] * (target - carried)
    return carried + pull, velocity + gains[..., 4:] * pull / seconds


class CausalSmoother:
    SAVED = ("_tracks", "_size")

    def __init__(self, weights: str | None = None) -> None:
        self._weights = Weights(weights)
        self._tracks: dict[int, Array] = {}  # those of the last frame; one that returns after a gap starts afresh
        self._size: tuple[int, int] | None = None

    def smooth(self, tracks: Tracks, evidence: Array, frame: Frame) -> Tracks:
        known = self._tracks if frame.size == self._size else {}
        self._tracks, self._size = {}, frame.size
        if not len(tracks):
            return tracks
        values, ids = centres_and_sizes(tracks.boxes), tracks.ids.tolist()
        state = np.zeros((len(ids), 13 + 2 * HIDDEN))
        state[:, _TIME], state[:, _INPUT], state[:, _OUTPUT] = frame.time - FORGET_SECONDS, values, values
        for row, identity in enumerate(ids):
            if identity in known and frame.time - known[identity][0] < FORGET_SECONDS:
                state[row] = known[identity]
        seconds = np.maximum(frame.time - state[:, _TIME], LEAST_STEP)
        features = step_features(values, state[:, _INPUT], seconds[:, 0], tracks.scores, tracks.origins, evidence)
        memory = self._weights.advance("causal", features, state[:, _MEMORY].astype(np.float32))
        answer = self._weights.linear("causal_head", memory[:, :HIDDEN])
        target = values + answer[:, :4] * UNIT * scale_of(values)
        output, velocity = steer(state[:, _OUTPUT], state[:, _VELOCITY], target, expit(answer[:, 4:]), seconds)
        output = keep_near(output, values)
        state[:, _TIME], state[:, 1:] = frame.time, np.hstack([values, output, velocity, memory])
        self._tracks = dict(zip(ids, state, strict=True))
        return Tracks(ids, boxes_around(output[:, :2], output[:, 2:]), tracks.scores, tracks.classes, tracks.origins)


def keep_near(corrected: Array, values: Array) -> Array:
    """On footage unlike its training, a network must still not move a box off its target or turn it inside out."""
    reach = np.tile(values[:, 2:], 2) * 0.4
    return np.clip(corrected, values - reach, values + reach)
