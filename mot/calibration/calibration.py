"""One camera's calibration: it surveys those who pass until the profile can be frozen, and then only watches."""

import numpy as np

from mot.calibration.evidence import Evidence
from mot.calibration.places import Places
from mot.config.counting import CountingSettings
from mot.config.settings import Settings
from mot.core.geometry import grown
from mot.core.profile import CameraProfile
from mot.core.records import Array, Detections, Frame
from mot.core.timing import TIME_SLACK
from mot.core.view import View, possible_pixel_aspects
from mot.counting.shifts import outlines_of
from mot.detection.gateway import DetectorGateway
from mot.detection.taught import TaughtDetector
from mot.detection.windows import active_region, survey_size
from mot.scene.background import resembles
from mot.scene.cells import covered, in_motion
from mot.scene.scene import Scene

_SURVEY_SECONDS = 0.1  # between the first surveys
_LONGEST_PAUSE = 2.0  # between surveys
_ENOUGH_SURVEYS = 10  # that each plainly saw someone near the lines
_CONFIRMING_SURVEYS = 3  # enough to keep an earlier profile that they agree with
_SAME_SIZE = 1.35  # a factor
_USUAL_ASPECT_LEAD = 1.3  # how much more plainly people must be seen in an unusual shape
_DOUBT_SECONDS = 2.0  # of unexplained motion, after which the profile is redone
_LONGEST_DOUBT = 60.0  # that time grows up to this, while one calibration soon follows another


class Calibration:
    """Until it is frozen, `profile` is the best guess so far. `lapse` says why a taught detector was given up."""

    def __init__(self, settings: Settings, gateway: DetectorGateway, scene: Scene) -> None:
        self._settings, self._gateway, self._scene, self._detectors = settings, gateway, scene, gateway.detectors
        self._view = "above" if self._detectors.only_heads else settings.detector.view
        source, above, taught = settings.source, self._view == "above", self._detectors.taught
        first = CameraProfile(above=above, rotate=0 if above else source.rotate or 0, pixel_aspect=source.pixel_aspect)
        first = first.model_copy(update={"slanted": getattr(self._detectors.general, "slanted", False)})  # as recorded
        self.profile = taught.profile if taught else first
        self.lapse = ""
        self.count = 0  # of the calibrations begun
        self._compared: Array | None = None  # the empty scene's outline when it was last compared with the profile's
        self._evidence: list[Evidence] = []  # for each pixel aspect, while a calibration is under way
        self._places: Places | None = None
        self._earlier = self._guess = self.profile  # when this calibration began, and by its evidence so far
        self._look_closer = False
        self._plain_surveys = self._doubt = 0.0
        self._survey_due = self._checked_at = self._frozen_at = 0.0
        self._pause, self._patience = _SURVEY_SECONDS, _DOUBT_SECONDS

    def review(self, frame: Frame) -> None:
        """Takes a frame that the detector is about to be shown, and may change the profile."""
        if frame.picture is None:
            return
        moving = self._scene.motion.moving()
        if self._places is None or self._places.shape != moving.shape:
            self._places = Places(self._settings.counting, moving.shape)
        if self._detectors.taught:
            self._check_lesson(self._detectors.taught, frame.time)
        if self.profile.frozen and not self.profile.taught and self._scene_changed(frame.time):
            self._thaw(frame.time)
        if not self.profile.frozen and not self._evidence:
            self._begin(frame)
        if self._evidence and frame.time >= self._survey_due - TIME_SLACK and moving.any():
            self._survey(frame, moving, self._places)

    def check(self, frame: Frame, profile: CameraProfile, moving: Array, found: Detections) -> None:
        """Takes what a profile found in a frame. If that keeps failing to explain the `moving` cells near the lines,
        calibration starts over.
        """
        seconds, self._checked_at = min(frame.time - self._checked_at, 0.5), frame.time
        places = self._places
        if not (profile is self.profile and profile.frozen and profile.large and places and frame.size):
            return
        if places.shape == moving.shape and (moving := moving & places.within(profile.large)).any():
            sure = found.select(found.scores >= self._gateway.settings.tracker.confident_score)
            bodies = sure.companions if profile.above and sure.companions is not None else sure.boxes
            explained = np.count_nonzero(moving & covered(moving, grown(bodies, 1.5), frame.size)) / moving.sum()
            self._doubt = max(self._doubt + seconds * (1 - 2 * explained), 0)
            if self._doubt > self._patience:
                self._thaw(frame.time)

    def change_shapes(self, counting: CountingSettings) -> None:
        if outlines_of(counting) != outlines_of(self._settings.counting):
            self._evidence = []  # it was weighed by the old ones
        self._settings, self._places = self._settings.model_copy(update={"counting": counting}), None

    def restore(self, profile: CameraProfile) -> bool:
        """Carries on from an earlier run's profile, unless today's settings rule it out. Returns whether it does."""
        source = self._settings.source
        if profile.taught:
            return self._detectors.taught is not None
        views = {"above": {True}, "side": {False}}.get(self._view, {False, self._detectors.heads is not None})
        turned_right = profile.above or source.rotate in (None, profile.rotate)
        if usable := profile.above in views and turned_right and source.pixel_aspect in (None, profile.pixel_aspect):
            self.profile = profile
        return usable

    def _check_lesson(self, taught: TaughtDetector, time: float) -> None:
        """A taught detector is in use for as long as the camera shows what it learned, or if there is no other."""
        change, alone = taught.change_in(self._scene.background.outline), taught is self._detectors.general
        if change and not self.lapse:
            outcome = "its counts may be wrong" if alone else "the general detector took over while that lasted"
            self.lapse = f"From {time:.0f} s, the camera that was taught {change}, so {outcome}."
        if alone or not change:
            self.profile, self._evidence = taught.profile, []
        elif self.profile.taught:
            above = self.profile.above and self._detectors.heads is not None
            self.profile = CameraProfile(above=above, **self.profile.model_dump(include={"rotate", "pixel_aspect"}))

    def _scene_changed(self, time: float) -> bool:
        if self.profile.places != outlines_of(self._settings.counting) or self.profile.outline is None:
            return True
        settled = time - self._frozen_at >= self._patience  # or a moving camera would be calibrated without end
        outline, earlier = self._scene.background.outline, self._compared
        self._compared = outline if settled else None
        return settled and outline is not earlier and not resembles(self.profile.outline, outline)

    def _thaw(self, time: float) -> None:
        self.profile = self.profile.model_copy(update={"frozen": False})
        soon_again = time - self._frozen_at < 2 * _LONGEST_DOUBT
        self._patience = min(2 * self._patience, _LONGEST_DOUBT) if soon_again else _DOUBT_SECONDS

    def _begin(self, frame: Frame) -> None:
        """Without people to look for, only the input size is left to find, and only some detectors take one."""
        stated, aspects = self._settings.source.pixel_aspect, list[float | None]()
        if self._detectors.surveyor:
            aspects = [stated] if stated else possible_pixel_aspects(frame)
        elif self._detectors.resizable(self._detectors.general) and not self._settings.detector.size:
            aspects = [stated]
        if aspects and not self.profile.small:
            self.profile = self.profile.model_copy(update={"pixel_aspect": aspects[0]})
        self._evidence, self._pause = [Evidence(aspect) for aspect in aspects], _SURVEY_SECONDS
        self._earlier = self._guess = self.profile
        self._look_closer = self._doubt > 0
        self._plain_surveys = self._doubt = 0.0
        self.count += bool(aspects)

    def _survey(self, frame: Frame, moving: Array, places: Places) -> None:
        assert frame.size
        region, plainness = active_region(frame, self._scene), 0.0
        size = survey_size(frame, self._guess, region, self._gateway.settings, self._look_closer)
        for evidence in self._evidence:
            view = View(rotate=self.profile.rotate, pixel_aspect=evidence.pixel_aspect)
            found = self._gateway.survey(frame, view, size)
            found = found.select((found.scores >= 0.3) & in_motion(moving, found.boxes, frame.size))
            weights = found.scores**4 * places.nearness(found.boxes, frame.size)
            evidence.add(found, weights, frame, view)
            plainness = max(plainness, min(4 * float(weights.sum()), 1))
        self._plain_surveys += plainness
        self._look_closer = not (plainness or self._look_closer)  # what moved may be too small to be seen
        # Later surveys are further apart, so that the profile rests on more than one person, and costs little while
        # nobody comes. The first plain sighting brings the next one forward.
        first = plainness and self._plain_surveys < 1
        self._pause = min(self._pause * 1.2, 3 * _SURVEY_SECONDS if first else _LONGEST_PAUSE)
        self._survey_due = frame.time + self._pause
        if plainness:
            self._conclude(frame.time)

    def _conclude(self, time: float) -> None:
        usual, frozen = self._evidence[0], self._plain_surveys >= _ENOUGH_SURVEYS
        best = max(self._evidence, key=lambda each: each.plausibility * (_USUAL_ASPECT_LEAD if each is usual else 1))
        if best.weight:
            found = best.profile(self._view, self._settings.source.rotate, self._detectors.heads is not None)
            self._guess = found
            if self._plain_surveys >= _CONFIRMING_SURVEYS and _confirms(found, self._earlier):
                found, frozen = self._earlier, True
            # An earlier profile holds until the new one is certain, unless it shows people far too small.
            too_coarse = self._plain_surveys >= 2 and 2 * (found.small or 0) < (self.profile.small or 0)
            if frozen or too_coarse or self.profile.outline is None:
                outline = self._scene.background.outline if frozen else self.profile.outline
                places = outlines_of(self._settings.counting)
                self.profile = found.model_copy(update={"frozen": frozen, "places": places, "outline": outline})
        if frozen:
            self._evidence, self._frozen_at = [], time


def _confirms(found: CameraProfile, earlier: CameraProfile) -> bool:
    if earlier.outline is None or not (found.small and earlier.small) or found.view != earlier.view:
        return False
    return 1 / _SAME_SIZE < found.small / earlier.small < _SAME_SIZE and found.crowded == earlier.crowded
