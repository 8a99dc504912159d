"""The Siamese appearance network."""

from torch import Tensor, nn
from torch.nn.functional import normalize

from mot.networks.layers import convolution, normalised_pixels

_STRIPES = 4
_CHANNELS = 96
_VALUES = 128


class EmbedderNetwork(nn.Module):
    """Pools features in horizontal stripes. Attention within each lets it pass over background and occluders."""

    def __init__(self) -> None:
        super().__init__()
        self.trunk = nn.Sequential(
            convolution(3, 24, stride=2, padding=1),
            convolution(24, 48, stride=2, padding=1),
            convolution(48, 48, padding=1),
            convolution(48, 64, padding=1),
            convolution(64, _CHANNELS, 1),
        )
        self.attention = nn.Conv2d(_CHANNELS, 1, 3, padding=1)
        self.projection = nn.Sequential(nn.Linear(_CHANNELS * _STRIPES, _VALUES), nn.BatchNorm1d(_VALUES))

    def forward(self, crops: Tensor) -> Tensor:
        features = self.trunk(normalised_pixels(crops))
        cells = features.shape[2] * features.shape[3] // _STRIPES
        weights = self.attention(features).reshape(-1, _STRIPES, 1, cells).softmax(dim=3)
        stripes = weights @ features.permute(0, 2, 3, 1).reshape(-1, _STRIPES, cells, _CHANNELS)
        return normalize(self.projection(stripes.flatten(1)), dim=1)
