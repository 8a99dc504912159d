"""What a model of any kind may say about itself."""

from collections.abc import Mapping
from pathlib import Path
from typing import Protocol, runtime_checkable


@runtime_checkable
class Named(Protocol):
    name: str


@runtime_checkable
class Hashed(Protocol):
    sha256: str


@runtime_checkable
class Variant(Protocol):
    """One of several methods that run the same weights."""

    variant: str


@runtime_checkable
class FromFile(Protocol):
    """Its weights are one file, which a batch can send to other machines."""

    weights: Path


@runtime_checkable
class Labelled(Protocol):
    """It has a name for each class number."""

    names: Mapping[int, str]


def name_of(model: object) -> str:
    return str(model.name) if isinstance(model, Named) else type(model).__name__


def identity_of(model: object) -> dict[str, str | None] | None:
    """The model's entry in a run's summary."""
    if model is None:
        return None
    return {"name": name_of(model), "sha256": model.sha256 if isinstance(model, Hashed) else None}


def fingerprint_of(model: object) -> str | None:
    """Equal for models that give the same results, wherever their files lie."""
    if (identity := identity_of(model)) is None:
        return None
    return f"{model.variant if isinstance(model, Variant) else ''}{identity['sha256'] or identity['name']}"
