"""Where model files are looked for, and where their converted forms are kept."""

import hashlib
import os
from pathlib import Path

from platformdirs import user_cache_path

from mot.errors import ModelError

SHIPPED = Path(__file__).parent / "weights"
CHECKPOINT_ENDINGS = (".pth", ".pt")


def cache_folder(purpose: str) -> Path:
    folder = Path(os.environ.get("MOT_CACHE") or user_cache_path("mot")).expanduser().resolve() / purpose
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ModelError(f"cannot create {folder}: {error.strerror}; set MOT_CACHE to a writable folder") from error
    return folder


def searched_folders() -> list[Path]:
    """`MOT_MODELS`, if set, then the working folder."""
    return [Path(folder).expanduser() for folder in (os.environ.get("MOT_MODELS"), ".") if folder]


def find_file(name: str) -> Path | None:
    candidates = (folder / Path(name).expanduser() for folder in searched_folders())
    return next((path for path in candidates if path.is_file()), None)


def require_file(name: str, role: str) -> Path:
    path = find_file(name)
    if path is None:
        raise ModelError(f"the {role} '{name}' was not found; give its path, or put it in the folder MOT_MODELS names")
    return path


def weights_file(given: str | None, network: str) -> Path:
    """The user's file, or else the shipped one."""
    return require_file(given, network) if given else SHIPPED / f"{network}.safetensors"


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
