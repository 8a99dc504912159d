"""The schema of a saved state. A change that an earlier file would not pass needs a new version and a migration.

Times are seconds on the camera's clock, which runs on through its recordings.
"""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from mot.core.profile import CameraProfile
from mot.core.quality import Reason
from mot.core.records import Anchor
from mot.core.stored_model import Saved, StoredArray

Point = tuple[float, float]
CentreAndSize = tuple[float, float, float, float]
Size = tuple[Annotated[int, Field(gt=0)], Annotated[int, Field(gt=0)]]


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
    companion: tuple[float, float, float, float] | None = None  # the other part's box, from this one's centre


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


class MotionState(Saved):
    levels: StoredArray
    changed_at: StoredArray
    moved_at: StoredArray


class AimState(Saved):
    edges: StoredArray  # of the view that the lines were drawn on
    offset: tuple[Annotated[int, Field(ge=-72, le=72)], Annotated[int, Field(ge=-54, le=54)]]
    following: bool  # the lines have moved by that offset
    brightness: float
    seen_seconds: float
    lost_seconds: float | None  # for which it has not been seen


class PictureState(Saved):
    places: list[list[Point]]  # the lines and zones at that time
    aim: AimState | None
    usual_sharpness: float
    bare_brightness: float | None
    faults: list[Reason | None]  # in the last looks
    clear_looks: StoredArray
    looks: float
    hidden_seconds: float | None  # for which the part at the lines has not been clear


class HealthState(Saved):
    picture: PictureState
    stopped_at: float | None
    troubles: dict[Reason, list[tuple[float, float]]]
    passages: list[list[tuple[float, bool]]]  # for each line


class ScheduleState(Saved):
    detected_index: int | None = None
    detected_at: float = 0.0
    credit: float = 1.0
    still_detections: int = 0  # in a row, with no motion before them
    time: float | None = None  # of the last frame


class SightingState(Saved):
    time: float
    x: float
    y: float
    height: float


class PassageState(Saved):
    side: Literal[-1, 0, 1]
    crossed_at: float | None
    counted: bool = False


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
    shift: Point | None = (0.0, 0.0)  # from its counting point to the one that it was first counted by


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
    anchor: Anchor | None = None


class SavedTracker(Saved):
    """What `Tracker.save` writes."""

    settings: dict[str, Any]  # by dotted name
    tracker: TrackerState


class SavedCamera(Saved):
    """What `--state` carries from one recording into the next."""

    profile: CameraProfile
    source: str | None = None  # the last recording
    last_outline: StoredArray | None = None  # of its last frame, by which that is known if the next one repeats it
    step: float = 0.0  # between its last two frames
    next_time: float
    next_index: int
    ends: float | None  # the Unix time at which the last recording ended
    motion: MotionState | None = None
    health: HealthState | None = None
    schedule: ScheduleState
    tracker: TrackerState
    counter: CounterState
