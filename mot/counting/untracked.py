"""Noticing that things move across a line while nothing is tracked there, which means that the counts are too low."""

from dataclasses import dataclass

import numpy as np

from mot.config.counting import CountingSettings
from mot.core.geometry import centres
from mot.core.records import Array, Step
from mot.counting.places import PlacedLine

_BAND = 0.25  # of the frame's shorter side, on each side of the line
_LEAST_MOVING, _MOST_MOVING = 0.004, 0.6  # shares of the frame; more is a change of light, or of the camera's aim
_LEAST_DEPTH = 0.2  # of the band
_LEAST_PASSAGES = 3


@dataclass
class _Episode:
    """An unbroken spell of movement near one line."""

    side: int = 0
    passages: int = 0
    tracked: bool = False


class UntrackedMotion:
    def __init__(self, settings: CountingSettings) -> None:
        self._lines = settings.lines
        self._episodes = {line.name: _Episode() for line in settings.lines}
        self._untracked, self._tracked = dict.fromkeys(self._episodes, 0), dict.fromkeys(self._episodes, 0)

    def observe(self, moving: Array, step: Step) -> None:
        """`moving` is a mask of the cells that changed since the last call."""
        size = step.frame.size
        if not self._lines or size is None or moving.mean() > _MOST_MOVING:
            return
        cells = (np.argwhere(moving)[:, ::-1] + 0.5) / moving.shape[::-1]
        boxes, band = step.tracks.boxes, _BAND * min(size)
        for line in self._lines:
            placed, episode = PlacedLine(line, size), self._episodes[line.name]
            depths = placed.depth(*cells.T)[placed.spans(*cells.T)] / band
            depths = depths[np.abs(depths) < 1]
            reach = band + (boxes[:, 2:] - boxes[:, :2]).max(axis=1, initial=0) / 2
            episode.tracked |= bool((np.abs(placed.depth(*(centres(boxes) / size).T)) < reach).any())
            if len(depths) < _LEAST_MOVING * moving.size:
                (self._tracked if episode.tracked else self._untracked)[line.name] += min(episode.passages, 1)
                self._episodes[line.name] = _Episode()
            elif abs(middle := float(depths.mean())) > _LEAST_DEPTH:
                episode.passages += episode.side * middle < 0
                episode.side = int(np.sign(middle))

    def warnings(self) -> list[str]:
        """A sentence for each line at which most of the movement went untracked."""
        return [
            f"Something moved across '{name}' {count} times with nobody tracked there, so its counts may be too low. "
            "People there may be too small, too dark or hidden; see the guide to placing the camera."
            for name, count in self._untracked.items()
            if count >= max(_LEAST_PASSAGES, self._tracked[name])
        ]
