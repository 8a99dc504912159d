"""A step that a notebook shows as its picture."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import cv2

from mot.config.settings import Settings
from mot.core.records import Frame, Step
from mot.counting.shifts import Shift, moved_by
from mot.drawing.overlay import draw_shapes
from mot.drawing.privacy import Veil
from mot.drawing.tracks import Annotator


@dataclass(frozen=True, eq=False)
class ShownStep(Step):
    class_names: Mapping[int, str] = field(kw_only=True, repr=False)
    settings: Settings = field(kw_only=True, repr=False)
    shift: Shift = field(kw_only=True, repr=False)

    def _repr_png_(self) -> bytes | None:
        if self.frame.picture is None:
            return None
        counting = moved_by(self.settings.counting, self.shift)
        veiled = Frame(Veil(self.settings.privacy).picture_of(self, counting.masks), self.frame.time)
        image = Annotator(self.class_names).draw(Step(veiled, self.tracks), self.frame.picture.pixel_aspect)
        draw_shapes(image, counting)
        return cv2.imencode(".png", image)[1].tobytes()
