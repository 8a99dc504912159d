"""A small GOTURN."""

from torch import Tensor, nn
from torch.nn.functional import normalize

from mot.networks.layers import convolution, normalised_pixels

CHANNELS, TARGET_CELLS = 32, 8
_CELLS = 16
_MARGIN = (_CELLS - TARGET_CELLS) // 2


class GoturnNetwork(nn.Module):
    """The regressor reads how the two crops' cells match, not their features: that takes far less video to learn."""

    def __init__(self) -> None:
        super().__init__()
        self.trunk = nn.Sequential(
            convolution(3, 16, stride=2, padding=1),
            convolution(16, CHANNELS, stride=2, padding=1),
            convolution(CHANNELS, CHANNELS, padding=1),
            nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1),
        )
        self.regressor = nn.Sequential(
            convolution(TARGET_CELLS**2, 48, 5, stride=2),
            convolution(48, 64),
            nn.Flatten(),
            nn.Linear(64 * 4 * 4, 192, bias=False),
            nn.BatchNorm1d(192),
            nn.ReLU(inplace=True),
            nn.Linear(192, 5),
        )

    def describe(self, crops: Tensor) -> Tensor:
        """Unit feature vectors of the cells in the box, (N, channels, cells)."""
        return self._features(crops)[:, :, _MARGIN:-_MARGIN, _MARGIN:-_MARGIN].flatten(2)

    def forward(self, previous: Tensor, crops: Tensor) -> Tensor:
        """The move in box sizes, the log change of width and height, and the logit of the target's presence."""
        matches = previous.transpose(1, 2) @ self._features(crops).flatten(2)
        return self.regressor(matches.reshape(-1, TARGET_CELLS**2, _CELLS, _CELLS))

    def _features(self, crops: Tensor) -> Tensor:
        return normalize(self.trunk(normalised_pixels(crops)), dim=1)
