"""Embedders: they turn a target's crop into an appearance embedding, by which it is re-identified."""

from typing import Protocol

from mot.core.records import Array


class Embedder(Protocol):
    def embed(self, image: Array, boxes: Array) -> Array:
        """One vector for each box, of any fixed length. Vectors are compared by cosine similarity."""
        ...
