"""Keeping each camera's profile in the store, so that a restart needs no new calibration."""

import json
import logging
import sqlite3

from mot.core.profile import CameraProfile
from mot.core.versions import PROFILE
from mot.errors import MotError
from mot.service import store
from mot.service.recorder import Recorder


def save_profile(recorder: Recorder, camera: str, profile: CameraProfile) -> None:
    content = {"format_version": PROFILE.version} | profile.model_dump(mode="json")
    recorder.set_fact(f"profile:{camera}", json.dumps(content))


def stored_profile(connection: sqlite3.Connection, camera: str) -> CameraProfile | None:
    """Returns None if there is none that can be read. The camera is then calibrated afresh."""
    if (text := store.fact(connection, f"profile:{camera}")) is None:
        return None
    try:
        content = dict(json.loads(text))
        PROFILE.check(content.pop("format_version", None), "it")
        return CameraProfile.model_validate(content)
    except (ValueError, TypeError, MotError):
        logging.getLogger("mot").warning("%s: its stored profile cannot be read, so it is calibrated afresh", camera)
        return None
