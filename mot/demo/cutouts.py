"""People cut from the photo that ultralytics installs."""

from pathlib import Path

import cv2
import numpy as np

from mot.core.records import Array
from mot.detection.ultralytics_models import sample_photos
from mot.errors import SourceError
from mot.video.images import read_image

# Outlines in bus.jpg, as x, y, x, y, ...
# fmt: off
_OUTLINES = (
    (125, 400, 155, 407, 156, 440, 149, 468, 172, 490, 183, 530, 200, 552, 199, 587, 180, 603, 192, 690, 177, 693,
     190, 770, 201, 850, 244, 880, 235, 891, 177, 897, 177, 860, 155, 780, 124, 702, 117, 705, 97, 780, 86, 850,
     107, 890, 85, 898, 53, 885, 59, 850, 74, 780, 75, 700, 59, 698, 64, 600, 60, 555, 65, 495, 97, 468, 104, 420),
    (283, 408, 303, 417, 307, 445, 302, 474, 329, 490, 343, 545, 322, 570, 330, 620, 339, 720, 284, 776, 298, 818,
     281, 820, 292, 857, 257, 850, 255, 815, 244, 740, 244, 703, 226, 698, 242, 600, 237, 510, 276, 477, 265, 450,
     265, 420),
)
# fmt: on


def photo_path() -> Path:
    return sample_photos()[0]


def cut_out_people() -> list[Array]:
    """Four BGRA figures that face right: two from the photo, and each again in other clothes."""
    photo = read_image(photo_path())
    if photo is None:
        raise SourceError(f"the demo needs {photo_path()}, which comes with ultralytics")
    people = []
    for numbers in _OUTLINES:
        outline = np.array(numbers, np.int32).reshape(-1, 2)
        mask = cv2.fillPoly(np.zeros(photo.shape[:2], np.uint8), [outline], (255,))
        x, y, width, height = cv2.boundingRect(outline)
        people.append(np.dstack([photo, mask])[y : y + height, x : x + width])
    return [*people, _dyed(people[0], (0.3, 0.3, 0.95), (0, 0, 0)), _dyed(people[1], (0.8, 1, 0.8), (15, 85, 25))]


def _dyed(person: Array, gain: tuple[float, ...], lift: tuple[float, ...]) -> Array:
    dyed, coat = person.copy(), slice(len(person) // 7, len(person) * 3 // 5)
    dyed[coat, :, :3] = np.clip(person[coat, :, :3] * np.array(gain) + lift, 0, 255)
    return dyed
