"""Reading recordings from the files that runs leave."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime, tzinfo
from functools import partial
from pathlib import Path, PurePath
from typing import Any

import pyarrow as pa

from mot.config.loading import Config, load_settings
from mot.config.settings import Settings
from mot.core.versions import SUMMARY
from mot.errors import SettingsError, SourceError, first_line
from mot.formats.boxes import holds_boxes
from mot.formats.events import read_crossings, read_visits
from mot.formats.parquet import SCHEMA
from mot.formats.reading import SavedTracks
from mot.health.log import stretches_in
from mot.reporting.file_names import start_in_name
from mot.reporting.joining import Tracked, counted_together
from mot.reporting.recording import Recording
from mot.tables.tracks import Table


def read_recordings(files: Sequence[tuple[Path, Config]], zone: tzinfo) -> list[Recording]:
    """From Parquet tracks, which are counted afresh, or from runs' summaries or their crossings.

    One camera's tracks that follow each other without a gap are counted as one, so nobody is lost at a cut.
    """
    recordings, tracked = [], list[Tracked]()
    for path, config in files:
        settings, ending = load_settings(config), path.suffix.lower()
        if ending in (".parquet", ".jsonl") or (ending == ".csv" and holds_boxes(path)):
            tracked += _read_tracks(path, config)
        elif ending == ".json":
            recordings.append(_from_summary(path, settings))
        elif ending in (".csv", ".xlsx"):
            start, camera = _start_of(settings, path.name, {})
            recordings.append(recording := Recording(str(path), start, settings.counting, None, camera=camera))
            recording.crossings = read_crossings(path, recording.class_names)
        else:
            raise SourceError(f"'{path}' must be tracks (.parquet), a run's summary (.json) or its crossings (.csv)")
    return counted_together(tracked, zone) + recordings


def _read_tracks(path: Path, config: Config) -> Iterator[Tracked]:
    """A table that another program has saved has lost its summary, and may hold several recordings."""
    given = load_settings(config).source
    saved = SavedTracks(path, given)
    stored = _stored(path, saved.summary) if saved.summary else {}
    if given.names:  # the user's pattern overrules what a batch made of the name
        stored.pop("source", None)
    settings = load_settings(stored, config)
    if not (settings.counting.lines or settings.counting.zones):
        lacks = "was tracked without" if saved.summary else "does not hold its"
        raise SettingsError(f"{path} {lacks} lines or zones; give them with --config or --line")

    def tracked(name: str, source: str, parts: Callable[[], Iterable[pa.Table]], seconds: float = 0) -> Tracked:
        start, camera = _start_of(settings, source, saved.summary)
        recording = Recording(name, start, settings.counting, stretches := stretches_in(saved.summary), camera=camera)
        span = (stretches[0].start, stretches[-1].end) if stretches else (0, seconds)
        return Tracked(recording, parts, settings, {"source": source} | saved.summary, span)

    if saved.summary:
        yield tracked(str(path), saved.summary["source"], saved.parts)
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
        return settings.source.start, summary.get("camera")
    start, camera = start_in_name(source, settings.source.names)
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
    start, camera = _start_of(
        settings if settings.source.start and not given.source.start else given, summary["source"], summary
    )
    recording = Recording(str(path), start, counting, stretches_in(summary), camera=camera)
    recording.files = [path.parent / summary[key] for key in ("events", "visits") if summary.get(key)]
    if counting.lines:
        recording.crossings = read_crossings(path.parent / summary["events"], recording.class_names)
        if len(recording.crossings) != sum(line["in"] + line["out"] for line in summary["counts"]["lines"].values()):
            raise SourceError(f"{summary['events']} has changed since the run of {path}: its total differs")
    if counting.zones:
        recording.visits = read_visits(path.parent / summary["visits"], recording.class_names)
    return recording
