"""The table of tracks, of one source or many."""

import itertools
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from mot.config.loading import Config, load_settings
from mot.config.settings import Settings
from mot.core.finding import Inputs, find_files
from mot.core.records import Step
from mot.core.rows import TrackRows
from mot.counting.counter import Counter
from mot.errors import SettingsError, SourceError
from mot.formats.parquet import SCHEMA, batch_of
from mot.formats.playback import Playback, coded
from mot.formats.reading import SavedTracks
from mot.formats.table import Described
from mot.tables.rows import Rows
from mot.tables.trajectories import TRAJECTORY_SCHEMA, describe_trajectories

_FRAMES_AT_ONCE = 2000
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
        rows = []
        for name, table in self.sources():
            steps = table.steps()
            counter = Counter(self._settings_of(name, config), steps.class_names)
            if not counter.lines:
                raise SettingsError(f"{name} was tracked without lines; give them as the config")
            for crossing in sorted(counter.count_rows(steps.rows()).crossings, key=lambda crossing: crossing.time):
                rows.append(vars(crossing) | {"source": name, "class": steps.class_names[crossing.class_id]})
        return Rows(pa.Table.from_pylist(rows, pa.schema(_CROSSING_COLUMNS.items())))

    def _settings_of(self, source: str, config: Config) -> Settings:
        return load_settings(counting_of(self.runs.get(source, {})), config)


def counting_of(summary: Mapping[str, Any]) -> Config:
    """The lines, zones and masks that a run tracked with."""
    return {"counting": summary.get("settings", {}).get("counting")}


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
    rows, batches = map(TrackRows.of, steps), []
    while part := list(itertools.islice(rows, _FRAMES_AT_ONCE)):
        batches.append(batch_of(TrackRows.joined(part), run))
    return Table(pa.Table.from_batches(batches, SCHEMA), {run.source_name: run.summary()})
