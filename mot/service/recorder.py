"""Writing to the store on one thread, so that a slow or full disk never holds up a camera."""

import logging
import sqlite3
import threading
import uuid
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from mot.config.counting import Shapes
from mot.core.quality import GOOD, Stretch, Verdict, with_frame
from mot.errors import OutputError, first_line
from mot.service import registry, store, totals
from mot.service.clock import SiteClock
from mot.service.layouts import Place
from mot.service.store_writer import StoreWriter

MAX_WAITING = 200_000
_PERIOD_SECONDS = 2.0  # how often observed periods are brought up to date, and a failed commit is tried again
_LEAST_PAUSE = 0.2
_DELETED_AT_ONCE = 5000


class Event(NamedTuple):
    """A row of `events` or `pending`. Camera and place are ids."""

    camera: str
    kind: str
    place: str
    direction: str | None
    time: float
    dwell: float | None
    track: int
    class_name: str

    def quarters(self) -> set[tuple[Place, int]]:
        return {(self[:3], quarter) for quarter in totals.quarters_of(self.time, self.dwell)}

    def shifted(self, seconds: float) -> "Event":
        return self._replace(time=self.time + seconds)


class _Period(NamedTuple):
    id: str
    camera: str
    layout: str
    stretch: Stretch


class _Run(NamedTuple):
    """A stretch of the service's life on one setting of the clock, by the last rows that were stored before it."""

    event: int
    tenure: int
    period_prefix: str


class Recorder:
    """Times are given by `clock.steady`. What cannot be committed waits in memory, and a retry doubles nothing."""

    def __init__(
        self, path: Path, keep_days: float | None = None, make_clock: Callable[[float], SiteClock] = SiteClock
    ) -> None:
        self.path, self.problem, self.lost_events, self.commits = path, "", 0, 0
        self._writer, self._keep_days, self.reading = (writer := StoreWriter(path)), keep_days, writer.reading
        with self.reading() as connection:
            self.site_id: str = store.fact(connection, "site_id") or uuid.uuid4().hex[:12]
            latest = connection.execute("SELECT max(end) FROM periods").fetchone()[0]
        self.clock = make_clock(latest or 0.0)
        self._run: _Run | None = None
        self._uncounted: dict[int, set[tuple[Place, int]]] = {}  # by run: the totals that could not be written
        self._damage = ""
        self._started, self._latest = self.clock.steady(), latest or self.clock.now()
        self._statements: list[registry.Statement] = []
        self._events: list[Event] = []
        self._pending: dict[str, Sequence[Event]] = {}  # by camera
        self._watching: dict[str, _Period] = {}
        self._periods: dict[str, _Period] = {}  # those that changed since the last commit
        self._facts: dict[str, object] = {"site_id": self.site_id}
        self._queue_lock, self._commit_lock = threading.Lock(), threading.Lock()
        self._wake, self._closing = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._keep_committing, name="mot-recorder", daemon=True)
        self._thread.start()

    @property
    def waiting_events(self) -> int:
        return len(self._events)

    @property
    def notice(self) -> str:
        return self._damage or self._writer.notice

    @property
    def store_is_away(self) -> bool:
        """It was moved, and the next commit will put it back."""
        return self._writer.moved

    def register(self, cameras: Mapping[str, registry.Listed]) -> dict[str, registry.Registered]:
        with self._commit_lock, self.reading() as connection:
            found, statements = registry.register(connection, cameras, self.site_id, self.clock.now())
            self._statements += statements
        self._try_to_flush()
        return found

    def save_shapes(self, camera: str, shapes: Shapes) -> None:
        """Committed before it returns, or an error."""
        self.flush(lambda: registry.putting_in_force(camera, shapes, self.clock.now()))

    def record(self, camera: str, events: Sequence[Event], pending: Sequence[Event]) -> None:
        """`pending` are the camera's open visits and held crossings, which count as they stand if the service dies."""
        with self._queue_lock:
            room = max(MAX_WAITING - len(self._events), 0)
            self._events += events[:room]
            self.lost_events += len(events[room:])
            self._pending[camera] = pending
        if events:
            self._wake.set()

    def watched(self, camera: str, layout: str, moment: float, verdict: Verdict = GOOD) -> None:
        """The camera had a frame at that moment."""
        with self._queue_lock:
            period = self._watching.get(camera)
            last, new = with_frame(period.stretch if period else None, moment, verdict)
            if period and period.layout != layout and (present := new or last):
                last, new = period.stretch, present._replace(start=max(present.start, min(period.stretch.end, moment)))
            if period and last and last != period.stretch:
                self._watching[camera] = self._periods[period.id] = period._replace(stretch=last)
            if new:
                period = _Period(uuid.uuid4().hex, camera, layout, new)
                self._watching[camera] = self._periods[period.id] = period

    def set_fact(self, key: str, value: object) -> None:
        with self._queue_lock:
            self._facts[key] = value

    def flush(self, also: Callable[[], list[registry.Statement]] = list) -> None:
        """All in one transaction, so that no period claims to be watched while its crossings are missing."""
        with self._commit_lock:
            run, (step, retimed) = self._run or self._begin_run(), self.clock.step()
            if step and retimed:
                self._retime(run, step)
            elif step:
                self._commit(run, [])
                with self._queue_lock:
                    self._watching.clear()
                run = self._begin_run()
            if step:
                self.clock.follow(step, retimed)
            self._commit(run, also())

    def close(self) -> None:
        self._closing.set()
        self._wake.set()
        self._thread.join()
        try:
            self.flush()
        except OutputError as error:
            raise OutputError(f"{error}; {self.waiting_events} events were not saved") from error
        finally:
            self._writer.close()

    def _keep_committing(self) -> None:
        while not self._closing.wait(_PERIOD_SECONDS if self.problem else _LEAST_PAUSE):
            self._wake.wait(_PERIOD_SECONDS)
            self._wake.clear()
            self._try_to_flush()

    def _try_to_flush(self) -> None:
        problem, notice = "", self.notice
        try:
            self.flush()
        except OutputError as error:
            problem = str(error)
        except Exception as error:  # the thread must outlive any fault, or the store would stop in silence
            problem = f"cannot write the store {self.path}: {type(error).__name__}: {first_line(error)}"
        if problem != self.problem:
            message = f"{problem}; events wait in memory" if problem else "The store is being written again"
            logging.getLogger("mot").warning("%s", message)
        if self.notice and notice != self.notice:
            logging.getLogger("mot").warning("%s", self.notice)
        self.problem = problem

    def _begin_run(self) -> _Run:
        """At the first, what a killed service left under way becomes events. After a step, it moves to the new run."""
        with self._writer.transaction() as connection:
            left = [Event(*row) for row in connection.execute("SELECT * FROM pending")]
            connection.execute("DELETE FROM pending")
            if self._run is None:
                _insert(connection, left)
            self._recount(connection, store.fact(connection, "run", 0), _quarters(left))
            tenure = connection.execute("SELECT coalesce(max(rowid), 0) FROM tenures").fetchone()[0]
            run = _Run(store.last_number(connection), tenure, uuid.uuid4().hex[:8])
            connection.execute("REPLACE INTO facts VALUES ('run', ?)", (run.event,))
        self._run = run
        return run

    def _retime(self, run: _Run, step: float) -> None:
        self._commit(run, [])
        with self._writer.transaction() as connection:
            connection.execute("UPDATE events SET time = time + ? WHERE number > ?", (step, run.event))
            connection.execute("UPDATE tenures SET since = since + ? WHERE rowid > ?", (step, run.tenure))
            own = step, step, f"{run.period_prefix}-%"
            connection.execute("UPDATE periods SET start = start + ?, end = end + ? WHERE id LIKE ?", own)
            connection.execute("DELETE FROM pending")  # the next commit brings them back, at their new times
            totals.count_all(connection, run.event)

    def _commit(self, run: _Run, also: list[registry.Statement]) -> None:
        with self._queue_lock:
            events, periods, facts = list(self._events), dict(self._periods), dict(self._facts)
            pending = [event.shifted(self.clock.offset) for own in self._pending.values() for event in own]
        offset, statements = self.clock.offset, self._statements + also
        with self._writer.transaction() as connection:
            for statement in statements:
                connection.execute(*statement)
            rows = [
                (f"{run.period_prefix}-{key}", camera, layout, start + offset, end + offset, grade, reason)
                for key, camera, layout, (start, end, grade, reason) in periods.values()
            ]
            connection.executemany("REPLACE INTO periods VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
            connection.executemany("REPLACE INTO facts VALUES (?, ?)", facts.items())
            before = [Event(*row) for row in connection.execute("SELECT * FROM pending")]
            connection.execute("DELETE FROM pending")
            connection.executemany("INSERT INTO pending VALUES (?, ?, ?, ?, ?, ?, ?, ?)", pending)
            _insert(connection, new := [event.shifted(offset) for event in events])
            staying = [event for event in set(before) ^ set(pending) if event.kind == "visit"]
            self._recount(connection, run.event, _quarters([*new, *staying]))
            self._delete_old_events(connection)
        with self._queue_lock:
            del self._events[: len(events)]
            self._periods = {key: value for key, value in self._periods.items() if periods.get(key) is not value}
            self._facts = {key: value for key, value in self._facts.items() if facts.get(key) is not value}
        self._statements, self.commits = [], self.commits + bool(events or statements or staying)

    def _recount(self, connection: sqlite3.Connection, run: int, changed: set[tuple[Place, int]]) -> None:
        """Damage to the totals must not cost the events, from which they can be counted again."""
        changed = changed | self._uncounted.get(run, set())
        try:
            totals.recount(connection, run, changed)
        except sqlite3.Error as error:
            if not connection.in_transaction or isinstance(store.write_error(self.path, error), store.FullDiskError):
                raise
            self._uncounted[run] = changed
            self._damage = f"The store's totals are damaged ({error}), so figures are too low. Events are still saved."
        else:
            self._uncounted.pop(run, None)
            self._damage = self._damage if self._uncounted else ""

    def _delete_old_events(self, connection: sqlite3.Connection) -> None:
        """A clock that is wrongly ahead must delete nothing, so time only counts as far as the service has seen it."""
        if self._keep_days:
            now = min(self.clock.now(), self._latest + self.clock.steady() - self._started)
            needed = connection.execute("SELECT min(time - coalesce(dwell, 0)) FROM pending").fetchone()[0] or now
            old = "SELECT number FROM events WHERE time < ? LIMIT ?"
            before = min(now - self._keep_days * totals.DAY, needed - totals.DAY)
            connection.execute(f"DELETE FROM events WHERE number IN ({old})", (before, _DELETED_AT_ONCE))


def _insert(connection: sqlite3.Connection, events: Sequence[Event]) -> None:
    rows = [(uuid.uuid4().hex, *event) for event in events]
    connection.executemany("INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)


def _quarters(events: Sequence[Event]) -> set[tuple[Place, int]]:
    return {quarter for event in events for quarter in event.quarters()}
