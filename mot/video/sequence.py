"""The seqinfo.ini of a MOTChallenge sequence folder."""

import configparser
import math
from dataclasses import dataclass
from pathlib import Path

from mot.errors import SourceError, first_line


@dataclass(frozen=True)
class SequenceInfo:
    fps: float | None = None
    length: int | None = None
    size: tuple[int, int] | None = None
    image_folder: str = "img1"


def read_sequence_info(folder: Path) -> SequenceInfo:
    """What the folder's seqinfo.ini states. Without that file, nothing is known."""
    path = folder / "seqinfo.ini"
    if not path.is_file():
        return SequenceInfo()
    parser = configparser.ConfigParser(interpolation=None, inline_comment_prefixes=("#", ";"))
    try:
        parser.read_string(path.read_text(encoding="utf-8-sig"), path.name)
        values = {key: value.strip("\"'") for section in parser.sections() for key, value in parser[section].items()}
        fps, length, width, height = (_positive(values, k) for k in ("frameRate", "seqLength", "imWidth", "imHeight"))
    except (OSError, ValueError, configparser.Error) as error:
        raise SourceError(f"cannot read {path}: {first_line(error)}") from error
    size = (int(width), int(height)) if width and height else None
    return SequenceInfo(fps, int(length) if length else None, size, values.get("imdir", SequenceInfo.image_folder))


def _positive(values: dict[str, str], key: str) -> float | None:
    if key.lower() not in values:
        return None
    number = float(values[key.lower()].replace(",", ".") if key == "frameRate" else values[key.lower()])
    if not 0 < number < math.inf:
        raise ValueError(f"{key} must be a positive number")
    return number
