"""The histories of the sites that some paths stand for: stores, site files, folders of tracks, or single files."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from mot.config.loading import Config, load_settings
from mot.core.finding import find_files
from mot.errors import SettingsError, SourceError
from mot.reporting.history import DEFAULT_NAME, EVERY_CLASS, ClassChoice, History
from mot.reporting.periods import Calendar, time_zone
from mot.reporting.recorded_history import RecordedHistory
from mot.reporting.recordings import read_recordings
from mot.service import store
from mot.service.history import StoredHistory
from mot.service.site import SiteFile

_SITE_FILE_ENDINGS = (".yaml", ".yml")
_STORE_ENDINGS = (*_SITE_FILE_ENDINGS, ".db", ".sqlite", ".sqlite3")


def store_of(path: Path) -> Path:
    return SiteFile(path).store if path.suffix.lower() in _SITE_FILE_ENDINGS else path.expanduser()


@contextmanager
def open_sites(
    paths: Sequence[Path],
    config: Config = None,
    starts: Sequence[str] = (),
    timezone: str | None = None,
    day_starts: int | None = None,
    classes: ClassChoice = EVERY_CLASS,
    name: str | None = None,
) -> Iterator[tuple[list[History], list[Path]]]:
    """The sites, and the files that they were read from. Files that are named singly make up one site."""
    paths = [path / "site.yaml" if _is_service_folder(path) else path for path in paths]
    stores = [path for path in paths if path.suffix.lower() in _STORE_ENDINGS and not path.is_dir()]
    loose = [path for path in paths if path not in stores and not path.is_dir()]
    groups = {path: list(find_files(path, _is_table, "Parquet").values()) for path in paths if path.is_dir()}
    groups |= {loose[0]: loose} if loose else {}
    files = [file for group in groups.values() for file in group]
    if (starts or config) and not files:
        raise SettingsError("a store is reported on with its own times and lines")
    if starts and len(starts) != len(files):
        raise SettingsError(f"there are {len(files)} files and {len(starts)} of --start; give one for each, in order")
    configs: Iterator[Config] = (
        load_settings(config, {"source": {"start": start}} if start else None) for start in starts or [""] * len(files)
    )
    sites: dict[Path, History] = {}
    with ExitStack() as stack:
        for path in stores:
            files.append(store_of(path))
            connection = stack.enter_context(store.reading(files[-1]))
            sites[path] = stored = StoredHistory(connection, timezone, day_starts, classes)
            stored.name = stored.name if path == files[-1] else SiteFile(path).site.name
            if problem := stored.nothing_to_report():
                raise SourceError(f"{files[-1]}: {problem}")
        for path, group in groups.items():
            calendar = Calendar(time_zone(timezone), day_starts or 0)
            recordings = read_recordings([(file, next(configs)) for file in group], calendar.zone)
            files += [file for recording in recordings for file in recording.files]
            title = path.resolve().name if path.is_dir() else DEFAULT_NAME
            sites[path] = RecordedHistory(recordings, calendar, title, classes)
        names = [site.name for site in sites.values()]
        for path, site in sites.items():
            site.name = name if name and len(sites) == 1 else str(path) if names.count(site.name) > 1 else site.name
        yield [sites[path] for path in dict.fromkeys(paths) if path in sites], files


def _is_table(path: Path) -> bool:
    return path.suffix.lower() == ".parquet"


def _is_service_folder(path: Path) -> bool:
    return (path / "site.yaml").is_file() and not any(path.rglob("*.parquet"))
