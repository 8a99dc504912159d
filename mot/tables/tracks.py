"""The table of tracks, of one source or many."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from mot.config.loading import Config, load_settings
from mot.core.finding import Inputs, find_files
from mot.core.records import Step
from mot.counting.counter import Counter
from mot.errors import SettingsError, SourceError
from mot.formats.parquet import SCHEMA, table_of
from mot.formats.playback import Playback, runs_of
from mot.formats.reading import SavedTracks
from mot.formats.table import Described, rows_of
from mot.tables.rows import Rows
from mot.tables.trajectories import TRAJECTORY_SCHEMA, describe_trajectories

_CROSSING_COLUMNS = {
    "source": "string",
    "time": "float64",
    "line": "string",
    "direction": "string",
    "id": "int64",
    "class": "string",
}


class Table(Rows):
    """A row for each track in each frame. `runs` maps each source to its run's summary, where that is known."""

    def __init__(self, table: pa.Table, runs: Mapping[str, dict[str, Any]] | None = None) -> None:
        super().__init__(table)
        self.runs = dict(runs or {})

    def sources(self) -> Iterator[tuple[str, "Table"]]:
        """Each source that has rows, with its own table."""
        names = self._table["source"].unique()
        codes = pc.index_in(self._table["source"], names).to_numpy()
        order = codes.argsort(kind="stable")
        table = self._table.take(order).combine_chunks()
        for name, span in zip(names.to_pylist(), runs_of(codes[order]), strict=False):
            yield name, Table(table[span], {name: self.runs[name]} if name in self.runs else {})

    def steps(self) -> Playback:
        """The steps of a table of one source: one for each frame that has tracks."""
        return Playback([self._table], "the table")

    def trajectories(self, config: Config = None) -> Rows:
        """A row for each track. The zones are those of `config`, or else the run's."""
        parts = [
            describe_trajectories(table.to_arrow(), load_settings(self.counting_of(name), config))
            for name, table in self.sources()
        ]
        return Rows(pa.concat_tables([TRAJECTORY_SCHEMA.empty_table(), *parts]))

    def crossings(self, config: Config = None) -> Rows:
        """A row for each crossing of the lines of `config`, or else of the run's."""
        rows = []
        for name, table in self.sources():
            steps = table.steps()
            counter = Counter(load_settings(self.counting_of(name), config), steps.class_names)
            if not counter.lines:
                raise SettingsError(f"{name} was tracked without lines; give them as the config")
            for crossing in sorted(counter.count_all(steps).crossings, key=lambda crossing: crossing.time):
                rows.append(vars(crossing) | {"source": name, "class": steps.class_names[crossing.class_id]})
        return Rows(pa.Table.from_pylist(rows, pa.schema(_CROSSING_COLUMNS.items())))

    def counting_of(self, source: str) -> Config:
        """The lines, zones and masks that a source was tracked with."""
        return {"counting": self.runs.get(source, {}).get("settings", {}).get("counting")}


def read(paths: Inputs, *, fps: float | None = None, frame_size: tuple[int, int] | None = None) -> Table:
    """Load tracks from a file, a glob, a list, or a folder's Parquet files.

    MOTChallenge text holds no times or frame size: they come from `fps` and `frame_size`, or from a seqinfo.ini
    beside it, and are otherwise null.
    """
    source = load_settings({"source": {"fps": fps, "size": frame_size}}).source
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
    return Table(pa.concat_tables(parts), runs)


def collect(steps: Iterable[Step], run: Described) -> Table:
    table = table_of(row for step in steps for row in rows_of(step, run))
    return Table(table, {run.source_name: run.summary()})
