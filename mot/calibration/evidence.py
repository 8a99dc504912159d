"""What the surveys of one calibration saw, and the profile that follows from it."""

from collections.abc import Sequence

import numpy as np

from mot.config.settings import Settings
from mot.core.geometry import centres, sizes
from mot.core.profile import CameraProfile
from mot.core.records import Array, Detections, Frame
from mot.core.view import View

# A head's size over its body's length. From the side it is about 0.14, and from straight above 0.4.
_ABOVE_RATIO = 0.28
_SLANT_RATIO = 0.19
_LEAST_LEAN = 0.2  # of a body's length, by which heads must lie to one side to show which way is up
_SMALL_SHARE = (
    0.15  # this share of the people may be smaller than the profile's `small`, and as many larger than `large`
)
_CUT_OFF_WEIGHT = 0.2  # of someone at the picture's edge, whose shape is unknown
_SIGHTING = np.dtype([("weight", float), ("body", float), ("head", float), ("to_head", float, 2)])
import os

E = lambda k, d: float(os.environ.get(k, d))


class Evidence:
    """The people seen under one pixel aspect. Sizes are shares of the frame's true long side."""

    def __init__(self, pixel_aspect: float | None) -> None:
        self.pixel_aspect, self._seen = pixel_aspect, np.empty(0, _SIGHTING)

    @property
    def weight(self) -> float:
        """About one for each plain sighting."""
        return float(self._seen["weight"].sum())

    def add(self, found: Detections, weights: Array, frame: Frame) -> None:
        assert frame.size
        view, whole = View(pixel_aspect=self.pixel_aspect), np.array([0, 0, *frame.size])
        scale, new = view.stretch(frame) / view.long_side(frame, whole), np.empty(len(found), _SIGHTING)
        bodies, heads = (
            found.boxes * scale,
            (found.boxes * np.nan if found.companions is None else found.companions) * scale,
        )
        cut_off = (np.abs(found.boxes - whole) < 0.02 * min(frame.size)).any(axis=1)
        new["weight"], new["body"] = weights * np.where(cut_off, _CUT_OFF_WEIGHT, 1), sizes(bodies).max(axis=1)
        new["head"], new["to_head"] = sizes(heads).mean(axis=1), centres(heads) - centres(bodies)
        self._seen = np.concatenate([self._seen, new])

    def profile(self, settings: Settings, gives_heads: bool) -> CameraProfile:
        """`gives_heads` says whether heads would be tracked from above. What the user has set is kept."""
        seen, wanted = self._seen, settings.detector.view
        headed = seen[np.isfinite(seen["head"])]
        ratio, lean = 0.0, np.zeros(2)
        if len(headed):
            ratio = _quantiles(headed["head"] / headed["body"], headed["weight"], [0.5])[0]
            lean = np.average(headed["to_head"] / headed["body"][:, None], 0, headed["weight"])
        above = wanted == "above" or (wanted == "auto" and gives_heads and ratio > E("AR", _ABOVE_RATIO))
        if above and gives_heads:
            head = np.where(np.isfinite(seen["head"]), seen["head"], seen["body"] * _ABOVE_RATIO)
            small, large = (
                _quantiles(head, seen["weight"] * head, [0.5])[0],
                _quantiles(seen["body"], seen["weight"], [1 - _SMALL_SHARE])[0],
            )
        else:
            small, large = _quantiles(seen["body"], seen["weight"], [_SMALL_SHARE, 1 - _SMALL_SHARE / 3])
        rotate = settings.source.rotate
        return CameraProfile(
            above=above,
            slanted=not above and wanted == "auto" and ratio > E("SR", _SLANT_RATIO),
            rotate=0 if above else _upright_turn(lean) if rotate is None else rotate,
            pixel_aspect=self.pixel_aspect,
            small=small,
            large=large,
        )


def _quantiles(values: Array, weights: Array, shares: Sequence[float]) -> list[float]:
    return np.quantile(values, shares, weights=weights, method="inverted_cdf").tolist()


def _upright_turn(lean: Array) -> int:
    """Takes the direction from bodies to their heads, and returns the clockwise degrees that make it point up."""
    across, down = lean.tolist()
    return 0 if np.hypot(across, down) < _LEAST_LEAN else round(np.degrees(np.arctan2(-across, -down)) / 90) * 90 % 360
