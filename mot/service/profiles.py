"""Keeping what is known of each camera in the store, so that a restart needs no calibration and hides no knock."""

import json
import logging
import sqlite3
from typing import TypeVar

from mot.core.profile import CameraProfile
from mot.core.state import PictureState
from mot.core.stored_model import Saved
from mot.core.versions import PICTURE_STATE, PROFILE
from mot.errors import MotError
from mot.service import store
from mot.service.recorder import Recorder

Kind = TypeVar("Kind", CameraProfile, PictureState)
_KINDS: dict[type[Saved], tuple] = {CameraProfile: ("profile", PROFILE), PictureState: ("view", PICTURE_STATE)}


def remember(recorder: Recorder, camera: str, known: CameraProfile | PictureState) -> None:
    name, stored_format = _KINDS[type(known)]
    content = {"format_version": stored_format.version} | known.model_dump(mode="json")
    recorder.set_fact(f"{name}:{camera}", json.dumps(content))


def remembered(connection: sqlite3.Connection, camera: str, kind: type[Kind]) -> Kind | None:
    """Returns None if there is none that can be read. It is then learned afresh."""
    name, stored_format = _KINDS[kind]
    if (text := store.fact(connection, f"{name}:{camera}")) is None:
        return None
    try:
        content = dict(json.loads(text))
        stored_format.check(content.pop("format_version", None), "it")
        return kind.model_validate(content)
    except (ValueError, TypeError, MotError):
        logging.getLogger("mot").warning("%s: its stored %s cannot be read, so it is learned afresh", camera, name)
        return None
