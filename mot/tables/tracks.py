"""The table of tracks, of one source or many."""

import itertools
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from mot.config.loading import Config, load_settings
from mot.config.settings import Settings
from mot.core.files import check_ending, check_outputs, replacing
from mot.core.finding import Inputs, find_files
from mot.core.records import FinishedTrack, Step
from mot.core.rows import TrackRows
from mot.counting.counter import Counter, Events
from mot.counting.flows import count_flows
from mot.counting.shifts import shifts_in
from mot.errors import SettingsError, SourceError
from mot.formats.parquet import SCHEMA, batch_of
from mot.formats.playback import Playback, coded
from mot.formats.reading import SavedTracks, tracks_in
from mot.formats.table import Described
from mot.formats.writers import FULL_TABLE_ENDINGS, TABLE_ENDINGS, open_table
from mot.tables.display import summary_html
from mot.tables.rows import Rows
from mot.tables.trajectories import TRAJECTORY_SCHEMA, describe_trajectories, with_floor

_FRAMES_AT_ONCE = 2000
_EVENT_COLUMNS = {"id": "int64", "class": "string"}
_CROSSING_COLUMNS = {"source": "string", "time": "float64", "line": "string", "direction": "string"} | _EVENT_COLUMNS
_VISIT_COLUMNS = {
    "source": "string",
    "zone": "string",
    "start": "float64",
    "end": "float64",
    "dwell": "float64",
} | _EVENT_COLUMNS
_FLOW_COLUMNS = {"source": "string", "origin": "string", "destination": "string", "count": "int64"}


class Table(Rows):
    """A row for each track in each frame. `runs` maps each source to its run's summary, where that is known."""

    def __init__(
        self, table: pa.Table, runs: Mapping[str, dict[str, Any]] | None = None, finished: Sequence[FinishedTrack] = ()
    ) -> None:
        super().__init__(table)
        self.runs, self.finished = dict(runs or {}), finished

    def _repr_html_(self) -> str:
        return summary_html(self._table)

    def on_floor(self, config: Config = None) -> "Table":
        """With `floor_x`, `floor_y` and `speed_mps`, by the floor's points in `config`, or else in the run's."""
        parts = []
        for name, table in self.sources():
            settings = self._settings_of(name, config)
            parts.append(with_floor(table.to_arrow(), settings) if settings.counting.floor else table.to_arrow())
        joined = pa.concat_tables([self._table[:0], *parts], promote_options="default")
        if parts and "floor_x" not in joined.column_names:
            raise SettingsError("the floor is not calibrated; give four or more points as counting.floor")
        return Table(joined, self.runs, self.finished)

    def save(self, path: str | Path) -> None:
        """In any of the formats of tracks. Only Parquet and the other full tables take several sources."""
        path, sources = Path(path).expanduser(), list(self.sources())
        check_ending(path, TABLE_ENDINGS)
        if len(sources) > 1 and path.suffix.lower() not in FULL_TABLE_ENDINGS:
            raise SettingsError(f"a {path.suffix} file holds one source, and this table has {len(sources)}")
        described = _Described("", {}, next(iter(self.runs.values()), {}) if len(sources) < 2 else {})
        check_outputs([path], inputs=[])
        with (
            tempfile.TemporaryDirectory(dir=path.resolve().parent) as scratch,
            replacing(path, Path(scratch, path.name)) as unfinished,
            open_table(unfinished, described) as writer,
        ):
            for name, table in sources:
                described.source_name = name
                for rows in Playback([table.to_arrow()], "the table", class_names=described.class_names).rows():
                    writer.write_rows(rows)

    def sources(self) -> Iterator[tuple[str, "Table"]]:
        """Each source that has rows, with its own table."""
        names, codes = coded(self._table["source"], "")
        together = len(names) < 2 or (np.diff(codes) >= 0).all()  # then slices will do, which copy nothing
        table = self._table if together else self._table.take(codes.argsort(kind="stable"))
        ends = np.cumsum(np.bincount(codes)).tolist()
        del codes
        for name, start, end in zip(names, [0, *ends], ends, strict=False):
            yield name, Table(table[start:end], {name: self.runs[name]} if name in self.runs else {})

    def steps(self) -> Playback:
        """The steps of a table of one source: one for each frame that has tracks."""
        return Playback([self._table], "the table")

    def trajectories(self, config: Config = None) -> Rows:
        """A row for each track. The zones are those of `config`, or else the run's."""
        parts = [
            describe_trajectories(table.to_arrow(), self._settings_of(name, config)) for name, table in self.sources()
        ]
        return Rows(pa.concat_tables([TRAJECTORY_SCHEMA.empty_table(), *parts]))

    def crossings(self, config: Config = None) -> Rows:
        """A row for each crossing of the lines of `config`, or else of the run's."""
        rows = [
            vars(crossing) | {"source": name, "class": names[crossing.class_id]}
            for name, events, names in self._counted(config, "lines")
            for crossing in sorted(events.crossings, key=lambda crossing: crossing.time)
        ]
        return Rows(pa.Table.from_pylist(rows, pa.schema(_CROSSING_COLUMNS.items())))

    def visits(self, config: Config = None) -> Rows:
        """A row for each stay in the zones of `config`, or else of the run's."""
        rows = [
            vars(visit) | {"source": name, "dwell": visit.dwell, "class": names[visit.class_id]}
            for name, events, names in self._counted(config, "zones")
            for visit in sorted(events.visits, key=lambda visit: visit.start)
        ]
        return Rows(pa.Table.from_pylist(rows, pa.schema(_VISIT_COLUMNS.items())))

    def flows(self, config: Config = None) -> Rows:
        """How often each line or zone was someone's next, after each other."""
        rows = [
            dict(zip(_FLOW_COLUMNS, (name, *pair, count), strict=True))
            for name, events, _ in self._counted(config, "lines", "zones")
            for pair, count in count_flows(*events).most_common()
        ]
        return Rows(pa.Table.from_pylist(rows, pa.schema(_FLOW_COLUMNS.items())))

    def _counted(self, config: Config, *needed: str) -> Iterator[tuple[str, Events, dict[int, str]]]:
        for name, table in self.sources():
            steps, settings = table.steps(), self._settings_of(name, config)
            if not any(getattr(settings.counting, kind) for kind in needed):
                raise SettingsError(f"{name} was tracked without {' or '.join(needed)}; give them as the config")
            counter = Counter(settings, steps.class_names)
            counter.shifts = shifts_in(self.runs.get(name, {}), settings.counting)
            yield name, counter.count_rows(steps.rows()), steps.class_names

    def _settings_of(self, source: str, config: Config) -> Settings:
        return load_settings(counting_of(self.runs.get(source, {})), config)


@dataclass
class _Described:
    source_name: str
    class_names: Any
    run: dict[str, Any]

    def summary(self) -> dict[str, Any]:
        return self.run


def counting_of(summary: Mapping[str, Any]) -> Config:
    """The lines, zones and masks that a run tracked with."""
    return {"counting": summary.get("settings", {}).get("counting")}


def read(paths: Inputs | Any, *, fps: float | None = None, frame_size: tuple[int, int] | None = None) -> Table:
    """Load tracks from a file, a glob, a list, a folder's Parquet files, a dataframe or an Arrow table.

    MOTChallenge text holds no times or frame size: they come from `fps` and `frame_size`, or from a seqinfo.ini
    beside it, and are otherwise null.
    """
    source = load_settings({"source": {"fps": fps, "size": frame_size}}).source
    if hasattr(paths, "__arrow_c_stream__"):
        return Table(tracks_in(pa.table(paths), source), paths.runs if isinstance(paths, Table) else None)
    parts, runs, owners = [SCHEMA.empty_table()], {}, dict[str, Path]()
    for name, path in find_files(paths, lambda path: path.suffix.lower() == ".parquet", "Parquet").items():
        saved = SavedTracks(path, source, name)
        table = pa.concat_tables([parts[0], *saved.parts()])
        for held in table["source"].unique().to_pylist():
            if owners.setdefault(held, path) != path:
                raise SourceError(f"{owners[held]} and {path} both hold tracks of '{held}'; read them one at a time")
        parts.append(table)
        if "source" in saved.summary:
            runs[saved.summary["source"]] = saved.summary
    return calibrated(Table(pa.concat_tables(parts), runs))


def collect(steps: Iterable[Step], run: Described) -> Table:
    remaining, batches, finished = iter(steps), [], list[FinishedTrack]()

    def rows_of(step: Step) -> TrackRows:
        finished.extend(step.finished)
        return TrackRows.of(step)

    while part := list(map(rows_of, itertools.islice(remaining, _FRAMES_AT_ONCE))):
        batches.append(batch_of(TrackRows.joined(part), run))
    return calibrated(Table(pa.Table.from_batches(batches, SCHEMA), {run.source_name: run.summary()}, finished))


def calibrated(table: Table) -> Table:
    """With metres, if one of its runs had a floor."""
    floors = (
        run.get("settings", {}).get("counting", {}).get("floor") for run in table.runs.values() if run.get("tracks")
    )
    return table.on_floor() if any(floors) else table
