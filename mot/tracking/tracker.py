"""The multi-target tracker: predict, then follow or match, then report."""

import math
from pathlib import Path
from typing import Any, Self

import numpy as np

from mot.appearance import Embedder
from mot.appearance.loading import load_embedder
from mot.appearance.memory import Likeness, remember, unit_vectors
from mot.config_files import Config, load_settings
from mot.counting.places import masked
from mot.following import Follower, blended
from mot.following.loading import load_follower
from mot.geometry import areas, clip, intersections, iou, occlusion
from mot.records import TIME_SLACK, Array, Detections, Frame, Origin, Tracks
from mot.refining.causal import CausalSmoother
from mot.state import dump, reading_state, restore, write_state
from mot.tracking.association import associate
from mot.tracking.camera_motion import CameraMotion, shift_of_boxes
from mot.tracking.inputs import as_detections, usable_detections
from mot.tracking.motion import MotionModel, boxes_of, move_with_camera, rescale
from mot.tracking.table import TrackTable

DEFAULT_FPS = 30.0
_MIN_IN_FRAME = 0.6  # the share of an undetected box that must be in the picture
_UNCHECKED_PATIENCE = 3  # a track that the detector has not looked for lives this many times longer
_FOLLOWER_DRIFT = 2.0  # the follower's noise grows by this factor for each second since the last detection
_CROWD, _CROWD_PATIENCE = 25, 1.5  # a crowd is followed less often: it costs the most, and gains the least
_SPLICE_IOU = 0.55
_TEMPLATE_SHARE = 0.5  # a running mean outlasts one badly framed or half-hidden view
_HIDDEN_COVER, _HIDDEN_HITS = 0.35, 4  # a missed track is still shown if it is this covered and this well known


class Tracker:
    """Turns detections into tracks with lasting ids. One tracker serves one camera.

    `follower` and `embedder` take your own objects. Otherwise the settings name them, and they are loaded when
    the first picture arrives. `dropped_detections` counts the unusable boxes that were passed in.
    """

    SAVED = ("_tracks", "_likeness", "_camera", "_time", "_size", "_measured_at", "_next_id", "_smoother")

    def __init__(
        self, config: Config = None, *, follower: Follower | None = None, embedder: Embedder | None = None
    ) -> None:
        self.settings = load_settings(config)
        self.dropped_detections = 0
        self._follower, self._embedder, self._models_loaded = follower, embedder, False
        self._motion, self._likeness = MotionModel(self.settings.motion), Likeness()
        self._tracks = TrackTable.born(Detections(), np.zeros((0, 5, 4)), np.zeros((0, 0), np.float32), 0.0)
        self._time: float | None = None
        self._size: tuple[int, int] | None = None
        self._measured_at = -math.inf
        self._camera = CameraMotion()
        self._next_id = 1
        self._shown = np.empty(0, int)
        self._smoother = CausalSmoother(self.settings.smoother.weights) if self.settings.smoother.causal else None

    def update(self, frame: Frame | Array | None, detections: Any, time: float | None = None) -> Tracks:
        """Take the next frame and return the tracks visible in it.

        `frame` is a BGR image, a `Frame`, or None to track on boxes alone. `detections` are `Detections`,
        supervision's, an ultralytics result, or rows of x1, y1, x2, y2, score, class. They are None if the detector
        did not run, and empty if it found nothing. `time` is in seconds and may not go back; without it, frames
        are `1 / source.fps` apart. A target is reported from its second detection on.
        """
        frame = self._checked_frame(frame, time)
        detections = None if detections is None else as_detections(detections)
        found = None if detections is None else usable_detections(detections, frame.size)
        self._advance(frame)
        if detections is None or found is None:
            self._tracks.origins[:] = Origin.PREDICTED
            interval = self.settings.follower.interval * (_CROWD_PATIENCE if len(self._tracks) >= _CROWD else 1)
            if frame.time - self._measured_at >= interval - TIME_SLACK:
                self._cancel_camera_motion(frame)
                self._follow(frame)
        else:
            self.dropped_detections += len(detections) - len(found)
            wanted = found.scores >= self.settings.detector.min_score
            self._cancel_camera_motion(frame)
            self._match(frame, found.select(wanted & ~masked(found.boxes, frame.size, self.settings.counting)))
        tracks = self._report(frame)
        return self._smoother.smooth(tracks, self.evidence()[0], frame) if self._smoother else tracks

    def evidence(self) -> tuple[Array, Array]:
        """For each track of the last update: what the networks measured in that frame, and its remembered look."""
        return self._tracks.evidence[self._shown], self._tracks.looks[self._shown]

    def save(self, path: str | Path) -> None:
        """Write the settings and everything that the tracker knows, so that `load` can carry on."""
        settings = self.settings.model_dump(mode="json", exclude={"source": {"stream"}})  # it may hold a password
        write_state(Path(path), settings=settings, tracker=dump(self))

    @classmethod
    def load(cls, path: str | Path, *, follower: Follower | None = None, embedder: Embedder | None = None) -> Self:
        """Your own follower or embedder is not saved: pass it again."""
        with reading_state(Path(path)) as state:
            tracker = cls(state["settings"], follower=follower, embedder=embedder)
            restore(tracker, state["tracker"])
        return tracker

    def uncertain(self) -> bool:
        """Whether a new track awaits its second detection."""
        return bool((self._tracks.ids == 0).any())

    def _checked_frame(self, frame: Frame | Array | None, time: float | None) -> Frame:
        if not isinstance(frame, Frame):
            frame = Frame(frame, math.nan)
        elif time is None:
            time = frame.time
        if time is None:
            time = 0.0 if self._time is None else self._time + 1 / (self.settings.source.fps or DEFAULT_FPS)
        if not math.isfinite(time) or (self._time is not None and time < self._time):
            raise ValueError(f"time must be finite and may not go back; got {time} after {self._time}")
        return Frame(frame.picture, float(time), frame.index, frame.size or self.settings.source.size, frame.spliced)

    def _advance(self, frame: Frame) -> None:
        tracks = self._tracks
        if frame.picture and not self._models_loaded:
            self._follower = self._follower or load_follower(self.settings.follower, self.settings.device)
            self._embedder = self._embedder or load_embedder(self.settings.embedder, self.settings.device)
            self._models_loaded = True
        if frame.size:
            if self._size and self._size != frame.size:
                tracks.state = rescale(tracks.state, frame.size[0] / self._size[0], frame.size[1] / self._size[1])
            self._size = frame.size
        patience = self.settings.tracker.lost_seconds * np.where(tracks.missed, 1, _UNCHECKED_PATIENCE)
        tracks.keep(frame.time - tracks.detected_at <= patience + TIME_SLACK)
        if self._time is not None and len(tracks):
            tracks.state = self._motion.predict(tracks.state, frame.time - self._time, tracks.missed)
        self._time, tracks.evidence[:] = frame.time, np.nan

    def _cancel_camera_motion(self, frame: Frame) -> None:
        tracks = self._tracks
        if self.settings.motion.camera and frame.picture and len(tracks):
            warp = self._camera.measure(frame.picture, frame.time, boxes_of(tracks.state[~tracks.missed]))
            tracks.state = move_with_camera(tracks.state, warp)

    def _follow(self, frame: Frame) -> None:
        tracks, settings = self._tracks, self.settings.follower
        self._measured_at = frame.time
        rows = np.flatnonzero(~tracks.missed)
        if self._follower is None or not len(rows) or frame.image is None:
            return
        boxes = boxes_of(tracks.state)
        rows = rows[occlusion(boxes[rows]) <= settings.max_cover]  # or it would slide onto the one in front
        rows = rows[[template is not None for template in tracks.templates[rows]]]
        if not len(rows):
            return
        answer = self._follower.follow(frame.image, list(tracks.templates[rows]), boxes[rows])
        found, scores = (np.asarray(part, dtype=float) for part in answer)
        tracks.evidence[rows, 4] = scores
        trusted = (scores >= settings.min_score) & (scores > 0) & (found[:, 2:] > found[:, :2]).all(axis=1)
        trusted &= np.isfinite(found).all(axis=1)
        rows, found, scores = rows[trusted], found[trusted], scores[trusted]
        doubt = (1 + _FOLLOWER_DRIFT * (frame.time - tracks.detected_at[rows])) / scores**2
        noise = settings.position_noise, settings.size_noise
        tracks.state[rows] = self._motion.correct(tracks.state[rows], found, doubt, noise)
        tracks.origins[rows], tracks.measured_at[rows] = Origin.FOLLOWED, frame.time
        tracks.evidence[rows, :4] = found

    def _match(self, frame: Frame, found: Detections) -> None:
        tracks, limits = self._tracks, self.settings.tracker
        self._measured_at = frame.time
        if frame.spliced:  # a target that is not where it was belongs to the earlier recording
            tracks.keep(iou(boxes_of(tracks.state), found.boxes).max(axis=1, initial=0) >= _SPLICE_IOU)
        confident = found.scores >= limits.confident_score
        if self.settings.motion.camera and frame.picture is None:
            warp = shift_of_boxes(boxes_of(tracks.state[~tracks.missed]), found.boxes[confident])
            tracks.state = move_with_camera(tracks.state, warp)
        looks = self._describe(frame, found, confident)
        likeness = self._likeness.between(tracks.looks, looks)
        distances = self._motion.distances(tracks.state, found.boxes)
        rows, columns = associate(tracks, found, likeness, distances, frame.time, self.settings)

        doubt = 1 + (1 - np.clip(found.scores[columns], 0, 1)) ** 2
        tracks.state[rows] = self._motion.correct(tracks.state[rows], found.boxes[columns], doubt)
        tracks.mark_detected(rows, found.scores[columns], frame.time)
        tracks.evidence[rows, :4], tracks.evidence[rows, 5] = found.boxes[columns], likeness[rows, columns]
        clear = confident.copy()
        clear[confident] = occlusion(found.boxes[confident]) <= self.settings.embedder.max_cover
        learners, teachers = rows[clear[columns]], columns[clear[columns]]
        memory = np.minimum(self.settings.embedder.memory, 1 - 1 / tracks.hits[learners, None])  # a plain mean at first
        tracks.looks[learners] = remember(tracks.looks[learners], looks[teachers], memory)

        confirmed = rows[tracks.ids[rows] == 0]
        tracks.ids[confirmed] = np.arange(self._next_id, self._next_id + len(confirmed))
        self._next_id += len(confirmed)
        tracks.keep(tracks.ids > 0)
        new = confident & (found.scores >= limits.start_score)
        new[columns] = False
        tracks.extend(TrackTable.born(found.select(new), self._motion.start(found.boxes[new]), looks[new], frame.time))
        self._renew_templates(frame)

    def _describe(self, frame: Frame, found: Detections, wanted: Array) -> Array:
        """A unit vector for each wanted detection, and zeros for the rest."""
        tracks = self._tracks
        if self._embedder is None or not wanted.any() or frame.image is None:
            return np.zeros((len(found), tracks.looks.shape[1]), np.float32)
        vectors = unit_vectors(np.asarray(self._embedder.embed(frame.image, found.boxes[wanted])))
        if tracks.looks.shape[1] == 0:  # the first answer tells the vectors' length
            tracks.looks = np.zeros((len(tracks), vectors.shape[1]), np.float32)
        looks = np.zeros((len(found), vectors.shape[1]), np.float32)
        looks[wanted] = vectors
        self._likeness.observe(vectors)
        return looks

    def _renew_templates(self, frame: Frame) -> None:
        rows = np.flatnonzero(~self._tracks.missed)
        if self._follower is not None and frame.image is not None and len(rows):
            templates = self._follower.templates(frame.image, boxes_of(self._tracks.state[rows]))
            for row, old, new in zip(rows, self._tracks.templates[rows], templates, strict=True):
                self._tracks.templates[row] = blended(self._follower, old, new, _TEMPLATE_SHARE)

    def _report(self, frame: Frame) -> Tracks:
        tracks = self._tracks
        boxes = boxes_of(tracks.state)
        shown = (tracks.ids > 0) & ~tracks.missed
        recent = frame.time - tracks.detected_at <= self.settings.tracker.hidden_seconds + TIME_SLACK
        hidden = tracks.missed & recent & (tracks.hits >= _HIDDEN_HITS)
        if hidden.any():  # others in the way explain the miss, so the target is probably still there
            shown[hidden] = intersections(boxes[hidden], boxes[shown]).sum(axis=1) >= _HIDDEN_COVER * areas(
                boxes[hidden]
            )
        if frame.size:
            inside = areas(clip(boxes, frame.size)) >= _MIN_IN_FRAME * areas(boxes)
            shown &= inside | (tracks.origins == Origin.DETECTED)
        rows = self._shown = np.flatnonzero(shown)
        return Tracks(tracks.ids[rows], boxes[rows], tracks.scores[rows], tracks.classes[rows], tracks.origins[rows])
