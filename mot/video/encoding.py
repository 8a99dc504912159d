"""Writing H.264 video that browsers play, and that survives a killed process."""

from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np

from mot.core.files import writing
from mot.core.records import Array

_TICKS = 90_000
_MOST_PENDING = 3
_BT601 = 6  # the matrix that the conversion to YUV uses; untagged, players assume BT.709 for large frames
# All three, with the encoder's zerolatency, put each half second on disk as it ends.
_FRAGMENTS = {"movflags": "empty_moov+default_base_moof", "frag_duration": "500000", "flush_packets": "1"}


class VideoEncoder:
    """Frames keep their own times. The first one sets the size, and later ones are scaled to it."""

    def __init__(self, path: Path, quality: int = 25) -> None:
        self._container = av.open(f"file:{path.resolve()}", "w", format="mp4", options=_FRAGMENTS)
        options = {"preset": "ultrafast", "tune": "zerolatency", "crf": str(quality)}
        self._stream = self._container.add_stream("libx264", options=options)
        self._stream.codec_context.pix_fmt = "yuv420p"
        self._stream.time_base = self._stream.codec_context.time_base = Fraction(1, _TICKS)
        self._stream.codec_context.colorspace = _BT601
        self._thread, self._pending = ThreadPoolExecutor(1, "mot-encoder"), deque[Future[None]]()
        self._size: tuple[int, int] | None = None
        self._tick = -1

    def write(self, image: Array, time: float) -> None:
        """Encodes on a thread of its own, so leave `image` unchanged. A failure surfaces at a later call."""
        self._pending.append(self._thread.submit(self._encode, image, time))
        if len(self._pending) > _MOST_PENDING:
            self._pending.popleft().result()

    def close(self) -> None:
        try:
            while self._pending:
                self._pending.popleft().result()
            if self._size:
                self._container.mux(self._stream.encode(None))
        finally:
            self._thread.shutdown(cancel_futures=True)
            self._container.close()

    def _encode(self, image: Array, time: float) -> None:
        if self._size is None:
            self._size = image.shape[1], image.shape[0]
            codec = self._stream.codec_context
            codec.width, codec.height = (side + side % 2 for side in self._size)
        if image.shape[1::-1] != self._size:
            image = cv2.resize(image, self._size, interpolation=cv2.INTER_AREA)
        if self._size[0] % 2 or self._size[1] % 2:  # yuv420p needs even sides
            image = cv2.copyMakeBorder(image, 0, self._size[1] % 2, 0, self._size[0] % 2, cv2.BORDER_REPLICATE)
        picture = av.VideoFrame.from_numpy_buffer(
            np.asarray(cv2.cvtColor(image, cv2.COLOR_BGR2YUV_I420), np.uint8), format="yuv420p"
        )
        self._tick = max(round(time * _TICKS), self._tick + 1)
        picture.pts, picture.time_base = self._tick, Fraction(1, _TICKS)
        self._container.mux(self._stream.encode(picture))


def write_video(path: Path, images: Iterable[Array], fps: float) -> None:
    with writing(path), closing(VideoEncoder(path)) as encoder:
        for index, image in enumerate(images):
            encoder.write(image, index / fps)
