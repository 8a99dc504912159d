"""Scoring one followed target as the OTB benchmark does."""

import numpy as np

from mot.core.geometry import areas, centres
from mot.core.records import Array

OVERLAP_THRESHOLDS = np.linspace(0, 1, 21)
_PRECISION_PIXELS = 20


def success_curve(boxes: Array, truth: Array) -> Array:
    """The share of frames whose IoU is above each threshold. Its mean is the success AUC."""
    common = np.minimum(boxes[:, 2:], truth[:, 2:]) - np.maximum(boxes[:, :2], truth[:, :2])
    shared = common.clip(0).prod(axis=1)
    overlap = shared / (areas(boxes) + areas(truth) - shared)
    return (overlap[:, None] > OVERLAP_THRESHOLDS).mean(axis=0)


def precision(boxes: Array, truth: Array) -> float:
    """The share of frames whose centre is within 20 pixels."""
    return float((np.linalg.norm(centres(boxes) - centres(truth), axis=1) <= _PRECISION_PIXELS).mean())
