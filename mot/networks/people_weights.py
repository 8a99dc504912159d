"""Loading the people detector's weights, also from a file of the head network that came before it."""

from pathlib import Path

import torch
from torch import Tensor

from mot.errors import ModelError, first_line
from mot.networks.people import PeopleNetwork
from mot.networks.people_format import BODY_SCORE
from mot.networks.stored import load_weights
from mot.networks.weights_file import network_in, read_tensors

HEAD_NETWORK = "HeadNetwork"
_SILENT_LOGIT = -20.0


def load_people_network(path: Path) -> PeopleNetwork:
    network = PeopleNetwork()
    if network_in(path) != HEAD_NETWORK:
        load_weights(network, path)
        return network
    try:
        _fill_from_head_network(network, {k: torch.from_numpy(v) for k, v in read_tensors(path, HEAD_NETWORK).items()})
    except RuntimeError as error:
        raise ModelError(f"cannot read the weights in {path}: {first_line(error)}") from error
    return network


@torch.no_grad()
def _fill_from_head_network(network: PeopleNetwork, old: dict[str, Tensor]) -> None:
    """The head network fits inside this one, which then gives the same heads and no bodies.

    New inputs, outputs and residual blocks get zeros, and the one added layer becomes an identity.
    """
    new = network.state_dict()
    for name, tensor in new.items():
        tensor.fill_(1 - 1e-5 if name.endswith("running_var") else 0)  # 1e-5 is what batch normalisation adds

    def put(name: str, values: Tensor) -> None:
        new[name][tuple(map(slice, values.shape))] = values

    for name, values in old.items():
        layer, _, kind = name.rpartition(".")
        if f"{layer}.gain" not in old:
            put(name.replace("merge.", "merge.0."), values)
        elif kind == "weight":  # the trunk's batch normalisation was folded into a gain and a bias
            put(f"{layer}.0.weight", values.float())
            put(f"{layer}.1.weight", old[f"{layer}.gain"].flatten())
            put(f"{layer}.1.bias", old[f"{layer}.bias"])
    torch.nn.init.dirac_(new["merge.1.0.weight"])
    new["merge.1.1.weight"].fill_(1)
    new["output.bias"][BODY_SCORE] = _SILENT_LOGIT
