"""Telling a picture that shows the room from one that is blank or blurred, as a whole or in a part."""

import cv2
import numpy as np

from mot.core.pictures import Picture
from mot.core.quality import Reason
from mot.core.records import Array

BLOCKS = (6, 8)  # rows and columns; each is judged alone, so that a burnt-in clock or a logo decides nothing
_LEAST_STRUCTURE = 0.9  # grey levels; a bare floor has twice as much, and a room at a twenty-fifth of its light too
_NOISE_SHARE = 0.25  # of a sensor's noise, that is left two levels down an image pyramid
_FINE_NOISE_SHARE = 0.17  # one level down
_DARK, _LIT = 48.0, 70.0  # grey levels
_BLURRED = 0.29  # fine contrast over coarse; sharp pictures have 0.45 to 1.1
_SOFT = 0.42  # this is blurred too, for a camera that is usually twice as sharp
_DRAWN_SHARE = 0.4  # of a picture; a sensor never shows that much in vivid colours that are perfectly even
_VIVID = 80  # levels between the strongest and the weakest channel
_USUAL_RATE = 0.01  # how far each look moves the usual sharpness


class Clarity:
    """`brightness` and the masks of `flat` and of `clear` blocks are those of the last picture that it looked at."""

    def __init__(self) -> None:
        self.brightness = self.usual_sharpness = 0.0
        self.dim = False  # no part of it is well lit
        self.flat = self.clear = np.zeros(BLOCKS, bool)

    def fault_in(self, picture: Picture) -> Reason | None:
        self.brightness = cv2.mean(picture.thumbnail)[0]
        self.dim = bool(
            cv2.resize(picture.thumbnail[::4, ::4], BLOCKS[::-1], interpolation=cv2.INTER_AREA).max() < _LIT
        )
        finest, fine, _, coarse = _contrasts(picture.thumbnail)
        structure = coarse - _NOISE_SHARE**2 * fine
        sharpnesses = np.sqrt(np.maximum(fine - _FINE_NOISE_SHARE**2 * finest.min(), 0) / np.maximum(coarse, 1e-6))
        self.flat = (structure < _LEAST_STRUCTURE**2) | (fine < 0.1)
        self.clear = ~self.flat & (fine - _NOISE_SHARE**2 * finest >= _BLURRED**2 * coarse)
        if _upper_middle(structure) < _LEAST_STRUCTURE**2:
            dark = self.brightness < 2 * _DARK and picture.image[::16, ::16].mean(axis=(0, 1)).max() < _DARK
            return Reason.DARK if dark else Reason.BLANK
        if _is_drawn(picture):
            return Reason.BLANK
        sharpness = _upper_middle(sharpnesses[coarse >= np.sort(coarse, axis=None)[coarse.size // 2]])
        if sharpness < max(_BLURRED, min(_SOFT, 0.55 * self.usual_sharpness)):
            return Reason.BLURRED
        self.usual_sharpness += (_USUAL_RATE if self.usual_sharpness else 1) * (sharpness - self.usual_sharpness)
        return None


def _is_drawn(picture: Picture) -> bool:
    """Returns whether it is a recorder's own graphics, such as colour bars."""
    even = cv2.morphologyEx(picture.thumbnail, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) == 0
    if np.count_nonzero(even) < _DRAWN_SHARE * even.size:
        return False
    vivid = np.ptp(cv2.resize(picture.image, even.shape[::-1]), axis=2) > _VIVID
    return np.count_nonzero(even & vivid) >= _DRAWN_SHARE * even.size


def _upper_middle(values: Array) -> float:
    return float(np.sort(values, axis=None)[int(0.6 * values.size)])


def _contrasts(thumbnail: Array) -> list[Array]:
    """Returns the mean square of the Laplacian in each block, at four levels of an image pyramid."""
    level: Array = thumbnail.astype(np.float32)
    found = []
    for _ in range(4):
        detail = cv2.Laplacian(level, -1)
        found.append(cv2.resize(detail * detail, BLOCKS[::-1], interpolation=cv2.INTER_AREA))
        level = cv2.pyrDown(level)
    return found
