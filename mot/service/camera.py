"""One camera of a site, on a thread of its own."""

import logging
import re
import threading
import time
from collections import deque
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, Field

from mot.config.counting import Shapes
from mot.config.loading import load_settings
from mot.config.settings import Settings
from mot.core.profile import CameraProfile
from mot.core.quality import GOOD, MAX_GAP, Grade, Reason, Verdict
from mot.core.records import Crossing, Detections, Frame, Step, Visit
from mot.core.state import PictureState
from mot.errors import MotError, first_line
from mot.pipeline.models import Models
from mot.pipeline.profile_summary import describe_profile, view_summary
from mot.pipeline.stages import Stages
from mot.service.identities import KINDS
from mot.service.layouts import layout_id
from mot.service.profiles import remember, remembered
from mot.service.recorder import Event, Recorder
from mot.service.registry import Registered
from mot.service.turns import Turns
from mot.video.live import LiveSource, State
from mot.video.reader import FrameReader
from mot.video.sources import open_source

_RECENT_SECONDS = 10.0
_ASLEEP_SECONDS = 2.0  # the camera's clock stands still while the machine sleeps
_RESTART_SECONDS = 3.0
_PROBATION_SECONDS = 30.0  # a fault that recurs must not show as health in between
_VIEW_SECONDS = 600.0  # between two savings of a view that has not moved
_WITHOUT_PICTURES = Verdict(Grade.UNWATCHED, Reason.OFFLINE)


class CameraHealth(BaseModel):
    name: str
    state: State
    problem: str
    quality: Grade = Field(description="Whether its counts can be trusted at the moment")
    reason: Reason | None = Field(description="Why not")
    last_seen: float | None = Field(description="Unix seconds of its last picture, if it ever gave one")
    size: tuple[int, int] | None
    fps: float = Field(description="Frames tracked a second, over the last 10 s")
    detections_per_second: float
    lag: float = Field(description="The most seconds from a frame's time to its result, over the last 10 s")
    overloaded: bool = Field(description="Frames were dropped in the last 10 s")
    frames: int
    detections: int
    postponed_detections: int
    dropped_frames: int
    reconnects: int
    tracks: int
    view: str = Field(description="How people are seen, in words; empty until some have moved")
    warnings: list[str]
    pictures: bool = Field(description="Whether they may be shown")


class _Sample(NamedTuple):
    at: float
    lag: float
    detected: bool
    dropped_so_far: int


class CameraWorker:
    def __init__(
        self,
        name: str,
        registered: Registered,
        source: str | Path,
        settings: Settings,
        models: Models,
        recorder: Recorder,
        turns: Turns,
    ) -> None:
        self.name, self.id = name, registered.id
        self.shapes = registered.shapes  # assign other shapes, and they apply from the next frame
        self.latest: Step | None = None
        self.detected = Detections()  # at the detector's last run
        if settings.counts_only is None:  # to blur people, it has to find them everywhere
            settings = load_settings(settings, {"counts_only": not settings.privacy.blur})
        self.settings, self._models, self._recorder, self._turns = settings, models, recorder, turns
        with recorder.reading() as connection:
            query = "SELECT max(end) FROM periods WHERE camera = ?"
            self._last_seen: float | None = connection.execute(query, (self.id,)).fetchone()[0]
            self._profile = remembered(connection, self.id, CameraProfile)
            self._view = remembered(connection, self.id, PictureState)
        self._connect = partial(open_source, source, settings.source.fps, settings.source.timeout)
        self._recent: deque[_Sample] = deque()
        self._frames, self._fault, self._failed_at = 0, "", 0.0
        self._stopping, self._view_accepted = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="mot-camera", daemon=True)
        self._begin()

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._reader.stop()

    def join(self) -> None:
        if self._thread.ident is not None:
            self._thread.join()

    def accept_view(self) -> None:
        """From the next frame on, the lines are taken to be right for the picture as it then is."""
        self._view_accepted.set()

    def health(self) -> CameraHealth:
        now, step, schedule = time.monotonic(), self.latest, self.stages.schedule
        recent = [sample for sample in self._recent.copy() if now - sample.at <= _RECENT_SECONDS]
        seconds = now - recent[0].at if len(recent) > 1 else _RECENT_SECONDS
        state, problem = (State.OFFLINE, self._fault) if self._fault else (self._source.state, self._source.problem)
        if state == State.ONLINE and not (recent and now - recent[-1].at <= MAX_GAP):
            state, problem = (State.OFFLINE, "no frames are arriving") if step else (State.CONNECTING, "")
        grade, reason, _ = self.stages.health.verdict if state == State.ONLINE else _WITHOUT_PICTURES
        advice = [f"{reason.cause.capitalize()}. {reason.remedy}"] if reason and state == State.ONLINE else []
        if state == State.ONLINE and reason and grade == Grade.UNWATCHED:
            state, problem = State.UNWATCHED, reason.cause
        return CameraHealth(
            name=self.name,
            state=state,
            problem=problem,
            quality=grade,
            reason=Reason.FROZEN if state == State.FROZEN else reason,
            last_seen=self._last_seen,
            size=step.frame.size if step else None,
            fps=round(len(recent[1:]) / seconds, 1),
            detections_per_second=round(sum(sample.detected for sample in recent[1:]) / seconds, 1),
            lag=round(max((sample.lag for sample in recent), default=0), 3),
            overloaded=bool(recent) and recent[-1].dropped_so_far > recent[0].dropped_so_far,
            frames=self._frames,
            detections=schedule.detections,
            postponed_detections=schedule.postponed,
            dropped_frames=self._reader.dropped,
            reconnects=self._source.reconnects,
            tracks=len(step.tracks) if step and state == State.ONLINE else 0,
            view=describe_profile(view) if (view := view_summary(self.stages))["decided"] and step else "",
            pictures=self.settings.privacy.pictures,
            warnings=advice + self.stages.warnings(),
        )

    def _begin(self) -> None:
        self.stages = Stages(self.settings, self._models)
        self.stages.gateway.start = self._turns.out_of_turn
        if self._profile:
            self.stages.use_profile(self._profile)
        self._source = LiveSource(self.name, self._connect, self.settings.source.frozen_seconds)
        self._reader = FrameReader(self._source)
        self._applied: Shapes | None = None
        self._origin = 0.0
        self._remembered: object = None
        self._logged = GOOD[:2]
        self._place_ids: dict[tuple[str, str], str] = {}

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._track()
            except Exception as error:  # one camera's fault must not end its counting for good
                self._fault, self._failed_at = f"tracking failed: {_safe_cause(error)}", time.monotonic()
                logging.getLogger("mot").error("%s: %s; starting it again", self.name, self._fault)
            finally:
                self._record(*self.stages.counter.finish())
                self._reader.close()
                if self._remembered:
                    self._remembered = None
                    self._remember(0.0)
            if not self._stopping.wait(_RESTART_SECONDS):
                self._begin()

    def _track(self) -> None:
        while not self._stopping.is_set():
            if not self._reader.has_next(MAX_GAP) and not self._reader.ended:
                self._record(*self.stages.counter.finish())
                continue
            with self._turns.lock:
                if (frame := next(self._reader, None)) is None:
                    return
                self._take(frame)

    def _take(self, frame: Frame) -> None:
        if (shapes := self.shapes) is not self._applied:
            self._apply(shapes)
        if self._view_accepted.is_set():
            self._view_accepted.clear()
            self.stages.health.accept_view()
        step = self.stages.process(frame, self._reader.waited)
        now = time.monotonic()
        origin = self._recorder.clock.steady() - self._source.clock.age(0, now)
        self._origin = origin if abs(origin - self._origin) > _ASLEEP_SECONDS else self._origin
        self._record(step.crossings, step.visits)
        self._remember(frame.time)
        verdict = self.stages.health.verdict
        if verdict[:2] != self._logged:
            self._logged, why = verdict[:2], f": {verdict.reason.cause}" if verdict.reason else " again"
            logging.getLogger("mot").warning("%s: its counts are %s%s", self.name, verdict.grade, why)
        verdict = verdict._replace(since=self._origin + verdict.since)
        self._recorder.watched(self.id, self._layout, self._origin + frame.time, verdict)
        self._last_seen = self._recorder.clock.now()
        self.detected = self.detected if step.detections is None else step.detections
        lag = max(0.0, self._source.clock.age(frame.time, now))
        self._recent.append(_Sample(now, lag, step.detections is not None, self._reader.dropped))
        while now - self._recent[0].at > _RECENT_SECONDS:
            self._recent.popleft()
        self.latest, self._frames = step, self._frames + 1
        if now - self._failed_at > _PROBATION_SECONDS:
            self._fault = ""

    def _remember(self, time: float) -> None:
        profile, health = self.stages.profile, self.stages.health
        if profile.frozen and profile is not self._profile:
            self._profile = profile
            remember(self._recorder, self.id, profile)
        if (news := (health.shift, health.verdict.reason, self._layout, time // _VIEW_SECONDS)) != self._remembered:
            self._view, self._remembered = health.snapshot().picture, news
            remember(self._recorder, self.id, self._view)

    def _apply(self, shapes: Shapes) -> None:
        drawn = {kind: getattr(shapes, kind) for kind in Shapes.model_fields}
        ended = self._rows(*self.stages.change_shapes(self.settings.counting.model_copy(update=drawn)))
        self._place_ids = {(label, item.name): item.key for kind, label in KINDS.items() for item in drawn[kind]}
        self._recorder.record(self.id, ended, self._rows(*self.stages.counter.under_way()))
        if self._applied is None and self._view:
            self.stages.health.restore_picture(self._view, 0.0)
        self._applied, self._layout = shapes, layout_id(shapes)

    def _record(self, crossings: Iterable[Crossing], visits: Iterable[Visit]) -> None:
        self._recorder.record(self.id, self._rows(crossings, visits), self._rows(*self.stages.counter.under_way()))

    def _rows(self, crossings: Iterable[Crossing], visits: Iterable[Visit]) -> list[Event]:
        def row(
            kind: str, place: str, direction: str | None, time: float, dwell: float | None, event: Crossing | Visit
        ) -> Event:
            class_name = self.stages.class_names.get(event.class_id, str(event.class_id))
            return Event(
                self.id, kind, self._place_ids[kind, place], direction, self._origin + time, dwell, event.id, class_name
            )

        rows = [row("crossing", each.line, each.direction, each.time, None, each) for each in crossings]
        return rows + [row("visit", each.zone, None, each.end, each.dwell, each) for each in visits]


def _safe_cause(error: Exception) -> str:
    """Another library's message may hold the camera's URL, so any URL is taken out of it."""
    return (
        str(error)
        if isinstance(error, MotError)
        else re.sub(r"\w+://.*", "...", f"{type(error).__name__}: {first_line(error)}")
    )
