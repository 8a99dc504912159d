"""Saving torch networks to weights files, and loading them back."""

from pathlib import Path

import torch
from torch import nn

from mot.errors import ModelError, first_line
from mot.networks.weights_file import pack_tensors, read_tensors

_HALVED_FROM = 30_000  # values; such a layer is stored in 16 bits


def serialise(network: nn.Module, notes: dict[str, str] | None = None) -> bytes:
    tensors = {name: tensor.cpu().contiguous() for name, tensor in network.state_dict().items()}
    tensors |= {name: tensor.half() for name, tensor in tensors.items() if tensor.numel() >= _HALVED_FROM}
    return pack_tensors(type(network).__name__, {name: tensor.numpy() for name, tensor in tensors.items()}, notes)


def load_weights(network: nn.Module, path: Path) -> None:
    tensors = read_tensors(path, type(network).__name__)
    try:
        network.load_state_dict({name: torch.from_numpy(array) for name, array in tensors.items()})
    except RuntimeError as error:
        raise ModelError(f"cannot read the weights in {path}: {first_line(error)}") from error
