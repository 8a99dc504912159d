"""The models that a run uses. They hold no state, so any number of runs and threads can share them."""

from dataclasses import dataclass, replace

from mot.appearance import Embedder
from mot.appearance.loading import load_embedder
from mot.config.settings import Settings
from mot.core.identity import fingerprint_of, identity_of
from mot.detection import Detector, RecordedDetections
from mot.detection.choice import Detectors
from mot.detection.loading import load_detectors
from mot.following import Follower
from mot.following.loading import load_follower
from mot.tracking.affinity import Affinity


@dataclass(frozen=True)
class Models:
    detectors: Detectors
    follower: Follower | None = None
    embedder: Embedder | None = None
    affinity: Affinity | None = None

    def identities(self) -> dict[str, dict[str, str | None] | None]:
        return {role: identity_of(model) for role, model in self._by_role().items()}

    def fingerprints(self) -> dict[str, str | None]:
        return {role: fingerprint_of(model) for role, model in self._by_role().items()}

    def _by_role(self) -> dict[str, object]:
        detectors = {"detector": self.detectors.general, "heads": self.detectors.heads, "taught": self.detectors.taught}
        return detectors | {"follower": self.follower, "embedder": self.embedder}


def load_models(
    settings: Settings,
    detector: Detector | RecordedDetections | None = None,
    follower: Follower | None = None,
    embedder: Embedder | None = None,
    cameras: int = 1,
    counting: bool = False,
) -> Models:
    """Loads those that the settings name, except where one is given. `counting` says that lines may come later."""
    follower = follower or load_follower(settings.follower, settings.device)
    embedder = embedder or load_embedder(settings.embedder, settings.device)
    counting = counting or bool(settings.counting.lines or settings.counting.zones)
    if detector is not None:
        return Models(Detectors(detector), follower, embedder)
    return Models(replace(load_detectors(settings, counting, cameras), thread_safe=True), follower, embedder)


def models_key(settings: Settings) -> str:
    """Equal for settings that can share their models."""
    baked_in = settings.detector.model_dump(
        include={
            "name",
            "side",
            "taught",
            "view",
            "classes",
            "class_map",
            "size",
            "min_score",
            "nms_iou",
            "threads",
            "precision",
        }
    )
    return repr(
        (
            settings.device,
            baked_in,
            settings.follower.name,
            settings.embedder.name,
            settings.heads.weights,
        )
    )
