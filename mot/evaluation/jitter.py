"""Pairing trajectories with labels, and how far their accelerations differ."""

from collections.abc import Sequence

import numpy as np

from mot.core.assignment import assign, gated
from mot.core.geometry import boxes_around, centres_and_sizes, iou
from mot.core.records import Array
from mot.refining.trajectories import Trajectory

_MATCH_IOU, _LOOSE_IOU = 0.5, 0.2


def label_trajectories(tracks: Sequence[Trajectory], labels: Array) -> list[Array]:
    """For each track, rows of the label's identity, centre and size; NaN where it has no label.

    `labels` holds `LABEL` records. Between two matches, a track keeps the earlier one's label
    for as long as it overlaps it at all.
    """
    if not tracks:
        return []
    everything = Trajectory.joined(tracks)
    boxes = boxes_around(everything.values[:, :2], everything.values[:, 2:])
    owners = np.repeat(np.arange(len(tracks)), [len(track) for track in tracks])
    found, identity = np.full((len(boxes), 5), np.nan), np.full(len(tracks), np.nan)
    for frame in np.unique(everything.frames):
        rows, present = np.flatnonzero(everything.frames == frame), labels[labels["frame"] == frame]
        overlap = iou(boxes[rows], present["box"])
        same = identity[owners[rows], None] == present["id"]
        mine, theirs = assign(gated(overlap + 0.2 * same, overlap >= np.where(same, _LOOSE_IOU, _MATCH_IOU)))
        identity[owners[rows[mine]]] = present["id"][theirs]
        found[rows[mine]] = np.column_stack([present["id"][theirs], centres_and_sizes(present["box"][theirs])])
    return np.split(found, np.cumsum([len(track) for track in tracks])[:-1])


def acceleration_errors(track: Trajectory, labelled: Array) -> Array:
    """In label heights per frame squared, for each three consecutive frames that share a label."""
    steady = (np.diff(track.frames) == 1) & (np.diff(labelled[:, 0]) == 0)
    error = track.values - labelled[:, 1:]
    corners = np.diff(boxes_around(error[:, :2], error[:, 2:]), 2, axis=0)
    return (np.abs(corners).mean(axis=1) / labelled[1:-1, 4])[steady[1:] & steady[:-1]]
