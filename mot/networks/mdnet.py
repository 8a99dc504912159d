"""MDNet's shared layers, on a frozen ImageNet ResNet-18 that is fetched by name."""

import os
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.functional import interpolate

from mot.errors import ModelError, first_line
from mot.networks.files import find_file

BACKBONE, _FILE = "timm/resnet18.a1_in1k", "model.safetensors"
CHANNELS = 64
_BACKBONE_CHANNELS = 128 + 256
_MEAN, _DEVIATION = (123.675, 116.28, 103.53), (58.395, 57.12, 57.375)


class MDNetNetwork(nn.Module):
    """Maps the backbone's channels to the few that tell any one target from its surroundings."""

    def __init__(self) -> None:
        super().__init__()
        self.shared = nn.Sequential(
            nn.BatchNorm2d(_BACKBONE_CHANNELS),
            nn.Conv2d(_BACKBONE_CHANNELS, CHANNELS, 1, bias=False),
            nn.BatchNorm2d(CHANNELS, affine=False),
        )

    def forward(self, features: Tensor) -> Tensor:
        """(N, cells, cells, channels)"""
        return self.shared(features).permute(0, 2, 3, 1)


class Backbone(nn.Module):
    """The second and third stages' features, both at a stride of 8."""

    def __init__(self) -> None:
        from torchvision.models import resnet18

        super().__init__()
        resnet, path = resnet18(), _backbone_file()
        try:
            resnet.load_state_dict(load_file(path))
        except (SafetensorError, RuntimeError) as error:
            raise ModelError(f"{path} does not hold {BACKBONE}: {first_line(error)}") from error
        self.fine = nn.Sequential(resnet.conv1, resnet.bn1, resnet.relu, resnet.maxpool, resnet.layer1, resnet.layer2)
        self.coarse = resnet.layer3

    def forward(self, crops: Tensor) -> Tensor:
        mean, deviation = (torch.tensor(values, device=crops.device) for values in (_MEAN, _DEVIATION))
        fine = self.fine(((crops.float().flip(3) - mean) / deviation).permute(0, 3, 1, 2))
        return torch.cat([fine, interpolate(self.coarse(fine), scale_factor=2.0, mode="bilinear")], dim=1)


def _backbone_file() -> Path:
    if path := find_file(f"{BACKBONE}/{_FILE}"):
        return path
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")  # the client reads it at import
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(BACKBONE, _FILE)
    try:
        return Path(cached if isinstance(cached, str) else hf_hub_download(BACKBONE, _FILE))
    except Exception as error:  # the client and its HTTP library each have their own types
        raise ModelError(
            f"mdnet needs {BACKBONE} from Hugging Face, which cannot be reached ({type(error).__name__}); "
            f"put its {_FILE} in {Path('$MOT_MODELS', BACKBONE)}, or choose siamfc, which needs no download"
        ) from error
