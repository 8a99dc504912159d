"""The models that a run uses. They hold no state, so any number of runs and threads can share them."""

from dataclasses import dataclass

from mot.appearance import Embedder
from mot.appearance.loading import load_embedder
from mot.config.settings import Settings
from mot.core.identity import fingerprint_of, identity_of
from mot.detection import Detector, RecordedDetections
from mot.detection.loading import load_detector
from mot.following import Follower
from mot.following.loading import load_follower
from mot.tracking.affinity import Affinity

_ROLES = ("detector", "follower", "embedder")


@dataclass(frozen=True)
class Models:
    detector: Detector | RecordedDetections
    follower: Follower | None = None
    embedder: Embedder | None = None
    affinity: Affinity | None = None

    def identities(self) -> dict[str, dict[str, str | None] | None]:
        return {role: identity_of(getattr(self, role)) for role in _ROLES}

    def fingerprints(self) -> dict[str, str | None]:
        return {role: fingerprint_of(getattr(self, role)) for role in _ROLES}


def load_models(
    settings: Settings,
    detector: Detector | RecordedDetections | None = None,
    follower: Follower | None = None,
    embedder: Embedder | None = None,
    cameras: int = 1,
) -> Models:
    """Those that the settings name, except where one is given."""
    follower = follower or load_follower(settings.follower, settings.device)
    embedder = embedder or load_embedder(settings.embedder, settings.device)
    return Models(detector or load_detector(settings.detector, settings.device, cameras), follower, embedder)


def models_key(settings: Settings) -> str:
    """Equal for settings that can share their models."""
    baked_in = settings.detector.model_dump(include={"name", "classes", "size", "min_score", "nms_iou", "threads"})
    return repr((settings.device, baked_in, settings.follower.name, settings.embedder.name))
