"""`mot.report`."""

import tempfile
from collections.abc import Sequence
from datetime import date
from pathlib import Path

import pyarrow as pa

from mot.config.loading import Config
from mot.core.files import check_outputs
from mot.errors import SettingsError
from mot.reporting.history import ClassChoice
from mot.reporting.output import check_report_files, days_of, rows_of, write_report
from mot.reporting.periods import Length
from mot.reporting.tables import as_record
from mot.service.sites import open_sites
from mot.tables.rows import Rows
from mot.tables.tracks import Table


def report(
    *sites: str | Path | Table,
    output: str | Path | Sequence[str | Path] = (),
    by: str = "hour",
    config: Config = None,
    timezone: str | None = None,
    day_starts: int | None = None,
    first: date | None = None,
    last: date | None = None,
    classes: Sequence[str] = (),
    by_class: bool = False,
    name: str | None = None,
) -> Rows:
    """The rows of `mot report`, which also go to each .csv or .html of `output`. It takes tables as well as paths."""
    if not sites or by not in list(Length):
        raise SettingsError(f"give a site, a folder or a table, and `by` as one of {', '.join(Length)}")
    outputs = [Path(path).expanduser() for path in ([output] if isinstance(output, str | Path) else output)]
    check_report_files(outputs, [])
    with tempfile.TemporaryDirectory() as scratch:
        paths = [Path(site).expanduser() for site in sites if not isinstance(site, Table)]
        for _, table in (source for site in sites if isinstance(site, Table) for source in site.sources()):
            paths.append(Path(scratch, f"table-{len(paths) + 1}.parquet"))
            table.save(paths[-1])
        with open_sites(paths, config, (), timezone, day_starts, ClassChoice(classes, by_class), name) as (
            found,
            files,
        ):
            check_outputs(outputs, files)
            days = days_of(found, first, last)
            for path in outputs:
                write_report(path, found, Length(by), *days)
            return Rows(pa.Table.from_pylist(list(map(as_record, rows_of(found, Length(by), *days)))))
