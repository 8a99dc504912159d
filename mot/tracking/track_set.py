"""A tracker's live tracks, with one array for each property."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from enum import IntEnum
from typing import Self

import numpy as np

from mot.core.records import Array, Detections, Origin, no_evidence
from mot.core.state import KalmanState, TrackState
from mot.tracking.kalman import ROW_NAMES
from mot.tracking.motion import boxes_of


class Status(IntEnum):
    TENTATIVE = 0  # detected once; it gets its id when the next detection confirms it
    CONFIRMED = 1
    LOST = 2  # the detector's last run did not find it


@dataclass
class TrackSet:
    ids: Array
    status: Array
    kalman: Array
    classes: Array
    scores: Array  # of the last detection
    origins: Array
    detected_at: Array
    measured_at: Array  # by the detector or the follower
    hits: Array  # detections so far
    embeddings: Array  # unit vectors, or zeros while the appearance is unknown
    templates: Array  # the follower's objects, or None
    evidence: Array  # of this frame

    @classmethod
    def tentative_from(cls, found: Detections, kalman: Array, embeddings: Array, time: float) -> Self:
        count = len(found)
        return cls(
            ids=np.zeros(count, np.int64),
            status=np.full(count, Status.TENTATIVE, np.int8),
            kalman=kalman,
            classes=found.classes.copy(),
            scores=found.scores.copy(),
            origins=np.full(count, Origin.DETECTED, np.int8),
            detected_at=np.full(count, time),
            measured_at=np.full(count, time),
            hits=np.ones(count, np.int64),
            embeddings=embeddings,
            templates=np.full(count, None, object),
            evidence=no_evidence(count),
        )

    @classmethod
    def restored(cls, saved: Sequence[TrackState]) -> Self:
        kalman = [[getattr(track.kalman, row) for row in ROW_NAMES] for track in saved]
        return cls(
            ids=np.array([track.id or 0 for track in saved], np.int64),
            status=np.array([Status[track.status.upper()] for track in saved], np.int8),
            kalman=np.array(kalman).reshape(-1, len(ROW_NAMES), 4),
            classes=np.array([track.class_id for track in saved], np.int64),
            scores=np.array([track.score for track in saved]),
            origins=np.array([Origin[track.origin.upper()] for track in saved], np.int8),
            detected_at=np.array([track.detected_at for track in saved]),
            measured_at=np.array([track.measured_at for track in saved]),
            hits=np.array([track.hits for track in saved], np.int64),
            embeddings=np.array([track.embedding for track in saved] or np.zeros((0, 0)), np.float32),
            templates=np.fromiter((track.template for track in saved), object, len(saved)),
            evidence=no_evidence(len(saved)),
        )

    def snapshot(self) -> list[TrackState]:
        """A template that is no array is left out, and made anew at the next detection."""
        return [
            TrackState.model_validate(
                {
                    "id": int(self.ids[row]) or None,
                    "status": Status(self.status[row]).name.lower(),
                    "class_id": int(self.classes[row]),
                    "score": self.scores[row],
                    "origin": Origin(self.origins[row]).name.lower(),
                    "detected_at": self.detected_at[row],
                    "measured_at": self.measured_at[row],
                    "hits": int(self.hits[row]),
                    "kalman": KalmanState(**dict(zip(ROW_NAMES, self.kalman[row].tolist(), strict=True))),
                    "embedding": self.embeddings[row].tolist(),
                    "template": template if isinstance(template, np.ndarray) else None,
                }
            )
            for row, template in enumerate(self.templates)
        ]

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def boxes(self) -> Array:
        return boxes_of(self.kalman)

    @property
    def tentative(self) -> Array:
        return self.status == Status.TENTATIVE.value

    @property
    def lost(self) -> Array:
        return self.status == Status.LOST.value

    def mark_detected(self, rows: Array, scores: Array, time: float) -> None:
        """The detector found these tracks, which confirms them. The other confirmed ones are lost."""
        self.status[~self.tentative], self.origins[:] = Status.LOST, Origin.PREDICTED
        self.status[rows], self.origins[rows], self.scores[rows] = Status.CONFIRMED, Origin.DETECTED, scores
        self.detected_at[rows] = self.measured_at[rows] = time
        self.hits[rows] += 1

    def delete(self, mask: Array) -> None:
        if mask.any():
            for field in fields(self):
                setattr(self, field.name, getattr(self, field.name)[~mask])

    def extend(self, other: "TrackSet") -> None:
        if len(other):
            for field in fields(self):
                setattr(self, field.name, np.concatenate([getattr(self, field.name), getattr(other, field.name)]))
