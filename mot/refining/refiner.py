"""The offline pass: join, drop, fill, smooth."""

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
from mot.refining.trajectories import TrackLog, Trajectory

_COASTING_SECONDS = 0.15


class Refiner:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings.refine
        self._weights = LstmWeights(settings.smoother.weights) if settings.refine.smoother == "lstm" else None

    def refine(self, log: TrackLog) -> list[Trajectory]:
        return [self.smooth(stretch) for stretch in self.repair(log)]

    def repair(self, log: TrackLog) -> list[Trajectory]:
        """Unbroken stretches; those of one target share an id."""
        settings, timeline = self._settings, log.timeline()
        pieces = [_without_coasting(track) for track in log.trajectories() if track.measured.any()]
        tracks = join(pieces, log.similarity, settings.join_seconds)
        lasting = [track for track in tracks if np.ptp(track.times) + TIME_SLACK >= settings.min_seconds]
        started = [lead_in(track, timeline, log.frames[0].size) for track in lasting]
        return [stretch for track in started for stretch in fill(track, timeline, settings.fill_seconds)]

    def smooth(self, track: Trajectory) -> Trajectory:
        if self._settings.smoother == "linear":
            return track
        values = smooth_with_rts(track)
        return replace(track, values=correct_with_lstm(track, values, self._weights) if self._weights else values)


def _without_coasting(track: Trajectory) -> Trajectory:
    """Boxes predicted long after the last measurement are worse than those that filling will put in their place."""
    measured_at = np.maximum.accumulate(np.where(track.measured, track.times, -np.inf))
    return track.select((track.origins != Origin.PREDICTED) | (track.times - measured_at <= _COASTING_SECONDS))
