"""The one connection that writes a store. It outlasts a full disk, and a file that is moved or replaced."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock

from mot.core.files import replacing, writing
from mot.service import store


class StoreWriter:
    def __init__(self, path: Path) -> None:
        """A full disk is no error here; each transaction tries again."""
        self.path, self.notice = path, ""
        self._connection: sqlite3.Connection | None = None
        self._claim: BaseFileLock | None = None
        try:
            with suppress(store.FullDiskError):
                self._open()
        except BaseException:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """An empty store stands in for one that could not be made yet."""
        made = self._connection or (self.path.is_file() and self.path.stat().st_size)
        with store.reading(self.path) if made else closing(store.open_for_writing(None)) as connection:
            yield connection

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        if self._connection and self.moved:
            self._put_back(self._connection)
        connection = self._connection or self._open()
        try:
            with connection:
                yield connection
        except sqlite3.Error as error:
            raise store.write_error(self.path, error) from error

    @property
    def moved(self) -> bool:
        try:
            return self._connection is not None and not os.path.samestat(self._file, self.path.stat())
        except OSError:
            return True

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        if self._claim:
            self._claim.release()
        self._connection = self._claim = None

    def _open(self) -> sqlite3.Connection:
        self._claim = self._claim or store.claim(self.path)
        connection = store.open_for_writing(self.path)
        self._file, self._connection = self.path.stat(), connection
        return connection

    def _put_back(self, connection: sqlite3.Connection) -> None:
        """The open connection still reaches everything, so it is copied to where the store belongs."""
        notice = "The store was moved or deleted while in use, and has been written again, whole."
        with writing(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(self.path) as unfinished:
            store.copy_into(connection, unfinished, self.path)
            with suppress(sqlite3.Error):  # the moved file gets the latest commits too
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self.close()
            for ending in ("-wal", "-shm"):
                Path(f"{self.path.resolve()}{ending}").unlink(missing_ok=True)
            if self.path.exists():
                aside = self.path.rename(self.path.with_stem(f"{self.path.stem}-{time.time():.0f}"))
                notice += f" The file that had taken its place is now {aside.name}."
        self.notice = f"{notice} To copy a store, use mot backup."
