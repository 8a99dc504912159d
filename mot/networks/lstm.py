"""Running the trained LSTMs in NumPy. They are so small that calling a runtime would cost more."""

from typing import Any

import numpy as np

from mot.config.settings import Settings
from mot.core.records import Array
from mot.networks.files import sha256_of, weights_file
from mot.networks.sizes import LSTM_HIDDEN
from mot.networks.weights_file import read_tensors


def smoother_identity(settings: Settings) -> dict[str, str] | None:
    """For a run's summary, if these settings use an LSTM."""
    if not (settings.refine.smoother == "lstm" if settings.refine.enabled else settings.smoother.causal):
        return None
    name = settings.smoother.weights
    return {"name": name or "lstm", "sha256": sha256_of(weights_file(name, "smoother"))}


def steer(output: Any, velocity: Any, target: Any, gains: Any, seconds: Any) -> tuple[Any, Any]:
    """One step of an alpha-beta filter toward `target`, with the causal network's gains. For arrays and tensors.

    Returns the new output and velocity. They are smooth by construction, which the network's own output is not.
    """
    predicted = output + velocity * seconds
    correction = gains[..., :4] * (target - predicted)
    return predicted + correction, velocity + gains[..., 4:] * correction / seconds


class LstmWeights:
    def __init__(self, name: str | None) -> None:
        self._tensors = read_tensors(weights_file(name, "smoother"), "SmootherNetwork")

    def linear(self, layer: str, inputs: Array) -> Array:
        return inputs @ self._tensors[f"{layer}.weight"].T + self._tensors[f"{layer}.bias"]

    def advance(self, layer: str, inputs: Array, memory: Array, backward: bool = False) -> Array:
        """One step of torch's LSTM. `memory` is the hidden and the cell state side by side, (N, 2 * LSTM_HIDDEN)."""
        ending = "l0_reverse" if backward else "l0"
        inward, recurrent = (self._tensors[f"{layer}.weight_{kind}_{ending}"] for kind in ("ih", "hh"))
        gates = inward @ inputs.T + recurrent @ memory[:, :LSTM_HIDDEN].T
        gates += (self._tensors[f"{layer}.bias_ih_{ending}"] + self._tensors[f"{layer}.bias_hh_{ending}"])[:, None]
        input_gate, forget_gate, cell_gate, output_gate = gates.reshape(4, LSTM_HIDDEN, -1)
        cell = _sigmoid(forget_gate) * memory[:, LSTM_HIDDEN:].T + _sigmoid(input_gate) * np.tanh(cell_gate)
        return np.concatenate([_sigmoid(output_gate) * np.tanh(cell), cell]).T

    def sweep(self, layer: str, inputs: Array, backward: bool) -> Array:
        """The outputs for sequences of (N, steps, features). For the `backward` weights, give them reversed."""
        memory = np.zeros((len(inputs), 2 * LSTM_HIDDEN), np.float32)
        outputs = np.empty((*inputs.shape[:2], LSTM_HIDDEN), np.float32)
        for step in range(inputs.shape[1]):
            memory = self.advance(layer, inputs[:, step], memory, backward)
            outputs[:, step] = memory[:, :LSTM_HIDDEN]
        return outputs


def _sigmoid(values: Array) -> Array:
    """NumPy's tanh is vectorised, and several times as fast as SciPy's expit."""
    return 0.5 + 0.5 * np.tanh(0.5 * values)
