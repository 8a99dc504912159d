"""The sizes of the networks' inputs and outputs, for code that runs them without torch."""

from typing import NamedTuple


class SiameseSizes(NamedTuple):
    exemplar_pixels: int
    search_pixels: int
    stride: int


SIAMFC = SiameseSizes(39, 63, 4)
SIAMFC_MAP_CELLS = 7
ALEXNET = SiameseSizes(127, 255, 8)
ALEXNET_LOGITS_PER_CORRELATION = 1e-3
KCF_CELLS = 32
KCF_PIXELS = KCF_CELLS * SIAMFC.stride + 19  # the unpadded network loses the rest
GOTURN_PIXELS = 64
MDNET_PIXELS, MDNET_CELLS = 224, 28
EMBEDDER_CROP = (32, 64)  # width and height
HEAD_CONTEXT = 1.6  # a head is tracked in a box this much larger, which holds the shoulders too
LSTM_HIDDEN = 48
LSTM_MOTION_FEATURES, LSTM_VISUAL_FEATURES = 15, 8
LSTM_FEATURES = LSTM_MOTION_FEATURES + LSTM_VISUAL_FEATURES
LSTM_UNIT = 0.02  # of its inputs and outputs, in box sizes: a typical error of a box
