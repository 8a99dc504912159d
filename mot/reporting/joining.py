"""Counting one camera's consecutive tables of tracks as one recording, so that nobody is lost or doubled at a cut."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, tzinfo
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa

from mot.config.settings import Settings
from mot.core.quality import MAX_GAP, Stretch, Verdict, with_frame
from mot.core.rows import TrackRows
from mot.core.timing import LONGEST_OVERLAP, NAME_SLACK
from mot.counting.counter import Counter
from mot.counting.shifts import Shift, shifts_in
from mot.formats.playback import Playback
from mot.reporting.footprints import Footprints
from mot.reporting.recording import Recording
from mot.reporting.timeline import Dated, instants_of


@dataclass(frozen=True)
class Tracked:
    recording: Recording  # not yet counted
    parts: Callable[[], Iterable[pa.Table]]
    settings: Settings
    summary: Mapping[str, Any]
    span: tuple[float, float]  # of its frames, in its own time
    origin: float = 0.0  # the Unix time of its time 0

    @property
    def begins(self) -> float:
        return self.origin + self.span[0]

    @property
    def ends(self) -> float:
        return self.origin + self.span[1]


def counted_together(tracked: Sequence[Tracked], zone: tzinfo) -> list[Recording]:
    chains: dict[object, list[list[Tracked]]] = {}
    for each in sorted(_on_the_clock(tracked, zone), key=lambda each: each.begins):
        own = chains.setdefault((each.recording.camera, each.recording.counting), [])
        if own and _carries_on(own[-1][-1], each):
            own[-1].append(each)
        else:
            own.append([each])
    return [_recount(chain) for own in chains.values() for chain in own]


def _carries_on(earlier: Tracked, later: Tracked) -> bool:
    """Two that begin together are one recording given twice, or two cameras, and are refused later."""
    overlap = earlier.ends - later.begins
    return -MAX_GAP <= overlap <= (LONGEST_OVERLAP if later.origin > earlier.origin else NAME_SLACK)


def _on_the_clock(tracked: Sequence[Tracked], zone: tzinfo) -> list[Tracked]:
    """Those that may lie in either of the two hours of a change of clocks are named, and left out."""
    cameras: dict[str | None, list[tuple[Tracked, Dated]]] = {}
    for each in tracked:
        start = each.recording.start or each.recording.started_at(zone)  # the latter raises the error
        written = (each.summary.get("clip_stamp") or (0, 0))[1]
        dated = Dated(each.summary["source"], start, partial(float, each.span[1]), written)  # type: ignore[arg-type]
        cameras.setdefault(each.recording.camera, []).append((each, dated))
    placed, unclear = [], []
    for own in cameras.values():
        for (each, _), origin in zip(own, instants_of([dated for _, dated in own], zone), strict=True):
            if origin is None:
                unclear.append(each)
            else:
                recording = replace(each.recording, start=datetime.fromtimestamp(origin, UTC))
                placed.append(replace(each, recording=recording, origin=origin))
    if unclear and not placed:
        unclear[0].recording.started_at(zone)
    if unclear:
        names = ", ".join(each.recording.name for each in unclear)
        logging.getLogger("mot").warning("Left out, as they began in the hour that came twice in %s: %s", zone, names)
    return placed


def _recount(chain: Sequence[Tracked]) -> Recording:
    """What a recording repeats of the one before it counts once."""
    first, names, shifts = chain[0], dict[int, str](), list[Shift]()
    pieces, stretches, reached = [], list[Stretch](), -np.inf
    for each in chain:
        lead = each.origin - first.origin
        new_from = reached if reached - (lead + each.span[0]) > NAME_SLACK else -np.inf
        pieces.append((each, lead, new_from))
        own = [Shift(each.span[0]), *shifts_in(each.summary, each.settings.counting)]
        shifts += [shift._replace(time=max(shift.time + lead, reached)) for shift in own]
        if stretches and 0 < lead + each.span[0] - reached <= NAME_SLACK:  # the names' rounding makes no gap
            stretches[-1] = stretches[-1]._replace(end=lead + each.span[0])
        if stretches and each.recording.stretches and (since := each.summary.get("fault_since")) is not None:
            fault = Verdict(*each.recording.stretches[0][2:], since + lead)
            stretches[-1:] = filter(None, with_frame(stretches[-1], stretches[-1].end, fault))
        moved = (stretch.later(lead) for stretch in each.recording.stretches or ())
        stretches += [s._replace(start=max(s.start, reached)) for s in moved if s.end > max(s.start, reached)]
        reached = max(reached, lead + each.span[1])

    def parts() -> Iterator[TrackRows]:
        latest, ids_before, highest, frames_before, before = 0.0, 0, 0, 0, None
        for each, lead, new_from in pieces:
            # Unless the tracker carried on, ids start over. They are made new, and linked by their paths.
            ids_before = ids_before if before and each.summary.get("follows") == before else highest + 1
            last_frame, before = 0, each.summary["source"]
            for rows in Playback(each.parts(), each.recording.name, each.settings.source.size, names).rows():
                if len(rows := rows.select(rows.times + lead >= new_from)):
                    times, first_seen = np.maximum(rows.times + lead, latest), rows.first_seen + (lead, 0, 0)
                    ids, frames = rows.ids + ids_before, rows.frames + frames_before
                    yield replace(rows, frames=frames, times=times, ids=ids, first_seen=first_seen)
                    highest, last_frame, latest = max(highest, ids.max()), rows.frames[-1], times[-1]
            frames_before += last_frame + 1

    footprints, counter = Footprints(first.settings.counting), Counter(first.settings, names)
    counter.shifts = shifts if any(shift.matters for shift in shifts) else ()
    events = counter.count_rows(map(footprints.add, parts()))
    return replace(
        first.recording,
        name=first.recording.name + f" to {chain[-1].recording.name}" * (len(chain) > 1),
        stretches=None if any(each.recording.stretches is None for each in chain) else stretches,
        crossings=events.crossings,
        visits=events.visits,
        footprints=footprints,
        class_names=names,
    )
