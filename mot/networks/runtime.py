"""Choosing where networks run: OpenVINO on a CPU, torch on a GPU."""

import ctypes
import logging
import platform
import sys
import threading
import warnings
from collections.abc import Callable
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from typing import Any

from mot.core.records import Array
from mot.errors import SettingsError, first_line
from mot.networks.conversion import MODEL_FILE, converted
from mot.networks.files import SHIPPED
from mot.networks.openvino import compile_network, read_model

Network = Callable[..., Array]
SHIPPED_PARTS = {  # these come converted, so that the first run needs no torch
    "exemplar": SHIPPED / "follower.safetensors",
    "search": SHIPPED / "follower.safetensors",
    "embedder": SHIPPED / "embedder.safetensors",
}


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
    """One caller at a time on each device: some models keep state between calls, and Apple's GPU needs it."""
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
    """A torch module that takes and returns NumPy arrays. With `half`, it computes in float16 where that is safe."""

    def __init__(self, module: Any, device: str, half: bool = False) -> None:
        self._module, self._device, self._half = module.to(device).eval(), device, half

    def __call__(self, *inputs: Array) -> Array:
        import torch

        precision = torch.autocast(self._device.partition(":")[0], torch.float16) if self._half else nullcontext()
        with torch_lock(self._device), torch.inference_mode(), precision:
            output = self._module(*(torch.from_numpy(array).to(self._device) for array in inputs))
            return output.cpu().float().numpy()


def load_network(part: str, weights: Path, device: str, large: bool = False) -> Network:
    """Returns a part of a follower or the embedder, ready for batches of any size.

    A `large` one runs on the device, or on all cores. The others take one core less time than a round trip to a GPU.
    """
    if large and device != "cpu":
        from mot.networks.parts import load_part

        return TorchNetwork(load_part(part, weights)[0], device)
    if SHIPPED_PARTS.get(part) == weights:
        model = SHIPPED / f"{part}.xml"
    else:
        model = converted("mot.networks.convert_part", weights, part) / MODEL_FILE
    return compile_network(read_model(model), None if large else 1)
