"""Followers: single-object trackers' models, which find a known target again in the next frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, runtime_checkable

from mot.core.records import Array


class Follower(Protocol):
    """A follower keeps no state of its own: its caller holds each target's template."""

    def templates(self, image: Array, boxes: Array) -> Sequence[Any] | Array:
        """One template for each box, of any type."""
        ...

    def follow(self, image: Array, templates: Sequence[Any], boxes: Array) -> tuple[Array, Array]:
        """Search for each template around its predicted box. Returns the boxes found and scores from 0 to 1."""
        ...


@dataclass(frozen=True)
class SoloTuning:
    """A follower's thresholds in single-object tracking, where no detector corrects it."""

    lost_below: float = 0.5
    found_above: float = 0.92  # the score that a place away from the last one needs
    learn_above: float = 0.7
    relative: bool = False  # scores are divided by their recent level, which differs from target to target
    learn_interval: float = 0.0  # seconds
    memory: float = 1.0  # seconds in which the template forgets
    anchor: float = 0.0  # the first template's share in every search, which holds off drift
    veto: bool = False  # the first template checks each box, and replaces a learned one that it keeps rejecting
    size_rate: float = 1.0  # the share of a measured change of size that is believed
    shape_rate: float = 1.0  # the same for the aspect ratio
    momentum: float = 0.0  # the share of the recent velocity by which the search is moved ahead
    looks: int = 8  # further search windows in each frame while the score is low


@runtime_checkable
class BlendingFollower(Protocol):
    """A follower that updates its templates. Any other's are replaced."""

    def blend(self, old: Any, new: Any, share: float) -> Any:
        """One template from two, in which the new one has that share."""
        ...


@runtime_checkable
class TunedFollower(Protocol):
    solo: SoloTuning


def template_update(follower: Follower | None) -> Callable[[Any, Any, float], Any]:
    """A function from the old template or None, a new one and its share, to the template to keep."""
    # No lambda, as a tracker that holds this can be pickled.
    return partial(_updated, follower if isinstance(follower, BlendingFollower) else None)


def _updated(follower: BlendingFollower | None, old: Any, new: Any, share: float) -> Any:
    return new if follower is None or old is None else follower.blend(old, new, share)
