"""`mot.refine`: refining tracks that were recorded earlier, by any tracker."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from mot.appearance.loading import load_embedder
from mot.appearance.similarity import unit_vectors
from mot.config.loading import Config, load_settings
from mot.core.geometry import occlusion
from mot.core.records import Origin, Step
from mot.core.rows import TrackRows
from mot.counting.counter import Counter, Events
from mot.counting.places import known_size
from mot.errors import SettingsError, SourceError
from mot.formats.parquet import SCHEMA, batch_of
from mot.formats.playback import Playback
from mot.refining.refiner import Refiner
from mot.refining.track_log import TrackLog
from mot.tables.tracks import Table, calibrated, counting_of, read
from mot.video.sources import open_source

_EMBED_SECONDS = 0.3


def refine(tracks: Table | str | Path, config: Config = None, *, video: str | Path | None = None) -> Table:
    """Join broken tracks, drop stray fragments, fill gaps and smooth.

    Saved tracks hold no appearance. Without the `video` that they came from, they are joined by motion alone.
    """
    source = load_settings(config).source
    table = tracks if isinstance(tracks, Table) else read(tracks, fps=source.fps, frame_size=source.size)
    if video and len(table.to_arrow()["source"].unique()) > 1:
        raise SettingsError("the tracks are of several sources; with a video, take one at a time")
    batches, runs = [], dict(table.runs)
    for name, part in table.sources():
        refinement = Refinement(name, part.steps, table.runs.get(name, {}), config, video)
        batches += [batch_of(rows, refinement) for rows in refinement.rows()]
        runs[name] = refinement.summary()
    return calibrated(Table(pa.Table.from_batches(batches, SCHEMA), runs))


class Refinement:
    """One source's refined tracks, counted against the lines of `config`, or else of the run that tracked it.

    `play` starts the tracks from their beginning, and `earlier` is the summary of that run. All of them are read and
    checked here, before anything is written.
    """

    def __init__(
        self, name: str, play: Callable[[], Playback], earlier: dict[str, Any], config: Config, video: str | Path | None
    ) -> None:
        self.source_name, self._earlier, self._log, playback = name, earlier, TrackLog(), play()
        self.settings = load_settings(counting_of(earlier), config, {"refine": {"enabled": True}})
        self.class_names: Mapping[int, str] = playback.class_names
        refiner, self.counter = Refiner(self.settings), Counter(self.settings, playback.class_names)
        for rows in playback.rows():
            self._log.add_rows(rows)
        if len(self._log) and (self.counter.lines or self.counter.zones):
            known_size(self._log.size or self.settings.source.size)
        if video:
            self._embed(iter(play()), video)
        self._batches, self._ids = refiner.refine(self._log), set[int]()
        self.tracks_before, self.events = len(self._log.ids()), list[Events]()

    def rows(self) -> Iterator[TrackRows]:
        for rows in self._log.rows(self._batches):
            self._ids.update(np.unique(rows.ids).tolist())
            self.events.append(self.counter.update_rows(rows))
            yield rows
        self.events.append(self.counter.finish())

    def summary(self) -> dict[str, Any]:
        changed = self.settings.model_dump(mode="json", include={"refine", "counting"})
        figures = {"tracks": len(self._ids), "counts": self.counter.totals()}
        return self._earlier | figures | {"settings": self._earlier.get("settings", {}) | changed}

    def _embed(self, steps: Iterator[Step], video: str | Path) -> None:
        embedder, due = load_embedder(self.settings.embedder, self.settings.device), 0.0
        with closing(open_source(video)) as source:
            if source.live:
                raise SettingsError(f"{source.name} is live; give the recording that the tracks came from")
            frames = source.frames()
            for step in steps:
                tracks = step.tracks
                if embedder is None or step.frame.time < due or not (tracks.origins == Origin.DETECTED).any():
                    continue
                frame = next((frame for frame in frames if frame.index >= step.frame.index), None)
                if frame is None or frame.image is None or step.frame.size not in (None, frame.size):
                    raise SourceError(f"the tracks are not of {source.name}: it is shorter, or of another size")
                clear = (tracks.origins == Origin.DETECTED) & (
                    occlusion(tracks.boxes) <= self.settings.embedder.max_cover
                )
                if clear.any():
                    self._log.add_embeddings(
                        tracks.ids[clear], unit_vectors(embedder.embed(frame.image, tracks.boxes[clear]))
                    )
                due = step.frame.time + _EMBED_SECONDS
