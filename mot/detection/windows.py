"""What a detector is shown of each frame: which part, and at what size."""

import numpy as np

from mot.config.settings import Settings
from mot.core.geometry import clip
from mot.core.profile import CameraProfile
from mot.core.records import Array, Frame
from mot.core.view import View, Window
from mot.detection import ResizableDetector
from mot.detection.choice import Detectors
from mot.detection.people import PeopleDetector
from mot.detection.taught import TaughtDetector
from mot.networks.people_format import HEAD_PIXELS, INPUT_MULTIPLE, LARGEST_BODY
from mot.scene.cells import box_around
from mot.scene.scene import Scene

LEVEL_STEP = 3  # between the sizes of an image pyramid
_FIRST_SIZE = 960  # until someone has been seen
_FIRST_HEAD_SHARE = 0.07  # likewise
_LEAST_SIZE = 480  # of a whole frame, for whole people
_MOST_ENLARGEMENT = 2.0
_HUGE_SIDE = 2200  # pixels; a smaller frame is always shown whole
_ACTIVE_SECONDS = 600.0
_APPROACH = 1.6  # in people's heights: they are tracked for this far before they reach a line
_GRID = 16  # a region's edges lie on it, so that the input's shape seldom changes
import os

E = lambda k, d: float(os.environ.get(k, d))


def windows_for(
    frame: Frame, profile: CameraProfile, detectors: Detectors, settings: Settings, scene: Scene
) -> list[Window]:
    """Returns the window for the usual targets and, if some are too large for it, a coarser one."""
    assert frame.size
    detector, view, whole = detectors.used_by(profile), profile.view, np.array([0, 0, *frame.size])
    heads = detectors.gives_heads(profile)
    fixed = settings.heads.size if heads else settings.detector.size
    fixed = detector.lesson.size if isinstance(detector, TaughtDetector) else fixed
    long_side = view.long_side(frame, whole)
    if fixed or not isinstance(detector, ResizableDetector):
        region, scale = whole, (fixed or long_side) / long_side
    else:
        region = active_region(frame, scene)
        if settings.counts_only and profile.frozen and profile.large and profile.places:
            region = _approaches(profile, frame, long_side * profile.large)
        scale = _scale(
            profile, heads, long_side, view.long_side(frame, region), settings, isinstance(detector, PeopleDetector)
        )
    size = view.long_side(frame, region) * scale
    size = size if fixed else max(round(size / INPUT_MULTIPLE), 2) * INPUT_MULTIPLE
    windows = [Window.onto(frame, region, size, view)]
    has_large = profile.large and profile.large * long_side * scale > LARGEST_BODY * E("LB", 0.7)
    if has_large and not (heads or profile.taught):
        windows.append(Window.onto(frame, region, size / LEVEL_STEP, view))
    return windows


def survey_windows(frame: Frame, view: View, region: Array, settings: Settings) -> list[Window]:
    """Returns an image pyramid, from the largest size down to one at which a head may fill a third of the picture."""
    largest = min(settings.detector.max_size, _MOST_ENLARGEMENT * view.long_side(frame, region))
    levels = largest / LEVEL_STEP ** np.arange(3)
    return [Window.onto(frame, region, size, view) for size in levels if size >= 2 * INPUT_MULTIPLE or size == largest]


def active_region(frame: Frame, scene: Scene) -> Array:
    """Returns the whole frame or, of a huge one, the part in which anything has moved lately."""
    assert frame.size
    if max(frame.size) > _HUGE_SIDE and (active := scene.motion.moving(_ACTIVE_SECONDS)).any():
        return _on_grid(box_around(active, frame.size), frame.size)
    return np.array([0, 0, *frame.size])


def _scale(
    profile: CameraProfile, heads: bool, long_side: float, region_side: float, settings: Settings, ours
) -> float:
    if heads:
        wanted = E("HP", HEAD_PIXELS) / ((profile.small or _FIRST_HEAD_SHARE) * long_side)
    elif profile.small:
        wanted = settings.detector.target_pixels / (profile.small * long_side)
        wanted = max(min(wanted, max(1, wanted * E("CS", 0.6))), (0 if ours else _LEAST_SIZE) / long_side)
    else:
        wanted = _FIRST_SIZE / region_side
    return min(wanted, _MOST_ENLARGEMENT, settings.detector.max_size / region_side)


def _approaches(profile: CameraProfile, frame: Frame, stature: float) -> Array:
    """Returns the part of the frame within a few steps of the lines and zones."""
    assert frame.size
    points = np.concatenate(profile.places) * frame.size
    margin = _APPROACH * stature / np.minimum((profile.view.aspect_of(frame), 1 / profile.view.aspect_of(frame)), 1)
    return _on_grid(np.concatenate([points.min(axis=0) - margin, points.max(axis=0) + margin]), frame.size)


def _on_grid(box: Array, frame_size: tuple[int, int]) -> Array:
    cell = np.divide(frame_size, _GRID)
    snapped = np.concatenate([np.floor(box[:2] / cell - 0.3) * cell, np.ceil(box[2:] / cell + 0.3) * cell])
    return clip(snapped, frame_size).round().astype(int)
