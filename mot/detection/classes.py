"""Matching the classes that a user asks for to those that a model knows."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches

import numpy as np

from mot.config.settings import DetectorSettings
from mot.core.records import Detections
from mot.errors import SettingsError


class UnknownClassError(SettingsError):
    pass


def class_numbers(wanted: Sequence[str] | None, names: Mapping[int, str]) -> list[int]:
    """The numbers of the wanted names or numbers. None means people, or everything if the model has no such class."""
    numbers = {name.casefold(): number for number, name in names.items()}
    if wanted is None:
        return [numbers["person"]] if "person" in numbers else sorted(names)
    known = {str(number): number for number in names} | numbers
    asked = [name.strip().casefold() for name in wanted]
    if "all" in asked:
        return sorted(names)
    for name in asked:
        if name not in known:
            close = get_close_matches(name, numbers, n=1)
            hint = f"did you mean '{close[0]}'?" if close else f"it knows {', '.join(numbers)}"
            raise UnknownClassError(f"the detector has no class '{name}'; {hint}")
    return sorted({known[name] for name in asked})


class ClassFilter:
    """Keeps the wanted classes, after `class_map` has renamed those that the model mistakes."""

    def __init__(self, settings: DetectorSettings, names: Mapping[int, str]) -> None:
        self._wanted, self._meant = class_numbers(settings.classes, names), np.arange(max(names, default=0) + 1)
        for seen, meant in settings.class_map:
            self._meant[class_numbers([seen], names)] = class_numbers([meant], names)[0]
        self.sought = np.flatnonzero(np.isin(self._meant, self._wanted))  # the model's classes that end up wanted

    def apply(self, found: Detections) -> Detections:
        found = found.select(np.isin(found.classes, self.sought))
        return Detections(found.boxes, found.scores, self._meant[found.classes])
