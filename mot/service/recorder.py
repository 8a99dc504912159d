"""Writing to the store on one thread, so that a slow or full disk never holds up a camera."""

import hashlib
import logging
import sqlite3
import threading
import uuid
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from mot.config.counting import Shapes
from mot.core.records import Crossing, Visit
from mot.errors import OutputError
from mot.service import store

MAX_WAITING = 200_000
_PERIOD_SECONDS = 2.0  # how often observed periods are brought up to date, and a failed commit is tried again
Statement = tuple[str, Sequence[Any]]


def layout_id(shapes: Shapes) -> str:
    return hashlib.sha256(_as_json(shapes).encode()).hexdigest()[:16]


class Recorder:
    """What cannot be committed waits in memory. Each statement may be repeated, so a retry doubles nothing."""

    def __init__(self, path: Path) -> None:
        self.path, self.problem, self.lost_events, self.committed_events = path, "", 0, 0
        self._claim = store.claim(path)
        try:
            self._connection = store.open_for_writing(path)
        except BaseException:
            self._claim.release()
            raise
        self.site_id: str = store.fact(self._connection, "site_id")
        self._events: list[Statement] = []
        self._updates: dict[tuple[str, str], Statement] = {}  # only the latest of each row is kept
        self._queue_lock, self._commit_lock = threading.Lock(), threading.Lock()
        self._wake, self._closing = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="mot-recorder", daemon=True)
        self._thread.start()

    @property
    def waiting_events(self) -> int:
        return len(self._events)

    def register(self, cameras: Mapping[str, Shapes]) -> dict[str, Shapes]:
        """Takes the site file's shapes, and returns those in force: the editor's, unless the file changed since."""
        in_force: dict[str, Shapes] = {}
        statements: list[Statement] = [("UPDATE cameras SET active = 0", ())]
        with store.reading(self.path) as connection:
            known = {row["name"]: row for row in connection.execute("SELECT * FROM cameras")}
            for name, shapes in cameras.items():
                row, from_file = known.get(name), layout_id(shapes)
                if row and row["file_layout"] == from_file:
                    shapes = store.shapes_of(connection, row["layout"])
                elif row and row["layout"] not in (row["file_layout"], from_file):
                    logging.getLogger("mot").warning("%s: the site file's new shapes replace the drawn ones", name)
                in_force[name] = shapes
                camera = "REPLACE INTO cameras VALUES (?, ?, ?, 1)", (name, layout_id(shapes), from_file)
                statements += [_layout(shapes), camera]
        self._commit(statements)
        return in_force

    def save_shapes(self, camera: str, shapes: Shapes) -> None:
        """Committed before it returns, or an error."""
        self._commit([_layout(shapes), ("UPDATE cameras SET layout = ? WHERE name = ?", (layout_id(shapes), camera))])

    def add_event(self, camera: str, event: Crossing | Visit, origin: float, class_name: str) -> None:
        """`origin` is the Unix time from which the event's own times count."""
        if isinstance(event, Crossing):
            what: tuple[Any, ...] = ("crossing", event.line, event.direction, origin + event.time, None)
        else:
            what = ("visit", event.zone, None, origin + event.end, event.dwell)
        values = (uuid.uuid4().hex, camera, *what, event.id, class_name)
        with self._queue_lock:
            if len(self._events) >= MAX_WAITING:
                self.lost_events += 1
                return
            self._events.append(("INSERT OR IGNORE INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values))
        self._wake.set()

    def set_period(self, period: str, camera: str, layout: str, start: float, end: float) -> None:
        with self._queue_lock:
            values = period, camera, layout, start, end
            self._updates["period", period] = "REPLACE INTO periods VALUES (?, ?, ?, ?, ?)", values

    def set_fact(self, key: str, value: object) -> None:
        with self._queue_lock:
            self._updates["fact", key] = "REPLACE INTO facts VALUES (?, ?)", (key, value)

    def flush(self) -> None:
        with self._queue_lock:
            events, updates = list(self._events), dict(self._updates)
        if not (events or updates):
            return
        # Together, so that no period claims to be observed while its crossings are missing.
        self._commit([*events, *updates.values()])
        with self._queue_lock:
            del self._events[: len(events)]
            self._updates = {key: value for key, value in self._updates.items() if updates.get(key) is not value}
        self.committed_events += len(events)

    def close(self) -> None:
        self._closing.set()
        self._wake.set()
        self._thread.join()
        try:
            self.flush()
        except OutputError as error:
            raise OutputError(f"{error}; {self.waiting_events} events were not saved") from error
        finally:
            self._connection.close()
            self._claim.release()

    def _run(self) -> None:
        while not self._closing.is_set():
            self._wake.wait(_PERIOD_SECONDS)
            self._wake.clear()
            try:
                self.flush()
                problem = ""
            except OutputError as error:
                problem = str(error)
            if problem != self.problem:
                message = f"{problem}; events wait in memory" if problem else "The store is being written again"
                logging.getLogger("mot").warning("%s", message)
                self.problem = problem
            self._closing.wait(_PERIOD_SECONDS if problem else 0)

    def _commit(self, statements: Sequence[Statement]) -> None:
        try:
            with self._commit_lock, self._connection:
                for statement in statements:
                    self._connection.execute(*statement)
        except sqlite3.Error as error:
            raise OutputError(f"cannot write {self.path.name}: {error}") from error


def _as_json(shapes: Shapes) -> str:
    return shapes.model_dump_json(include=set(Shapes.model_fields), exclude_none=True)  # as stored ids were made


def _layout(shapes: Shapes) -> Statement:
    return "INSERT OR IGNORE INTO layouts VALUES (?, ?)", (layout_id(shapes), _as_json(shapes))
