"""Detections read from a MOTChallenge det.txt, in place of a detector."""

from collections.abc import Generator
from pathlib import Path

import numpy as np

from mot.config.settings import SourceSettings
from mot.core.records import Detections, Frame
from mot.errors import SettingsError, SourceError
from mot.formats.mot_challenge import read_mot_challenge, sequence_of
from mot.networks.files import sha256_of

MAX_FRAME = 50_000_000


class ReplayedDetections:
    """Rows of frame (from 1), id (ignored), left, top, width, height and, optionally, score."""

    def __init__(self, path: Path) -> None:
        rows = read_mot_challenge(path)
        frames = rows.frames
        wrong = frames[~((frames >= 1) & (frames <= MAX_FRAME) & (frames == np.round(frames)))]
        if len(wrong):
            raise SourceError(f"{path} has the frame number {wrong[0]:g}; frames count from 1 to {MAX_FRAME:,}")
        order = np.argsort(frames, kind="stable")
        self.path, self.name, self.sha256 = path, path.name, sha256_of(path)
        self._frames, self._boxes = frames[order], rows.boxes[order]
        self._scores = np.ones(len(frames)) if rows.scores is None else rows.scores[order]
        self.last_frame = int(self._frames.max(initial=0))

    def at_frame(self, index: int) -> Detections:
        start, end = np.searchsorted(self._frames, [index + 1, index + 2])
        return Detections(self._boxes[start:end], self._scores[start:end])


class BlankFrames:
    """The source of a replay without video: frames that have a time and no picture."""

    live = False

    def __init__(self, replay: ReplayedDetections, settings: SourceSettings) -> None:
        info = sequence_of(replay.path)
        fps, self._size = settings.fps or info.fps, settings.size or info.size
        if fps is None:
            raise SettingsError(f"the frame rate of {replay.path} is unknown; give --fps, or the video as --source")
        self.name, self.files, self._fps = str(replay.path), [replay.path], fps
        self.length: int | None = max(replay.last_frame, info.length or 0)
        if not self.length:
            raise SourceError(f"{replay.path} holds no detections")

    def frames(self) -> Generator[Frame, None, None]:
        for index in range(self.length or 0):
            yield Frame(None, index / self._fps, index, self._size)

    def close(self) -> None:
        """The file was read whole at the start."""
