"""Giving a track a box in the frames where it was not seen."""

from dataclasses import replace

import numpy as np

from mot.core.records import Array, Origin
from mot.core.timing import TIME_SLACK
from mot.refining.joining import end_of
from mot.refining.trajectories import Trajectory

LEAD_SECONDS = 0.2
_MAX_FPS = 1000  # frame numbers that rise faster than this are not frames to fill


def fill(track: Trajectory, timeline: tuple[Array, Array], max_gap: float) -> list[Trajectory]:
    """The track's unbroken stretches, with straight lines through the gaps of up to `max_gap` seconds."""
    seconds, frames = np.diff(track.times), np.diff(track.frames)
    breaks = np.flatnonzero((frames > 1) & ((seconds > max_gap) | (frames > seconds * _MAX_FPS))) + 1
    return [_filled(track.select(rows), timeline) for rows in np.split(np.arange(len(track)), breaks)]


def lead_in(track: Trajectory, timeline: tuple[Array, Array], size: tuple[int, int] | None) -> Trajectory:
    """A track is first reported at its second detection, so it is continued a moment into the past."""
    earlier = slice(*np.searchsorted(timeline[1], track.times[0] - np.array([LEAD_SECONDS + TIME_SLACK, 0])))
    frames, times = timeline[0][earlier], timeline[1][earlier]
    values = track.values[0] + np.outer(times - track.times[0], [*end_of(track, 0)["velocity"], 0, 0])
    inside = ((values[:, :2] > 0) & (values[:, :2] < (size or np.inf))).all(axis=1)
    lead = replace(track.select(np.zeros(len(frames), int)), frames=frames, times=times, values=values).select(inside)
    lead.origins[:], lead.evidence[:] = Origin.PREDICTED, np.nan
    return Trajectory.joined([lead, track])


def _filled(track: Trajectory, timeline: tuple[Array, Array]) -> Trajectory:
    frames = np.arange(track.frames[0], track.frames[-1] + 1)
    nearby = slice(np.searchsorted(timeline[0], frames[0]), np.searchsorted(timeline[0], frames[-1], side="right"))
    times = np.interp(frames, timeline[0][nearby], timeline[1][nearby])
    whole = track.select(np.searchsorted(track.frames, frames, side="right") - 1)  # each takes the row before it
    added = whole.frames != frames
    whole.origins[added], whole.evidence[added] = Origin.INTERPOLATED, np.nan
    whole.values[added] = np.column_stack([np.interp(times[added], track.times, c) for c in track.values.T])
    return replace(whole, frames=frames, times=times)
