"""Followers: whatever finds a known target again in the frames that the detector skips."""

from collections.abc import Sequence
from typing import Any, Protocol

from mot.records import Array


class Follower(Protocol):
    """A follower keeps no state of its own: the tracker holds each track's template.

    A new template replaces the old one, unless the follower has a method `blend(old, new)` that joins the two.
    """

    def templates(self, image: Array, boxes: Array) -> Sequence[Any] | Array:
        """One template for each box, of any type."""
        ...

    def follow(self, image: Array, templates: Sequence[Any], boxes: Array) -> tuple[Array, Array]:
        """Search for each template around its predicted box. Returns the boxes found and scores from 0 to 1."""
        ...
