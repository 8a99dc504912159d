"""The people detector's input: a frame, and how it differs from a moment earlier and from the empty scene."""

import cv2

from mot.core.records import Array


def planes_of(image: Array, earlier: Array, empty: Array) -> list[Array]:
    """Takes three BGR images of one size, and returns the seven planes of `mot.networks.people_format`."""
    blue, green, red = cv2.split(cv2.addWeighted(image, 0.5, earlier, -0.5, 128))
    change = cv2.addWeighted(cv2.addWeighted(blue, 0.5, green, 0.5, 0), 2 / 3, red, 1 / 3, 0)
    return [*cv2.split(image), change, *cv2.split(cv2.addWeighted(image, 0.5, empty, -0.5, 128))]
