"""Counting anyone's tracks across lines and in zones."""

import itertools
import math
import operator
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from mot.config.counting import CountingSettings
from mot.config.loading import Config, load_settings
from mot.core.geometry import boxes_around, sizes
from mot.core.records import Anchor, Array, Crossing, Frame, Origin, Step, Tracks, Visit
from mot.core.rows import TrackRows
from mot.core.state import CounterState, HeldCrossingState
from mot.core.timing import TIME_SLACK
from mot.counting.passages import Passage, Sighting, Stay
from mot.counting.places import PlacedLine, PlacedPolygon, Size, anchors, known_size, masked, statures
from mot.counting.renaming import renamed_state, same_shapes
from mot.counting.shifts import Shift, shifted_back
from mot.counting.targets import HANDOVER_SECONDS, Target, predecessor
from mot.counting.thinning import telling_sightings
from mot.counting.totals import Totals

_NEAR_SECONDS, _NEAR_HEIGHTS = 0.5, 0.25
PRESENT_SECONDS = 2.0  # a hidden target still occupies its zone for this long


class Events(NamedTuple):
    crossings: tuple[Crossing, ...]
    visits: tuple[Visit, ...]

    @classmethod
    def joined(cls, parts: Iterable["Events"]) -> "Events":
        crossings, visits = list[Crossing](), list[Visit]()
        for part in parts:
            crossings += part.crossings
            visits += part.visits
        return cls(tuple(crossings), tuple(visits))


class Counter:
    """Counts the lines and zones in the settings' `counting` section. One counter serves one camera.

    `lines` and `zones` map each name to its `Tally`, and `site` sums the lines that are entrances.
    `class_names` lets lines be limited to classes by name, and names them in the totals.
    `shifts` are the times at which the camera was nudged, in order.
    """

    def __init__(self, config: Config, class_names: Mapping[int, str] | None = None) -> None:
        settings = load_settings(config)
        self.settings, self._size = settings.counting, settings.source.size
        self.shifts: Sequence[Shift] = ()
        self._totals = Totals(self.settings, {} if class_names is None else class_names)
        self.lines, self.zones, self.site = self._totals.lines, self._totals.zones, self._totals.site
        self._line_classes = {
            line.name: {name.casefold() for name in line.classes or ()} for line in self.settings.lines
        }
        self._targets: OrderedDict[int, Target] = OrderedDict()  # the longest unseen first
        self._held: OrderedDict[tuple[int, str], Crossing] = OrderedDict()  # a U-turn may yet cancel these
        self._placed: tuple[Size, list[PlacedLine], list[PlacedPolygon]] | None = None
        self._crossings: list[Crossing] = []
        self._visits: list[Visit] = []
        self._time = -math.inf
        self._anchor: Anchor | None = None

    def update(self, tracks: Tracks, time: float, frame_size: Size | None = None) -> Events:
        """Take one frame's tracks, and return the crossings and visits that are now certain.

        `frame_size` is (width, height); it is needed once, and again when it changes. Predicted boxes are ignored.
        """
        if not math.isfinite(time) or time < self._time:
            raise ValueError(f"time must be finite and may not go back; got {time} after {self._time}")
        self._time = time
        if self.lines or self.zones:
            self._size = known_size(frame_size or self._size)
            self._expire(time)
            if (tracks.origins != Origin.PREDICTED.value).any():
                self._observe(TrackRows.of(Step(Frame(None, time), tracks)), self._size, tracks.anchor)
        return self._take_events()

    def finish(self) -> Events:
        """Call it after the last frame: it ends the open visits and releases the crossings held for U-turns."""
        self._expire(math.inf)
        return self._take_events()

    def count_all(self, steps: Iterable[Step]) -> Events:
        """Count a whole recording."""
        return Events.joined(Events(step.crossings, step.visits) for step in self.counted(steps))

    def update_rows(self, rows: TrackRows) -> Events:
        """As `update`, for many frames at once, and far faster."""
        for stretch, size, anchor in rows.stretches() if self.lines or self.zones else ():
            self._size = known_size(size or self._size)
            self._observe(stretch, self._size, anchor)
        return self._take_events()

    def count_rows(self, parts: Iterable[TrackRows]) -> Events:
        """As `count_all`."""
        return Events.joined([*map(self.update_rows, parts), self.finish()])

    def count(self, step: Step, is_last: Callable[[], bool]) -> Step:
        """The step with its events. The last step of a recording also gets those that were still open.

        `is_last` may have to wait for the next frame, so it is asked only while something is open.
        """
        crossings, visits = self.update(step.tracks, step.frame.time, step.frame.size)
        if (self._held or any(tally.occupancy for tally in self.zones.values())) and is_last():
            rest = self.finish()
            crossings, visits = crossings + rest.crossings, visits + rest.visits
        return (
            replace(step, crossings=crossings, visits=visits)
            if crossings or visits or step.crossings or step.visits
            else step
        )

    def counted(self, steps: Iterable[Step]) -> Iterator[Step]:
        """The steps of a whole recording, with their events."""
        for step, following in itertools.pairwise(itertools.chain(steps, [None])):
            assert step is not None
            yield self.count(step, partial(operator.is_, following, None))

    def take_over(self, earlier: "Counter") -> Events:
        """Carry on from a counter of other shapes. Those that differ in name alone lose nothing.

        Returns what the other shapes still held, under their old names.
        """
        old = earlier.settings
        lines, zones = same_shapes(old.lines, self.settings.lines), same_shapes(old.zones, self.settings.zones)
        self.restore(renamed_state(earlier.snapshot(), lines, zones))
        crossings, visits = earlier.finish()
        return Events(
            tuple(c for c in crossings if c.line not in lines), tuple(v for v in visits if v.zone not in zones)
        )

    def under_way(self) -> Events:
        """What `finish` would return now."""
        visits = (
            Visit(name, stay.start, stay.last_inside, identity, target.class_id)
            for identity, target in (self._targets.items() if self.zones else ())
            for name, stay in zip(self.zones, target.stays, strict=True)
            if stay.start is not None and stay.lasted(self.settings.min_visit_seconds)
        )
        return Events(tuple(self._held.values()), tuple(visits))

    def snapshot(self) -> CounterState:
        return CounterState(
            time=self._time if math.isfinite(self._time) else None,
            frame_size=self._size,
            lines={line.name: (line.start, line.end, line.inside) for line in self.settings.lines},
            zones={zone.name: zone.points for zone in self.settings.zones},
            targets=[target.snapshot(identity, self.lines, self.zones) for identity, target in self._targets.items()],
            held=[HeldCrossingState(first_id=key[0], **asdict(crossing)) for key, crossing in self._held.items()],
            anchor=self._anchor,
        )

    def restore(self, state: CounterState) -> None:
        """Carry on at the lines and zones that have not moved. Totals start at 0, but for those still in a zone."""
        present = self.snapshot()
        lines = [name if state.lines.get(name) == points else None for name, points in present.lines.items()]
        zones = [name if state.zones.get(name) == points else None for name, points in present.zones.items()]
        self._time, self._size = -math.inf if state.time is None else state.time, state.frame_size or self._size
        self._targets = OrderedDict((saved.id, Target.restored(saved, lines, zones)) for saved in state.targets)
        self._anchor = None if state.anchor is None else Anchor(state.anchor)
        for held in state.held:
            if held.line in lines:
                self._held[held.first_id, held.line] = Crossing(**held.model_dump(exclude={"first_id"}))
        for k, tally in enumerate(self.zones.values()):
            tally.entered = sum(
                target.stays[k].lasted(self.settings.min_visit_seconds) for target in self._targets.values()
            )

    def someone_near_a_line(self) -> bool:
        """Whether a target in view is about to cross, or has crossed and not yet counted."""
        if self._size is None:
            return False
        size, lines, _ = self._place(self._size)
        for _, target in self._seen_within(_NEAR_SECONDS):
            _, x, y, height = target.last
            if any(abs(line.depth(x, y)) < _NEAR_HEIGHTS * height * size[1] and line.spans(x, y) for line in lines):
                return True
        return False

    def zone_occupancy(self) -> dict[str, int]:
        """How many targets are in each zone now."""
        present = [target for _, target in self._seen_within(PRESENT_SECONDS)]
        return {name: sum(t.stays[k].start is not None for t in present) for k, name in enumerate(self.zones)}

    def totals(self) -> dict[str, Any]:
        """The figures so far, ready for JSON."""
        return self._totals.as_json()

    def _observe(self, rows: TrackRows, size: Size, anchor: Anchor) -> None:
        rows = shifted_back(rows, size, self.shifts) if self.shifts else rows
        seen = (rows.origins != Origin.PREDICTED) & np.isfinite(rows.boxes).all(axis=1) & (rows.ids >= 0)
        if self.settings.masks:
            seen[seen] = ~masked(rows.boxes[seen], size, anchor, self.settings)
        if not seen.any():
            return
        rows, (_, lines, zones) = rows if seen.all() else rows.select(seen), self._place(size)
        points, heights = anchors(rows.boxes, size, anchor, self.settings), statures(rows.boxes, anchor)
        points += self._offsets(rows.ids, points, anchor, lines)
        edges = itertools.chain(lines, *(zone.sides for zone in zones))
        kept, weights, in_view = telling_sightings(
            rows, points, self.settings.dead_band * heights, edges, self.settings.forget_seconds
        )
        columns = rows.frames, rows.ids, rows.classes, rows.times, *points.T, heights / size[1]
        table = zip(*(part.tolist() for part in (kept, weights, in_view, *(c[kept] for c in columns))), strict=True)
        for _, in_frame in itertools.groupby(table, operator.itemgetter(3)):
            newcomers_last = sorted(in_frame, key=lambda row: row[4] not in self._targets)
            self._time, vanished = newcomers_last[0][6], None
            self._expire(self._time)
            for row, weight, stays_in_view, _, identity, class_id, *place in newcomers_last:
                now = Sighting(*place)
                if identity not in self._targets:
                    vanished = self._vanished() if vanished is None else vanished
                    first = _first_sighting(rows, row, now, size, anchor, self.settings)
                    self._targets[identity] = self._take_over(now, class_id, vanished, size) or Target(
                        identity, class_id, first, [Passage() for _ in lines], [Stay() for _ in zones], (first, first)
                    )
                target = self._targets[identity]
                target.in_view = stays_in_view
                if target.last is not now:
                    target.vote(class_id, weight)
                    self._advance(identity, now, size, lines, zones)

    def _offsets(self, ids: Array, points: Array, anchor: Anchor, lines: list[PlacedLine]) -> Array:
        """Returns what to add to each point. When the counting point changes, as from the feet to the head, whoever
        is then passing a line goes on being counted by the old one, so that no crossing is lost or doubled.
        """
        if self._anchor not in (None, anchor):
            for target in self._targets.values():
                target.shift = None
        self._anchor, shifts = anchor, np.zeros_like(points)
        for identity, target in self._targets.items():
            if target.shift != (0, 0) and len(own := np.flatnonzero(ids == identity)):
                shifts[own] = target.shift_from(points[own[0], 0], points[own[0], 1], lines)
        return shifts

    def _vanished(self) -> dict[int, Target]:
        recent = self._seen_within(HANDOVER_SECONDS)
        return {key: target for key, target in recent if target.last.time < self._time and not target.in_view}

    def _take_over(self, now: Sighting, class_id: int, vanished: dict[int, Target], size: Size) -> Target | None:
        """The vanished target that a new id carries on, if any."""
        earlier = predecessor(now, class_id, vanished.items(), size[0] / size[1])
        if earlier is None:
            return None
        del self._targets[earlier]
        return vanished.pop(earlier)

    def _place(self, size: Size) -> tuple[Size, list[PlacedLine], list[PlacedPolygon]]:
        if self._placed is None or self._placed[0] != size:
            lines = [PlacedLine(line, size) for line in self.settings.lines]
            self._placed = size, lines, [PlacedPolygon(zone.points, size) for zone in self.settings.zones]
        return self._placed

    def _seen_within(self, seconds: float) -> Iterable[tuple[int, Target]]:
        return itertools.takewhile(
            lambda item: self._time - item[1].last.time <= seconds + TIME_SLACK, reversed(self._targets.items())
        )

    def _advance(
        self, identity: int, now: Sighting, size: Size, lines: list[PlacedLine], zones: list[PlacedPolygon]
    ) -> None:
        target, band = self._targets[identity], self.settings.dead_band * now.height * size[1]
        for line, passage in zip(lines, target.passages, strict=True):
            if (time := passage.advance(line, target.last, now, band)) is not None:
                self._cross(
                    target.first_id,
                    Crossing(time, line.name, "in" if passage.side > 0 else "out", identity, target.class_id),
                )
        for name, zone, stay in zip(self.zones, zones, target.stays, strict=True):
            counted = stay.lasted(self.settings.min_visit_seconds)
            self._end_visit(name, stay.advance(zone, target.last, now, band), identity, target.class_id)
            if not counted and stay.lasted(self.settings.min_visit_seconds):
                self.zones[name].add(inward=True)
        target.move_to(now)
        self._targets.move_to_end(identity)

    def _cross(self, first_id: int, crossing: Crossing) -> None:
        wanted, names = (
            self._line_classes[crossing.line],
            (self._totals.class_name(crossing.class_id).casefold(), str(crossing.class_id), "all"),
        )
        if wanted and wanted.isdisjoint(names):
            return
        if self.settings.u_turns == "count":
            self._count(crossing)
            return
        earlier = self._held.pop((first_id, crossing.line), None)
        if earlier and earlier.direction != crossing.direction:
            return
        if earlier:  # it went round the line's end and crossed the same way again
            self._count(earlier)
        self._held[first_id, crossing.line] = crossing

    def _count(self, crossing: Crossing) -> None:
        self._crossings.append(crossing)
        self._totals.add_crossing(crossing)

    def _end_visit(self, zone: str, period: tuple[float, float] | None, identity: int, class_id: int) -> None:
        if period and period[1] - period[0] >= self.settings.min_visit_seconds - TIME_SLACK:
            self._visits.append(Visit(zone, *period, identity, class_id))
            self._totals.end_visit(self._visits[-1])

    def _expire(self, time: float) -> None:
        while self._targets and time - next(iter(self._targets.values())).last.time > self.settings.forget_seconds:
            identity, target = self._targets.popitem(last=False)
            for name, stay in zip(self.zones, target.stays, strict=True):
                self._end_visit(name, stay.end(), identity, target.class_id)
        while self._held and time - next(iter(self._held.values())).time > self.settings.u_turn_seconds:
            self._count(self._held.popitem(last=False)[1])

    def _take_events(self) -> Events:
        events = Events(tuple(self._crossings), tuple(self._visits))
        self._crossings, self._visits = [], []
        return events


def _first_sighting(
    rows: TrackRows, row: int, now: Sighting, size: Size, anchor: Anchor, settings: CountingSettings
) -> Sighting:
    """Where a new target was before its tracker had confirmed it, if the tracker says."""
    time, x, y = rows.first_seen[row].tolist()
    if math.isnan(time + x + y):
        return now
    x, y = anchors(boxes_around(np.array([[x, y]]), sizes(rows.boxes[[row]])), size, anchor, settings)[0].tolist()
    return Sighting(min(time, now.time), x, y, now.height)
