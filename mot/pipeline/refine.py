"""`mot.refine`: refining tracks that were recorded earlier, by any tracker."""

from collections.abc import Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import pyarrow as pa

from mot.appearance.loading import load_embedder
from mot.appearance.similarity import unit_vectors
from mot.config.loading import Config, load_settings
from mot.core.geometry import occlusion
from mot.core.records import Origin, Step
from mot.counting.counter import Counter
from mot.errors import SettingsError, SourceError
from mot.formats.parquet import SCHEMA
from mot.refining.refiner import Refiner
from mot.refining.trajectories import TrackLog
from mot.tables.tracks import Table, collect, read
from mot.video.sources import open_source

_EMBED_SECONDS = 0.3


def refine(tracks: Table | str | Path, config: Config = None, *, video: str | Path | None = None) -> Table:
    """Join broken tracks, drop stray fragments, fill gaps and smooth.

    Saved tracks hold no appearance. Without the `video` that they came from, they are joined by motion alone.
    """
    source = load_settings(config).source
    table = tracks if isinstance(tracks, Table) else read(tracks, fps=source.fps, frame_size=source.size)
    refinements = [Refinement(name, part, config, video) for name, part in sources_of(table, only_one=bool(video))]
    parts = [collect(each.steps(), each) for each in refinements]
    runs = table.runs | {name: run for part in parts for name, run in part.runs.items()}
    return Table(pa.concat_tables([SCHEMA.empty_table(), *(part.to_arrow() for part in parts)]), runs)


def sources_of(table: Table, only_one: bool) -> list[tuple[str, Table]]:
    sources = list(table.sources())
    if only_one and len(sources) > 1:
        raise SettingsError(f"the tracks are of {len(sources)} sources; take one at a time")
    return sources


class Refinement:
    """One source's refined steps, counted against the lines of `config`, or else of the run that tracked it."""

    def __init__(self, name: str, table: Table, config: Config, video: str | Path | None) -> None:
        self._earlier = table.runs.get(name, {})
        self.settings = load_settings(table.counting_of(name), config, {"refine": {"enabled": True}})
        refiner, self._log, playback = Refiner(self.settings), TrackLog(), table.steps()
        for step in playback:
            self._log.add(step)
        if video:
            self._embed(iter(table.steps()), video)
        self.source_name, self.counter = name, Counter(self.settings, playback.class_names)
        self.class_names: Mapping[int, str] = playback.class_names
        self._tracks = refiner.refine(self._log)

    def steps(self) -> Iterator[Step]:
        return self.counter.counted(self._log.steps(self._tracks))

    def summary(self) -> dict[str, Any]:
        changed = self.settings.model_dump(mode="json", include={"refine", "counting"})
        figures = {"tracks": len({track.id for track in self._tracks}), "counts": self.counter.totals()}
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
