"""One camera's calibration: it surveys those who pass until the profile can be frozen, and then only watches."""

import numpy as np

from mot.calibration.evidence import Evidence
from mot.calibration.places import Places, outlines_of
from mot.config.settings import Settings
from mot.core.geometry import grown
from mot.core.profile import CameraProfile
from mot.core.records import Array, Detections, Frame
from mot.core.timing import TIME_SLACK
from mot.core.view import View, usual_pixel_aspect
from mot.detection import ResizableDetector
from mot.detection.gateway import DetectorGateway
from mot.detection.taught import TaughtDetector
from mot.scene.background import is_darker, resembles, same_layout
from mot.scene.cells import covered, in_motion
from mot.scene.scene import Scene

_SURVEY_SECONDS = 0.25  # between surveys, while they find someone
_LONGEST_PAUSE = 3.0  # while they find nobody
_LEAST_SCORE = 0.3
_ENOUGH_SURVEYS = 10.0  # that each plainly saw someone near the lines
_USUAL_ASPECT_LEAD = 1.3  # how much more plainly people must be seen in an unusual shape
_DOUBT_SECONDS = 2.0  # of unexplained motion, after which the profile is redone
_LONGEST_DOUBT = 60.0  # that time doubles up to this, while redoing it changes nothing
import os

E = lambda k, d: float(os.environ.get(k, d))


class Calibration:
    """Until it is frozen, `profile` is the best guess so far. `lapse` says why a taught detector was given up."""

    def __init__(self, settings: Settings, gateway: DetectorGateway, scene: Scene) -> None:
        self._settings, self._gateway, self._scene, self._detectors = settings, gateway, scene, gateway.detectors
        above = settings.detector.view == "above" or self._detectors.only_heads
        rotate = 0 if above else settings.source.rotate or 0
        self.profile = CameraProfile(above=above, rotate=rotate, pixel_aspect=settings.source.pixel_aspect)
        self.profile = self._detectors.taught.profile if self._detectors.taught else self.profile
        self.lapse = ""
        self.count = 0  # of the calibrations begun
        self._wanted = (
            settings.model_copy(update={"detector": settings.detector.model_copy(update={"view": "above"})})
            if above
            else settings
        )
        self._evidence: list[Evidence] = []
        self._places: Places | None = None
        self._surveys = self._due = self._doubt = self._checked_at = 0.0
        self._pause, self._patience = _SURVEY_SECONDS, _DOUBT_SECONDS

    def review(self, frame: Frame) -> CameraProfile:
        """Takes a frame that the detector is about to be shown, and returns the profile to detect by."""
        if frame.picture is None:
            return self.profile
        moving = self._scene.motion.moving()
        if self._places is None or self._places.masked.shape != moving.shape:
            self._places = Places(self._settings.counting, moving.shape)
        if self._detectors.taught:
            self._check_lesson(self._detectors.taught, frame.time)
        if self.profile.frozen and not self.profile.taught and not self._still_holds():
            self._reopen()
        if not self.profile.frozen and not self._evidence:
            self._begin(frame)
        if self._evidence and frame.time >= self._due - TIME_SLACK and moving.any():
            self._survey(frame, moving, self._places)
        return self.profile

    def check(self, frame: Frame, found: Detections) -> None:
        """Takes the detections of that frame. Motion near the lines that they keep failing to explain ends the freeze."""
        seconds, self._checked_at = min(frame.time - self._checked_at, 0.5), frame.time
        if not (self.profile.frozen and self.profile.large and self._places and frame.size):
            return
        moving = self._scene.motion.moving() & self._places.within(self.profile.large)
        if not moving.any():
            return
        sure = found.select(found.scores >= self._gateway.settings.tracker.confident_score)
        bodies = sure.companions if self.profile.above and sure.companions is not None else sure.boxes
        explained = np.count_nonzero(moving & covered(moving, grown(bodies, 1.5), frame.size)) / moving.sum()
        self._doubt = max(self._doubt + seconds * (1 - 2 * explained), 0)
        if self._doubt > self._patience:
            self._reopen()

    def change_shapes(self, settings: Settings) -> None:
        self._settings, self._places = settings, None

    def restore(self, profile: CameraProfile) -> bool:
        """Carries on from an earlier run's profile, unless today's settings rule it out. Returns whether it does."""
        source, view = self._settings.source, self._wanted.detector.view
        if self._detectors.taught and profile.taught:
            return True
        possible = {"above": {True}, "side": {False}}.get(view, {False, self._detectors.heads is not None})
        agrees = profile.above in possible and (profile.above or source.rotate in (None, profile.rotate))
        if agrees := agrees and source.pixel_aspect in (None, profile.pixel_aspect) and not profile.taught:
            self.profile = profile
        return agrees

    def _check_lesson(self, taught: TaughtDetector, time: float) -> None:
        """A taught detector is in use for as long as the camera shows what it learned, or if there is no other."""
        learned, seen, alone = taught.profile, self._scene.background.outline, taught is self._detectors.general
        dark = is_darker(seen, learned.outline)
        change = (
            "has gone dark"
            if dark
            else ""
            if same_layout(seen, learned.outline)
            else "has been moved, or is another one"
        )
        if change and not self.lapse:
            outcome = "its counts may be wrong" if alone else "the general detector took over while that lasted"
            self.lapse = f"From {time:.0f} s, the camera that was taught {change}, so {outcome}."
        if alone or not change:
            self.profile, self._evidence = learned, []
        elif self.profile.taught:
            above = learned.above and self._detectors.heads is not None
            self.profile = CameraProfile(above=above, rotate=learned.rotate, pixel_aspect=learned.pixel_aspect)

    def _still_holds(self) -> bool:
        same_places = self.profile.places == outlines_of(self._settings.counting)
        return same_places and resembles(self.profile.outline, self._scene.background.outline)

    def _reopen(self) -> None:
        self.profile = self.profile.model_copy(update={"frozen": False})
        self._patience = min(2 * self._patience, _LONGEST_DOUBT)

    def _begin(self, frame: Frame) -> None:
        stated, general = self._settings.source.pixel_aspect, self._detectors.general
        if self._detectors.surveyor:
            aspects = [stated] if stated else _possible_aspects(frame)
        else:
            aspects = [stated] if isinstance(general, ResizableDetector) and not self._settings.detector.size else []
        if aspects and not self.profile.small:
            self.profile = self.profile.model_copy(update={"pixel_aspect": aspects[0]})
        self._evidence, self._surveys, self._doubt = [Evidence(aspect) for aspect in aspects], 0.0, 0.0
        self.count += bool(aspects)

    def _survey(self, frame: Frame, moving: Array, places: Places) -> None:
        assert frame.size
        plainest = 0.0
        for evidence in self._evidence:
            found = self._gateway.survey(frame, View(False, self.profile.rotate, evidence.pixel_aspect))
            found = found.select((found.scores >= _LEAST_SCORE) & in_motion(moving, found.boxes, frame.size))
            weights = found.scores ** E("WP", 4) * places.nearness(found.boxes, frame.size)
            evidence.add(found, weights, frame)
            plainest = max(plainest, min(4 * weights.sum(), 1))
        self._surveys += plainest
        self._pause = _SURVEY_SECONDS if plainest > 0.02 else min(1.2 * self._pause, _LONGEST_PAUSE)
        self._due = frame.time + self._pause
        usual = self._evidence[0]
        best = max(self._evidence, key=lambda each: each.weight * (_USUAL_ASPECT_LEAD if each is usual else 1))
        if best.weight and (self._surveys >= 1 or not self.profile.outline is not None):
            self._adopt(best.profile(self._wanted, self._detectors.heads is not None))

    def _adopt(self, found: CameraProfile) -> None:
        frozen = self._surveys >= E("ES", _ENOUGH_SURVEYS)
        outline = self._scene.background.outline if frozen else self.profile.outline
        self.profile = found.model_copy(
            update={"frozen": frozen, "places": outlines_of(self._settings.counting), "outline": outline}
        )
        if frozen:
            self._evidence = []


def _possible_aspects(frame: Frame) -> list[float | None]:
    """Returns the likeliest first. Without a tag, a frame of an odd shape may be one of a usual shape, halved."""
    if frame.picture is None or frame.picture.pixel_aspect != 1:
        return [None]
    if usual := usual_pixel_aspect(frame):
        return [usual, None]
    shape = frame.picture.size[0] / frame.picture.size[1]
    return [None, 2.0] if 0.6 < shape < 0.95 else [None, 0.5] if 2.4 < shape < 3.1 else [None]
