"""The recordings that a camera is adapted on: checking them, and sampling them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from mot.core.records import Array, Frame
from mot.errors import SourceError
from mot.training.datasets import frames_of
from mot.training.teacher import Taught
from mot.video.sources import list_videos, open_source

MAX_FRAMES = 250_000
_LEAST_SECONDS = 6.0


def check_enough(taught: Mapping[Path, Taught]) -> None:
    if (seconds := sum(each.steps[-1].frame.time for each in taught.values())) < _LEAST_SECONDS:
        raise SourceError(
            f"{seconds:.0f} s of footage is too little to learn from and check on; give a few busy minutes"
        )
    if not any(len(step.tracks) for each in taught.values() for step in each.steps):
        raise SourceError("nobody was found moving in this footage; give a few busy minutes, or some --labels")


def frames_from(video: Path, index: int) -> Iterator[Frame]:
    return (frame for frame in frames_of(video) if frame.index >= index)


def keeping_scenes(frames: Iterable[Frame], scenes: list[Frame], length: int) -> Iterator[Frame]:
    """Passes the frames on, and keeps some twenty of the first `length` in `scenes`."""
    for frame in frames:
        if frame.index <= length and frame.index % (length // 20 + 1) == 0:
            scenes.append(frame)
        yield frame


def open_videos(inputs: Sequence[Path]) -> dict[Path, int | None]:
    """Each video and its length. All are opened now, so that a bad one fails before any work."""
    lengths = {}
    for path in inputs:
        if not (videos := list_videos(path) if path.is_dir() else [path]):
            raise SourceError(f"the folder '{path}' holds no videos")
        for video in videos:
            with closing(open_source(video)) as source:
                lengths[video] = source.length
    if (total := sum(length or 0 for length in lengths.values())) > MAX_FRAMES:
        raise SourceError(
            f"the videos have {total:,} frames, over the limit of {MAX_FRAMES:,}; busy minutes are enough"
        )
    return lengths


def sample_stretches(labels: Array, most: int) -> Array:
    """Whole stretches, drawn at random, of at most that many boxes together."""
    identities, track = np.unique(labels["id"], return_inverse=True)
    rank = np.random.default_rng(0).permutation(len(identities))[track]
    return labels[np.sort(np.argsort(rank, kind="stable")[:most])]
