"""Converting models for OpenVINO once, in a child process.

Conversion needs torch, which costs seconds and hundreds of megabytes, and ultralytics, which changes
process-wide settings when imported. A child keeps both out of the program that tracks.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from filelock import FileLock

from mot.core.files import replacing, writing
from mot.errors import ModelError, MotError, first_line
from mot.networks.cache import is_intact, seal
from mot.networks.files import cache_folder, sha256_of
from mot.networks.openvino import import_openvino

MODEL_FILE = "model.xml"
_REVISION = 6  # raise it when a converter's output changes


def _child_environment() -> dict[str, str]:
    """For a Python child that finds the packages that this process found."""
    return os.environ | {"PYTHONPATH": os.pathsep.join(str(Path(p).resolve()) for p in sys.path if p)}


def converted(converter: str, weights: Path, *arguments: str) -> Path:
    """The cached folder that the module `converter` fills when run with the weights, a folder and `arguments`."""
    identity = (_REVISION, converter, arguments, sha256_of(weights), version("openvino"))
    cache = cache_folder("openvino")
    folder = cache / hashlib.sha256(repr(identity).encode()).hexdigest()[:24]
    if is_intact(folder):
        return folder
    with writing(cache), FileLock(folder.with_suffix(".lock")):  # other processes wait, and then use the result
        if not is_intact(folder):
            shutil.rmtree(folder, ignore_errors=True)
            with replacing(folder) as result:
                result.mkdir()
                _run_child(converter, weights, result, arguments)
                seal(result)
    return folder


def _run_child(converter: str, weights: Path, result: Path, arguments: Sequence[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        child = subprocess.run(
            [sys.executable, "-P", "-m", converter, str(weights.resolve()), str(result), *arguments],
            cwd=scratch,
            env=_child_environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
    if child.returncode:
        raise ModelError((child.stderr.strip() or f"converting {weights} failed").splitlines()[-1])


def to_openvino(network: Any, example: Sequence[Any], free_axes: Sequence[int], multiple: int = 1) -> Any:
    """Returns a torch module as an OpenVINO model, which takes inputs of any length along `free_axes`.

    Some networks can only be exported if those lengths are known to be a `multiple` of their stride.
    """
    import torch

    lengths: dict[int, Any] = dict.fromkeys(free_axes, torch.export.Dim.AUTO)
    if multiple > 1:
        lengths = {axis: multiple * torch.export.Dim(f"cells{axis}", min=2, max=512) for axis in free_axes}
    free = [lengths for _ in example]
    program = torch.export.export(network, tuple(example), dynamic_shapes=free, strict=False)
    shapes = [[-1 if axis in free_axes else side for axis, side in enumerate(each.shape)] for each in example]
    return import_openvino().convert_model(program, input=shapes)


def run_converter(convert: Callable[..., None]) -> None:
    """The child's side. Its last line on stderr becomes the parent's error."""
    weights, folder, *arguments = sys.argv[1:]
    try:
        convert(Path(weights), Path(folder), *arguments)
    except MotError as error:
        sys.exit(str(error))
    except Exception as error:
        sys.exit(f"cannot convert {weights} for OpenVINO: {first_line(error)}")
