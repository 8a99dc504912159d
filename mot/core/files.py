"""Checking output paths before any work starts, and replacing files atomically."""

import os
import shutil
import stat
import tempfile
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from mot.errors import OutputError

_MIN_FREE_BYTES = 2**20


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Name the file in any error that the system raises."""
    try:
        yield
    except OSError as error:
        raise OutputError(f"cannot write {path}: {error.strerror or error}") from error


def check_ending(path: Path, endings: Sequence[str]) -> None:
    if path.suffix.lower() not in endings:
        raise OutputError(f"the output '{path}' must end in {' or '.join(endings)}")


def check_outputs(outputs: Sequence[Path], inputs: Sequence[Path]) -> None:
    """Refuse outputs that would overwrite an input or each other, or that cannot be written. Nothing is changed."""
    for position, path in enumerate(outputs):
        with writing(path):
            if path.exists() and any(_same_file(path, other) for other in inputs):
                raise OutputError(f"the output '{path}' is also an input, and would be overwritten")
            if any(_same_file(path, other) for other in outputs[:position]):
                raise OutputError(f"the output '{path}' is named twice")
            folder = path.resolve().parent
            if not folder.is_dir():
                raise OutputError(f"the folder of the output '{path}' does not exist")
            if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
                raise OutputError(f"the output '{path}' is not a file that can be written")
            if shutil.disk_usage(folder).free < _MIN_FREE_BYTES:
                raise OutputError(f"the disk of the output '{path}' is full")
            with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
                probe.write(b"0")


@contextmanager
def replacing(path: Path, scratch: Path | None = None) -> Iterator[Path]:
    """A new path to fill with a file or a folder, which then takes the place of `path` in one step.

    It is synced first, so that neither a failure nor a power cut leaves half of it. An earlier file's permissions
    are kept. `scratch` is the path to use, if not a hidden one beside `path`.
    """
    target = path.resolve()
    unfinished = scratch or target.with_name(f".{path.name[:100]}.{uuid.uuid4().hex[:12]}.part")
    with writing(path):
        try:
            if target.is_file() and scratch is None:  # a private file must not be readable for a moment
                unfinished.touch(stat.S_IMODE(target.stat().st_mode) | stat.S_IWUSR)
            yield unfinished
            for part in filter(Path.is_file, [unfinished, *unfinished.rglob("*")]):
                with part.open("rb+") as file:
                    os.fsync(file.fileno())
            if target.is_file():
                shutil.copymode(target, unfinished)
            unfinished.replace(target)
        finally:
            if unfinished.is_dir():
                shutil.rmtree(unfinished)
            unfinished.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    with replacing(path) as unfinished:
        unfinished.write_bytes(content)


def _same_file(first: Path, second: Path) -> bool:
    return first.resolve() == second.resolve() or (first.exists() and second.exists() and first.samefile(second))
