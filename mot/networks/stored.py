"""The safetensors files that hold trained networks, and the runnable parts made from them."""

from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor, nn

from mot.appearance.siamese import CROP_SIZE
from mot.errors import ModelError, first_line
from mot.following.siamfc import EXEMPLAR_PIXELS, SEARCH_PIXELS
from mot.networks.embedder import EmbedderNetwork
from mot.networks.follower import CHANNELS, EXEMPLAR_CELLS, FollowerNetwork

FORMAT_VERSION = 1


def _format_of(network: nn.Module) -> str:
    return f"mot/{type(network).__name__}/{FORMAT_VERSION}"


def serialise(network: nn.Module) -> bytes:
    tensors = {name: tensor.cpu().contiguous() for name, tensor in network.state_dict().items()}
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


class _Exemplar(FollowerNetwork):
    def forward(self, crops: Tensor) -> Tensor:  # type: ignore[override]
        return self.describe(crops)


def load_part(part: str, path: Path) -> tuple[nn.Module, tuple[Tensor, ...]]:
    """The 'embedder', or the follower's 'exemplar' or 'search' half, with an example of its inputs."""
    network: nn.Module = EmbedderNetwork() if part == "embedder" else FollowerNetwork()
    load_weights(network, path)
    if part == "embedder":
        return network.eval(), (_blank_crops(*CROP_SIZE),)
    if part == "search":
        return network.eval(), (torch.zeros(2, CHANNELS, EXEMPLAR_CELLS**2), _blank_crops(SEARCH_PIXELS, SEARCH_PIXELS))
    exemplar = _Exemplar()
    exemplar.load_state_dict(network.state_dict())
    return exemplar.eval(), (_blank_crops(EXEMPLAR_PIXELS, EXEMPLAR_PIXELS),)


def _blank_crops(width: int, height: int) -> Tensor:
    return torch.zeros(2, height, width, 3, dtype=torch.uint8)
