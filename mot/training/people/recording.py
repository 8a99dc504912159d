"""Passing a scene's pictures through a simulated camera and a real video codec."""

from collections.abc import Sequence
from fractions import Fraction

import av
import cv2
import numpy as np
from numpy.random import Generator

from mot.core.records import Array
from mot.rendering.sensor import Sensor

_CODED_SHARE, _DARK_SHARE, _SHAKEN_SHARE = 0.3, 0.12, 0.15


def recorded(now: Array, earlier: Array, empty: Array, harshness: float, random: Generator) -> list[Array]:
    """Returns the three pictures, in that order, as one camera's stream would give them."""
    if random.random() < _SHAKEN_SHARE:
        shift = np.column_stack([np.eye(2), random.normal(0, 1.5, 2)])
        earlier = cv2.warpAffine(earlier, shift, earlier.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
    coded = random.random() < _CODED_SHARE
    sensor = Sensor(random, harshness * (0.6 if coded else 1))  # both at their worst would leave nobody to see
    pictures = [sensor.record(picture) for picture in (empty, earlier, now)]
    if coded:
        pictures = _through_h264(pictures, random)
    return pictures[::-1]


def _through_h264(pictures: Sequence[Array], random: Generator) -> list[Array]:
    """A starved codec copies blocks from the frame before, which smears those who move. A dark scene is brightened
    afterwards, as the product does, and its coarse levels with it.
    """
    dark = random.random() < _DARK_SHARE
    light, side = random.uniform(0.12, 0.4) if dark else 1.0, len(pictures[0])
    quantiser = random.integers(14, 26) if dark else random.integers(24, 41)
    encoder, decoder = av.CodecContext.create("libx264", "w"), av.CodecContext.create("h264", "r")
    encoder.width = encoder.height = 16 * round(side * random.uniform(0.7, 1.1) / 16)
    encoder.pix_fmt, encoder.time_base = "yuv420p", Fraction(1, 10)
    encoder.thread_count = decoder.thread_count = 1
    encoder.options = {"preset": "superfast", "tune": "zerolatency", "qp": str(quantiser), "sc_threshold": "0"}
    decoded = []
    for picture in pictures:
        small = cv2.convertScaleAbs(cv2.resize(picture, (encoder.width, encoder.height)), alpha=light)
        frame = av.VideoFrame.from_ndarray(
            np.asarray(cv2.cvtColor(small, cv2.COLOR_BGR2YUV_I420), np.uint8), format="yuv420p"
        )
        decoded += [each.to_ndarray() for packet in encoder.encode(frame) for each in decoder.decode(packet)]
    colour = (cv2.cvtColor(planes, cv2.COLOR_YUV2BGR_I420) for planes in decoded)
    return [
        cv2.convertScaleAbs(cv2.resize(picture, (side, side)), alpha=0.8 / light if dark else 1) for picture in colour
    ]
