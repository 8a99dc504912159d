"""The follower's side of one tracker: finding the tracks again between detections, and keeping their templates."""

import numpy as np

from mot.config.settings import FollowerSettings
from mot.core.geometry import occlusion
from mot.core.records import Array, Frame, Origin
from mot.following import Follower, template_update
from mot.tracking.motion import MotionModel
from mot.tracking.track_set import TrackSet

_DRIFT = 2.0  # the follower's noise grows by this factor for each second since the last detection
_TEMPLATE_SHARE = 0.5  # a running mean outlasts one badly framed or half-hidden view


class Following:
    def __init__(self, settings: FollowerSettings, follower: Follower | None) -> None:
        self.follower, self._settings, self._blend = follower, settings, template_update(follower)

    def follow(self, frame: Frame, tracks: TrackSet, motion: MotionModel) -> None:
        """Corrects the predictions with the follower's boxes."""
        if self.follower is None or frame.picture is None or not len(rows := np.flatnonzero(~tracks.lost)):
            return
        settings, boxes = self._settings, tracks.boxes
        rows = rows[occlusion(boxes[rows]) <= settings.max_cover]  # or it would slide onto the one in front
        if not len(rows := rows[tracks.has_template[rows]]):
            return
        answer = self.follower.follow(frame.picture.image, list(tracks.templates[rows]), boxes[rows])
        found, scores = (np.asarray(part, dtype=float) for part in answer)
        tracks.evidence["follower_score"][rows] = scores
        trusted = (scores >= settings.min_score) & (scores > 0) & (found[:, 2:] > found[:, :2]).all(axis=1)
        trusted &= np.isfinite(found).all(axis=1)
        rows, found, scores = rows[trusted], found[trusted], scores[trusted]
        noise_scale = (1 + _DRIFT * (frame.time - tracks.detected_at[rows])) / scores**2
        noise = settings.position_noise, settings.size_noise
        tracks.kalman[rows] = motion.correct(tracks.kalman[rows], found, noise_scale, noise)
        tracks.origins[rows], tracks.measured_at[rows] = Origin.FOLLOWED, frame.time
        tracks.evidence["box"][rows] = found

    def renew_templates(self, frame: Frame, tracks: TrackSet, rows: Array) -> None:
        if self.follower is not None and frame.picture and len(rows):
            templates = self.follower.templates(frame.picture.image, tracks.boxes[rows])
            for row, old, new in zip(rows, tracks.templates[rows], templates, strict=True):
                tracks.templates[row] = self._blend(old, new, _TEMPLATE_SHARE)
