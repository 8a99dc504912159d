"""Pieces that the networks share."""

from torch import Tensor, nn


def convolution(inputs: int, outputs: int, kernel: int = 3, stride: int = 1, padding: int = 0) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)
    )


def normalised_pixels(crops: Tensor) -> Tensor:
    """(N, H, W, 3) values from 0 to 255 as the centred (N, 3, H, W) that convolutions take."""
    return (crops.float().permute(0, 3, 1, 2) - 114) / 64
