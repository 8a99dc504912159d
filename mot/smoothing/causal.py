"""The causal LSTM, after ROLO (Ning and others, 2017): a steadier box for each track, from its past alone."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from scipy.special import expit

from mot.core.geometry import boxes_around, centres_and_sizes
from mot.core.records import Array, Frame, Tracks
from mot.core.state import SmoothedTrackState
from mot.networks.lstm import LstmWeights, steer
from mot.networks.sizes import LSTM_HIDDEN, LSTM_UNIT
from mot.smoothing.features import LEAST_STEP, scale_of, step_features

FORGET_SECONDS = 1.0
_CENTRE_SHARE = 0.5  # of the correction; all of it lags real walkers, who turn more sharply than rendered ones
_FIELDS = {"time": (), "input": (4,), "output": (4,), "velocity": (4,), "memory": (2 * LSTM_HIDDEN,)}
_STATE = np.dtype([(name, float, shape) for name, shape in _FIELDS.items()])


class CausalSmoother:
    def __init__(self, weights: str | None = None) -> None:
        self._weights = LstmWeights(weights)
        self._tracks: dict[int, Array] = {}  # those of the last frame; one that returns after a gap starts afresh
        self._size: tuple[int, int] | None = None

    def smooth(self, tracks: Tracks, evidence: Array, frame: Frame) -> Tracks:
        known = self._tracks if frame.size == self._size else {}
        self._tracks, self._size = {}, frame.size
        if not len(tracks):
            return tracks
        values, ids = centres_and_sizes(tracks.boxes), tracks.ids.tolist()
        state = np.zeros(len(ids), _STATE)
        state["time"], state["input"], state["output"] = frame.time - FORGET_SECONDS, values, values
        for row, identity in enumerate(ids):
            if identity in known and frame.time - known[identity]["time"] < FORGET_SECONDS:
                state[row] = known[identity]
        seconds = np.maximum(frame.time - state["time"], LEAST_STEP)
        features = step_features(values, state["input"], seconds, tracks.scores, tracks.origins, evidence)
        memory = self._weights.advance("causal", features, state["memory"].astype(np.float32))
        offsets, gains = np.split(self._weights.linear("causal_head", memory[:, :LSTM_HIDDEN]), [4], axis=1)
        target = values + offsets * LSTM_UNIT * scale_of(values)
        output, state["velocity"] = steer(state["output"], state["velocity"], target, expit(gains), seconds[:, None])
        output = keep_near(output, values)
        state["time"], state["input"], state["output"], state["memory"] = frame.time, values, output, memory
        self._tracks = dict(zip(ids, state, strict=True))
        centres = values[:, :2] + _CENTRE_SHARE * (output - values)[:, :2]
        return replace(tracks, boxes=boxes_around(centres, output[:, 2:]))

    def snapshot(self) -> dict[int, SmoothedTrackState]:
        return {
            identity: SmoothedTrackState(**{name: row[name].tolist() for name in _FIELDS})
            for identity, row in self._tracks.items()
        }

    def restore(self, tracks: Mapping[int, SmoothedTrackState], frame_size: tuple[int, int] | None) -> None:
        self._size = frame_size
        self._tracks = {
            identity: np.array(tuple(getattr(track, name) for name in _FIELDS), _STATE)
            for identity, track in tracks.items()
            if len(track.memory) == 2 * LSTM_HIDDEN
        }


def keep_near(corrected: Array, values: Array) -> Array:
    """Clips a correction to 0.4 of the box's size, so that unfamiliar footage cannot move a box off its target."""
    reach = np.tile(values[:, 2:], 2) * 0.4
    return np.clip(corrected, values - reach, values + reach)
