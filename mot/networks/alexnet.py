"""The SiamFC paper's network, and reading siamfc-pytorch's checkpoints into it."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import conv2d

from mot.errors import ModelError
from mot.networks.sizes import ALEXNET_LOGITS_PER_CORRELATION

CHANNELS, EXEMPLAR_CELLS = 256, 6


def _block(inputs: int, outputs: int, kernel: int, stride: int = 1, groups: int = 1) -> list[nn.Module]:
    layer = nn.Conv2d(inputs, outputs, kernel, stride, groups=groups)
    return [layer, nn.BatchNorm2d(outputs, eps=1e-6), nn.ReLU(inplace=True)]


class AlexNetNetwork(nn.Module):
    """It takes RGB values from 0 to 255 and has no learned head, so that siamfc-pytorch's weights fit."""

    def __init__(self) -> None:
        super().__init__()
        last = nn.Conv2d(384, CHANNELS, 3, groups=2)
        nn.init.kaiming_normal_(last.weight)  # the default is too faint for a short training
        self.trunk = nn.Sequential(
            *_block(3, 96, 11, stride=2),
            nn.MaxPool2d(3, 2),
            *_block(96, 256, 5, groups=2),
            nn.MaxPool2d(3, 2),
            *_block(256, 384, 3),
            *_block(384, 384, 3, groups=2),
            last,
        )

    def describe(self, crops: Tensor) -> Tensor:
        return self.trunk(crops.float().flip(3).permute(0, 3, 1, 2))

    def forward(self, templates: Tensor, search_crops: Tensor) -> Tensor:
        return correlate(templates, self.describe(search_crops))


def correlate(templates: Tensor, features: Tensor) -> Tensor:
    """A map of logits for each pair. Unlike a grouped convolution, this form converts for any batch size."""
    cells = EXEMPLAR_CELLS**2
    products = (templates.flatten(2).transpose(1, 2) @ features.flatten(2)).unflatten(2, features.shape[2:])
    each_at_its_offset = torch.eye(cells, device=features.device).reshape(1, cells, EXEMPLAR_CELLS, EXEMPLAR_CELLS)
    return conv2d(products, each_at_its_offset)[:, 0] * ALEXNET_LOGITS_PER_CORRELATION


def load_checkpoint(network: AlexNetNetwork, path: Path) -> None:
    """Tensors are matched by order and shape, as their names differ between versions. No code in the file runs."""
    try:
        saved = torch.load(path, map_location="cpu", weights_only=True)
    except Exception as error:  # the archive reader and the unpickler each have their own types
        raise ModelError(f"{path} is not a checkpoint of plain tensors; save the network's state_dict()") from error
    found = [t for t in saved.values() if isinstance(t, Tensor) and t.ndim] if isinstance(saved, dict) else []
    wanted = [tensor for tensor in network.state_dict().values() if tensor.ndim]
    if [tensor.shape for tensor in found] != [tensor.shape for tensor in wanted]:
        raise ModelError(f"{path} does not hold the layers of siamfc-pytorch's AlexNetV1")
    for own, tensor in zip(wanted, found, strict=True):
        own.copy_(tensor)
