"""What the surveys of one calibration saw, and the profile that follows from it."""

from typing import Any

import numpy as np

from mot.core.geometry import centres, feet_hidden, sizes
from mot.core.profile import CameraProfile
from mot.core.records import Array, Detections, Frame
from mot.core.view import View
from mot.detection.hidden_legs import perspective_of

# Steepness is a head's size less its distance from the body's middle, in body lengths. It is about -0.25 from the side
# and 0.3 from straight above.
_ABOVE_STEEPNESS = -0.05
_SLANT_STEEPNESS = -0.18
_LEAST_HEADS = 0.2  # the weight of those seen with a head, before heads are tracked; it must be half of all, too
_LEAST_LEAN = 0.25  # body lengths by which heads must lie to one side, to show which way is up
_CROWD = 16  # people in one survey
_SIGHTING = np.dtype(
    [(name, float) for name in ("weight", "body", "head", "slenderness")]
    + [("lean", float, 2), ("clear_box", float, 4)]
)


class Evidence:
    """The people seen under one pixel aspect. Sizes are shares of the frame's true long side."""

    def __init__(self, pixel_aspect: float | None) -> None:
        self.pixel_aspect, self._seen, self._most_at_once = pixel_aspect, np.empty(0, _SIGHTING), 0

    @property
    def weight(self) -> float:
        """About one for each plain sighting."""
        return float(self._seen["weight"].sum())

    @property
    def plausibility(self) -> float:
        """The weight, lessened if people who are seen from the side do not have a person's shape."""
        if self._posture()[0] >= _SLANT_STEEPNESS or not self.weight:
            return self.weight
        slenderness = _quantile(self._seen["slenderness"], self._seen["weight"], 0.5)
        return self.weight * float(np.interp(slenderness, (1, 2, 3.6, 5), (0.2, 1, 1, 0.2)))

    def add(self, found: Detections, weights: Array, frame: Frame, view: View) -> None:
        """Takes the result of a survey in that view, and how much each of its targets counts."""
        assert frame.size
        new = np.empty(len(found), _SIGHTING)
        long_side, upright = view.long_side(frame), view.to_upright(found.boxes, frame)
        heads = np.nan * found.boxes if found.companions is None else found.companions
        bodies, heads = (boxes * view.stretch(frame) / long_side for boxes in (found.boxes, heads))
        cut_off = ((found.boxes - frame.box) * (1, 1, -1, -1) < 0.02 * min(frame.size)).any(axis=1)
        new["weight"], new["body"] = weights, sizes(bodies).max(axis=1)
        new["head"], new["lean"] = sizes(heads).mean(axis=1), (centres(heads) - centres(bodies)) / new["body"][:, None]
        new["slenderness"] = sizes(upright)[:, 1] / sizes(upright)[:, 0]
        clear = ~cut_off & (feet_hidden(upright) == 0) & (found.scores > 0.6)
        new["clear_box"] = np.where(clear[:, None], upright / long_side, np.nan)
        self._seen = np.concatenate([self._seen, new])
        self._most_at_once = max(self._most_at_once, int((weights > 0.1).sum()))

    def profile(self, view: str, rotate: int | None, has_heads: bool) -> CameraProfile:
        """`view` and `rotate` are the user's settings. `has_heads` says whether heads can be tracked from above."""
        seen, (steepness, lean) = self._seen, self._posture()
        heads_show = seen["weight"][np.isfinite(seen["head"])].sum() >= max(self.weight / 2, _LEAST_HEADS)
        above = view == "above" or (view == "auto" and has_heads and bool(heads_show) and steepness > _ABOVE_STEEPNESS)
        upright = not above and (view == "side" or steepness < _SLANT_STEEPNESS)
        small, large = (_quantile(seen["body"], seen["weight"], share) for share in (0.15 if upright else 0.4, 0.95))
        if above and has_heads:  # larger heads count for more, or the many small false ones would outvote them
            heads = np.where(np.isnan(seen["head"]), seen["body"] / 3, seen["head"])
            small = _quantile(heads, seen["weight"] * heads**2, 0.5)
        clear_boxes = seen["clear_box"][np.isfinite(seen["clear_box"][:, 0])]
        turn: Any = 0 if above else _upright_turn(lean) if rotate is None else rotate
        return CameraProfile(
            above=above,
            slanted=not (above or upright),
            rotate=turn,
            pixel_aspect=self.pixel_aspect,
            small=small,
            large=large,
            crowded=self._most_at_once >= _CROWD,
            perspective=perspective_of(clear_boxes[-300:]) if upright else None,
        )

    def _posture(self) -> tuple[float, Array]:
        """Returns the steepness, and the mean step from bodies to their heads. Without heads, the view is level."""
        seen = self._seen[np.isfinite(self._seen["head"])]
        if not len(seen):
            return -np.inf, np.zeros(2)
        lean = np.average(seen["lean"], 0, seen["weight"])
        return _quantile(seen["head"] / seen["body"], seen["weight"], 0.5) - np.hypot(*lean), lean


def _quantile(values: Array, weights: Array, share: float) -> float:
    return float(np.quantile(values, share, weights=weights, method="inverted_cdf"))


def _upright_turn(lean: Array) -> int:
    """Takes the step from bodies to their heads, and returns the clockwise degrees that make it point up."""
    across, down = lean.tolist()
    return 0 if np.hypot(across, down) < _LEAST_LEAN else round(np.degrees(np.arctan2(-across, -down)) / 90) * 90 % 360
