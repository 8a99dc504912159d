"""Multi-object tracking that runs the detector on a few frames and follows each target in between.

for step in mot.track("door.mp4"):
    print(step.frame.time, step.tracks.ids)
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mot.appearance import Embedder as Embedder
    from mot.batching.batch import Batch as Batch
    from mot.batching.batch import batch as batch
    from mot.config import Settings as Settings
    from mot.config_files import load_settings as load_settings
    from mot.counting.counter import Counter as Counter
    from mot.detection import Detector as Detector
    from mot.errors import MotError as MotError
    from mot.following import Follower as Follower
    from mot.pipeline import track as track
    from mot.records import Crossing as Crossing
    from mot.records import Detections as Detections
    from mot.records import Frame as Frame
    from mot.records import Origin as Origin
    from mot.records import Step as Step
    from mot.records import Tracks as Tracks
    from mot.records import Visit as Visit
    from mot.refining.saved import refine as refine
    from mot.run import Run as Run
    from mot.solo.run import Followed as Followed
    from mot.solo.run import follow as follow
    from mot.tables.tracks import Table as Table
    from mot.tables.tracks import read as read
    from mot.tracking.tracker import Tracker as Tracker

# Each name is imported on first use, which keeps `import mot` instant.
_HOMES = {
    "Batch": "batching.batch",
    "Counter": "counting.counter",
    "Crossing": "records",
    "Detections": "records",
    "Detector": "detection",
    "Embedder": "appearance",
    "Followed": "solo.run",
    "Follower": "following",
    "Frame": "records",
    "MotError": "errors",
    "Origin": "records",
    "Run": "run",
    "Settings": "config",
    "Step": "records",
    "Table": "tables.tracks",
    "Tracker": "tracking.tracker",
    "Tracks": "records",
    "Visit": "records",
    "batch": "batching.batch",
    "follow": "solo.run",
    "load_settings": "config_files",
    "read": "tables.tracks",
    "refine": "refining.saved",
    "track": "pipeline",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'mot' has no attribute '{name}'")
    return getattr(import_module(f"mot.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
