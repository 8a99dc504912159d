"""The LSTMs' input features for each step of a track. Lengths are in box sizes, so resolution does not matter."""

import numpy as np

from mot.core.geometry import centres_and_sizes
from mot.core.records import Array, Origin
from mot.networks.sizes import LSTM_UNIT

LEAST_STEP = 1e-3  # seconds


def scale_of(values: Array) -> Array:
    """The longer side, from rows of centre and size."""
    return np.maximum(values[..., 2:].max(axis=-1, keepdims=True), 1e-3)


def relative(difference: Array, values: Array) -> Array:
    """Linear for small differences and logarithmic for large ones, so that a jump cannot swamp the network."""
    return np.arcsinh(difference / scale_of(values) / LSTM_UNIT)


def step_features(
    values: Array, before: Array, seconds: Array, scores: Array, origins: Array, evidence: Array
) -> Array:
    """`values` and `before` are centres and sizes, `seconds` apart. `evidence` is the tracker's, or NaN."""
    seconds = np.maximum(seconds, LEAST_STEP)[:, None]
    visual = np.column_stack([evidence["follower_score"], evidence["similarity"]])
    columns = (
        relative(values - before, values),
        relative((values - before) / seconds / 25, values),
        np.log(np.clip(seconds * 15, 0.1, 10)),
        np.clip(scores, 0, 1)[:, None],
        origins[:, None] == np.arange(len(Origin)),
        values[:, 2:3] / scale_of(values),
        relative(centres_and_sizes(evidence["box"]) - values, values),
        visual,
        np.isfinite(visual),
    )
    return np.nan_to_num(np.concatenate(columns, axis=1, dtype=np.float32))
