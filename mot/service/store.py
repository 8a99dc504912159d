"""The SQLite file that holds a site's events and observed periods. Times are Unix seconds."""

import errno
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock, Timeout

from mot.core.files import replacing
from mot.core.versions import STORE
from mot.errors import OutputError, SourceError
from mot.service import migrations, schema
from mot.service.layouts import labels

_FULL_DISK_CODES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


class FullDiskError(OutputError):
    pass


@contextmanager
def reading(path: Path, as_stored: bool = False) -> Iterator[sqlite3.Connection]:
    """One consistent view of the store, which may be in use, in the present version. Nothing is changed."""
    if not path.is_file():
        raise SourceError(f"the store '{path}' does not exist; mot serve makes it")
    try:
        with ExitStack() as stack:
            connection = stack.enter_context(closing(_open_for_reading(path, stack)))
            version = _version(connection, path)
            if not as_stored:
                STORE.migrate(connection, version, path, migrations.steps("temp"))
            yield connection
    except (sqlite3.Error, OSError) as error:
        raise SourceError(f"cannot read the store {path}: {error}") from error


def _open_for_reading(path: Path, stack: ExitStack) -> sqlite3.Connection:
    """Even a reader needs an index file beside the store. If it cannot make one, no service is writing."""
    try:
        return _connect(path, "mode=ro")
    except sqlite3.OperationalError:
        log = Path(f"{path.resolve()}-wal")
    if not (log.is_file() and log.stat().st_size):
        return _connect(path, "immutable=1")
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))  # a killed service left commits in its log
    shutil.copyfile(log, folder / "copy-wal")
    return _connect(Path(shutil.copyfile(path, folder / "copy")), "mode=ro")


def _connect(path: Path, options: str) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?{options}", uri=True, check_same_thread=False)
    try:
        connection.execute("BEGIN")
        connection.execute("SELECT 1 FROM sqlite_master").fetchone()
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def open_for_writing(path: Path | None) -> sqlite3.Connection:
    """Makes or migrates the store, in one transaction. A commit is on the disk when it returns. None is in memory."""
    try:
        with ExitStack() as undo:
            connection = undo.enter_context(closing(sqlite3.connect(path or ":memory:", check_same_thread=False)))
            new = not connection.execute("SELECT 1 FROM sqlite_master").fetchone()
            if (version := 0 if new else _version(connection, path)) < STORE.version:
                with connection:
                    connection.execute("BEGIN")
                    if new:
                        schema.create(connection)
                    else:
                        STORE.migrate(connection, version, path, migrations.steps("main"))
                    connection.execute(f"PRAGMA user_version = {STORE.version}")
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; SELECT * FROM facts;")
            undo.pop_all()
    except sqlite3.Error as error:
        raise write_error(path or Path(), error) from error
    return connection


def write_error(path: Path, error: Exception) -> OutputError:
    """SQLite has several words for a full disk."""
    folder = path.resolve().parent
    full = folder.is_dir() and shutil.disk_usage(folder).free < 2**20
    if full or getattr(error, "sqlite_errorcode", 0) & 0xFF in _FULL_DISK_CODES:
        return FullDiskError(f"cannot write the store {path}: {'the disk is full' if full else error}")
    return OutputError(f"cannot write the store {path}: {error}")


def back_up(path: Path, target: Path) -> None:
    with reading(path, as_stored=True) as connection, replacing(target) as unfinished:
        copy_into(connection, unfinished, target)


def copy_into(connection: sqlite3.Connection, unfinished: Path, target: Path) -> None:
    try:
        with closing(sqlite3.connect(unfinished)) as copy:
            connection.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # so that it is one file
            if (finding := copy.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                raise SourceError(f"the store is damaged: {finding}")
    except sqlite3.Error as error:
        raise write_error(target, error) from error


def claim(path: Path) -> BaseFileLock:
    """Two services on one store would count everyone twice. The lock ends with its process, however that ends."""
    lock = FileLock(f"{path.resolve()}.lock", timeout=1, thread_local=False)
    try:
        lock.acquire()
    except OSError as error:
        cause = "another mot serve uses it" if isinstance(error, Timeout) else error.strerror
        raise (FullDiskError if error.errno == errno.ENOSPC else OutputError)(
            f"cannot open the store {path}: {cause}"
        ) from error
    return lock


def fact(connection: sqlite3.Connection, key: str, default: Any = None) -> Any:
    row = connection.execute("SELECT value FROM facts WHERE key = ?", (key,)).fetchone()
    return default if row is None else row[0]


def events_after(connection: sqlite3.Connection, number: int, limit: int) -> list[dict[str, Any]]:
    """In the order in which they were committed, under today's names."""
    rows = connection.execute("SELECT * FROM events WHERE number > ? ORDER BY number LIMIT ?", (number, limit))
    events = [dict(zip((column[0] for column in rows.description), row, strict=True)) for row in rows]
    names = labels(connection) if events else {}
    for event in events:
        camera, place = event["camera_id"], event["place_id"] = event["camera"], event["place"]
        event["camera"] = names.get((camera, "camera", ""), camera)
        event["place"] = names.get((camera, event["kind"], place), place)
    return events


def last_number(connection: sqlite3.Connection) -> int:
    """Of the last event ever stored, even if it has been deleted since."""
    return connection.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'events'").fetchone()[0]


def _version(connection: sqlite3.Connection, path: Path | None) -> int:
    if connection.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION:
        raise SourceError(f"{path} is another program's database, not a store of mot serve")
    return STORE.check(connection.execute("PRAGMA user_version").fetchone()[0], path)
