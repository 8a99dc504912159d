"""Which tracks start, which have expired, and which are reported."""

import numpy as np

from mot.config.settings import Settings, TrackerSettings
from mot.core.assignment import assign, gated
from mot.core.geometry import areas, centres, clip, intersections, iou, sizes
from mot.core.records import Array, Detections, Frame, Origin
from mot.core.timing import TIME_SLACK
from mot.tracking.motion import speeds
from mot.tracking.track_set import TrackSet

_MIN_IN_FRAME = 0.6  # the share of an undetected box that must be in the picture
_UNCHECKED_PATIENCE = 3  # a track lives this many times longer while the detector does not run
_SPLICE_IOU, _DUPLICATE_IOU = 0.55, 0.75
_RESTING_SPEED, _RESTING_HITS, _EDGE = 0.06, 5, 0.005  # box sizes a second; detections; a share of the frame
_LONGEST_LEAP, _LEAP_GROWTH = 4.0, 0.35  # box sizes; the logarithm of a side's change
_OCCLUDED_COVER, _OCCLUDED_HITS = 0.35, 4  # a lost track is still reported if it is this covered and this well known


def expired(tracks: TrackSet, time: float, settings: Settings) -> Array:
    """Someone who stood still is probably still there, and is remembered for as long as the counter does."""
    max_age = settings.tracker.lost_seconds * np.where(tracks.lost, 1, _UNCHECKED_PATIENCE)
    max_age = np.maximum(max_age, tracks.resting * settings.counting.forget_seconds)
    return time - tracks.detected_at > max_age + TIME_SLACK


def at_rest(tracks: TrackSet, frame: Frame) -> Array:
    """Those who stand still, and not at an edge, where a box only seems to stop as its target leaves."""
    resting = (speeds(tracks.kalman) < _RESTING_SPEED) & (tracks.hits >= _RESTING_HITS) & (tracks.ids > 0)
    if frame.size:
        across = tracks.boxes[:, ::2] / frame.size[0]
        resting &= (across[:, 0] > _EDGE) & (across[:, 1] < 1 - _EDGE)
    return resting


def vouched_for(tracks: TrackSet, sure_score: float) -> Array:
    """The new tracks that need not wait for a second detection, as the first was sure and the follower agrees."""
    return _seen_once(tracks) & (tracks.scores >= sure_score) & (tracks.origins == Origin.FOLLOWED.value)


def _seen_once(tracks: TrackSet) -> Array:
    return tracks.tentative & (tracks.first_seen[:, 0] == tracks.detected_at)


def duplicates(found: Detections, matched: Array) -> Array:
    """The detections that repeat, under another class, a matched or a stronger one."""
    rank = found.scores + np.isin(np.arange(len(found)), matched)
    better = (rank > rank[:, None]) | ((rank == rank[:, None]) & np.tri(len(found), k=-1, dtype=bool))
    return ((iou(found.boxes, found.boxes) >= _DUPLICATE_IOU) & (found.classes != found.classes[:, None]) & better).any(
        axis=1
    )


def leaps(tracks: TrackSet, found: Detections, similarity: Array, same: float) -> tuple[Array, Array]:
    """Pairs of a track that was seen once and a new detection that may be the same thing, a long way further on."""
    size, found_size = sizes(tracks.boxes)[:, None], sizes(found.boxes)
    distance = np.linalg.norm(centres(tracks.boxes)[:, None] - centres(found.boxes), axis=2) / size.max(axis=2)
    alike = (np.abs(np.log(size / found_size)).max(axis=2) < _LEAP_GROWTH) & ~(similarity < same)
    once = _seen_once(tracks)
    possible = once[:, None] & alike & (distance < _LONGEST_LEAP) & (tracks.classes[:, None] == found.classes)
    return assign(gated(_LONGEST_LEAP - distance + 3 * np.nan_to_num(similarity), possible))


def left_behind(tracks: TrackSet, found: Detections) -> Array:
    """At a splice between two recordings: the tracks that are not detected where they were."""
    return iou(tracks.boxes, found.boxes).max(axis=1, initial=0) < _SPLICE_IOU


def visible(tracks: TrackSet, frame: Frame, settings: TrackerSettings) -> Array:
    """The confirmed tracks, and those just lost behind others, whose occlusion explains the miss."""
    boxes, lost = tracks.boxes, tracks.lost
    shown = (tracks.ids > 0) & ~lost
    recent = frame.time - tracks.detected_at <= settings.hidden_seconds + TIME_SLACK
    if (occluded := lost & recent & (tracks.ids > 0) & (tracks.hits >= _OCCLUDED_HITS)).any():
        covered = intersections(boxes[occluded], boxes[shown]).sum(axis=1)
        shown[occluded] = covered >= _OCCLUDED_COVER * areas(boxes[occluded])
    if frame.size:
        inside = areas(clip(boxes, frame.size)) >= _MIN_IN_FRAME * areas(boxes)
        shown &= inside | (tracks.origins == Origin.DETECTED.value)
    return shown
