"""A bank of small patches around labelled targets. It stands in for the frames, which would not fit in memory."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from mot.crops import cut_crops
from mot.errors import SourceError
from mot.geometry import areas, clip, sizes
from mot.records import Array
from mot.training.datasets import Footage

MAX_PATCHES = 200_000
CLEAR = 0.6  # the visibility from which a patch shows its own target well
_INTERVAL = 0.11  # seconds between the frames kept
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
    footage: Iterable[Footage], region_of: Callable[[Array], Array], size: tuple[int, int], min_visibility: float
) -> list[Identity]:
    identities, total = [], 0
    for number, item in enumerate(footage):
        labels = item.labels()
        labels = labels[(sizes(labels[:, 2:6]).min(axis=1) >= _MIN_SIDE) & np.isfinite(labels).all(axis=1)]
        seen: dict[int, list[tuple[Array, float, Array, float]]] = {}
        due = 0.0
        for frame in item.frames():
            rows = labels[labels[:, 0] == frame.index]
            if frame.time < due or not len(rows) or frame.image is None or frame.size is None:
                continue
            due = frame.time + _INTERVAL
            visibility = np.minimum(rows[:, 6], areas(clip(rows[:, 2:6], frame.size)) / areas(rows[:, 2:6]))
            rows, visibility = rows[visibility >= min_visibility], visibility[visibility >= min_visibility]
            patches = cut_crops(frame.image, region_of(rows[:, 2:6]), size)
            for row, patch, visible in zip(rows, patches, visibility, strict=True):
                seen.setdefault(int(row[1]), []).append((patch, frame.time, sizes(row[2:6]), visible))
            total += len(rows)
            if total > MAX_PATCHES:
                raise SourceError(f"the footage gives more than the limit of {MAX_PATCHES:,} patches; name less of it")
        for views in seen.values():
            images, times, box_sizes, visibilities = zip(*views, strict=True)
            identities.append(
                Identity(number, item.kind, list(images), np.array(times), np.array(box_sizes), np.array(visibilities))
            )
    return [identity for identity in identities if len(identity.clear)]


def hold_back(identities: list[Identity]) -> tuple[list[Identity], list[Identity]]:
    """Those to train on, and every tenth of those seen in video, to score on."""
    moving = [identity for identity in identities if len(identity.clear) > 1]
    if len(moving) < 4:
        raise SourceError(f"training needs at least 4 targets that are seen in video; the footage has {len(moving)}")
    held = moving[:: min(_HELD_BACK_EVERY, len(moving) // 2)]
    excluded = {id(identity) for identity in held}
    return [identity for identity in identities if id(identity) not in excluded], held


def draw_weights(identities: list[Identity], shares: dict[str, float]) -> Array:
    """The chance of drawing each identity: its kind's share, with longer tracks drawn somewhat more often."""
    weights = np.sqrt([len(identity.clear) for identity in identities])
    kinds = np.array([identity.kind for identity in identities])
    for kind in np.unique(kinds):
        weights[kinds == kind] *= shares[kind] / weights[kinds == kind].sum()
    return weights / weights.sum()
