"""Long-term single-object tracking with any follower: template updates, loss detection and re-detection."""

import math
from collections.abc import Sequence

import numpy as np

from mot.core.geometry import boxes_around, centres, iou, sizes
from mot.core.records import Array
from mot.core.timing import TIME_SLACK
from mot.following import Follower, SoloTuning, TunedFollower, template_update
from mot.following.framing import moved, units
from mot.following.verification import Embed, Verifier

MIN_SIDE = 4.0
_NEAR, _SPREAD = 1.5, 4.0  # the search's radius in units, and its growth in units a second
_GRACE = 0.5  # seconds for which a weak sighting at the last place still counts
_JUMP_GAIN = 1.6  # another place must score this many times more, or it may be a look-alike
_VELOCITY_MEMORY, _LEVEL_MEMORY = 0.1, 1.0
_FIRST_LEVEL = 0.6
_VETO_SHARE, _VETO_SECONDS = 0.3, 1.5  # the first template's share in the score, and its patience
_VETO_REST = 0.15  # seconds for which it is not asked while both are sure
_LONGEST_STEP = 0.2  # seconds; the first view after a long gap must not wipe out a memory
_SAME_THING_IOU = 0.5
_SCATTER = (0.7548776662, 0.5698402910)  # steps that cover a square evenly, however many are taken


class SingleObjectTracker:
    """`box` stays where the target was last seen while it is `lost`."""

    def __init__(self, follower: Follower, image: Array, box: Array, time: float, embed: Embed | None = None) -> None:
        self.box, self._score, self.lost = box, 1.0, False
        self.candidate, self._jumped = box, False
        self._doubted: Array | None = None  # a box that the follower holds on to, and the embedder does not recognise
        self._verifier = Verifier(embed, image, box)
        self._follower, self._tuning = follower, follower.solo if isinstance(follower, TunedFollower) else SoloTuning()
        self._blend = template_update(follower)
        self._first = self._recent = self._template = follower.templates(image, box[None])[0]
        self._seen_at = self._learned_at = self._approved_at = time
        self._approval = 1.0
        self._level = _FIRST_LEVEL if self._tuning.relative else 1.0
        self._frame_size, self._velocity, self._windows_tried = np.array(image.shape[1::-1]), np.zeros(2), 0

    @property
    def confidence(self) -> float:
        return min(max(self._score, 0.0), 1.0)

    @property
    def claim(self) -> float:
        """How strongly it claims its `candidate`, against another target's tracker."""
        return self._score + 2 * self._verifier.similarity

    def search(self, image: Array, time: float) -> None:
        """Sets `candidate` and `lost`. Unless another target has a better claim to that box, `accept` it next."""
        tuning, unseen, frame_size = self._tuning, time - self._seen_at, np.array(image.shape[1::-1])
        self.box, self._frame_size = self.box * np.tile(frame_size / self._frame_size, 2), frame_size
        ahead = moved(self.box, self._velocity * min(unseen, _GRACE) * tuning.momentum)
        found, self._score = self._best_of(image, ahead[None])
        if tuning.veto:
            self._verify_with_first_template(image, found, time)
        jumped = False
        if self._score < min(tuning.found_above, 1 / _JUMP_GAIN) and tuning.looks:
            elsewhere, score = self._best_of(image, self._search_windows(unseen))
            if score > self._score:  # an off-centre search scores low and frames badly, so search there again
                elsewhere, score = self._best_of(image, boxes_around(centres(elsewhere), sizes(self.box))[None])
            if jumped := score >= max(tuning.found_above, self._score * _JUMP_GAIN):
                found, self._score = elsewhere, score
        self.lost = self._score < (tuning.found_above if self.lost and unseen > _GRACE else tuning.lost_below)
        if not self.lost:
            moved_off = (jumped or unseen > _GRACE) and not iou(found[None], self.box[None]).any()
            self.lost = not self._verifier.recognises(image, found, time, anew=moved_off)
            self._doubted = found if self._doubted is None and not moved_off else self._doubted
        self.candidate, self._jumped = found, jumped
        if self.lost and self._doubted is not None:
            self._follow_doubted(image, self._doubted, time)

    def accept(self, image: Array, time: float) -> None:
        tuning, unseen, found = self._tuning, time - self._seen_at, self.candidate
        self._verifier.learn()
        self._doubted = None
        velocity = 0 if self._jumped else (centres(found) - centres(self.box)) / max(unseen, 1e-3)
        self._velocity += _share(unseen, _VELOCITY_MEMORY) * (velocity - self._velocity)
        self.box, self._seen_at = self._settled(found), time
        if tuning.relative:
            self._level *= 1 + _share(min(unseen, _LONGEST_STEP), _LEVEL_MEMORY) * (self._score - 1)
        if self._score >= tuning.learn_above and time - self._learned_at >= tuning.learn_interval - TIME_SLACK:
            self._update_template(image, time)

    def _follow_doubted(self, image: Array, box: Array, time: float) -> None:
        """Something passing behind the target, or a shadow, may have changed its looks for a moment."""
        found, score = self._best_of(image, box[None])
        self._doubted = boxes_around(centres(found), sizes(self.box)) if score >= self._tuning.lost_below else None
        if self._doubted is not None and self._verifier.recognises(image, self._doubted, time, anew=False):
            self.candidate, self._score, self.lost, self._jumped = self._doubted, score, False, False

    def _best_of(self, image: Array, boxes: Array) -> tuple[Array, float]:
        answer = self._follower.follow(image, [self._template] * len(boxes), boxes)
        found, scores = (np.asarray(part, dtype=float) for part in answer)
        usable = np.isfinite(found).all(axis=1) & (sizes(found) > 0).all(axis=1) & np.isfinite(scores)
        best = np.where(usable, scores, -1).argmax()
        return (found[best], float(scores[best]) / self._level) if usable[best] else (self.box, 0.0)

    def _verify_with_first_template(self, image: Array, found: Array, time: float) -> None:
        """Lowers the score, and in time resets the template, if that has drifted onto an occluder."""
        if min(self._score, self._approval) > self._tuning.found_above and time - self._approved_at < _VETO_REST:
            return
        score = self._approval = float(self._follower.follow(image, [self._first], found[None])[1][0])
        self._score += _VETO_SHARE * (score - self._score)
        if score >= self._tuning.lost_below:
            self._approved_at = time
        elif time - self._approved_at > _VETO_SECONDS:
            self._recent = self._template = self._first

    def _search_windows(self, unseen: float) -> Array:
        """Re-detection: each frame tries other windows, in an area that grows until it is the whole picture."""
        radius = units(self.box) * (_NEAR + _SPREAD * unseen)
        low, high = np.maximum(centres(self.box) - radius, 0), np.minimum(centres(self.box) + radius, self._frame_size)
        turns = self._windows_tried + np.arange(self._tuning.looks)
        self._windows_tried += self._tuning.looks
        return boxes_around(low + (high - low) * (np.outer(turns, _SCATTER) % 1), sizes(self.box))

    def _settled(self, found: Array) -> Array:
        change = np.log(sizes(found) / sizes(self.box))
        change = self._tuning.size_rate * change.mean() + self._tuning.shape_rate * (change - change.mean())
        change *= min(self._score / self._tuning.found_above, 1) ** 2  # a half-hidden target only seems to shrink
        size = (sizes(self.box) * np.exp(change)).clip(MIN_SIDE, self._frame_size)
        return boxes_around(centres(found).clip(0, self._frame_size), size)

    def _update_template(self, image: Array, time: float) -> None:
        tuning = self._tuning
        share = _share(min(time - self._learned_at, _LONGEST_STEP), tuning.memory)
        self._recent = self._template = self._blend(
            self._recent, self._follower.templates(image, self.box[None])[0], share
        )
        if tuning.anchor:
            self._template = self._blend(self._recent, self._first, tuning.anchor)
        self._learned_at = time


def _share(seconds: float, memory: float) -> float:
    return 1 - math.exp(-seconds / memory) if memory else 1.0


def follow_all(trackers: Sequence[SingleObjectTracker], image: Array, time: float, may_overlap: Array) -> None:
    """One frame for several targets. Of two that find the same thing, the one with the weaker claim is lost."""
    for tracker in trackers:
        tracker.search(image, time)
    candidates, taken = np.array([tracker.candidate for tracker in trackers]), np.zeros(len(trackers), bool)
    rivals = same_thing(candidates) & ~may_overlap
    for index in np.argsort([-tracker.claim for tracker in trackers]):
        tracker = trackers[index]
        tracker.lost = tracker.lost or bool((rivals[index] & taken).any())
        if not tracker.lost:
            taken[index] = True
            tracker.accept(image, time)


def same_thing(boxes: Array) -> Array:
    return iou(boxes, boxes) > _SAME_THING_IOU
