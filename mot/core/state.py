"""The schema of a saved state. A change that an earlier file would not pass needs a new version and a migration.

Times are seconds on the camera's clock, which runs on through its recordings.
"""

import base64
import io
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator, model_validator

from mot.core.records import Array


def _decoded(value: Any) -> Array:
    if isinstance(value, np.ndarray):
        return value
    try:
        return np.lib.format.read_array(io.BytesIO(base64.b64decode(value)), allow_pickle=False)
    except (TypeError, MemoryError) as error:
        raise ValueError("it is not an array") from error


def _encoded(array: Array) -> str:
    np.save(buffer := io.BytesIO(), array, allow_pickle=False)
    return base64.b64encode(buffer.getvalue()).decode()


StoredArray = Annotated[Any, PlainValidator(_decoded), PlainSerializer(_encoded)]  # NumPy's .npy, in base64
Point = tuple[float, float]
CentreAndSize = tuple[float, float, float, float]
Size = tuple[Annotated[int, Field(gt=0)], Annotated[int, Field(gt=0)]]


class Saved(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, hide_input_in_errors=True)


class KalmanState(Saved):
    value: CentreAndSize
    rate: CentreAndSize
    value_variance: CentreAndSize
    covariance: CentreAndSize
    rate_variance: CentreAndSize


class TrackState(Saved):
    id: Annotated[int, Field(gt=0, lt=2**63)] | None  # a tentative track has none
    status: Literal["tentative", "confirmed", "lost"]
    class_id: int
    score: float
    origin: Literal["detected", "followed", "predicted"]
    detected_at: float
    measured_at: float
    hits: Annotated[int, Field(gt=0)]
    kalman: KalmanState
    embedding: list[float]  # empty without an embedder
    template: StoredArray | None
    class_votes: dict[int, int] = {}  # how often each class was detected
    first_seen: tuple[float, float, float] | None = None  # time and centre, until it is reported
    credit: float = 0.0
    resting: bool = False
    stale: bool = False


class CameraMotionState(Saved):
    thumbnail: StoredArray
    measured_at: float
    moved_at: float | None


class SimilarityState(Saved):
    stranger_level: Annotated[float, Field(lt=1)]
    pairs: Annotated[float, Field(gt=0)]


class SmoothedTrackState(Saved):
    time: float
    input: CentreAndSize
    output: CentreAndSize
    velocity: CentreAndSize
    memory: list[float]


class TrackerState(Saved):
    models: dict[str, str | None]  # the fingerprints of the follower and the embedder, as far as they are known
    time: float | None
    frame_size: Size | None
    measured_at: float | None
    score_counts: list[float] = []  # a histogram of the detector's scores
    next_id: Annotated[int, Field(gt=0)]
    tracks: list[TrackState]
    similarity: SimilarityState
    camera_motion: CameraMotionState | None
    smoothed: dict[int, SmoothedTrackState]

    @model_validator(mode="after")
    def _check_tracks(self) -> Self:
        ids = [track.id for track in self.tracks if track.id]
        if len(set(ids)) < len(ids) or max(ids, default=0) >= self.next_id:
            raise ValueError("an id is used twice")
        if any(track.id and track.status == "tentative" for track in self.tracks):
            raise ValueError("a tentative track has no id")
        if len({len(track.embedding) for track in self.tracks}) > 1:
            raise ValueError("the embeddings differ in length")
        return self


class ScheduleState(Saved):
    detected_index: int | None
    detected_at: float
    credit: float
    scene: StoredArray | None
    checked_at: float
    still_checks: int
    time: float | None = None  # of the last frame


class PlannerState(Saved):
    surveys: list[Annotated[list[tuple[float, float, float, float]], Field(min_length=1)]] = []
    surveyed_at: float | None = None
    calls_since_survey: int = 0
    pause: Annotated[float, Field(gt=0)] = 1.0


class SchedulerState(Saved):
    schedule: ScheduleState
    planner: PlannerState = PlannerState()


class CandidateState(Saved):
    above: bool
    rotate: Literal[0, 90, 180, 270]
    pixel_aspect: float | None
    evidence: float


class ViewState(Saved):
    chosen: CandidateState
    candidates: list[CandidateState]
    surveyed_at: float | None
    pause: Annotated[float, Field(gt=0)]
    head_size: Annotated[int, Field(ge=64, le=4096)]
    head_votes: list[float]


class SightingState(Saved):
    time: float
    x: float
    y: float
    height: float


class PassageState(Saved):
    side: Literal[-1, 0, 1]
    crossed_at: float | None


class StayState(Saved):
    start: float | None
    last_inside: float


class TargetState(Saved):
    id: int
    first_id: int
    class_id: int
    last: SightingState
    marks: tuple[SightingState, SightingState]
    passages: dict[str, PassageState]  # by line
    stays: dict[str, StayState]  # by zone
    class_votes: dict[int, int] = {}


class HeldCrossingState(Saved):
    first_id: int
    time: float
    line: str
    direction: Literal["in", "out"]
    id: int
    class_id: int


class CounterState(Saved):
    time: float | None
    frame_size: Size | None
    lines: dict[str, tuple[Point, Point, Point]]  # start, end and inside
    zones: dict[str, tuple[Point, ...]]
    targets: list[TargetState]  # the longest unseen first
    held: list[HeldCrossingState]


class SavedTracker(Saved):
    """What `Tracker.save` writes."""

    settings: dict[str, Any]  # by dotted name
    tracker: TrackerState


class SavedCamera(Saved):
    """What `--state` carries from one recording into the next."""

    view: ViewState | None = None
    on_taught: bool = False
    next_time: float
    next_index: int
    ends: float | None  # the Unix time at which the last recording ended
    occupied: bool
    scheduler: SchedulerState
    tracker: TrackerState
    counter: CounterState
