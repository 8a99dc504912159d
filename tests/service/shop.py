"""A shop whose events, cameras and clock are in the test's hands."""

from datetime import UTC, date, datetime
from pathlib import Path

from mot.config.counting import Shapes
from mot.core.quality import GOOD
from mot.reporting.periods import Length
from mot.reporting.report import Report
from mot.service import layouts, store
from mot.service.clock import SiteClock
from mot.service.history import StoredHistory
from mot.service.identities import with_ids
from mot.service.recorder import Event, Recorder
from mot.service.registry import Listed, labels_of
from tests.scenes import DOOR

MONDAY, HOUR, DAY = date(2026, 3, 2), 3600, 86400
TEN = datetime(2026, 3, 2, 10, tzinfo=UTC).timestamp()
TILL = {"name": "till", "points": [[0, 0], [1, 0], [1, 1]]}
BACK = DOOR | {"name": "back", "start": [0.1, 0.1]}


class Shop:
    """A recorder on a clock that the test moves. `wrong` is the error of the machine's clock."""

    def __init__(self, folder, wrong=0, keep_days=None, **cameras):
        self.path, self.time, self.wrong, self.keep_days, self.recorder = (
            Path(folder, "site.db"),
            TEN,
            wrong,
            keep_days,
            None,
        )
        self.start(**cameras or {"front": ("a", {"lines": [DOOR], "zones": [TILL]})})

    def start(self, **cameras):
        self.close()
        self.listed = cameras or self.listed
        clock = lambda latest: SiteClock(latest, lambda: self.time + self.wrong, lambda: self.time)  # noqa: E731
        self.recorder = Recorder(self.path, self.keep_days, clock)
        self.cameras = self.recorder.register(
            {n: Listed(s, Shapes(**shapes)) for n, (s, shapes) in self.listed.items()}
        )

    def close(self):
        if self.recorder:
            self.recorder._wake.set()
            self.recorder.close()

    def kill(self):
        self.recorder.flush()
        self.recorder.flush = lambda *_: None

    def edit(self, name, **shapes):
        key, before = self.cameras[name]
        with self.recorder.reading() as connection:
            after = with_ids(Shapes(**shapes), [before], labels_of(layouts.labels(connection), key))
        self.recorder.save_shapes(key, after)
        self.cameras[name] = self.cameras[name]._replace(shapes=after)

    def watch(self, seconds, names=None, verdict=GOOD):
        for moment in [*range(0, seconds, 5), seconds]:
            for key, shapes in map(self.cameras.get, self.cameras if names is None else names):
                self.recorder.watched(key, layouts.layout_id(shapes), self.recorder.clock.steady() + moment, verdict)
        self.time += seconds

    def event(self, name, place, direction=None, dwell=None):
        key, shapes = self.cameras[name]
        place = next(shape.key for shape in (*shapes.lines, *shapes.zones) if shape.name == place)
        return Event(
            key,
            "crossing" if direction else "visit",
            place,
            direction,
            self.recorder.clock.steady(),
            dwell,
            1,
            "person",
        )

    def record(self, *event, **details):
        self.recorder.record(self.cameras[event[0]].id, [self.event(*event, **details)], [])

    def rows(self, length=Length.DAY, first=MONDAY, last=MONDAY):
        self.recorder.flush()
        with store.reading(self.path) as connection:
            return list(Report(StoredHistory(connection, "UTC", now=self.time + 5), length, first, last))

    def entered(self, **days):
        return {row.name: row.entered for row in self.rows(**days)}
