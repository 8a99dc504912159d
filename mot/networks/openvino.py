"""Running networks through OpenVINO. This is its only importer."""

import sys
import threading
from pathlib import Path
from types import ModuleType
from typing import Any

from mot.records import Array


def import_openvino() -> ModuleType:
    """OpenVINO reports its own import to a server. Without its telemetry package, it uses a silent stub."""
    if "openvino" not in sys.modules and "openvino_telemetry" not in sys.modules:
        sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    import openvino

    return openvino


def read_model(path: Path) -> Any:
    return import_openvino().Core().read_model(path)


class CompiledNetwork:
    """A model with one output, compiled for the CPU. Any number of threads may call it."""

    def __init__(
        self, model: Any, threads: int | None = None, full_precision: bool = False, cache: Path | None = None
    ) -> None:
        # Pinned threads would fight the decoder for their cores.
        options: dict[str, Any] = {"PERFORMANCE_HINT": "LATENCY", "ENABLE_CPU_PINNING": False}
        if threads:
            options["INFERENCE_NUM_THREADS"] = threads
        if full_precision:
            options["INFERENCE_PRECISION_HINT"] = "f32"
        if cache:
            options["CACHE_DIR"] = str(cache)
        self._compiled = import_openvino().Core().compile_model(model, "CPU", options)
        self._per_thread = threading.local()

    def __call__(self, *inputs: Array) -> Array:
        if not hasattr(self._per_thread, "request"):
            self._per_thread.request = self._compiled.create_infer_request()
        return self._per_thread.request.infer(list(inputs), share_inputs=True)[0]
