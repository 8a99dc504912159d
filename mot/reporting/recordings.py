"""What a report needs to know about each recording, read from the files that runs leave."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from pathlib import Path
from typing import Any

from mot.config.counting import CountingSettings
from mot.config.loading import Config, load_settings
from mot.config.settings import Settings
from mot.core.records import Crossing, Visit
from mot.core.versions import SUMMARY
from mot.counting.counter import Counter
from mot.errors import SettingsError, SourceError, first_line
from mot.formats.events import read_crossings, read_visits
from mot.formats.playback import Playback
from mot.formats.reading import SavedTracks
from mot.reporting.footprints import Footprints


@dataclass
class Recording:
    """Times are seconds from `start`. `observed` is None if the file does not say when the camera ran."""

    name: str
    start: datetime | None
    counting: CountingSettings
    observed: list[list[float]] | None
    crossings: Sequence[Crossing] = ()
    visits: Sequence[Visit] = ()
    footprints: Footprints | None = None
    files: Sequence[Path] = ()  # those read beside the one named
    camera: str | None = None

    @property
    def lines(self) -> dict[str, bool]:
        """Each line's name, and whether it is an entrance of the site."""
        return {c.line: True for c in self.crossings} | {line.name: line.entrance for line in self.counting.lines}

    def started_at(self, zone: tzinfo) -> float:
        """The first frame's Unix time. A start without an offset is local time in `zone`."""
        if self.start is None:
            raise SettingsError(f"{self.name} does not say when it began; give --start 2026-03-01T09:30:00")
        start = self.start if self.start.tzinfo else self.start.replace(tzinfo=zone)
        if start.replace(fold=0).utcoffset() != start.replace(fold=1).utcoffset():
            raise SettingsError(f"{self.start} comes twice or never in {zone}, as the clocks change; add its offset")
        return start.astimezone(UTC).timestamp()


def read_recording(path: Path, config: Config = None) -> Recording:
    """From Parquet tracks, which are counted afresh, or from a run's summary or its crossings."""
    match path.suffix.lower():
        case ".parquet":
            return _recount(path, config)
        case ".json":
            return _from_summary(path, load_settings(config))
        case ".csv" | ".xlsx":
            settings = load_settings(config)
            return Recording(str(path), settings.source.start, settings.counting, None, read_crossings(path))
    raise SourceError(f"'{path}' must be tracks (.parquet), a run's summary (.json) or its crossings (.csv)")


def _stored(path: Path, summary: Mapping[str, Any]) -> dict[str, Any]:
    """The settings of a past run that still matter once the tracks exist."""
    try:
        SUMMARY.check(summary["format_version"], path)
        return {"counting": summary["settings"]["counting"], "source": {"start": summary["start"]}}
    except (KeyError, TypeError) as error:
        raise SourceError(f"{path} does not hold the summary of a run of mot track") from error


def _recount(path: Path, config: Config) -> Recording:
    saved = SavedTracks(path, load_settings(config).source)
    settings = load_settings(_stored(path, saved.summary), config)
    counter, footprints = Counter(settings), Footprints(settings.counting)
    if not (counter.lines or counter.zones):
        raise SettingsError(f"{path} was tracked without lines or zones; give them with --config or --line")
    events = counter.count_all(map(footprints.add, Playback(saved.parts(), str(path), settings.source.size)))
    return Recording(
        str(path), settings.source.start, settings.counting, saved.summary["observed"], *events, footprints
    )


def _from_summary(path: Path, given: Settings) -> Recording:
    if given.counting.lines or given.counting.zones:
        raise SettingsError(f"{path} holds no tracks to count against other lines; report on a .parquet for that")
    try:
        summary = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise SourceError(f"cannot read {path}: {first_line(error)}") from error
    settings = load_settings(_stored(path, summary))
    counting = settings.counting.model_copy(
        update={kind: () for kind, file in (("lines", "events"), ("zones", "visits")) if not summary.get(file)}
    )
    if not (counting.lines or counting.zones):
        raise SourceError(f"the run of {path} saved no --events or --visits to report on")
    recording = Recording(str(path), given.source.start or settings.source.start, counting, summary["observed"])
    recording.files = [path.parent / summary[key] for key in ("events", "visits") if summary.get(key)]
    if counting.lines:
        recording.crossings = read_crossings(path.parent / summary["events"])
        if len(recording.crossings) != sum(line["in"] + line["out"] for line in summary["counts"]["lines"].values()):
            raise SourceError(f"{summary['events']} has changed since the run of {path}: its total differs")
    if counting.zones:
        recording.visits = read_visits(path.parent / summary["visits"])
    return recording
