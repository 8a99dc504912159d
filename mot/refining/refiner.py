"""The offline pass: join, drop, fill, smooth."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from mot.config.settings import Settings
from mot.core.records import Origin
from mot.core.timing import TIME_SLACK
from mot.networks.lstm import LstmWeights
from mot.refining.bidirectional import correct_with_lstm
from mot.refining.filling import fill, lead_in
from mot.refining.joining import join
from mot.refining.rts import smooth_with_rts
from mot.refining.track_log import TrackLog
from mot.refining.trajectories import Trajectory

_COASTING_SECONDS = 0.15
_BATCH_ROWS = 50_000


class Refiner:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings.refine
        self._weights = LstmWeights(settings.smoother.weights) if settings.refine.smoother == "lstm" else None

    def refine(self, log: TrackLog) -> Iterator[list[Trajectory]]:
        """Batches of whole tracks, in the order of their starts. Mistakes in the log surface at once."""
        return map(self.smooth, self.repair(log))

    def repair(self, log: TrackLog) -> Iterator[list[Trajectory]]:
        """As unbroken stretches; those of one target share an id."""
        pieces = (_without_coasting(track) for track in map(log.trajectory, log.ids()) if track.measured.any())
        return self._batches(log, join(pieces, log.similarity, self._settings.join_seconds))

    def smooth(self, tracks: list[Trajectory]) -> list[Trajectory]:
        if self._settings.smoother == "linear":
            return tracks
        values = list(map(smooth_with_rts, tracks))
        values = correct_with_lstm(tracks, values, self._weights) if self._weights else values
        return [replace(track, values=smoothed) for track, smoothed in zip(tracks, values, strict=True)]

    def _batches(self, log: TrackLog, chains: list[list[int]]) -> Iterator[list[Trajectory]]:
        timeline, batch, rows = log.timeline(), list[Trajectory](), 0
        for chain in chains:
            track = Trajectory.joined([_without_coasting(log.trajectory(identity)) for identity in chain])
            if np.ptp(track.times) + TIME_SLACK >= self._settings.min_seconds:
                batch += fill(lead_in(track, timeline, log.size), timeline, self._settings.fill_seconds)
                rows += len(track)
            if rows >= _BATCH_ROWS:
                yield batch
                batch, rows = [], 0
        if batch:
            yield batch


def _without_coasting(track: Trajectory) -> Trajectory:
    """Boxes predicted long after the last measurement are worse than those that filling will put in their place."""
    measured_at = np.maximum.accumulate(np.where(track.measured, track.times, -np.inf))
    return track.select((track.origins != Origin.PREDICTED) | (track.times - measured_at <= _COASTING_SECONDS))
