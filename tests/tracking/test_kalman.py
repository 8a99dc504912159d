import numpy as np
from filterpy.common import Q_continuous_white_noise
from filterpy.kalman import KalmanFilter
from hypothesis import given
from hypothesis import strategies as st

from mot.tracking import kalman


def as_filterpy(state):
    value, rate, variance, covariance, rate_variance = state
    blocks = [[np.diag(variance), np.diag(covariance)], [np.diag(covariance), np.diag(rate_variance)]]
    return np.concatenate([value, rate]), np.block(blocks)


@given(st.integers(0, 1000), st.lists(st.floats(0.001, 3), min_size=1, max_size=12))
def test_stacked_filter_equals_one_filterpy_filter_for_each_track(seed, steps):
    random = np.random.default_rng(seed)
    state = kalman.start(random.uniform(10, 500, (3, 4)), random.uniform(1, 30, (3, 4)), random.uniform(1, 900, (3, 4)))
    oracles = [KalmanFilter(8, 4) for _ in state]
    for oracle, row in zip(oracles, state, strict=True):
        (oracle.x, oracle.P), oracle.H = as_filterpy(row), np.eye(4, 8)
    for seconds in steps:
        density, wobble, measured, noise = (random.uniform(1, 500, (3, 4)) for _ in range(4))
        state = kalman.correct(kalman.predict(state, seconds, density, wobble), measured, noise)
        for track, oracle in enumerate(oracles):
            transition = np.kron([[1, seconds], [0, 1]], np.eye(4))
            acceleration = np.kron(Q_continuous_white_noise(2, seconds), np.diag(density[track]))
            oracle.predict(F=transition, Q=acceleration + np.diag([*wobble[track] * seconds, 0, 0, 0, 0]))
            oracle.update(measured[track], R=np.diag(noise[track]))
            mean, covariance = as_filterpy(state[track])
            np.testing.assert_allclose(mean, oracle.x, rtol=1e-7, atol=1e-7)
            np.testing.assert_allclose(covariance, oracle.P, rtol=1e-7, atol=1e-7)
