"""mot backup"""

from pathlib import Path
from typing import Annotated

import typer

from mot.cli.console import say


def backup(
    site: Annotated[Path, typer.Argument(help="A site.yaml or its store. The service may be running.")],
    copy: Annotated[
        Path | None, typer.Argument(help="The file to write. Default: the store's name and the date.")
    ] = None,
    output: Annotated[Path | None, typer.Option(help="The same as COPY.")] = None,
) -> None:
    """Copy a store, whole and checked, into one file."""
    from datetime import datetime

    from mot.core.files import check_outputs
    from mot.service.sites import store_of
    from mot.service.store import back_up

    source, target = store_of(site), (copy or output or Path()).expanduser()
    if target.is_dir():
        target /= f"{source.stem}-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    check_outputs([target], [site, source])
    back_up(source, target)
    say(f"Wrote {target}")
