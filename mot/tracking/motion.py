"""How boxes move and how far measurements of them are trusted. All noise scales with the box."""

import numpy as np

from mot.config.settings import MotionSettings
from mot.core.geometry import boxes_around, centres_and_sizes
from mot.core.records import Array
from mot.tracking import kalman
from mot.tracking.kalman import RATE, RATE_VARIANCE, VALUE, VALUE_VARIANCE

_LEAP_DEVIATION = 0.15  # of a speed that was measured from two boxes
_MIN_SIDE = 0.5  # pixels
_AXIS_WEIGHTS = (1.0, 0.65, 1.0, 1.0)  # things move across a picture more than up and down it


def boxes_of(state: Array) -> Array:
    return boxes_around(state[:, VALUE, :2], state[:, VALUE, 2:])


def _variances(values: Array, position: float, size: float) -> Array:
    """Variances for x, y, width and height, from deviations given in box sizes."""
    return (np.maximum(values[:, 2:3], values[:, 3:4]) * (position, position, size, size)) ** 2


class MotionModel:
    def __init__(self, settings: MotionSettings) -> None:
        self._settings = settings

    def start(self, boxes: Array) -> Array:
        settings, measured = self._settings, centres_and_sizes(boxes)
        noise = _variances(measured, settings.position_noise, settings.size_noise)
        return kalman.start(measured, noise, _variances(measured, settings.initial_speed, settings.initial_speed / 4))

    def start_moving(self, boxes: Array, velocities: Array) -> Array:
        state = self.start(boxes)
        state[:, RATE, :2] = velocities
        state[:, RATE_VARIANCE, :2] += (_LEAP_DEVIATION * np.linalg.norm(velocities, axis=1, keepdims=True)) ** 2
        return state

    def predict(self, state: Array, seconds: float, lost: Array) -> Array:
        state = state.copy()
        state[lost, RATE, 2:] = 0  # a box shrinks as its target is hidden; that must not go on unseen
        density = _variances(state[:, VALUE], self._settings.acceleration, self._settings.size_acceleration)
        wobble = _variances(state[:, VALUE], self._settings.wobble, self._settings.size_wobble)
        ahead = kalman.predict(state, seconds, density * _AXIS_WEIGHTS, wobble * _AXIS_WEIGHTS)
        ahead[:, VALUE, 2:] = np.maximum(ahead[:, VALUE, 2:], np.maximum(state[:, VALUE, 2:] / 2, _MIN_SIDE))
        return ahead

    def correct(
        self, state: Array, boxes: Array, noise_scale: Array, noise: tuple[float, float] | None = None
    ) -> Array:
        """Fuse measured boxes. `noise` is for position and size, a detector's by default, times `noise_scale`."""
        position, size = noise or (self._settings.position_noise, self._settings.size_noise)
        variance = _variances(state[:, VALUE], position, size) * noise_scale[:, None] ** 2
        return kalman.correct(state, centres_and_sizes(boxes), variance)

    def distances(self, state: Array, boxes: Array) -> Array:
        """The Mahalanobis distance from each predicted centre and height to each box's."""
        noise = _variances(state[:, VALUE], self._settings.position_noise, self._settings.size_noise)
        variance, measured = state[:, VALUE_VARIANCE] + noise, centres_and_sizes(boxes)
        return np.sqrt(sum((measured[:, k] - state[:, VALUE, k, None]) ** 2 / variance[:, k, None] for k in (0, 1, 3)))


def velocities_of(state: Array) -> Array:
    return state[:, RATE, :2]


def speeds(state: Array) -> Array:
    """In box sizes a second."""
    return np.linalg.norm(state[:, RATE, :2], axis=1) / state[:, VALUE, 2:].max(axis=1)


def move_with_camera(state: Array, warp: Array | None) -> Array:
    """The same state after the picture has been moved by a 2x3 similarity, if it has."""
    if warp is None:
        return state
    moved = state.copy()
    moved[:, VALUE, :2] = state[:, VALUE, :2] @ warp[:, :2].T + warp[:, 2]
    moved[:, VALUE, 2:] *= np.hypot(*warp[:, 0])
    return moved


def rescale(state: Array, across: float, down: float) -> Array:
    """The same state after the picture has been resized."""
    return state * np.array([across, down, across, down]) ** np.array([1, 1, 2, 2, 2])[:, None]
