"""A counter's running totals."""

from collections.abc import Mapping
from typing import Any

from mot.config.counting import CountingSettings
from mot.core.records import Crossing, Visit
from mot.counting.tally import Tally


class Totals:
    def __init__(self, settings: CountingSettings, class_names: Mapping[int, str]) -> None:
        self.lines = {line.name: Tally() for line in settings.lines}
        self.zones = {zone.name: Tally() for zone in settings.zones}
        self.site, self._class_names = Tally(), class_names
        self._entrances = {line.name for line in settings.lines if line.entrance}
        self._by_class: dict[str, dict[int, Tally]] = {name: {} for name in self.lines}
        self._dwell = dict.fromkeys(self.zones, 0.0)

    def class_name(self, class_id: int) -> str:
        return self._class_names.get(class_id, str(class_id))

    def add_crossing(self, crossing: Crossing) -> None:
        inward = crossing.direction == "in"
        self.lines[crossing.line].add(inward)
        self._by_class[crossing.line].setdefault(crossing.class_id, Tally()).add(inward)
        if crossing.line in self._entrances:
            self.site.add(inward)

    def end_visit(self, visit: Visit) -> None:
        self.zones[visit.zone].add(inward=False)
        self._dwell[visit.zone] += visit.dwell

    def as_json(self) -> dict[str, Any]:
        return {
            "lines": {name: _figures(tally) for name, tally in self.lines.items()},
            "site": _figures(self.site),
            "classes": {
                name: {self.class_name(kind): _figures(tally) for kind, tally in sorted(tallies.items())}
                for name, tallies in self._by_class.items()
            },
            "zones": {
                name: {
                    "visits": tally.left,
                    "mean_dwell": round(self._dwell[name] / tally.left, 2) if tally.left else None,
                }
                for name, tally in self.zones.items()
            },
        }


def _figures(tally: Tally) -> dict[str, int]:
    return {"in": tally.entered, "out": tally.left, "occupancy": tally.occupancy, "corrections": tally.corrections}
