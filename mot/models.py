"""The three models that a run uses. They hold no state, so any number of runs and threads can share them."""

from dataclasses import dataclass

from mot.appearance import Embedder
from mot.appearance.loading import load_embedder
from mot.config import Settings
from mot.detection import Detector
from mot.detection.loading import load_detector
from mot.detection.replay import ReplayedDetections
from mot.following import Follower
from mot.following.loading import load_follower


@dataclass(frozen=True)
class Models:
    detector: Detector | ReplayedDetections
    follower: Follower | None = None
    embedder: Embedder | None = None

    def identities(self) -> dict[str, dict[str, str | None] | None]:
        return {role: identity_of(model) for role, model in vars(self).items()}

    def fingerprints(self) -> dict[str, str | None]:
        """Equal for models that give the same results, wherever their files lie."""
        return {
            role: f"{getattr(getattr(self, role), 'variant', '')}{identity['sha256'] or identity['name']}"
            if identity
            else None
            for role, identity in self.identities().items()
        }


def load_models(
    settings: Settings,
    detector: Detector | ReplayedDetections | None = None,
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


def identity_of(model: object) -> dict[str, str | None] | None:
    if model is None:
        return None
    return {"name": str(getattr(model, "name", type(model).__name__)), "sha256": getattr(model, "sha256", None)}
