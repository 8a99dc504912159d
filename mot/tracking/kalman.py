"""A constant-velocity Kalman filter, stacked over all tracks.

Centre x, centre y, width and height are independent, so the 8x8 filter falls apart into four of 2x2.
A state is an array of (N, 5, 4): for each of the four, the rows named below.
"""

import numpy as np

from mot.core.records import Array

ROW_NAMES = ("value", "rate", "value_variance", "covariance", "rate_variance")
VALUE, RATE, VALUE_VARIANCE, COVARIANCE, RATE_VARIANCE = range(5)


def start(measured: Array, variance: Array, rate_variance: Array) -> Array:
    state = np.zeros((len(measured), 5, 4))
    state[:, VALUE], state[:, VALUE_VARIANCE], state[:, RATE_VARIANCE] = measured, variance, rate_variance
    return state


def predict(state: Array, seconds: float, density: Array, wobble: Array) -> Array:
    """Advance under white-noise acceleration and white-noise velocity (`wobble`), given as spectral densities."""
    value, rate, variance, covariance, rate_variance = state.transpose(1, 0, 2)
    ahead = state.copy()
    ahead[:, VALUE] = value + seconds * rate
    ahead[:, VALUE_VARIANCE] = (
        variance + seconds * (2 * covariance + seconds * rate_variance) + density * seconds**3 / 3
    )
    ahead[:, VALUE_VARIANCE] += wobble * seconds
    ahead[:, COVARIANCE] = covariance + seconds * rate_variance + density * seconds**2 / 2
    ahead[:, RATE_VARIANCE] = rate_variance + density * seconds
    return ahead


def correct(state: Array, measured: Array, noise_variance: Array) -> Array:
    value, rate, variance, covariance, rate_variance = state.transpose(1, 0, 2)
    innovation_variance = variance + noise_variance
    weighted_innovation = (measured - value) / innovation_variance
    fused = np.empty_like(state)
    fused[:, VALUE] = value + variance * weighted_innovation
    fused[:, RATE] = rate + covariance * weighted_innovation
    fused[:, VALUE_VARIANCE] = variance * noise_variance / innovation_variance
    fused[:, COVARIANCE] = covariance * noise_variance / innovation_variance
    fused[:, RATE_VARIANCE] = rate_variance - covariance**2 / innovation_variance
    return fused
