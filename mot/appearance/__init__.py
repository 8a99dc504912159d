"""Embedders: whatever describes how a target looks, so that it keeps its id through occlusion."""

from typing import Protocol

from mot.records import Array


class Embedder(Protocol):
    def embed(self, image: Array, boxes: Array) -> Array:
        """One vector for each box, of any fixed length. Vectors are compared by cosine similarity."""
        ...
