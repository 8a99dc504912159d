"""The small SiamFC network."""

from torch import Tensor, nn
from torch.nn.functional import normalize

from mot.networks.layers import convolution, normalised_pixels

CHANNELS = 32
EXEMPLAR_CELLS = 5
SEARCH_CELLS = 11


class FollowerNetwork(nn.Module):
    """Correlates each exemplar cell with each search cell, and reads a score and a box off the result.

    Nothing is padded, so the network cannot learn that targets sit in the middle of a crop.
    """

    def __init__(self) -> None:
        super().__init__()
        self.trunk = nn.Sequential(
            convolution(3, 16, stride=2),
            convolution(16, CHANNELS, stride=2),
            convolution(CHANNELS, CHANNELS),
            nn.Conv2d(CHANNELS, CHANNELS, 3),
        )
        self.head = nn.Sequential(
            convolution(EXEMPLAR_CELLS**2, 48, EXEMPLAR_CELLS), convolution(48, 64, 1), nn.Conv2d(64, 5, 1)
        )

    def describe(self, crops: Tensor) -> Tensor:
        """Unit feature vectors, (N, channels, cells)."""
        return normalize(self.trunk(normalised_pixels(crops)), dim=1).flatten(2)

    def forward(self, templates: Tensor, search_crops: Tensor) -> Tensor:
        """For each of 7x7 cells: a logit, the offset in cells, and the log change of width and height."""
        similarity = templates.transpose(1, 2) @ self.describe(search_crops)
        maps = similarity.reshape(-1, EXEMPLAR_CELLS**2, SEARCH_CELLS, SEARCH_CELLS)
        return self.head(maps).flatten(2).transpose(1, 2)
