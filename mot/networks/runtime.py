"""Choosing where networks run: OpenVINO on a CPU, torch on a GPU."""

import ctypes
import logging
import platform
import sys
import threading
import warnings
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from mot.core.records import Array
from mot.errors import SettingsError, first_line
from mot.networks.conversion import MODEL_FILE, converted
from mot.networks.openvino import compile_network, read_model

Network = Callable[..., Array]


def choose_device(wanted: str) -> str:
    """'cpu', 'cuda', 'cuda:N' or 'mps'. torch is imported only where a GPU may exist."""
    if wanted == "cpu" or (wanted == "auto" and not _gpu_driver_present()):
        return "cpu"
    import torch

    present = [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    present = (["cuda", *present] if present else []) + (["mps"] if torch.backends.mps.is_available() else [])
    if wanted == "auto":
        problem = _problem_with(present[0]) if present else None
        return present[0] if present and not problem else "cpu"
    if wanted not in present:
        raise SettingsError(f"the device '{wanted}' is not available; this machine has {', '.join(['cpu', *present])}")
    if problem := _problem_with(wanted):
        raise SettingsError(f"the device '{wanted}' does not work: {problem}")
    return wanted


@cache
def _problem_with(device: str) -> str | None:
    """torch lists a GPU even if it has no kernels for it, or the driver is too old. So try a small convolution."""
    import torch

    try:
        with warnings.catch_warnings(action="ignore"):
            ones = torch.ones(1, 4, 8, 8, device=device)
            if torch.nn.functional.conv2d(ones, ones[..., :3, :3]).relu().mean().item() != 36:
                raise RuntimeError("it computes a wrong result")
    except Exception as error:  # drivers fail in many ways
        logging.getLogger("mot").warning("The GPU '%s' cannot be used: %s", device, first_line(error))
        return first_line(error)
    return None


@cache
def torch_lock(device: str) -> threading.Lock:
    """One caller at a time on each device: YOLO's head keeps its anchors between calls, and Apple's GPU needs it."""
    return threading.Lock()


def _gpu_driver_present() -> bool:
    if sys.platform == "darwin":
        return platform.machine() == "arm64"
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    return True


class TorchNetwork:
    """A torch module that takes and returns NumPy arrays."""

    def __init__(self, module: Any, device: str) -> None:
        self._module, self._device = module.to(device).eval(), device

    def __call__(self, *inputs: Array) -> Array:
        import torch

        with torch_lock(self._device), torch.inference_mode():
            return self._module(*(torch.from_numpy(array).to(self._device) for array in inputs)).cpu().numpy()


def load_network(part: str, weights: Path, device: str, large: bool = False) -> Network:
    """A part of a follower or the embedder, ready for batches of any size. A `large` one runs on all cores."""
    if device == "cpu":
        model = read_model(converted("mot.networks.convert_part", weights, part) / MODEL_FILE)
        return compile_network(model, None if large else 1)
    from mot.networks.parts import load_part

    return TorchNetwork(load_part(part, weights)[0], device)
