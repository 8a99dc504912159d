"""The ROLO-style LSTMs, as they are trained. `mot.networks.lstm` runs their weights."""

import torch
from torch import Tensor, nn

from mot.networks.lstm import steer
from mot.networks.sizes import LSTM_FEATURES, LSTM_HIDDEN, LSTM_UNIT


class SmootherNetwork(nn.Module):
    """Both take sequences of (N, steps, ...), and return centres and sizes."""

    def __init__(self) -> None:
        super().__init__()
        self.causal = nn.LSTM(LSTM_FEATURES, LSTM_HIDDEN, batch_first=True)
        self.causal_head = nn.Linear(LSTM_HIDDEN, 12)
        self.offline = nn.LSTM(LSTM_FEATURES + 4, LSTM_HIDDEN, batch_first=True, bidirectional=True)
        self.offline_head = nn.Linear(2 * LSTM_HIDDEN, 4)
        for head in (self.causal_head, self.offline_head):
            nn.init.zeros_(head.weight)
            nn.init.zeros_(head.bias)
        nn.init.constant_(self.causal_head.bias[8:], -1.5)

    def run_causal(self, features: Tensor, values: Tensor, seconds: Tensor) -> Tensor:
        answers = self.causal_head(self.causal(features)[0])
        targets, gains = values + answers[..., :4] * LSTM_UNIT * _scale(values), answers[..., 4:].sigmoid()
        output, velocity, outputs = values[:, 0], torch.zeros_like(values[:, 0]), []
        for step in zip(targets.unbind(1), gains.unbind(1), seconds.unbind(1), strict=True):
            output, velocity = steer(output, velocity, *step)
            outputs.append(output)
        return torch.stack(outputs, 1)

    def run_offline(self, features: Tensor, smoothed: Tensor) -> Tensor:
        return smoothed + self.offline_head(self.offline(features)[0]) * LSTM_UNIT * _scale(smoothed)


def _scale(values: Tensor) -> Tensor:
    return values[..., 2:].amax(dim=-1, keepdim=True)
