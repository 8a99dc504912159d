"""Detections read from a file, in place of a detector."""

from collections.abc import Generator
from pathlib import Path

import numpy as np

from mot.config.settings import SourceSettings
from mot.core.records import Detections, Frame
from mot.errors import SettingsError, SourceError
from mot.formats.boxes import sequence_of
from mot.networks.files import sha256_of

MAX_FRAME = 50_000_000


class ReplayedDetections:
    """Boxes with their frames and, optionally, scores and classes. Ids are ignored."""

    def __init__(self, path: Path, size: tuple[int, int] | None = None) -> None:
        from mot.formats.reading import read_rows  # pyarrow is slow to import

        rows = read_rows(path, size).considered()
        if rows.frames.max(initial=0) >= MAX_FRAME:
            raise SourceError(f"{path} has the frame number {rows.frames.max() + 1}; frames count up to {MAX_FRAME:,}")
        rows = rows.select(np.argsort(rows.frames, kind="stable"))
        self._runs = set(rows.frames.tolist()) if "detector_run" in rows.columns else None
        last_anchor = rows.columns.get("anchor", np.empty(0))[-1:].tolist()
        self.by_head, self.slanted = "head" in last_anchor, "centre" in last_anchor
        self.length = int(rows.frames.max(initial=-1)) + 1
        rows = rows if self._runs is None else rows.select(np.flatnonzero(rows.boxes.any(axis=1)))
        self.path, self.name, self.sha256 = path, path.name, sha256_of(path)
        self._frames, self._boxes = rows.frames, rows.boxes
        scores = rows.columns.get("score")
        self._scores = np.ones(len(rows.frames)) if scores is None or np.isnan(scores).all() else scores
        names = [name or "0" for name in rows.columns.get("class", ["0"] * len(rows.frames))]
        known, self._classes = np.unique(np.array(names, str), return_inverse=True)
        self.names = dict(enumerate(known.tolist()))
        if all(map(str.isdecimal, self.names.values())):  # numbers stay as they are
            self.names, self._classes = {}, known.astype(int)[self._classes]

    def ran_on(self, index: int) -> bool:
        return self._runs is None or index in self._runs

    def at_frame(self, index: int) -> Detections:
        rows = slice(*np.searchsorted(self._frames, [index, index + 1]))
        return Detections(self._boxes[rows], self._scores[rows], self._classes[rows])


class BlankFrames:
    """The source of a replay without video: frames that have a time and no picture."""

    live = rate_guessed = False

    def __init__(self, replay: ReplayedDetections, settings: SourceSettings) -> None:
        info = sequence_of(replay.path)
        fps, self._size = settings.fps or info.fps, settings.size or info.size
        if fps is None:
            raise SettingsError(f"the frame rate of {replay.path} is unknown; give --fps, or the video as --source")
        self.name, self.files, self._fps = str(replay.path), [replay.path], fps
        self.length: int | None = max(replay.length, info.length or 0)
        if not self.length:
            raise SourceError(f"{replay.path} holds no detections")

    def frames(self) -> Generator[Frame, None, None]:
        for index in range(self.length or 0):
            yield Frame(None, index / self._fps, index, self._size)

    def close(self) -> None:
        """The file was read whole at the start."""
