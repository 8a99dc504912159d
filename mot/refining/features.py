"""What the LSTMs are told about each step of a track. Lengths are in box sizes, so resolution does not matter."""

import numpy as np

from mot.geometry import centres_and_sizes
from mot.records import Array, Origin

MOTION_FEATURES, VISUAL_FEATURES = 15, 8
FEATURES = MOTION_FEATURES + VISUAL_FEATURES
UNIT = 0.02  # a typical error of a box
LEAST_STEP = 1e-3  # seconds


def scale_of(values: Array) -> Array:
    """The longer side, from rows of centre and size."""
    return np.maximum(values[..., 2:].max(axis=-1, keepdims=True), 1e-3)


def relative(difference: Array, values: Array) -> Array:
    """Linear for small differences and logarithmic for large ones, so that a jump cannot swamp the network."""
    return np.arcsinh(difference / scale_of(values) / UNIT)


def step_features(
    values: Array, before: Array, seconds: Array, scores: Array, origins: Array, evidence: Array
) -> Array:
    """`values` and `before` are centres and sizes, `seconds` apart. `evidence` is the tracker's, or NaN."""
    seconds = np.maximum(seconds, LEAST_STEP)[:, None]
    columns = (
        relative(values - before, values),
        relative((values - before) / seconds / 25, values),
        np.log(np.clip(seconds * 15, 0.1, 10)),
        np.clip(scores, 0, 1)[:, None],
        origins[:, None] == np.arange(len(Origin)),
        values[:, 2:3] / scale_of(values),
        relative(centres_and_sizes(evidence[:, :4]) - values, values),
        evidence[:, 4:],
        np.isfinite(evidence[:, 4:]),
    )
    return np.nan_to_num(np.concatenate(columns, axis=1, dtype=np.float32))
