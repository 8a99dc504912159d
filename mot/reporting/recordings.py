"""What a report needs to know about each recording, read from the files that runs leave."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, tzinfo
from functools import partial
from pathlib import Path, PurePath
from typing import Any

import numpy as np
import pyarrow as pa

from mot.config.counting import CountingSettings
from mot.config.loading import Config, load_settings
from mot.config.settings import Settings
from mot.core.records import Crossing, Visit
from mot.core.rows import TrackRows
from mot.core.versions import SUMMARY
from mot.counting.counter import Counter
from mot.errors import SettingsError, SourceError, first_line
from mot.formats.boxes import holds_boxes
from mot.formats.events import read_crossings, read_visits
from mot.formats.parquet import SCHEMA
from mot.formats.playback import Playback
from mot.formats.reading import SavedTracks
from mot.reporting.file_names import start_in_name
from mot.reporting.footprints import Footprints
from mot.tables.tracks import Table

OVERLAP_SLACK = 2.0  # seconds; start times are typed to the second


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
                f"{self.name} does not say when it began, by its name or otherwise; give --start 2026-03-01T09:30:00"
            )
        start = self.start if self.start.tzinfo else self.start.replace(tzinfo=zone)
        if start.replace(fold=0).utcoffset() != start.replace(fold=1).utcoffset():
            raise SettingsError(f"{self.start} comes twice or never in {zone}, as the clocks change; add its offset")
        return start.astimezone(UTC).timestamp()


def read_recordings(files: Sequence[tuple[Path, Config]], zone: tzinfo) -> list[Recording]:
    """From Parquet tracks, which are counted afresh, or from runs' summaries or their crossings.

    One camera's tracks that follow each other without a gap are counted as one, so nobody is lost at a cut.
    """
    recordings, tracked = [], list[_Tracked]()
    for path, config in files:
        settings, ending = load_settings(config), path.suffix.lower()
        if ending in (".parquet", ".jsonl") or (ending == ".csv" and holds_boxes(path)):
            tracked += _read_tracks(path, config, zone)
        elif ending == ".json":
            recordings.append(_from_summary(path, settings))
        elif ending in (".csv", ".xlsx"):
            start, camera = _start_of(settings, path.name, {})
            recordings.append(recording := Recording(str(path), start, settings.counting, None, camera=camera))
            recording.crossings = read_crossings(path, recording.class_names)
        else:
            raise SourceError(f"'{path}' must be tracks (.parquet), a run's summary (.json) or its crossings (.csv)")
    chains: dict[object, list[list[_Tracked]]] = {}
    for each in sorted(tracked, key=lambda each: each.begins):
        own = chains.setdefault((each.recording.camera, each.recording.counting), [])
        if own and abs(each.begins - own[-1][-1].ends) <= OVERLAP_SLACK:
            own[-1].append(each)
        else:
            own.append([each])
    return [_recount(chain) for own in chains.values() for chain in own] + recordings


@dataclass(frozen=True)
class _Tracked:
    recording: Recording  # not yet counted
    parts: Callable[[], Iterable[pa.Table]]
    settings: Settings
    begins: float  # Unix times
    ends: float


def _read_tracks(path: Path, config: Config, zone: tzinfo) -> Iterator[_Tracked]:
    """A table that another program has saved has lost its summary, and may hold several recordings."""
    saved = SavedTracks(path, load_settings(config).source)
    settings = load_settings(_stored(path, saved.summary) if saved.summary else None, config)
    if not (settings.counting.lines or settings.counting.zones):
        lacks = "was tracked without" if saved.summary else "does not hold its"
        raise SettingsError(f"{path} {lacks} lines or zones; give them with --config or --line")

    def tracked(name: str, source: str, parts: Callable[[], Iterable[pa.Table]], seconds: float) -> _Tracked:
        start, camera = _start_of(settings, source, saved.summary)
        recording = Recording(name, start, settings.counting, saved.summary.get("observed"), camera=camera)
        return _Tracked(recording, parts, settings, recording.started_at(zone), recording.started_at(zone) + seconds)

    if saved.summary:
        seconds = max((end for _, end in saved.summary["observed"]), default=0)
        yield tracked(str(path), saved.summary["source"], saved.parts, seconds)
        return
    sources = list(Table(pa.concat_tables([SCHEMA.empty_table(), *saved.parts()]).sort_by("frame")).sources())
    if len(sources) > 1 and settings.source.start:
        raise SettingsError(f"{path} holds {len(sources)} recordings, which one --start cannot serve")
    for source, table in sources:
        rows = table.to_arrow()
        yield tracked(f"{source} in {path}", source, partial(iter, [rows]), rows["time"][-1].as_py() or 0)


def _start_of(settings: Settings, source: str, summary: Mapping[str, Any]) -> tuple[datetime | None, str | None]:
    """The start and the camera: as stated, or by the name, or by the container, whose time may be that of a copy."""
    if settings.source.start:
        return settings.source.start, None
    start, camera = start_in_name(source)
    if start is None and summary.get("created"):
        return datetime.fromisoformat(summary["created"]), str(PurePath(source).parent).strip(".") or None
    return start, camera


def _stored(path: Path, summary: Mapping[str, Any]) -> dict[str, Any]:
    """The settings of a past run that still matter once the tracks exist."""
    try:
        SUMMARY.check(summary["format_version"], path)
        if summary.get("rate_guessed"):
            raise SourceError(
                f"{path} cannot be put on the clock, as its source's frame rate was a guess; track it again with --fps"
            )
        return {"counting": summary["settings"]["counting"], "source": {"start": summary["start"]}}
    except (KeyError, TypeError) as error:
        raise SourceError(f"{path} does not hold the summary of a run of mot track") from error


def _recount(chain: Sequence[_Tracked]) -> Recording:
    first, names = chain[0], dict[int, str]()

    def parts() -> Iterator[TrackRows]:
        latest, ids_before, frames_before = 0.0, 0, 0
        for each in chain:
            highest, last_frame, shift = 0, 0, each.begins - first.begins
            for rows in Playback(each.parts(), each.recording.name, each.settings.source.size, names).rows():
                # Ids may start over in each file, so all are made new, and the counter links them by their paths.
                times, first_seen = np.maximum(rows.times + shift, latest), rows.first_seen + (shift, 0, 0)
                ids, frames = rows.ids + ids_before, rows.frames + frames_before
                yield replace(rows, frames=frames, times=times, ids=ids, first_seen=first_seen)
                highest, last_frame, latest = max(highest, rows.ids.max()), rows.frames[-1], times[-1]
            ids_before, frames_before = ids_before + highest + 1, frames_before + last_frame + 1

    footprints = Footprints(first.settings.counting)
    events = Counter(first.settings, names).count_rows(map(footprints.add, parts()))
    spans = [(each.begins - first.begins, each.recording.observed) for each in chain]
    observed = [[shift + start, shift + end] for shift, own in spans for start, end in own or ()]
    return replace(
        first.recording,
        observed=None if any(own is None for _, own in spans) else observed,
        crossings=events.crossings,
        visits=events.visits,
        footprints=footprints,
        class_names=names,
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
    start, camera = _start_of(given if given.source.start else settings, summary["source"], summary)
    recording = Recording(str(path), start, counting, summary["observed"], camera=camera)
    recording.files = [path.parent / summary[key] for key in ("events", "visits") if summary.get(key)]
    if counting.lines:
        recording.crossings = read_crossings(path.parent / summary["events"], recording.class_names)
        if len(recording.crossings) != sum(line["in"] + line["out"] for line in summary["counts"]["lines"].values()):
            raise SourceError(f"{summary['events']} has changed since the run of {path}: its total differs")
    if counting.zones:
        recording.visits = read_visits(path.parent / summary["visits"], recording.class_names)
    return recording
