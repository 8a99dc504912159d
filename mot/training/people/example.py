"""One training scene of the people detector: three pictures, who is in them, and where the labels say nothing."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np

from mot.core.records import Array

SIDE = 256
MOST_PEOPLE = 48
WHITE = 200  # before the sensor records a picture, so that there is room for highlights
MAP_STRIDE = 4
TOO_LARGE = 300  # pixels; such a person is left to a coarser pass, and their limbs are taught as background

# A person's columns. A box of no size is unknown. The visible share is that which nothing hides or cuts off.
HEAD, HEAD_VISIBLE, BODY, BODY_VISIBLE = slice(0, 4), 4, slice(5, 9), 9
COLUMNS = 10
# The maps' channels, from 0 to 255. The last three say where the labels are complete.
PERSON_MAP, PERSON_KNOWN, HEADS_KNOWN, BODIES_KNOWN = range(4)


class Example(NamedTuple):
    """Arrays or tensors, of one scene or of a batch."""

    pictures: Any  # (side, side, 9): the frame, an earlier one and the empty scene, each in BGR
    people: Any  # (MOST_PEOPLE, COLUMNS), padded with zeros
    maps: Any  # (side / MAP_STRIDE, side / MAP_STRIDE, 4)
    any_way_up: Any  # whether it may be turned, as a view from above may


def example_of(pictures: Sequence[Array], people: Array, maps: Array, any_way_up: bool) -> Example:
    padded = np.zeros((MOST_PEOPLE, COLUMNS), np.float32)
    padded[: len(people)] = np.nan_to_num(people[:MOST_PEOPLE], posinf=0, neginf=0)
    for person in people[MOST_PEOPLE:]:
        leave_out(maps, person[BODY] if person[BODY].any() else person[HEAD], HEADS_KNOWN, BODIES_KNOWN)
    return Example(np.dstack(pictures), padded, maps, np.bool_(any_way_up))


def complete_maps(side: int = SIDE, people_mask: Array | None = None) -> Array:
    """Returns the maps of a scene in which everyone is labelled."""
    maps = np.full((side // MAP_STRIDE, side // MAP_STRIDE, 4), 255, np.uint8)
    if people_mask is None:
        maps[..., PERSON_KNOWN] = 0
    else:
        maps[..., PERSON_MAP] = cv2.resize(
            people_mask.astype(np.uint8) * 255, maps.shape[:2], interpolation=cv2.INTER_AREA
        )
    return maps


def leave_out(maps: Array, box: Array, *channels: int) -> None:
    """Marks a box in which those labels are incomplete, so that nothing there is taught as background."""
    x1, y1, x2, y2 = (np.asarray(box) / MAP_STRIDE + (0, 0, 1, 1)).clip(0, len(maps)).astype(int)
    maps[y1:y2, x1:x2, channels] = 0
