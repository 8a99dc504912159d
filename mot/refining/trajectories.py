"""One target's whole track."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from mot.core.records import Array, Origin

_COLUMNS = ("frames", "times", "values", "scores", "origins", "evidence")


@dataclass(frozen=True)
class Trajectory:
    """One target. From `frames` on, each field has a row for each of its boxes, in time order."""

    id: int
    class_id: int
    embedding: Array  # a unit vector, or empty or zeros if unknown
    frames: Array
    times: Array
    values: Array  # centres and sizes
    scores: Array
    origins: Array
    evidence: Array

    def __len__(self) -> int:
        return len(self.frames)

    @property
    def measured(self) -> Array:
        return self.origins <= Origin.FOLLOWED

    def select(self, rows: Any) -> "Trajectory":
        return replace(self, **{name: getattr(self, name)[rows] for name in _COLUMNS})

    @staticmethod
    def joined(parts: Sequence["Trajectory"]) -> "Trajectory":
        columns: dict[str, Any] = {name: np.concatenate([getattr(part, name) for part in parts]) for name in _COLUMNS}
        return replace(parts[0], **columns)
