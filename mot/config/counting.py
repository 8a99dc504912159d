"""Lines, zones and masks as users write them. Points are fractions of the frame's width and height."""

import itertools
import math
from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

import cv2
import numpy as np
from pydantic import AfterValidator, ConfigDict, Field, field_validator, model_validator

from mot.config.sections import Classes, NonNegative, Positive, Section
from mot.core.records import Array

MAX_SHAPES = 1000
_LEAST_LENGTH = 1e-3
_MOST_MISS = 0.08  # of the calibrated floor's extent


def _in_fractions(point: tuple[float, float]) -> tuple[float, float]:
    if not all(0 <= value <= 1 for value in point):
        hint = "it looks like pixels; divide by the frame's size" if max(point) > 2 else "it is outside the frame"
        raise ValueError(f"({point[0]:g}, {point[1]:g}) must be fractions from 0 to 1; {hint}")
    return point


Point = Annotated[tuple[float, float], AfterValidator(_in_fractions)]


class Named(Section):
    model_config = ConfigDict(coerce_numbers_to_str=True)  # door 1 is often just called 1

    name: Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00-\x1f]+$")]
    # What the service files its history under. It gives one out by itself, so the name is only a label.
    id: Annotated[str, Field(min_length=1, max_length=220)] | None = Field(
        default=None, exclude_if=lambda id: id is None
    )

    @property
    def key(self) -> str:
        return self.id or self.name


class Line(Named):
    start: Point
    end: Point
    inside: Point
    entrance: bool = True
    classes: Classes | None = None  # those that it counts; None is all

    @model_validator(mode="after")
    def _check_shape(self) -> Self:
        length = math.dist(self.start, self.end)
        if length < _LEAST_LENGTH:
            raise ValueError("the line has no length: its start and end are the same point")
        if abs(self.handedness) / length < _LEAST_LENGTH:
            raise ValueError("the inside point lies on the line; move it to the side that people enter")
        return self

    @property
    def handedness(self) -> float:
        """Positive if the inside is to the right, on the screen, of someone going from start to end."""
        (x1, y1), (x2, y2), (x, y) = self.start, self.end, self.inside
        return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)


class Zone(Named):
    points: Annotated[tuple[Point, ...], Field(min_length=3, max_length=1000)]

    @model_validator(mode="after")
    def _check_shape(self) -> Self:
        if cv2.contourArea(np.array(self.points, np.float32)) < _LEAST_LENGTH**2:
            raise ValueError("the polygon has no area; give its corners in order around it")
        return self


class Mask(Zone):
    name: str = "mask"


def check_names(named: Sequence[Named]) -> Sequence[Named]:
    names = [item.name.casefold() for item in named]
    for position, name in enumerate(names):
        if name in names[:position]:
            raise ValueError(f"the name '{named[position].name}' is used twice")
    if len(set(ids := [item.id for item in named if item.id])) < len(ids):
        raise ValueError("an id is used twice")
    return named


class Shapes(Section):
    lines: Annotated[tuple[Line, ...], Field(max_length=MAX_SHAPES), AfterValidator(check_names)] = ()
    zones: Annotated[tuple[Zone, ...], Field(max_length=MAX_SHAPES), AfterValidator(check_names)] = ()
    masks: Annotated[tuple[Mask, ...], Field(max_length=MAX_SHAPES)] = ()


class FloorPoint(Section):
    at: Point
    metres: tuple[float, float]


def floor_homography(points: Sequence[FloorPoint]) -> Array:
    """From fractions of the frame to metres, with a positive scale on the floor's side of the horizon."""
    seen, known = (np.array([getattr(point, name) for point in points]).reshape(-1, 2) for name in ("at", "metres"))
    spread = len(points) >= 4 and all(_in_general_position(each) for each in (seen, known))
    matrix = cv2.findHomography(seen, known - known.mean(axis=0))[0] if spread else None
    if matrix is None:
        raise ValueError("give at least four points, of which no three lie on one line")
    mapped = np.column_stack([seen, np.ones(len(seen))]) @ matrix.T
    misses = np.linalg.norm(mapped[:, :2] / mapped[:, 2:] - known + known.mean(axis=0), axis=1)
    if len(set(np.sign(mapped[:, 2]))) > 1 or misses.max() > _MOST_MISS * np.ptp(known, axis=0).max():
        raise ValueError("these points do not fit one flat floor; check that each has its own metres")
    return np.vstack([np.column_stack([np.eye(2), known.mean(axis=0)]), (0, 0, 1)]) @ matrix * np.sign(mapped[0, 2])


def _in_general_position(points: Array) -> bool:
    """Not all on one line, nor all but one."""
    triples = itertools.combinations(points / max(np.ptp(points, axis=0).max(), 1e-9), 3)
    flat = sum(abs(np.linalg.det([b - a, c - a])) < _LEAST_LENGTH for a, b, c in triples)
    return flat < math.comb(len(points) - 1, 3)


def _check_floor(points: tuple[FloorPoint, ...]) -> tuple[FloorPoint, ...]:
    if points:
        floor_homography(points)
    return points


class CountingSettings(Shapes):
    floor: Annotated[tuple[FloorPoint, ...], Field(max_length=20), AfterValidator(_check_floor)] = ()
    anchor: Literal["feet", "centre"] = "feet"
    dead_band: NonNegative = 0.12
    u_turns: Literal["count", "cancel"] = "count"
    u_turn_seconds: Positive = 30.0
    min_visit_seconds: NonNegative = 0.5
    forget_seconds: Positive = 15.0
    accept_new_views: bool = False

    @field_validator("anchor", "u_turns", mode="before")
    @classmethod
    def _any_spelling(cls, value: Any) -> Any:
        return value.strip().lower().replace("center", "centre") if isinstance(value, str) else value
