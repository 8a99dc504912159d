"""Finding YOLO weights on this machine, or downloading an official file."""

import re
import zipfile
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from mot.core.files import write_whole
from mot.errors import ModelUnavailableError, first_line
from mot.networks.files import cache_folder, find_file

_RELEASE = "https://github.com/ultralytics/assets/releases/download/v8.4.0"
_OFFICIAL = re.compile(r"(yolo|rtdetr)[a-z0-9-]+\.pt")
_TIMEOUT = 4.0  # seconds; ultralytics' own download retries for minutes behind a firewall


def with_ending(name: str) -> str:
    """An official model may be named without its ending, as 'yolo11s'."""
    return f"{name}.pt" if _OFFICIAL.fullmatch(f"{name}.pt") else name


def locate_yolo(name: str) -> Path:
    if path := find_file(name):
        return path
    if not _OFFICIAL.fullmatch(name):
        raise ModelUnavailableError(
            f"the detector '{name}' was not found; give its path, or put it in the folder that MOT_MODELS names"
        )
    path = cache_folder("models") / name
    if not zipfile.is_zipfile(path):  # it is missing, or a power cut left it empty
        try:
            with urlopen(f"{_RELEASE}/{name}", timeout=_TIMEOUT) as response:
                content = response.read()
            if not content.startswith(b"PK"):  # a firewall's block page must not be cached as weights
                raise OSError("the answer was not a model")
        except (OSError, HTTPException) as error:
            raise ModelUnavailableError(
                f"{name} was not found and cannot be downloaded ({first_line(error).strip('<>')}); "
                f"put it in {path.parent} or in the folder that MOT_MODELS names"
            ) from error
        write_whole(path, content)
    return path
