"""Drawing tracks, with ids and trails, on a copy of the frame."""

import colorsys
from collections import deque
from collections.abc import Mapping

import cv2
import numpy as np

from mot.config.counting import CountingSettings
from mot.core.records import Array, Followed, Step
from mot.counting.places import counting_points

Colour = tuple[int, int, int]
_TRAIL_SECONDS = 2.0
_LOST_COLOUR = (190, 190, 190)
_GOLDEN_RATIO = 0.618034  # steps of this much hue keep neighbouring ids far apart


def colour_of(identity: int) -> Colour:
    red, green, blue = colorsys.hsv_to_rgb(identity * _GOLDEN_RATIO % 1, 0.7, 255)
    return int(blue), int(green), int(red)


def pen_width(image: Array) -> int:
    return max(1, round(max(image.shape[:2]) / 600))


def draw_label(image: Array, text: str, x: float, y: float, colour: Colour) -> int:
    """Black text on a plate whose bottom left corner is at (x, y), kept in the picture. Returns the plate's top."""
    scale, weight = max(0.4, max(image.shape[:2]) / 2200), max(1, pen_width(image) - 1)
    (width, height), below = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, scale, weight)
    left = max(0, min(int(x), image.shape[1] - width - 6))
    bottom = max(height + below + 4, min(int(y), image.shape[0]))
    cv2.rectangle(image, (left, bottom - height - below - 4), (left + width + 6, bottom), colour, cv2.FILLED)
    cv2.putText(
        image, text, (left + 3, bottom - below - 2), cv2.FONT_HERSHEY_SIMPLEX, scale, (0, 0, 0), weight, cv2.LINE_AA
    )
    return bottom - height - below - 4


class Annotator:
    """Remembers the last seconds of each track's path, so give it every step, in order."""

    def __init__(self, class_names: Mapping[int, str]) -> None:
        self._class_names = class_names
        self._trails: dict[int, deque[tuple[float, float, float]]] = {}

    def draw(self, step: Step, pixel_aspect: float = 1.0) -> Array:
        """The picture is stretched by `pixel_aspect`, to its true shape."""
        assert step.frame.image is not None
        image, tracks, now = cv2.resize(step.frame.image, None, fx=pixel_aspect, fy=1), step.tracks, step.frame.time
        boxes = tracks.boxes * (pixel_aspect, 1, pixel_aspect, 1)
        size, pen = np.array(image.shape[1::-1]), pen_width(image)
        self._trails = {key: trail for key, trail in self._trails.items() if now - trail[-1][0] <= _TRAIL_SECONDS}
        points = counting_points(boxes.round(), tracks.anchor, CountingSettings()) / size
        for identity, box, kind, (x, y) in zip(tracks.ids.tolist(), boxes, tracks.classes, points, strict=True):
            x1, y1, x2, y2 = box.round().astype(int).tolist()
            trail, colour = self._trails.setdefault(identity, deque()), colour_of(identity)
            trail.append((now, x, y))
            while now - trail[0][0] > _TRAIL_SECONDS:
                trail.popleft()
            cv2.polylines(image, [(np.array(trail)[:, 1:] * size).astype(np.int32)], False, colour, pen, cv2.LINE_AA)
            cv2.rectangle(image, (x1, y1), (x2, y2), colour, pen)
            name = self._class_names.get(kind, "person")
            draw_label(image, str(identity) if name == "person" else f"{name} {identity}", x1, y1, colour)
        return image


def draw_followed(result: Followed) -> Array:
    assert result.frame.image is not None
    image = result.frame.image.copy()
    for index, (x1, y1, x2, y2) in enumerate(result.boxes.round().astype(int).tolist()):
        lost, number = result.lost[index], index + 1
        colour = _LOST_COLOUR if lost else colour_of(number)
        cv2.rectangle(image, (x1, y1), (x2, y2), colour, 1 if lost else pen_width(image) + 1)
        draw_label(image, f"{number}: lost" if lost else f"{number}: {result.confidences[index]:.2f}", x1, y1, colour)
    return image
