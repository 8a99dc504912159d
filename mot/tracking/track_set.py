"""A tracker's live tracks, with one array for each property."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields
from enum import IntEnum
from typing import Self

import numpy as np

from mot.core.geometry import centres
from mot.core.records import Array, Detections, Origin, no_evidence
from mot.core.state import KalmanState, TrackState
from mot.tracking.kalman import ROW_NAMES
from mot.tracking.motion import boxes_of

NEUTRAL_SCORE = 0.35


def companions_of(found: Detections) -> Array:
    return np.full((len(found), 4), np.nan) if found.companions is None else found.companions


class Status(IntEnum):
    TENTATIVE = 0  # detected once; the next detection confirms it
    CONFIRMED = 1
    LOST = 2  # the detector's last run did not find it


@dataclass
class TrackSet:
    ids: Array  # 0 until it is confirmed or vouched for, and has enough credit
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
    class_votes: Array  # a Counter of the classes that it was detected as; `classes` holds the commonest
    first_seen: Array  # time and centre of its first detection, or NaN once that has been reported
    credit: Array  # its detections' scores above `NEUTRAL_SCORE`, summed as in a CUSUM test
    resting: Array  # it stood still when it was last detected
    stale: Array  # the whole picture has changed since its embedding was made
    companions: Array  # the box of its other part, head or body, from its own centre; NaN if it has none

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
            class_votes=np.fromiter((Counter([kind]) for kind in found.classes.tolist()), object, count),
            first_seen=np.column_stack([np.full(count, time), centres(found.boxes)]),
            credit=np.zeros(count),
            resting=np.zeros(count, bool),
            stale=np.zeros(count, bool),
            companions=companions_of(found) - np.tile(centres(found.boxes), 2),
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
            class_votes=np.fromiter(
                (Counter(t.class_votes or {t.class_id: t.hits}) for t in saved), object, len(saved)
            ),
            first_seen=np.array([track.first_seen or (np.nan,) * 3 for track in saved]).reshape(-1, 3),
            credit=np.array([track.credit for track in saved]),
            resting=np.array([track.resting for track in saved], bool),
            stale=np.array([track.stale for track in saved], bool),
            companions=np.array([track.companion or (np.nan,) * 4 for track in saved]).reshape(-1, 4),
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
                    "class_votes": self.class_votes[row],
                    "first_seen": None if np.isnan(self.first_seen[row, 0]) else self.first_seen[row].tolist(),
                    "credit": self.credit[row],
                    "resting": bool(self.resting[row]),
                    "stale": bool(self.stale[row]),
                    "companion": None if np.isnan(self.companions[row, 0]) else self.companions[row].tolist(),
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
    def companion_boxes(self) -> Array:
        return self.companions + np.tile(centres(self.boxes), 2)

    @property
    def has_template(self) -> Array:
        return np.array([template is not None for template in self.templates], bool)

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
        self.credit[rows] = np.maximum(self.credit[rows] + scores - NEUTRAL_SCORE, 0)

    def vote(self, rows: Array, classes: Array) -> None:
        """A track has the class that it was most often given. At a tie it keeps the one it has."""
        for row, kind in zip(rows.tolist(), classes.tolist(), strict=True):
            votes = self.class_votes[row]
            votes[kind] += 1
            if votes[kind] > votes[self.classes[row]]:
                self.classes[row] = kind

    def select(self, rows: Array) -> "TrackSet":
        return TrackSet(**{field.name: getattr(self, field.name)[rows] for field in fields(self)})

    def delete(self, mask: Array) -> None:
        if mask.any():
            vars(self).update(vars(self.select(~mask)))

    def extend(self, other: "TrackSet") -> None:
        if len(other):
            for field in fields(self):
                setattr(self, field.name, np.concatenate([getattr(self, field.name), getattr(other, field.name)]))
