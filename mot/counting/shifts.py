"""Keeping lines and zones on their place in the scene when the camera has been nudged."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from mot.config.counting import CountingSettings
from mot.core.rows import Size, TrackRows


class Shift(NamedTuple):
    """From `time` on, the scene lies this far from where the lines were drawn, in fractions of the frame."""

    time: float = 0.0
    across: float = 0.0
    down: float = 0.0
    counted: bool = True  # False while the lines do not fit the picture at all

    @property
    def matters(self) -> bool:
        return bool(self.across or self.down or not self.counted)


def outlines_of(settings: CountingSettings) -> list[list[tuple[float, float]]]:
    return [[line.start, line.end] for line in settings.lines] + [list(zone.points) for zone in settings.zones]


def shifts_in(summary: Mapping[str, Any], counting: CountingSettings) -> list[Shift]:
    """Returns those of a run, unless its tracks are now counted against lines that were drawn later."""
    if not summary.get("shifts"):
        return []
    own = outlines_of(CountingSettings.model_validate(summary["settings"]["counting"])) == outlines_of(counting)
    return [Shift(*each) for each in summary["shifts"]] if own else []


def shifted_back(rows: TrackRows, size: Size, shifts: Sequence[Shift]) -> TrackRows:
    """Returns the rows as the camera would have seen them unmoved, without those that must not be counted."""
    table = np.array([Shift(-np.inf), *shifts], float)
    own = table[np.searchsorted(table[:, 0], rows.times + 1e-5, side="right") - 1]
    pixels = own[:, 1:3] * size
    first_seen = rows.first_seen - np.column_stack([np.zeros(len(rows)), pixels])
    return replace(rows, boxes=rows.boxes - np.tile(pixels, 2), first_seen=first_seen).select(own[:, 3] > 0)


def moved_by(settings: CountingSettings, shift: Shift) -> CountingSettings:
    """Returns the shapes where they now lie in the picture, which may be partly outside it."""

    def moved(point: tuple[float, float]) -> tuple[float, float]:
        return point[0] + shift.across, point[1] + shift.down

    if not (shift.across or shift.down):
        return settings
    ends = ("start", "end", "inside")
    update: dict[str, tuple] = {
        kind: tuple(
            each.model_copy(update={"points": tuple(map(moved, each.points))}) for each in getattr(settings, kind)
        )
        for kind in ("zones", "masks")
    }
    update["lines"] = tuple(
        line.model_copy(update={k: moved(getattr(line, k)) for k in ends}) for line in settings.lines
    )
    return settings.model_copy(update=update)
