"""Making the detectors that the settings call for."""

import logging
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from mot.config.settings import DetectorSettings, Settings
from mot.core.identity import Labelled
from mot.detection import Detector, ResizableDetector, exported, huggingface, people, yolo
from mot.detection.choice import Detectors
from mot.detection.classes import UnknownClassError, class_numbers
from mot.detection.people import PeopleDetector
from mot.detection.taught import TaughtDetector, lesson_in
from mot.detection.weights import with_ending
from mot.errors import ModelUnavailableError, SettingsError
from mot.networks.runtime import choose_device

DEFAULT = "yolo11n.pt"
FALLBACK = "hf:facebook/detr-resnet-50"


class Backend(NamedTuple):
    """It takes the names with this prefix and ending. `load` gets the name, settings, device and number of cameras."""

    prefix: str
    ending: str
    load: Callable[[str, DetectorSettings, str, int], Detector]


BACKENDS = (
    Backend(huggingface.PREFIX, "", huggingface.load),
    Backend("", ".pt", yolo.load),
    Backend("", ".safetensors", people.load),
    *(Backend("", ending, exported.load) for ending in (".onnx", ".xml", exported.FOLDER_ENDING)),
)


def load_detectors(settings: Settings, counting: bool, cameras: int = 1) -> Detectors:
    """People are counted by the people detector. YOLO tracks them from the side, and anything else from anywhere."""
    wanted, device = settings.detector, settings.device
    if not wanted.taught:
        return _general_detectors(settings, wanted, counting, cameras)
    class_name = lesson_in(wanted.taught)[1].class_name
    try:
        general = _general_detectors(settings, wanted.model_copy(update={"classes": (class_name,)}), counting, cameras)
    except UnknownClassError:  # then there is nothing to fall back on
        return Detectors(taught := TaughtDetector(wanted, device, wanted.taught), taught=taught)
    number = class_numbers([class_name], general.general.names if isinstance(general.general, Labelled) else {})[0]
    return replace(general, taught=TaughtDetector(wanted, device, wanted.taught, number))


def _general_detectors(settings: Settings, wanted: DetectorSettings, counting: bool, cameras: int) -> Detectors:
    device, weights = settings.device, settings.heads.weights
    chosen_by_view = wanted.name is None and _only_people(wanted)
    if (wanted.name or "").lower() == people.HEADS or (chosen_by_view and wanted.view == "above"):
        class_numbers(wanted.classes, {0: "person"})  # any other class is an error
        heads = PeopleDetector(wanted, device, weights, by_head=True, cameras=cameras)
        return Detectors(heads, heads, heads)
    if chosen_by_view and counting and not wanted.side:
        wanted = wanted.model_copy(update={"side": people.NAME})
    general = load_detector(wanted, device, cameras)
    names = general.names if isinstance(general, Labelled) else {}
    person = next((number for number, name in names.items() if name.casefold() == "person"), None)
    if (
        person is None
        or not isinstance(general, ResizableDetector)
        or person not in class_numbers(wanted.classes, names)
    ):
        return Detectors(general)
    ours = (
        general if isinstance(general, PeopleDetector) else PeopleDetector(wanted, device, None, False, cameras, person)
    )
    if chosen_by_view and weights:
        return Detectors(general, PeopleDetector(wanted, device, weights, True, cameras, person), ours)
    return Detectors(general, ours if chosen_by_view or ours is general else None, ours)


def _only_people(settings: DetectorSettings) -> bool:
    return not settings.class_map and all(name.strip().casefold() in ("person", "0") for name in settings.classes or ())


def load_detector(settings: DetectorSettings, device: str, cameras: int = 1) -> Detector:
    """Only the default is ever replaced: a detector that was named is loaded, or is an error."""
    choose_device(device)  # a wrong one is an error at once; each back end resolves 'auto' in its own way
    name = with_ending(settings.name or settings.side or DEFAULT)
    try:
        return _backend_of(name).load(name, settings, device, cameras)
    except ModelUnavailableError as error:
        if settings.name or settings.side:
            raise
        name, words = (
            (people.NAME, "the people detector") if _only_people(settings) else (FALLBACK, f"the slower {FALLBACK}")
        )
        logging.getLogger("mot").warning("Using %s, because %s", words, error)
        return _backend_of(name).load(name, settings, device, cameras)


def _backend_of(name: str) -> Backend:
    if name.lower() in (people.NAME, people.HEADS):
        return Backend("", "", people.load)
    for backend in BACKENDS:
        if name.startswith(backend.prefix) and name.lower().rstrip("/\\").endswith(backend.ending):
            return backend
    kinds = " or ".join(f"{backend.prefix}NAME{backend.ending}" for backend in BACKENDS)
    raise SettingsError(f"the detector '{name}' is of no known kind; give {people.NAME}, {people.HEADS} or {kinds}")
