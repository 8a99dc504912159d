"""Cached files that heal: each carries a checksum, and one that fails it is made again."""

import logging
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mot.core.files import write_whole
from mot.errors import OutputError

_CHECKSUM_FILE = "checksum"


def cached_bytes(path: Path, make: Callable[[], bytes]) -> bytes:
    """The cache only saves time, so a full or read-only disk costs nothing but a warning."""
    with suppress(OSError):
        stored = path.read_bytes()
        if len(stored) > 4 and stored[-4:] == _checksum(content := stored[:-4]):
            return content
    content = make()
    try:
        write_whole(path, content + _checksum(content))
    except OutputError as error:
        logging.getLogger("mot").warning("Going on without the cache: %s", error)
    return content


def seal(folder: Path) -> None:
    (folder / _CHECKSUM_FILE).write_bytes(_folder_checksum(folder))


def is_intact(folder: Path) -> bool:
    try:
        return (folder / _CHECKSUM_FILE).read_bytes() == _folder_checksum(folder)
    except OSError:
        return False


def _folder_checksum(folder: Path) -> bytes:
    files = sorted(path for path in folder.iterdir() if path.suffix in (".xml", ".bin", ".json"))
    return b"".join(_checksum(path.read_bytes()) for path in files) + b"sealed"


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)
