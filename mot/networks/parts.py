"""The runnable parts of the trained networks: each takes batches of arrays and returns one."""

from pathlib import Path

import torch
from torch import Tensor, nn

from mot.networks import sizes
from mot.networks.alexnet import AlexNetNetwork, load_checkpoint
from mot.networks.embedder import EmbedderNetwork
from mot.networks.files import CHECKPOINT_ENDINGS
from mot.networks.follower import FollowerNetwork
from mot.networks.goturn import GoturnNetwork
from mot.networks.mdnet import Backbone, MDNetNetwork
from mot.networks.people import PeopleOnBytes
from mot.networks.people_format import INPUT_MULTIPLE, PLANE_MEANS
from mot.networks.people_weights import load_people_network
from mot.networks.stored import load_weights

# The network, the side of its crops, and the part whose answer is its first input.
_PARTS: dict[str, tuple[type[nn.Module], int | tuple[int, int], str | None]] = {
    "embedder": (EmbedderNetwork, sizes.EMBEDDER_CROP, None),
    "exemplar": (FollowerNetwork, sizes.SIAMFC.exemplar_pixels, None),
    "search": (FollowerNetwork, sizes.SIAMFC.search_pixels, "exemplar"),
    "features": (FollowerNetwork, sizes.KCF_PIXELS, None),
    "alexnet-exemplar": (AlexNetNetwork, sizes.ALEXNET.exemplar_pixels, None),
    "alexnet-search": (AlexNetNetwork, sizes.ALEXNET.search_pixels, "alexnet-exemplar"),
    "goturn-previous": (GoturnNetwork, sizes.GOTURN_PIXELS, None),
    "goturn-current": (GoturnNetwork, sizes.GOTURN_PIXELS, "goturn-previous"),
    "mdnet": (MDNetNetwork, sizes.MDNET_PIXELS, None),
}


class _Describing(nn.Module):
    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, crops: Tensor) -> Tensor:
        return self.network.describe(crops)  # type: ignore[operator]


def load_part(part: str, path: Path) -> tuple[nn.Module, tuple[Tensor, ...]]:
    """The part, and an example of its inputs."""
    if part == "people":
        planes = torch.zeros(1, len(PLANE_MEANS), 4 * INPUT_MULTIPLE + 1, 5 * INPUT_MULTIPLE + 1, dtype=torch.uint8)
        return PeopleOnBytes(load_people_network(path)).eval(), (planes,)
    kind, side, earlier = _PARTS[part]
    network = kind()
    if isinstance(network, AlexNetNetwork) and path.suffix.lower() in CHECKPOINT_ENDINGS:
        load_checkpoint(network, path)
    else:
        load_weights(network, path)
    width, height = (side, side) if isinstance(side, int) else side
    crops = torch.zeros(2, height, width, 3, dtype=torch.uint8)
    if earlier:
        describe, example = load_part(earlier, path)
        return network.eval(), (describe(*example).detach(), crops)
    if isinstance(network, MDNetNetwork):
        return nn.Sequential(Backbone(), network).eval(), (crops,)
    return (_Describing(network) if hasattr(network, "describe") else network).eval(), (crops,)
