"""A tracker's live tracks, with one array for each property."""

from dataclasses import dataclass, fields

import numpy as np

from mot.records import Array, Detections, Origin

EVIDENCE_COLUMNS = 6


@dataclass
class TrackTable:
    ids: Array  # 0 until a second detection confirms the track
    state: Array  # the Kalman filter's
    classes: Array
    scores: Array  # of the last detection
    origins: Array
    detected_at: Array
    measured_at: Array  # by the detector or the follower
    hits: Array  # detections so far
    missed: Array  # the detector's last run did not find it
    looks: Array  # unit vectors, or zeros while the appearance is unknown
    templates: Array  # the follower's objects, or None
    evidence: Array  # of this frame: the measured box, the follower's score and the likeness, each NaN if there is none

    @classmethod
    def born(cls, found: Detections, state: Array, looks: Array, time: float) -> "TrackTable":
        count = len(found)
        return cls(
            ids=np.zeros(count, np.int64),
            state=state,
            classes=found.classes.copy(),
            scores=found.scores.copy(),
            origins=np.full(count, Origin.DETECTED, np.int8),
            detected_at=np.full(count, time),
            measured_at=np.full(count, time),
            hits=np.ones(count, np.int64),
            missed=np.zeros(count, bool),
            looks=looks,
            templates=np.full(count, None, object),
            evidence=np.full((count, EVIDENCE_COLUMNS), np.nan),
        )

    def __len__(self) -> int:
        return len(self.ids)

    def mark_detected(self, rows: Array, scores: Array, time: float) -> None:
        """The detector found these tracks, and missed the rest."""
        self.missed[:], self.origins[:] = True, Origin.PREDICTED
        self.missed[rows], self.origins[rows], self.scores[rows] = False, Origin.DETECTED, scores
        self.detected_at[rows] = self.measured_at[rows] = time
        self.hits[rows] += 1

    def keep(self, mask: Array) -> None:
        if not mask.all():
            for field in fields(self):
                setattr(self, field.name, getattr(self, field.name)[mask])

    def extend(self, other: "TrackTable") -> None:
        if len(other):
            for field in fields(self):
                setattr(self, field.name, np.concatenate([getattr(self, field.name), getattr(other, field.name)]))
