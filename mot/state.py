"""Saving and restoring what a camera's tracker knows, as JSON. Loading it runs no code.

A class lists the attributes to keep in `SAVED`. Those names are a stored format: changing one needs a migration.
"""

import base64
import io
import json
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

import numpy as np

from mot.counting.passages import Passage, Sighting, Stay
from mot.counting.targets import Target
from mot.errors import SourceError, first_line
from mot.records import Crossing
from mot.results.paths import write_whole
from mot.tracking.table import TrackTable

FORMAT_VERSION = 1
MAX_BYTES = 2**28
_RECORDS = {kind.__name__: kind for kind in (Crossing, Passage, Sighting, Stay, Target, TrackTable)}


def write_state(path: Path, **parts: Any) -> None:
    write_whole(
        path.expanduser(), json.dumps({"format": "mot state", "format_version": FORMAT_VERSION} | parts).encode()
    )


@contextmanager
def reading_state(path: Path) -> Iterator[dict[str, Any]]:
    """Whatever goes wrong in the block is blamed on the file."""
    try:
        if path.expanduser().stat().st_size > MAX_BYTES:
            raise SourceError(f"{path} is larger than the limit of 256 MiB")
        state = json.loads(path.expanduser().read_bytes())
        if state["format"] != "mot state" or state["format_version"] > FORMAT_VERSION:
            raise SourceError(f"{path} was written by a newer version of mot")
        yield state
    except OSError as error:
        raise SourceError(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise SourceError(f"{path} is not a saved state of this kind ({first_line(error)})") from error


def dump(value: Any) -> Any:
    if hasattr(value, "SAVED"):
        return {name.lstrip("_"): dump(getattr(value, name)) for name in value.SAVED}
    if isinstance(value, np.ndarray) and value.dtype == object:
        # Another follower's own kind of template is left out, and made anew at the next detection.
        return {"templates": [dump(item) if isinstance(item, np.ndarray) else None for item in value]}
    if isinstance(value, np.ndarray):
        np.save(buffer := io.BytesIO(), value, allow_pickle=False)
        return {"array": base64.b64encode(buffer.getvalue()).decode()}
    if is_dataclass(value):
        return {type(value).__name__: [dump(getattr(value, field.name)) for field in fields(value)]}
    if isinstance(value, tuple):
        return {type(value).__name__: [dump(item) for item in value]}
    if isinstance(value, dict):
        return {"items": [[dump(key), dump(item)] for key, item in value.items()]}
    if isinstance(value, list | deque):
        return [dump(item) for item in value]
    return value.item() if isinstance(value, np.generic) else value


def restore(owner: Any, saved: dict[str, Any]) -> None:
    for name in owner.SAVED:
        present, value = getattr(owner, name), saved[name.lstrip("_")]
        if hasattr(present, "SAVED") or (isinstance(value, dict) and len(value) > 1):
            if present and value:  # an optional part may have been switched on or off since
                restore(present, value)
        elif isinstance(present, deque):
            present.extend(_decoded(value))
        elif isinstance(present, dict):
            present.update(_decoded(value))
        else:
            setattr(owner, name, _decoded(value))


def _decoded(value: Any) -> Any:
    if isinstance(value, list):
        return [_decoded(item) for item in value]
    if not isinstance(value, dict):
        return value
    ((kind, content),) = value.items()
    if kind == "array":
        return np.load(io.BytesIO(base64.b64decode(content)), allow_pickle=False)
    if kind == "templates":
        return np.fromiter(_decoded(content), object, len(content))
    if kind == "items":
        return dict(_decoded(content))
    return tuple(_decoded(content)) if kind == "tuple" else _RECORDS[kind](*_decoded(content))
