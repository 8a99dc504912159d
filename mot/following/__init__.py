"""Followers: whatever finds a known target again in the next frame, with no detector."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from mot.records import Array


class Follower(Protocol):
    """A follower keeps no state of its own: its caller holds each target's template.

    A new template replaces the old one, unless the follower has a method `blend(old, new, share)` that joins the
    two, giving the new one that share. An attribute `solo` may hold its `SoloTuning`.
    """

    def templates(self, image: Array, boxes: Array) -> Sequence[Any] | Array:
        """One template for each box, of any type."""
        ...

    def follow(self, image: Array, templates: Sequence[Any], boxes: Array) -> tuple[Array, Array]:
        """Search for each template around its predicted box. Returns the boxes found and scores from 0 to 1."""
        ...


@dataclass(frozen=True)
class SoloTuning:
    """How a follower is driven when no detector corrects it."""

    lost_below: float = 0.5
    found_above: float = 0.92  # the score that a place away from the last one needs
    learn_above: float = 0.7
    relative: bool = False  # scores are divided by their recent level, which differs from target to target
    learn_interval: float = 0.0  # seconds
    memory: float = 1.0  # seconds in which the template forgets
    anchor: float = 0.0  # the first template's share in every search, which holds off drift
    veto: bool = False  # the first template checks each box, and replaces a learned one that it keeps doubting
    size_rate: float = 1.0  # the share of a measured change of size that is believed
    shape_rate: float = 1.0  # the same for the aspect ratio
    momentum: float = 0.0  # the share of the recent velocity by which the search is moved ahead
    looks: int = 8  # further places that are tried in a frame while the target is in doubt


def blended(follower: Follower, old: Any, new: Any, share: float) -> Any:
    blend = getattr(follower, "blend", None)
    return blend(old, new, share) if blend and old is not None else new
