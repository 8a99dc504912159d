"""The people detector as one camera has taught it."""

from pathlib import Path

from pydantic import ValidationError

from mot.config.settings import DetectorSettings
from mot.core.profile import CameraProfile
from mot.core.records import Array, Detections
from mot.core.stored_model import Saved, StoredArray
from mot.detection.people import BODY_NMS_IOU, People, PeopleDetector, bodies_in, heads_in
from mot.errors import ModelError
from mot.networks.files import require_file
from mot.networks.weights_file import notes_in
from mot.scene.background import is_darker, outline_of, same_layout

NOTE = "lesson"


class Lesson(Saved):
    """What a taught detector's weights file says of it."""

    class_name: str
    above: bool
    slanted: bool = False
    rotate: int = 0
    pixel_aspect: float | None = None
    size: int  # of its input's long side
    scene: StoredArray  # the background, small and grey
    from_head_network: bool = True  # such a detector gives any box in the head's channels


def lesson_in(name: str) -> tuple[Path, Lesson]:
    path = require_file(name, "taught detector")
    try:
        return path, Lesson.model_validate_json(notes_in(path).get(NOTE, ""))
    except ValidationError:
        raise ModelError(f"{path} is not a detector from mot train --adapt or mot teach") from None


class TaughtDetector(PeopleDetector):
    """It gives only the boxes that it was taught, with no companions."""

    def __init__(self, settings: DetectorSettings, device: str, weights: str, class_id: int = 0) -> None:
        _, self.lesson = lesson_in(weights)
        super().__init__(settings, device, weights, self.lesson.above, class_id=class_id)
        self.name, self.names = self.weights.name, {class_id: self.lesson.class_name}
        view = self.lesson.model_dump(include={"above", "slanted", "rotate", "pixel_aspect"})
        self.profile = CameraProfile(**view, taught=True, frozen=True)

    def detect(self, image: Array) -> Detections:
        return self.detect_at(image, self.lesson.size)

    def change_in(self, outline: Array) -> str:
        """Takes the outline of the empty scene, and says in words how it differs from the one learned, if it does."""
        learned = outline_of(self.lesson.scene)
        if is_darker(outline, learned):
            return "has gone dark"
        return "" if same_layout(outline, learned) else "has been moved, or is another one"

    def people_in(self, output: Array) -> People:
        if self.lesson.above:
            return heads_in(output).alone()
        return (
            heads_in(output, BODY_NMS_IOU).swapped() if self.lesson.from_head_network else bodies_in(output)
        ).alone()
