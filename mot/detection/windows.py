"""What a detector is shown of each frame: which part, and at what size."""

import numpy as np

from mot.config.settings import Settings
from mot.core.geometry import clip
from mot.core.profile import CameraProfile
from mot.core.records import Array, Frame
from mot.core.view import View, Window
from mot.detection.choice import Detectors
from mot.detection.people import PeopleDetector
from mot.detection.taught import TaughtDetector
from mot.networks.people_format import INPUT_MULTIPLE
from mot.scene.cells import box_around
from mot.scene.scene import Scene

LEVEL_STEP = 3  # between the sizes of an image pyramid
NEAR_PIXELS = 165  # the people detector finds someone larger than this better in a coarser picture
_LARGE_PIXELS = 56  # YOLO finds someone of this size without its finest pyramid level
_HEAD_PIXELS = 24  # the size that the usual head is shown at
_CHEAP_SIZE = 224  # a smaller input saves next to nothing, and loses heads that are further off than the usual one
_USUAL_SIZE = 960  # more pixels are spent only on a crowd, or on very small people
_LEAST_SHARPNESS = 0.6  # of `target_pixels`, which is reached whatever it costs
_CROWD_SHARPNESS = 1.6  # people who hide each other need more pixels
_LEAST_SIZE = 480  # of a whole frame, for a detector other than ours, or it would never find the next small person
_SURVEY_PIXELS = 80  # the size at which a survey shows the smaller people; it finds those of a quarter of that
_SURVEY_STEP = 96  # between its sizes, so that the input's shape seldom changes
_HEADS_IN_A_BODY = 3  # from above
_HUGE_SIDE = 2200  # pixels; a smaller frame is always shown whole
_ACTIVE_SECONDS = 600.0
_APPROACH = 1.6  # in people's heights: they are tracked for this far before they reach a line
_GRID = 16  # a region's edges lie on it, so that the input's shape seldom changes


def windows_for(
    frame: Frame, profile: CameraProfile, detectors: Detectors, settings: Settings, scene: Scene
) -> list[Window]:
    """Returns the window for the usual targets and, if some are too large for it, a coarser one."""
    detector, view, region = detectors.used_by(profile), profile.view, frame.box
    heads = detectors.gives_heads(profile)
    size = settings.heads.size if heads else settings.detector.size
    size = detector.lesson.size if isinstance(detector, TaughtDetector) else size
    if not size and detectors.resizable(detector):
        only_approaches = settings.counts_only and profile.frozen and profile.places
        region = _approaches(profile, frame) if only_approaches else active_region(frame, scene)
        side = view.long_side(frame, region)
        wanted = side * min(_scale(profile, heads, view.long_side(frame), side, settings), 2)
        wanted = max(wanted, 0 if isinstance(detector, PeopleDetector) else _LEAST_SIZE * side / view.long_side(frame))
        size = max(round(min(wanted, settings.detector.max_size) / INPUT_MULTIPLE), 2) * INPUT_MULTIPLE
    usual = Window.onto(frame, region, size, view)
    if not isinstance(detector, PeopleDetector) or heads or profile.taught:
        return [usual]
    largest = (profile.large or 0) * max(usual.size) * view.long_side(frame) / view.long_side(frame, region)
    return [usual, Window.onto(frame, region, max(usual.size) / LEVEL_STEP, view)][: 1 + (largest > NEAR_PIXELS)]


def shows_all_large(window: Window, frame: Frame, profile: CameraProfile) -> bool:
    """Returns whether even the smaller targets are large in that window."""
    view = profile.view
    zoom = max(window.size) / view.long_side(frame, np.array(window.box))
    return (profile.small or 0) * view.long_side(frame) * zoom >= _LARGE_PIXELS


def survey_size(frame: Frame, profile: CameraProfile, region: Array, settings: Settings, closer: bool) -> float:
    """Returns a size that would show people far smaller than those seen so far or, for a `closer` look, the largest."""
    largest = min(settings.detector.max_size, 1.5 * profile.view.long_side(frame, region))
    if closer:
        return largest
    wanted = (
        _SURVEY_PIXELS / profile.small / (_HEADS_IN_A_BODY if profile.above else 1) if profile.small else _USUAL_SIZE
    )
    return min(largest, max(round(wanted / _SURVEY_STEP) * _SURVEY_STEP, _LEAST_SIZE))


def survey_windows(frame: Frame, view: View, region: Array, largest: float) -> list[Window]:
    """Returns an image pyramid, from the largest size down to one at which a head may fill a third of the picture."""
    levels = largest / LEVEL_STEP ** np.arange(3)
    return [Window.onto(frame, region, size, view) for size in levels if size >= 2 * INPUT_MULTIPLE or size == largest]


def active_region(frame: Frame, scene: Scene) -> Array:
    """Returns the whole frame or, of a huge one, the part in which anything has moved lately."""
    assert frame.size
    if max(frame.size) > _HUGE_SIDE and (active := scene.motion.moving(_ACTIVE_SECONDS)).any():
        return _on_grid(box_around(active, frame.size), frame.size)
    return frame.box


def _scale(profile: CameraProfile, heads: bool, frame_side: float, region_side: float, settings: Settings) -> float:
    """Returns the input's pixels for each of the frame's."""
    if not profile.small:  # nobody has been seen yet
        return _USUAL_SIZE / (LEVEL_STEP if heads else 1) / region_side
    if heads:
        ideal = _HEAD_PIXELS / (profile.small * frame_side)
        return max(ideal, min(_CHEAP_SIZE / frame_side, 1.6 * ideal))
    ideal = settings.detector.target_pixels / (profile.small * frame_side)
    usual = max(min(ideal, 1, _USUAL_SIZE / region_side), ideal * _LEAST_SHARPNESS)
    return ideal * _CROWD_SHARPNESS if profile.crowded else usual


def _approaches(profile: CameraProfile, frame: Frame) -> Array:
    """Returns the part of the frame within a few steps of the lines and zones."""
    assert frame.size
    points, view = np.concatenate(profile.places) * frame.size, profile.view
    margin = _APPROACH * (profile.large or 1) * view.long_side(frame) / view.stretch(frame)[:2]
    return _on_grid(np.concatenate([points.min(axis=0) - margin, points.max(axis=0) + margin]), frame.size)


def _on_grid(box: Array, frame_size: tuple[int, int]) -> Array:
    cell = np.divide(frame_size, _GRID)
    snapped = np.concatenate([np.floor(box[:2] / cell - 0.3) * cell, np.ceil(box[2:] / cell + 0.3) * cell])
    return clip(snapped, frame_size).round().astype(int)
