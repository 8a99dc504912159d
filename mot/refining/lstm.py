"""Running the trained LSTMs in NumPy. They are too small for any runtime to be worth its call."""

import numpy as np
from safetensors import SafetensorError, safe_open
from scipy.special import expit

from mot.config import Settings
from mot.errors import ModelError, first_line
from mot.networks.files import sha256_of, weights_file
from mot.records import Array

HIDDEN = 48
_FORMAT = "mot/SmootherNetwork/1"


def smoother_identity(settings: Settings) -> dict[str, str] | None:
    """For a run's summary, if these settings use an LSTM."""
    if not (settings.refine.smoother == "lstm" if settings.refine.enabled else settings.smoother.causal):
        return None
    name = settings.smoother.weights
    return {"name": name or "lstm", "sha256": sha256_of(weights_file(name, "smoother"))}


class Weights:
    def __init__(self, name: str | None) -> None:
        path = weights_file(name, "smoother")
        try:
            with safe_open(path, "np") as file:
                if (found := (file.metadata() or {}).get("format")) != _FORMAT:
                    raise ModelError(f"{path} holds {found or 'another kind of network'}, not {_FORMAT}")
                self._tensors = {key: file.get_tensor(key) for key in file.keys()}  # noqa: SIM118
        except SafetensorError as error:
            raise ModelError(f"cannot read the weights in {path}: {first_line(error)}") from error

    def linear(self, layer: str, inputs: Array) -> Array:
        return inputs @ self._tensors[f"{layer}.weight"].T + self._tensors[f"{layer}.bias"]

    def advance(self, layer: str, inputs: Array, memory: Array, backward: bool = False) -> Array:
        """One step of torch's LSTM. `memory` is the output and the cell side by side, (N, 2 * HIDDEN)."""
        ending = "l0_reverse" if backward else "l0"
        gates = sum(
            values @ self._tensors[f"{layer}.weight_{kind}_{ending}"].T + self._tensors[f"{layer}.bias_{kind}_{ending}"]
            for kind, values in (("ih", inputs), ("hh", memory[:, :HIDDEN]))
        )
        admit, keep, news, emit = np.reshape(gates, (-1, 4, HIDDEN)).transpose(1, 0, 2)
        cell = expit(keep) * memory[:, HIDDEN:] + expit(admit) * np.tanh(news)
        return np.concatenate([expit(emit) * np.tanh(cell), cell], axis=1)

    def sweep(self, layer: str, inputs: Array, backward: bool) -> Array:
        """The outputs for whole sequences of (N, steps, features)."""
        memory = np.zeros((len(inputs), 2 * HIDDEN), np.float32)
        outputs = np.empty((*inputs.shape[:2], HIDDEN), np.float32)
        for step in range(inputs.shape[1])[:: -1 if backward else 1]:
            memory = self.advance(layer, inputs[:, step], memory, backward)
            outputs[:, step] = memory[:, :HIDDEN]
        return outputs
