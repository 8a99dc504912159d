"""What a report needs to know about one recording, or about several that were joined."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, tzinfo
from pathlib import Path

from mot.config.counting import CountingSettings
from mot.core.quality import Stretch
from mot.core.records import Crossing, Visit
from mot.errors import SettingsError
from mot.reporting.footprints import Footprints


@dataclass
class Recording:
    """Times are seconds from `start`. `stretches` is None if the file does not say when the camera ran."""

    name: str
    start: datetime | None
    counting: CountingSettings
    stretches: Sequence[Stretch] | None
    crossings: Sequence[Crossing] = ()
    visits: Sequence[Visit] = ()
    footprints: Footprints | None = None
    files: Sequence[Path] = ()  # those read beside the one named
    camera: str | None = None
    class_names: dict[int, str] = field(default_factory=dict)

    @property
    def lines(self) -> dict[str, bool]:
        """Each line's name, and whether it is an entrance of the site."""
        drawn = {line.name: line.entrance for line in self.counting.lines}
        return {crossing.line: True for crossing in self.crossings} | drawn

    def started_at(self, zone: tzinfo) -> float:
        """The first frame's Unix time. A start without an offset is local time in `zone`."""
        if self.start is None:
            raise SettingsError(
                f"{self.name} does not say when it began, by its name or otherwise; "
                "give --start 2026-03-01T09:30:00, or the pattern of its name as --names"
            )
        start = self.start if self.start.tzinfo else self.start.replace(tzinfo=zone)
        if start.replace(fold=0).utcoffset() != start.replace(fold=1).utcoffset():
            raise SettingsError(f"{self.start} comes twice or never in {zone}, as the clocks change; add its offset")
        return start.astimezone(UTC).timestamp()
