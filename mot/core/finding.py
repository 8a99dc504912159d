"""The files that a folder, a glob or a list stands for."""

import glob
import itertools
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from mot.errors import SourceError

Inputs = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]
MAX_FILES = 1_000_000


def find_files(inputs: Inputs, wanted: Callable[[Path], bool], kind: str) -> dict[str, Path]:
    """Each file, under its path from the folder that all the inputs share.

    Folders are searched in depth for `wanted` files, passing over hidden names. A file that is named is taken as it is,
    even if it is missing. So is one that a glob with an ending matches.
    """
    roots, files = [], set()
    for given in [inputs] if isinstance(inputs, str | os.PathLike) else inputs:
        if "://" in str(given):
            raise SourceError("URLs are not taken here; name files or folders")
        path = Path(os.path.abspath(Path(given).expanduser()))  # noqa: PTH100, as links keep their own names
        if path.is_dir():
            root, found = path, _in_folder(path, wanted)
        elif path.exists() or not glob.has_magic(str(given)):
            root, found = path.parent, iter([path])
        else:
            root, found = _matches(Path(given).expanduser(), wanted)
        matched = list(itertools.islice(found, MAX_FILES + 1))
        if not matched:
            raise SourceError(f"'{given}' holds no {kind} file")
        roots.append(root)
        files.update(matched)
        if len(files) > MAX_FILES:
            raise SourceError(f"there are more than the limit of {MAX_FILES:,} files; take a part at a time")
    if not files:
        raise SourceError("the list of files is empty")
    shared = os.path.commonpath(roots)
    return {path.relative_to(shared).as_posix(): path for path in sorted(files)}


def _in_folder(folder: Path, wanted: Callable[[Path], bool]) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise SourceError(f"cannot read {error.filename}: {error.strerror}")

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, n) for n in names if not n.startswith(".") and wanted(Path(parent, n)))


def _matches(pattern: Path, wanted: Callable[[Path], bool]) -> tuple[Path, Iterator[Path]]:
    fixed = Path(*itertools.takewhile(lambda part: not glob.has_magic(part), pattern.parts))
    root = Path(os.path.abspath(fixed))  # noqa: PTH100

    def files() -> Iterator[Path]:
        for name in glob.iglob(str(pattern.relative_to(fixed)), root_dir=root, recursive=True):  # noqa: PTH207
            if (root / name).is_dir():
                yield from _in_folder(root / name, wanted)
            elif pattern.suffix or wanted(root / name):
                yield root / name

    return root, files()
