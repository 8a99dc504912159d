"""Intel's GPUs and NPUs, through OpenVINO. One is used only after it has passed a trial against the CPU."""

import logging
import time
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

import numpy as np

from mot.core.records import Array
from mot.errors import first_line
from mot.networks.files import cache_folder
from mot.networks.openvino import CompiledNetwork, import_openvino
from mot.networks.runtime import Network

_SHAPES_KEPT, _TIMED_CALLS = 6, 3
_LEAST_AGREEMENT = 0.99


def intel_accelerators() -> list[str]:
    return [name for name in import_openvino().Core().available_devices if name.startswith(("GPU", "NPU"))]


def compile_on(device: str, model: Path) -> Network:
    """These devices want fixed shapes. Each is compiled at its first use on this machine, and then cached."""
    core = import_openvino().Core()

    @lru_cache(_SHAPES_KEPT)
    def at_shape(shape: tuple[int, ...]) -> CompiledNetwork:
        fixed = core.read_model(model)
        fixed.reshape(list(shape))
        return CompiledNetwork(core.compile_model(fixed, device, {"CACHE_DIR": str(cache_folder("accelerators"))}))

    return lambda batch: at_shape(batch.shape)(batch)


def fastest(on_cpu: Network, others: dict[str, Callable[[], Network]], example: Array) -> Network:
    """Of those that give the CPU's answer for `example`."""
    expected, least_seconds = _timed(on_cpu, example)
    best = on_cpu
    for device, load in others.items():
        try:
            answer, seconds = _timed(network := load(), example)
            if not np.corrcoef(answer.ravel(), expected.ravel())[0, 1] >= _LEAST_AGREEMENT:
                raise RuntimeError("it computes a wrong result")
        except RuntimeError as error:
            logging.getLogger("mot").warning("The device '%s' cannot be used: %s", device, first_line(error))
            continue
        if seconds < least_seconds:
            best, least_seconds = network, seconds
    return best


def _timed(network: Network, example: Array) -> tuple[Array, float]:
    answer, started = network(example), time.perf_counter()
    for _ in range(_TIMED_CALLS):
        network(example)
    return answer, time.perf_counter() - started
