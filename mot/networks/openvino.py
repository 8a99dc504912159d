"""Running networks through OpenVINO. This is its only importer."""

import hashlib
import platform
import queue
import sys
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from mot.core.records import Array
from mot.networks.cache import cached_bytes
from mot.networks.files import cache_folder, sha256_of


def import_openvino() -> ModuleType:
    """OpenVINO reports its own import to a server. Without its telemetry package, it uses a silent stub."""
    if "openvino" not in sys.modules and "openvino_telemetry" not in sys.modules:
        sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    import openvino

    return openvino


@cache
def warm_up() -> None:
    """Call it while loading a model: OpenVINO's bindings can deadlock if two threads make their first inference."""
    openvino = import_openvino()
    value = openvino.opset13.parameter([1], np.float32)
    compile_network(openvino.Model([openvino.opset13.relu(value)], [value]), 1)(np.zeros(1, np.float32))


def read_model(path: Path) -> Any:
    warm_up()
    return import_openvino().Core().read_model(path)


class CompiledNetwork:
    """A model with one output. Any number of threads may call it, and as many run at once as it has `copies`.

    Each runs on its caller's thread, where OpenVINO's own streams would cost two switches of thread a call.
    """

    def __init__(self, *copies: Any) -> None:
        self._idle: queue.LifoQueue[Any] = queue.LifoQueue()  # the last one used is ready for the present shape
        for compiled in copies:
            self._idle.put(compiled.create_infer_request())
        self._tensor = import_openvino().Tensor
        self._input_types = [each.element_type.to_dtype() for each in copies[0].inputs]

    def __call__(self, *inputs: Array) -> Array:
        arrays = [np.require(each, kind, ("C", "W")) for each, kind in zip(inputs, self._input_types, strict=True)]
        request = self._idle.get()
        try:
            for number, array in enumerate(arrays):  # OpenVINO's own conversion takes as long as a small network
                request.set_input_tensor(number, self._tensor(array, shared_memory=True))
            return request.infer().to_tuple()[0]
        finally:
            self._idle.put(request)


def compile_network(model: Any, threads: int | None = None) -> CompiledNetwork:
    return CompiledNetwork(import_openvino().Core().compile_model(model, "CPU", _options(threads)))


def compile_for_frames(
    path: Path, threads: int | None, callers: int, full_precision: bool, skipped_parts: int = 0
) -> CompiledNetwork:
    """One compilation serves every input size, so none falls into a run. It is kept, for this kind of CPU.

    Of an output that is a concatenation, the first `skipped_parts` are left out, with all that only they need.
    """
    core = import_openvino().Core()
    cores = threads or core.get_property("CPU", "RANGE_FOR_STREAMS")[1]
    copies = min(callers, cores)  # callers get more done on their own cores than taking turns on all
    options = _options(cores // copies)
    if full_precision:
        options["INFERENCE_PRECISION_HINT"] = "f32"
    processor = [core.get_property("CPU", key) for key in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")]
    model = [sha256_of(file) for file in (path, path.with_suffix(".bin"))]
    identity = model, skipped_parts, options, processor, import_openvino().__version__
    saved = cache_folder("compiled") / f"{hashlib.sha256(repr(identity).encode()).hexdigest()[:24]}.blob"

    def compiled() -> bytes:
        model = core.read_model(path)
        if skipped_parts:
            joined = model.get_results()[0].input_value(0).get_node()
            rest = import_openvino().opset13.concat(joined.input_values()[skipped_parts:], joined.get_axis())
            model = import_openvino().Model([rest], model.get_parameters())
        return core.compile_model(model, "CPU", options).export_model().getvalue()

    blob = cached_bytes(saved, compiled)
    return CompiledNetwork(*(core.import_model(blob, "CPU", options) for _ in range(copies)))


def compile_on_bytes(model: Any, threads: int | None) -> CompiledNetwork:
    """A model of (N, 3, H, W) RGB from 0 to 1, fed (N, H, W, 3) BGR bytes. bfloat16 would round its coordinates."""
    openvino = import_openvino()
    steps, colours = openvino.preprocess.PrePostProcessor(model), openvino.preprocess.ColorFormat
    given = steps.input()
    given.tensor().set_element_type(openvino.Type.u8).set_layout(openvino.Layout("NHWC")).set_color_format(colours.BGR)
    given.model().set_layout(openvino.Layout("NCHW"))
    given.preprocess().convert_element_type(openvino.Type.f32).convert_color(colours.RGB).scale(255)
    options = _options(threads) | {"INFERENCE_PRECISION_HINT": "f32"}
    return CompiledNetwork(openvino.Core().compile_model(steps.build(), "CPU", options))


def has_fast_int8() -> bool:
    """OpenVINO's int8 kernels beat its floating-point ones on x86 alone."""
    return platform.machine().lower() in ("x86_64", "amd64")


def _options(threads: int | None) -> dict[str, Any]:
    # Pinned threads would fight the decoder for their cores.
    return {"PERFORMANCE_HINT": "LATENCY", "ENABLE_CPU_PINNING": False, "INFERENCE_NUM_THREADS": threads or 0}
