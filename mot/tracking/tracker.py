"""The multi-target tracker: predict, follow, associate, update, delete, initiate."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from mot.appearance import Embedder
from mot.appearance.loading import load_embedder
from mot.config.loading import Config, as_dotted, from_dotted, with_models
from mot.core.assignment import assign_in_cascade
from mot.core.geometry import centres, iou, sizes
from mot.core.identity import fingerprint_of
from mot.core.records import Anchor, Array, Detections, FirstSighting, Frame, Origin, Tracks
from mot.core.state import SavedTracker, TrackerState
from mot.core.timing import DEFAULT_FPS, TIME_SLACK
from mot.counting.places import masked
from mot.detection.inputs import as_detections, usable
from mot.following import Follower
from mot.following.loading import load_follower
from mot.formats.state import read_state, write_state
from mot.scene.camera_motion import CameraMotion, shift_of_boxes
from mot.smoothing.causal import CausalSmoother
from mot.tracking import lifecycle
from mot.tracking.affinity import Affinity, Pairs, default_affinity, plain_matches
from mot.tracking.detector_quality import DetectorQuality
from mot.tracking.following import Following
from mot.tracking.kalman import RATE, VALUE_VARIANCE
from mot.tracking.motion import MotionModel, move_with_camera, rescale, velocities_of
from mot.tracking.reidentification import Reidentification
from mot.tracking.track_set import TrackSet, companions_of

_CROWD, _CROWD_PATIENCE = 25, 1.5  # a crowd is followed less often: it costs the most, and gains the least
_RELABEL_IOU = 0.45  # the overlap at which a detection of another class is taken for the same thing
_REFRESH_SECONDS = 0.5  # embeddings and templates are renewed this often, even if nothing needs them


class Matches(NamedTuple):
    track_rows: Array
    detection_rows: Array
    similarity: Array


class Tracker:
    """Turns detections into tracks with lasting ids. One tracker serves one camera.

    `follower` and `embedder` take your own objects. Otherwise the settings name them, and they are loaded when
    the first picture arrives. `affinity` scores the pairs of tracks and detections; see `Pairs`.
    `dropped_detections` counts the unusable boxes that were passed in, and `in_force` are the settings as adapted.
    """

    def __init__(
        self,
        config: Config = None,
        *,
        follower: Follower | str | Path | None = None,
        embedder: Embedder | str | Path | None = None,
        affinity: Affinity | None = None,
    ) -> None:
        self.settings, own = with_models(config, follower=follower, embedder=embedder)
        self.dropped_detections = 0
        self._following = Following(self.settings.follower, own.get("follower"))
        self._reid, self._models_loaded = Reidentification(self.settings, own.get("embedder")), False
        self._fingerprints: dict[str, str | None] = {}  # of the models that made the tracks' embeddings and templates
        self._affinity = affinity or default_affinity
        self._motion, self._camera = MotionModel(self.settings.motion), CameraMotion()
        self._smoother = CausalSmoother(self.settings.smoother.weights) if self.settings.smoother.causal else None
        self._tracks, self._next_id = TrackSet.restored([]), 1
        self._time: float | None = None
        self._measured_at: float | None = None
        self._size: tuple[int, int] | None = None
        self._reported, self._carried_over = np.empty(0, int), False
        self._quality, self.in_force = DetectorQuality(self.settings), self.settings

    def update(self, frame: Frame | Array | None, detections: Any, time: float | None = None) -> Tracks:
        """Take the next frame and return the tracks visible in it.

        `frame` is a BGR image, a `Frame`, or None to track on boxes alone. `detections` are `Detections`,
        supervision's, an ultralytics result, or rows of x1, y1, x2, y2, score, class. They are None if the detector
        did not run, and empty if it found nothing. `time` is in seconds and may not go back; without it, frames
        are `1 / source.fps` apart. A target is reported from its second detection on.
        """
        frame = self._checked_frame(frame, time)
        given = None if detections is None else as_detections(detections)
        kept = None if given is None else self._usable_rows(given, frame)
        self._load_models(frame)
        if frame.picture is None and given is not None:
            self._quality.observe(given.scores[kept])
        self.in_force = self.settings if frame.picture else self._quality.settings()

        self._predict(frame)
        if given is None or kept is None:
            self._follow(frame)
            return self._report(frame, {}, None)
        found = given.select(kept)
        if not (len(found) or len(self._tracks)):
            return self._report(frame, {}, given.original)
        refresh, followed = self._refresh_due(frame), (self._tracks.measured_at > self._tracks.detected_at).any()
        overlap = self._overlap(frame, found)
        in_doubt = (
            refresh
            or self._affinity is not default_affinity
            or ~plain_matches(overlap, self._tracks, self._confident(found), self.in_force.tracker)
        )
        embeddings = self._reid.embed(frame, found, self._tracks, in_doubt)
        matches = self._associate(frame, found, overlap, embeddings)
        self._update(frame, found, embeddings, matches)
        detection_rows = dict(zip(self._tracks.ids[matches.track_rows], kept[matches.detection_rows], strict=True))
        unconfirmed = self._delete_unconfirmed()
        self._initiate(frame, found, embeddings, matches, unconfirmed)
        self._renew_templates(frame, refresh or bool(followed))
        return self._report(frame, detection_rows, given.original)

    def evidence(self) -> Array:
        """What the networks measured in the last frame, for each track that was reported in it."""
        return self._tracks.evidence[self._reported]

    def embeddings(self) -> Array:
        """The appearance of each track that was reported in the last frame."""
        return self._tracks.embeddings[self._reported]

    def confirmed_boxes(self) -> tuple[Array, Array]:
        """Returns the box and the companion of each track that has an id and is in view."""
        rows = (self._tracks.ids > 0) & ~self._tracks.lost
        return self._tracks.boxes[rows], self._tracks.companion_boxes[rows]

    def detected_motion(self) -> tuple[Array, Array, Array]:
        """Returns the velocity, the box and the companion of each confirmed track that was just detected."""
        tracks = self._tracks
        rows = (tracks.ids > 0) & (tracks.detected_at == self._time)
        return velocities_of(tracks.kalman[rows]), tracks.boxes[rows], tracks.companion_boxes[rows]

    def carry_on_from(self, earlier: "Tracker", convert: Callable[[Array, Array], tuple[Array, Array]]) -> None:
        """Takes over the tracks and ids of a tracker that saw the same people in other boxes.

        `convert` takes their boxes and companions there, and returns them here. A track whose box becomes NaN ends.
        """
        tracks, self._next_id, self._time = earlier._tracks, earlier._next_id, earlier._time
        boxes, companions = convert(tracks.boxes, tracks.companion_boxes)
        step = np.tile(velocities_of(tracks.kalman), 2)
        velocities = centres(convert(tracks.boxes + step, tracks.companion_boxes + step)[0] - boxes)
        back = np.tile(tracks.first_seen[:, 1:] - centres(tracks.boxes), 2)
        tracks.first_seen[:, 1:] = centres(convert(tracks.boxes + back, tracks.companion_boxes + back)[0])
        tracks.kalman = self._motion.start_moving(boxes, velocities)
        tracks.kalman[:, VALUE_VARIANCE] = sizes(boxes).max(axis=1, keepdims=True) ** 2  # the next detection places it
        self._carried_over = True
        tracks.companions = companions - np.tile(centres(boxes), 2)
        self._tracks = tracks.select(np.isfinite(boxes[:, 0]))

    def halt(self) -> None:
        """Takes every track to have stood still since the last frame."""
        self._tracks.kalman[:, RATE] = 0

    def expects_anyone(self) -> bool:
        """Whether it has a track at all, if only a lost one."""
        return len(self._tracks) > 0

    def live_ids(self) -> set[int]:
        """Those that may yet be reported again."""
        return set(self._tracks.ids.tolist())

    def save(self, path: str | Path) -> None:
        """Write the settings and everything that the tracker knows, so that `load` can carry on."""
        write_state(Path(path), SavedTracker(settings=as_dotted(self.settings), tracker=self.snapshot()))

    @classmethod
    def load(
        cls,
        path: str | Path,
        *,
        follower: Follower | None = None,
        embedder: Embedder | None = None,
        affinity: Affinity | None = None,
    ) -> Self:
        """Your own follower, embedder or affinity is not saved: pass it again."""
        saved = read_state(Path(path), SavedTracker)
        tracker = cls(from_dotted(saved.settings), follower=follower, embedder=embedder, affinity=affinity)
        tracker.restore(saved.tracker)
        return tracker

    def snapshot(self) -> TrackerState:
        return TrackerState(
            models=self._fingerprints,
            time=self._time,
            frame_size=self._size,
            measured_at=self._measured_at,
            next_id=self._next_id,
            score_counts=self._quality.counts.tolist() if self._quality.counts.any() else [],
            tracks=self._tracks.snapshot(),
            similarity=self._reid.similarity.snapshot(),
            camera_motion=self._camera.snapshot(),
            smoothed=self._smoother.snapshot() if self._smoother else {},
        )

    def restore(self, state: TrackerState) -> None:
        self._time, self._size, self._measured_at = state.time, state.frame_size, state.measured_at
        self._tracks, self._next_id = TrackSet.restored(state.tracks), state.next_id
        self._fingerprints, self._models_loaded = state.models, False
        self._quality = DetectorQuality(self.settings, state.score_counts)
        self._reid.similarity.restore(state.similarity)
        if state.camera_motion:
            self._camera.restore(state.camera_motion)
        if self._smoother:
            self._smoother.restore(state.smoothed, state.frame_size)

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

    def _usable_rows(self, given: Detections, frame: Frame) -> Array:
        rows = np.flatnonzero(usable(given, frame.size))
        self.dropped_detections += len(given) - len(rows)
        hidden = masked(given.boxes[rows], frame.size, Anchor.BOTTOM, self.settings.counting)
        return rows[(given.scores[rows] >= self.settings.detector.min_score) & ~hidden]

    def _load_models(self, frame: Frame) -> None:
        if frame.picture and not self._models_loaded:
            follower = self._following.follower or load_follower(self.settings.follower, self.settings.device)
            self._following = Following(self.settings.follower, follower)
            self._reid.embedder = self._reid.embedder or load_embedder(self.settings.embedder, self.settings.device)
            self._models_loaded = True
            self._forget_other_models()

    def _forget_other_models(self) -> None:
        """Restored embeddings and templates mean nothing to other networks. The tracks go on, and get new ones."""
        present = {
            "follower": fingerprint_of(self._following.follower),
            "embedder": fingerprint_of(self._reid.embedder),
        }
        changed = {role for role, fingerprint in present.items() if self._fingerprints.get(role) != fingerprint}
        if "follower" in changed:
            self._tracks.templates[:] = None
        if "embedder" in changed:
            self._reid.forget(self._tracks)
        self._fingerprints = present

    def _predict(self, frame: Frame) -> None:
        """Bring the tracks to this frame's time and size. Those that expired in the meantime are deleted."""
        tracks = self._tracks
        if len(tracks):
            tracks.delete(lifecycle.expired(tracks, frame.time, self.in_force))
        if frame.size and self._size and self._size != frame.size:
            tracks.kalman = rescale(tracks.kalman, frame.size[0] / self._size[0], frame.size[1] / self._size[1])
        if self._time is not None and len(tracks):
            moving = ~(tracks.lost & tracks.resting)  # one that was lost at rest is awaited where it stood
            tracks.kalman[moving] = self._motion.predict(
                tracks.kalman[moving], frame.time - self._time, tracks.lost[moving]
            )
        self._time, self._size, tracks.evidence[:] = frame.time, frame.size or self._size, np.nan

    def _compensate_camera_motion(self, frame: Frame) -> None:
        tracks = self._tracks
        if self.settings.motion.camera and frame.picture and len(tracks):
            warp = self._camera.measure(frame.picture, frame.time, tracks.boxes[~tracks.lost])
            tracks.kalman = move_with_camera(tracks.kalman, warp)

    def _follow(self, frame: Frame) -> None:
        """Between detections: correct the predictions with the follower's boxes, every `follower.interval`."""
        tracks, settings = self._tracks, self.settings.follower
        tracks.origins[:] = Origin.PREDICTED
        interval = settings.interval * (_CROWD_PATIENCE if len(tracks) >= _CROWD else 1)
        too_soon = self._measured_at is not None and frame.time - self._measured_at < interval - TIME_SLACK
        if too_soon or (frame.picture and frame.picture.spare):
            return
        self._measured_at = frame.time
        self._compensate_camera_motion(frame)
        self._following.follow(frame, tracks, self._motion)
        if (sure_score := self.settings.tracker.sure_score) is not None:
            self._give_ids(np.flatnonzero(lifecycle.vouched_for(tracks, sure_score)))

    def _confident(self, found: Detections) -> Array:
        return found.scores >= self.in_force.tracker.confident_score

    def _refresh_due(self, frame: Frame) -> bool:
        now, last = (np.array([frame.time, self._tracks.detected_at.max(initial=-1)]) + TIME_SLACK) // _REFRESH_SECONDS
        return bool(now > last)

    def _overlap(self, frame: Frame, found: Detections) -> Array:
        """Returns the IoU of each track and detection, once the tracks have moved with the camera."""
        tracks = self._tracks
        self._compensate_camera_motion(frame)
        if frame.spliced:
            tracks.delete(lifecycle.left_behind(tracks, found))
        if self.settings.motion.camera and frame.picture is None:
            warp = shift_of_boxes(tracks.boxes[~tracks.lost], found.boxes[self._confident(found)])
            tracks.kalman = move_with_camera(tracks.kalman, warp)
        overlap = iou(tracks.boxes, found.boxes)
        if self._carried_over:  # the part that was tracked until now is the better known one
            overlap = np.fmax(overlap, iou(tracks.companion_boxes, companions_of(found)))
        self._carried_over = False
        return overlap

    def _associate(self, frame: Frame, found: Detections, overlap: Array, embeddings: Array) -> Matches:
        """Match by the Hungarian method on the affinity: within each class, then across classes by overlap."""
        tracks = self._tracks
        pairs = Pairs(
            iou=overlap,
            similarity=self._reid.compare(tracks, embeddings),
            distance=self._motion.distances(tracks.kalman, found.boxes),
            detections=found,
            boxes=tracks.boxes,
            tentative=tracks.tentative,
            lost=tracks.lost,
            coasting=~tracks.lost & (tracks.origins != Origin.DETECTED) & (tracks.measured_at == tracks.detected_at),
            hits=tracks.hits.copy(),
            unseen=frame.time - tracks.detected_at,
            settings=self.in_force,
        )
        passes = np.array(self._affinity(pairs), float, ndmin=3)
        if passes.shape[1:] != pairs.iou.shape:
            raise ValueError(f"the affinity must have the shape {pairs.iou.shape}; got {passes.shape[1:]}")
        same_class = tracks.classes[:, None] == found.classes
        relabelled = ~same_class & (pairs.iou >= _RELABEL_IOU)
        cascade = [
            np.where(allowed, each, 0) for allowed in (same_class, relabelled) if allowed.any() for each in passes
        ]
        rows, columns = assign_in_cascade(cascade, pairs.iou.shape)
        return Matches(rows, columns, pairs.similarity[rows, columns])

    def _update(self, frame: Frame, found: Detections, embeddings: Array, matches: Matches) -> None:
        """Correct the matched tracks' filters and embeddings, and confirm the tentative ones among them."""
        tracks = self._tracks
        rows, matched = matches.track_rows, found.select(matches.detection_rows)
        noise_scale = 1 + (1 - np.clip(matched.scores, 0, 1)) ** 2  # as in the NSA Kalman filter of GIAOTracker
        tracks.kalman[rows] = self._motion.correct(tracks.kalman[rows], matched.boxes, noise_scale)
        tracks.evidence["box"][rows], tracks.evidence["similarity"][rows] = matched.boxes, matches.similarity

        tracks.companions[rows] = companions_of(matched) - np.tile(centres(matched.boxes), 2)
        tracks.mark_detected(rows, matched.scores, frame.time)
        self._give_ids(rows)
        self._measured_at = frame.time
        tracks.vote(rows, matched.classes)
        tracks.resting[rows] = lifecycle.at_rest(tracks, frame)[rows]
        self._reid.update(tracks, rows, matches.detection_rows, found, embeddings)

    def _give_ids(self, rows: Array) -> None:
        """Numbers those of these tracks that have no id, and enough credit."""
        tracks = self._tracks
        earned = rows[(tracks.ids[rows] == 0) & (tracks.credit[rows] >= self.settings.tracker.confirm_credit)]
        tracks.ids[earned] = self._next_id + np.arange(len(earned))
        self._next_id += len(earned)

    def _delete_unconfirmed(self) -> TrackSet:
        """As in SORT, a track that its next detection did not confirm is taken for a false one. Returns those."""
        unconfirmed = self._tracks.select(self._tracks.tentative)
        self._tracks.delete(self._tracks.tentative)
        return unconfirmed

    def _initiate(
        self, frame: Frame, found: Detections, embeddings: Array, matches: Matches, unconfirmed: TrackSet
    ) -> None:
        """Each new detection starts a tentative track. If it may be an unconfirmed one that moved too fast for its
        boxes to overlap, it starts a second, at that speed, and the next detection decides between the two.
        """
        new = self._confident(found) & (found.scores >= self.in_force.tracker.start_score)
        new[matches.detection_rows] = False
        if new.any() and found.classes.min() != found.classes.max():
            new &= ~lifecycle.duplicates(found, matches.detection_rows)
        found, embeddings = found.select(new), embeddings[new]
        if len(found) and len(unconfirmed):
            similarity = self._reid.compare(unconfirmed, embeddings)
            rows, columns = lifecycle.leaps(unconfirmed, found, similarity, self.settings.embedder.same)
            origins, landed = unconfirmed.first_seen[rows], found.select(columns)
            velocities = (centres(landed.boxes) - origins[:, 1:]) / np.maximum(frame.time - origins[:, :1], 1e-3)
            leaping = TrackSet.tentative_from(
                landed, self._motion.start_moving(landed.boxes, velocities), embeddings[columns], frame.time
            )
            leaping.first_seen = origins
            self._tracks.extend(leaping)
        if len(found):
            self._tracks.extend(TrackSet.tentative_from(found, self._motion.start(found.boxes), embeddings, frame.time))

    def _renew_templates(self, frame: Frame, all_of_them: bool) -> None:
        tracks = self._tracks
        rows = np.flatnonzero(~tracks.lost & (all_of_them | ~tracks.has_template))
        self._following.renew_templates(frame, tracks, rows)

    def _report(self, frame: Frame, detection_rows: dict[int, int], original: Any) -> Tracks:
        tracks = self._tracks
        if not len(tracks) and not self._smoother:
            self._reported = np.empty(0, int)
            return Tracks(original=original)
        rows = self._reported = np.flatnonzero(lifecycle.visible(tracks, frame, self.in_force.tracker))
        debuts = rows[np.isfinite(tracks.first_seen[rows, 0])]
        first_seen = {int(tracks.ids[row]): FirstSighting(*tracks.first_seen[row].tolist()) for row in debuts}
        tracks.first_seen[debuts] = np.nan
        columns = tracks.boxes[rows], tracks.scores[rows], tracks.classes[rows], tracks.origins[rows]
        sources = [detection_rows.get(identity, -1) for identity in tracks.ids[rows].tolist()]
        shown = Tracks(tracks.ids[rows], *columns, first_seen=first_seen, detection_rows=sources, original=original)
        return self._smoother.smooth(shown, self.evidence(), frame) if self._smoother else shown
