"""The people detector: a MobileNetV4 trunk, a feature pyramid down to a stride of 8, and dense outputs as in FCOS."""

import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate

from mot.networks.layers import convolution
from mot.networks.people_format import BODY_SCORE, CHANNELS, HEAD_SCORE, PLANE_MEANS, PLANE_SCALES

TRUNK = "mobilenetv4_conv_small.e2400_r224_in1k"
_PYRAMID, _TOWER = 64, 48
_FIRST_LOGIT = -3.5  # nearly all cells hold nobody


def _trunk_layer(
    inputs: int, outputs: int, kernel: int = 1, stride: int = 1, depthwise: bool = False, relu: bool = True
) -> nn.Sequential:
    filters = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, groups=inputs if depthwise else 1, bias=False)
    return nn.Sequential(filters, nn.BatchNorm2d(outputs), *[nn.ReLU(inplace=True)] * relu)


class _Bottleneck(nn.Sequential):
    """MobileNetV4's universal inverted bottleneck. A kernel of 0 leaves that depthwise layer out."""

    def __init__(self, inputs: int, outputs: int, width: int, first: int, middle: int, stride: int = 1) -> None:
        super().__init__(
            *([_trunk_layer(inputs, inputs, first, depthwise=True, relu=False)] if first else []),
            _trunk_layer(inputs, width),
            *([_trunk_layer(width, width, middle, stride, depthwise=True)] if middle else []),
            _trunk_layer(width, outputs, relu=False),
        )
        self._residual = stride == 1

    def forward(self, features: Tensor) -> Tensor:
        output = super().forward(features)
        return output + features if self._residual else output


class PeopleNetwork(nn.Module):
    means: Tensor
    scales: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("means", torch.tensor(PLANE_MEANS), persistent=False)
        self.register_buffer("scales", torch.tensor(PLANE_SCALES), persistent=False)
        self.stem = nn.Sequential(
            _trunk_layer(len(PLANE_MEANS), 32, 3, 2), _trunk_layer(32, 32, 3, 2), _trunk_layer(32, 32)
        )
        self.stride8 = nn.Sequential(_trunk_layer(32, 96, 3, 2), _trunk_layer(96, 64))
        self.stride16 = nn.Sequential(
            _Bottleneck(64, 96, 192, 5, 5, stride=2),
            *(_Bottleneck(96, 96, 192, 0, 3) for _ in range(4)),
            _Bottleneck(96, 96, 384, 3, 0),
        )
        self.stride32 = nn.Sequential(
            _Bottleneck(96, 128, 576, 3, 3, stride=2),
            _Bottleneck(128, 128, 512, 5, 5),
            _Bottleneck(128, 128, 512, 0, 5),
            _Bottleneck(128, 128, 384, 0, 5),
            _Bottleneck(128, 128, 512, 0, 3),
            _Bottleneck(128, 128, 512, 0, 3),
        )
        self.lateral = nn.ModuleList(convolution(channels, _PYRAMID, 1) for channels in (64, 96, 128))
        self.merge = nn.Sequential(*(convolution(_PYRAMID, _PYRAMID, padding=1) for _ in range(2)))
        self.tower = nn.Sequential(convolution(_PYRAMID, _TOWER, padding=1), convolution(_TOWER, _PYRAMID, padding=1))
        self.output = nn.Conv2d(_PYRAMID, CHANNELS, 1)

    def forward(self, planes: Tensor) -> Tensor:
        """Takes (N, H, W, 7) planes, with sides that are multiples of 32, and returns (N, H / 8, W / 8, 17) cells.

        `mot.networks.people_format` says what the planes and the cells hold.
        """
        return self.cells(((planes.float() - self.means) * self.scales).permute(0, 3, 1, 2))

    def cells(self, normalised: Tensor) -> Tensor:
        fine = self.stride8(self.stem(normalised))
        middle = self.stride16(fine)
        coarse = interpolate(self.lateral[2](self.stride32(middle)), scale_factor=2)
        merged = interpolate(self.merge(self.lateral[1](middle) + coarse), scale_factor=2)
        return self.output(self.tower(self.lateral[0](fine) + merged)).permute(0, 2, 3, 1)

    @torch.no_grad()
    def start_from(self, pretrained: nn.Module) -> None:
        """Copies the trunk from timm's model, whose layers come in the same order."""
        trunk = nn.Sequential(self.stem, self.stride8, self.stride16, self.stride32)
        (first, *own), (source, *given) = trunk.state_dict().values(), pretrained.state_dict().values()
        for tensor, value in zip(own, given, strict=False):
            tensor.copy_(value)
        first.normal_(0, 0.1 * float(source.std()))
        first[:, :3] = source.flip(1)  # it was trained on RGB
        assert self.output.bias is not None
        self.output.bias.zero_()
        self.output.bias[[HEAD_SCORE, BODY_SCORE]] = _FIRST_LOGIT


class PeopleOnBytes(nn.Module):
    """The same network for running, with the scaling folded into its first layer, which saves a quarter of the time.

    It takes the planes as `mot.networks.people_runtime.packed` gives them. `network` is changed, and is its own now.
    """

    def __init__(self, network: PeopleNetwork) -> None:
        super().__init__()
        filters, norm = network.stem[0][:2]  # type: ignore[index]
        filters.weight.data *= network.scales[:, None, None]
        norm.running_mean += (filters.weight.data * network.means[:, None, None]).sum(dim=(1, 2, 3))
        filters.padding = (0, 0)
        self.network = network

    def forward(self, planes: Tensor) -> Tensor:
        return self.network.cells(planes.float())
