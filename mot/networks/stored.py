"""The safetensors files that hold trained networks."""

from pathlib import Path

from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import nn

from mot.errors import ModelError, first_line

FORMAT_VERSION = 1
_HALVED_FROM = 100_000  # values; such a layer is stored in 16 bits


def _format_of(network: nn.Module) -> str:
    return f"mot/{type(network).__name__}/{FORMAT_VERSION}"


def serialise(network: nn.Module) -> bytes:
    tensors = {name: tensor.cpu().contiguous() for name, tensor in network.state_dict().items()}
    tensors |= {name: tensor.half() for name, tensor in tensors.items() if tensor.numel() >= _HALVED_FROM}
    return save(tensors, metadata={"format": _format_of(network)})


def load_weights(network: nn.Module, path: Path) -> None:
    try:
        with safe_open(path, "pt") as file:
            found = (file.metadata() or {}).get("format")
            if found != _format_of(network):
                raise ModelError(f"{path} holds {found or 'another kind of network'}, not {_format_of(network)}")
            network.load_state_dict({name: file.get_tensor(name) for name in file.keys()})  # noqa: SIM118
    except (SafetensorError, RuntimeError) as error:
        raise ModelError(f"cannot read the weights in {path}: {first_line(error)}") from error
