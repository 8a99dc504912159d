"""Saved state as a JSON file. Loading it runs no code."""

import json
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from mot.core.files import write_whole
from mot.core.stored_model import Saved
from mot.core.versions import STATE
from mot.errors import SourceError, first_line
from mot.formats.state_v1 import from_version_1
from mot.formats.state_v2 import from_version_2

MAX_BYTES = 2**28
_TAG = "mot state"
Kind = TypeVar("Kind", bound=Saved)


def write_state(path: Path, state: Saved) -> None:
    content = {"format": _TAG, "format_version": STATE.version} | state.model_dump(mode="json")
    write_whole(path.expanduser(), json.dumps(content).encode())


def read_state(path: Path, kind: type[Kind]) -> Kind:
    """Raises `SourceError` unless the file is a valid state of that kind, in this or an earlier version."""
    try:
        if path.expanduser().stat().st_size > MAX_BYTES:
            raise SourceError(f"{path} is larger than the limit of 256 MiB")
        content = dict(json.loads(path.expanduser().read_bytes()))
        if content.pop("format") != _TAG:
            raise ValueError("it is of another format")
        return kind.model_validate(
            STATE.migrate(content, content.pop("format_version"), path, {1: from_version_1, 2: from_version_2})
        )
    except OSError as error:
        raise SourceError(f"cannot read {path}: {error.strerror}") from error
    except ValidationError as error:
        problem = error.errors()[0]
        cause = f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}"
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        cause = first_line(error)
    raise SourceError(f"{path} is not a saved state of this kind ({cause})")
