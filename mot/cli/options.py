"""Options that several commands share."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

ConfigOption = Annotated[
    list[str] | None, typer.Option(metavar="PRESET_OR_FILE", help="A preset or YAML file. Repeatable; later ones win.")
]
DetectorOption = Annotated[
    str | None, typer.Option(help="An ultralytics model's name or path, or hf:NAME. Default: yolo11n.pt.")
]


def given(**values: Any) -> dict[str, Any]:
    """The options that the user set, as a section of settings."""
    return {key: value for key, value in values.items() if value is not None}


def local_files(names: Sequence[str | Path | None]) -> list[Path]:
    return [Path(name).expanduser() for name in names if name]
