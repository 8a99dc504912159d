"""The head detector: a MobileNetV4 trunk, a feature pyramid down to a stride of 8, and dense outputs as in FCOS."""

import torch
from torch import Tensor, nn
from torch.nn.functional import conv2d, interpolate

from mot.networks.layers import convolution

TRUNK = "mobilenetv4_conv_small.e2400_r224_in1k"
_MEAN, _DEVIATION = (123.675, 116.28, 103.53), (58.395, 57.12, 57.375)
_PYRAMID, _TOWER = 64, 48


class _TrunkLayer(nn.Conv2d):
    """A convolution with its batch normalisation frozen and folded in, which nearly halves the cost of training."""

    gain: Tensor

    def __init__(
        self, inputs: int, outputs: int, kernel: int = 1, stride: int = 1, depthwise: bool = False, relu: bool = True
    ) -> None:
        super().__init__(inputs, outputs, kernel, stride, kernel // 2, groups=inputs if depthwise else 1)
        self.register_buffer("gain", torch.ones(outputs, 1, 1, 1))
        self._relu = relu

    def forward(self, features: Tensor) -> Tensor:
        output = conv2d(features, self.weight * self.gain, self.bias, self.stride, self.padding, groups=self.groups)
        return output.relu_() if self._relu else output


class _Bottleneck(nn.Sequential):
    """MobileNetV4's universal inverted bottleneck. A kernel of 0 leaves that depthwise layer out."""

    def __init__(self, inputs: int, outputs: int, width: int, first: int, middle: int, stride: int = 1) -> None:
        super().__init__(
            *([_TrunkLayer(inputs, inputs, first, depthwise=True, relu=False)] if first else []),
            _TrunkLayer(inputs, width),
            *([_TrunkLayer(width, width, middle, stride, depthwise=True)] if middle else []),
            _TrunkLayer(width, outputs, relu=False),
        )
        self._residual = stride == 1

    def forward(self, features: Tensor) -> Tensor:
        output = super().forward(features)
        return output + features if self._residual else output


class HeadNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(_TrunkLayer(3, 32, 3, 2), _TrunkLayer(32, 32, 3, 2), _TrunkLayer(32, 32))
        self.stride8 = nn.Sequential(_TrunkLayer(32, 96, 3, 2), _TrunkLayer(96, 64))
        self.stride16 = nn.Sequential(
            _Bottleneck(64, 96, 192, 5, 5, stride=2),
            *(_Bottleneck(96, 96, 192, 0, 3) for _ in range(4)),
            _Bottleneck(96, 96, 384, 3, 0),
        )
        self.stride32 = nn.Sequential(
            _Bottleneck(96, 128, 576, 3, 3, stride=2),
            _Bottleneck(128, 128, 512, 5, 5),
            _Bottleneck(128, 128, 512, 0, 5),
        )
        self.lateral = nn.ModuleList(convolution(channels, _PYRAMID, 1) for channels in (64, 96, 128))
        self.merge = convolution(_PYRAMID, _PYRAMID, padding=1)
        self.tower = nn.Sequential(convolution(_PYRAMID, _TOWER, padding=1), convolution(_TOWER, _TOWER, padding=1))
        self.output = nn.Conv2d(_TOWER, 6, 1)
        self.stem.requires_grad_(False)

    def forward(self, images: Tensor) -> Tensor:
        """From (N, H, W, 3) BGR bytes, with sides that are multiples of 32, to (N, H / 8, W / 8, 6).

        For each cell: the logit of a head, the offset to its centre in cells (2), the logarithm of its size over
        `HEAD_PIXELS` (2), and the logit of any part of a person, which only helps the training.
        """
        mean, deviation = (torch.tensor(values, device=images.device) for values in (_MEAN, _DEVIATION))
        fine = self.stride8(self.stem(((images.float() - mean.flip(0)) / deviation.flip(0)).permute(0, 3, 1, 2)))
        middle = self.stride16(fine)
        merged = self.merge(
            self.lateral[1](middle) + interpolate(self.lateral[2](self.stride32(middle)), scale_factor=2)
        )
        return self.output(self.tower(self.lateral[0](fine) + interpolate(merged, scale_factor=2))).permute(0, 2, 3, 1)

    @torch.no_grad()
    def start_from(self, pretrained: nn.Module) -> None:
        """Copy the trunk from timm's model, whose layers come in the same order."""
        convolutions = (layer for layer in pretrained.modules() if isinstance(layer, nn.Conv2d))
        norms = (layer for layer in pretrained.modules() if isinstance(layer, nn.BatchNorm2d))
        own = [layer for layer in self.modules() if isinstance(layer, _TrunkLayer)]
        for layer, source, norm in zip(own, convolutions, norms, strict=False):
            assert norm.running_var is not None and norm.running_mean is not None and layer.bias is not None
            gain = norm.weight / (norm.running_var + norm.eps).sqrt()
            layer.weight.copy_(source.weight)
            layer.gain.copy_(gain[:, None, None, None])
            layer.bias.copy_(norm.bias - norm.running_mean * gain)
        own[0].weight.copy_(own[0].weight.flip(1))  # it was trained on RGB
        assert self.output.bias is not None
        self.output.bias.copy_(torch.tensor([-3.5, 0, 0, 0, 0, -1]))
