"""A bank of small patches around labelled targets. It stands in for the frames, which would not fit in memory."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from mot.core.geometry import areas, clip, sizes
from mot.core.records import Array
from mot.errors import SourceError
from mot.training.datasets import Footage

MAX_PATCHES = 200_000
CLEAR = 0.6  # the visibility from which a patch shows its own target well
_MIN_SIDE = 8
_HELD_BACK_EVERY = 10


@dataclass(frozen=True)
class Identity:
    """One target's patches in time order, with its box's size and visibility in each."""

    footage: int
    kind: str
    patches: list[Array]
    times: Array
    sizes: Array
    visibility: Array

    @property
    def clear(self) -> Array:
        return np.flatnonzero(self.visibility >= CLEAR)


def collect_identities(
    footage: Iterable[Footage], cut: Callable[[Array, Array], Array], min_visibility: float, interval: float = 0.11
) -> list[Identity]:
    """`cut` makes the patches of a frame's boxes, and `interval` is the seconds between the frames kept."""
    identities, total = [], 0
    for number, item in enumerate(footage):
        labels = item.labels()
        labels = labels[(sizes(labels["box"]).min(axis=1) >= _MIN_SIDE) & np.isfinite(labels["box"]).all(axis=1)]
        seen: dict[int, list[tuple[Array, float, Array, float]]] = {}
        due = 0.0
        for frame in item.frames():
            rows = labels[labels["frame"] == frame.index]
            if frame.time < due or not len(rows) or frame.image is None or frame.size is None:
                continue
            due = frame.time + interval
            visibility = np.minimum(rows["visibility"], areas(clip(rows["box"], frame.size)) / areas(rows["box"]))
            rows, visibility = rows[visibility >= min_visibility], visibility[visibility >= min_visibility]
            patches = cut(frame.image, rows["box"])
            for row, patch, visible in zip(rows, patches, visibility, strict=True):
                seen.setdefault(int(row["id"]), []).append((patch, frame.time, sizes(row["box"]), visible))
            total += len(rows)
            if total > MAX_PATCHES:
                raise SourceError(f"the footage gives more than the limit of {MAX_PATCHES:,} patches; name less of it")
        for views in seen.values():
            images, times, box_sizes, visibilities = zip(*views, strict=True)
            identities.append(
                Identity(number, item.kind, list(images), np.array(times), np.array(box_sizes), np.array(visibilities))
            )
    return [identity for identity in identities if len(identity.clear)]


def only_clips(identities: list[Identity]) -> bool:
    return all(identity.kind == "clip" for identity in identities)


def hold_back(identities: list[Identity]) -> tuple[list[Identity], list[Identity]]:
    """Those to train on, and every tenth of those seen in video, to score on.

    In clips alone, neighbouring tracks are often one person, so each clip's last fifth is held back instead.
    """
    moving = [identity for identity in identities if len(identity.clear) > 1]
    if len(moving) < 4:
        raise SourceError(f"training needs at least 4 targets that are seen in video; the footage has {len(moving)}")
    held = moving[:: min(_HELD_BACK_EVERY, len(moving) // 2)]
    if only_clips(identities):
        in_order = sorted(moving, key=lambda identity: (identity.footage, identity.times[0]))
        clips = (list(group) for _, group in groupby(in_order, lambda identity: identity.footage))
        held = [identity for group in clips if len(group) > 3 for identity in group[-max(len(group) // 5, 2) :]] or held
    excluded = {id(identity) for identity in held}
    return [identity for identity in identities if id(identity) not in excluded], held


def draw_weights(identities: list[Identity], shares: dict[str, float]) -> Array:
    """The chance of drawing each identity: its kind's share, with longer tracks drawn somewhat more often."""
    weights = np.sqrt([len(identity.clear) for identity in identities])
    kinds = np.array([identity.kind for identity in identities])
    for kind in np.unique(kinds):
        weights[kinds == kind] *= shares[kind] / weights[kinds == kind].sum()
    return weights / weights.sum()
