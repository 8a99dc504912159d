"""The safetensors files that hold trained networks. Their metadata names the network and the format's version."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from mot.core.records import Array
from mot.core.versions import WEIGHTS
from mot.errors import ModelError, first_line


def pack_tensors(network: str, tensors: Mapping[str, Array], notes: Mapping[str, str] | None = None) -> bytes:
    return save(dict(tensors), metadata={"format": f"mot/{network}/{WEIGHTS.version}", **(notes or {})})


def notes_in(path: Path) -> dict[str, str]:
    with _opened(path) as file:
        return file.metadata() or {}


def network_in(path: Path) -> str | None:
    """The name of the network that the file holds, or None if it is not one of ours."""
    with _opened(path) as file:
        match (file.metadata() or {}).get("format", "").split("/"):
            case ["mot", network, version] if version.isdecimal():
                WEIGHTS.check(int(version), path)
                return network
    return None


def read_tensors(path: Path, network: str) -> dict[str, Array]:
    if (found := network_in(path)) != network:
        raise ModelError(f"{path} holds {found or 'another kind of network'}, not {network}")
    with _opened(path) as file:
        return {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    try:
        with safe_open(path, "np") as file:
            yield file
    except SafetensorError as error:
        raise ModelError(f"cannot read the weights in {path}: {first_line(error)}") from error
