"""Which tracks have expired, and which are reported."""

import numpy as np

from mot.config.settings import TrackerSettings
from mot.core.geometry import areas, clip, intersections, iou
from mot.core.records import Array, Detections, Frame, Origin
from mot.core.timing import TIME_SLACK
from mot.tracking.track_set import TrackSet

_MIN_IN_FRAME = 0.6  # the share of an undetected box that must be in the picture
_UNCHECKED_PATIENCE = 3  # a track lives this many times longer while the detector does not run
_SPLICE_IOU = 0.55
_OCCLUDED_COVER, _OCCLUDED_HITS = 0.35, 4  # a lost track is still reported if it is this covered and this well known


def expired(tracks: TrackSet, time: float, settings: TrackerSettings) -> Array:
    max_age = settings.lost_seconds * np.where(tracks.lost, 1, _UNCHECKED_PATIENCE)
    return time - tracks.detected_at > max_age + TIME_SLACK


def left_behind(tracks: TrackSet, found: Detections) -> Array:
    """At a splice between two recordings: the tracks that are not detected where they were."""
    return iou(tracks.boxes, found.boxes).max(axis=1, initial=0) < _SPLICE_IOU


def visible(tracks: TrackSet, frame: Frame, settings: TrackerSettings) -> Array:
    """The confirmed tracks, and those just lost behind others, whose occlusion explains the miss."""
    boxes, lost = tracks.boxes, tracks.lost
    shown = ~tracks.tentative & ~lost
    recent = frame.time - tracks.detected_at <= settings.hidden_seconds + TIME_SLACK
    if (occluded := lost & recent & (tracks.hits >= _OCCLUDED_HITS)).any():
        covered = intersections(boxes[occluded], boxes[shown]).sum(axis=1)
        shown[occluded] = covered >= _OCCLUDED_COVER * areas(boxes[occluded])
    if frame.size:
        inside = areas(clip(boxes, frame.size)) >= _MIN_IN_FRAME * areas(boxes)
        shown &= inside | (tracks.origins == Origin.DETECTED)
    return shown
