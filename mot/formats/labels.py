"""The classes of MOTChallenge's labels, for files that number them as it does and for those that name them."""

import numpy as np

from mot.core.records import Array
from mot.formats.boxes import BoxRows

PEDESTRIAN, ON_VEHICLE, STATIC_PERSON = 1, 2, 7
_OTHER = 3  # it is 'car' there, and stands here for all that is no person
_NUMBERS = dict.fromkeys(("person", "pedestrian", "people", "human"), PEDESTRIAN) | {
    "person on vehicle": ON_VEHICLE,
    "non motorized vehicle": 6,
    "static person": STATIC_PERSON,
    "distractor": 8,
    "reflection": 12,
}


def challenge_classes(labels: BoxRows) -> Array | None:
    """MOTChallenge's number for each row, or None if all rows are targets: they have no classes, or none of people."""
    names = [str(name or "").strip().casefold().replace("_", " ") for name in labels.columns.get("class", ())]
    if all(map(str.isdecimal, names)):
        numbers = np.array(names, int) if "visibility" in labels.columns else np.empty(0)
    else:
        numbers = np.array([_NUMBERS.get(name, _OTHER) for name in names])
    return numbers if (numbers == PEDESTRIAN).any() else None
