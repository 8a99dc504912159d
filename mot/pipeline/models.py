"""The models that a run uses. They hold no state, so any number of runs and threads can share them."""

from dataclasses import dataclass, replace

from mot.appearance import Embedder
from mot.appearance.loading import load_embedder
from mot.config.loading import load_settings
from mot.config.settings import DetectorSettings, Settings
from mot.core.identity import Labelled, fingerprint_of, identity_of
from mot.core.view import View
from mot.detection import Detector, RecordedDetections, ResizableDetector, heads
from mot.detection.classes import UnknownClassError, class_numbers
from mot.detection.heads import HeadDetector
from mot.detection.loading import load_detector
from mot.detection.taught import TaughtDetector, lesson_in
from mot.following import Follower
from mot.following.loading import load_follower
from mot.networks.runtime import choose_device
from mot.tracking.affinity import Affinity

_ROLES = ("detector", "follower", "embedder", "heads", "taught")


@dataclass(frozen=True)
class Models:
    detector: Detector | RecordedDetections
    follower: Follower | None = None
    embedder: Embedder | None = None
    affinity: Affinity | None = None
    heads: HeadDetector | None = None  # for a view from above
    views: tuple[View, ...] = (View(),)  # those that the camera may turn out to have; the first is assumed until then
    person: int = 0  # the detector's number for that class
    seeks_people: bool = False  # it is one of ours, whose people can show the picture's true shape
    boxes_are_heads: bool = False  # the detector's own are
    taught: TaughtDetector | None = None  # it serves for as long as the camera shows what it learned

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
    if detector is not None or not (taught := settings.detector.taught):
        return _general_models(settings, detector, follower, embedder, cameras)
    device, class_name = choose_device(settings.device), lesson_in(taught)[1].class_name
    try:
        wanted = load_settings(settings, {"detector": {"classes": [class_name]}})
        models = _general_models(wanted, None, follower, embedder, cameras)
    except UnknownClassError:  # then there is nothing to fall back on
        models = _general_models(settings, TaughtDetector(device, taught), follower, embedder, cameras)
    names = models.detector.names if isinstance(models.detector, Labelled) else {}
    return replace(models, taught=TaughtDetector(device, taught, class_numbers([class_name], names)[0]))


def _general_models(
    settings: Settings,
    detector: Detector | RecordedDetections | None,
    follower: Follower | None,
    embedder: Embedder | None,
    cameras: int,
) -> Models:
    follower = follower or load_follower(settings.follower, settings.device)
    embedder = embedder or load_embedder(settings.embedder, settings.device)
    wanted = settings.detector
    if detector is None and (wanted.name or "").lower() == heads.NAME:
        wanted = wanted.model_copy(update={"name": None, "view": "above"})
    # A detector that the user chose is never replaced, and only people have heads to find.
    may_use_heads = detector is None and wanted.name is None and _only_people(wanted)
    if wanted.view == "above" and may_use_heads:
        head_detector = HeadDetector(choose_device(settings.device), settings.heads.weights)
        return Models(
            head_detector, follower, embedder, heads=head_detector, views=(View(above=True),), seeks_people=True
        )
    own, detector = detector is not None, detector or load_detector(wanted, settings.device, cameras)
    if wanted.view == "above":
        return Models(detector, follower, embedder, views=(View(above=True),))
    names = detector.names if isinstance(detector, Labelled) else {}
    person = next((number for number, name in names.items() if name.casefold() == "person"), None)
    turnable = not own and person is not None and isinstance(detector, ResizableDetector)
    rotate = settings.source.rotate
    views = [View(rotate=each) for each in ((0, 90, 180, 270) if turnable and rotate is None else (rotate or 0,))]
    if wanted.view == "side" or not may_use_heads or person is None:
        return Models(detector, follower, embedder, views=tuple(views), person=person or 0, seeks_people=turnable)
    head_detector = HeadDetector(choose_device(settings.device), settings.heads.weights, person)
    return Models(
        detector, follower, embedder, None, head_detector, (views[0], View(above=True), *views[1:]), person, turnable
    )


def _only_people(settings: DetectorSettings) -> bool:
    return all(name.strip().casefold() in ("person", "0") for name in settings.classes or ())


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
            settings.source.rotate,
        )
    )
