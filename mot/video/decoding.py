"""Video files and network streams, decoded by FFmpeg through PyAV."""

from collections.abc import Generator
from pathlib import Path

import av

from mot.errors import SourceError, TruncatedSourceError
from mot.records import Frame
from mot.video.clock import RisingClock
from mot.video.decoded_picture import Converter, DecodedPicture

DEFAULT_FPS = 25.0
MAX_FRAME_PIXELS = 8192 * 8192
_STREAM_TIMEOUTS = (10.0, 5.0)  # seconds to open and to read; without them a stalled server blocks Ctrl-C too
_LENGTH_SLACK = 0.5  # seconds by which a whole file may fall short of its stated length
_TEXT_CODECS = ("ansi", "bintext", "xbin", "idf")  # FFmpeg renders text files as video with these


class DecodedVideo:
    """The frames of a file or URL, upright and in BGR. `fps`, if given, replaces the timestamps."""

    def __init__(self, location: Path | str, name: str, fps: float | None = None) -> None:
        self.name = name
        self.files = [location] if isinstance(location, Path) else []
        self._forced_fps = fps
        try:
            self._container = av.open(
                # FFmpeg takes a relative name with a colon in it for a protocol.
                location if isinstance(location, str) else f"file:{location.resolve()}",
                metadata_errors="replace",
                timeout=_STREAM_TIMEOUTS if isinstance(location, str) else None,
            )
        except av.FFmpegError as error:
            # PyAV's message and traceback hold the URL, password included.
            raise SourceError(f"cannot open {name}: {error.strerror}") from None
        streams = [s for s in self._container.streams.video if s.codec_context is not None]
        if not streams or streams[0].codec_context.name in _TEXT_CODECS:
            self.close()
            raise SourceError(f"{name} holds no video")
        self._stream = streams[0]
        self.live = isinstance(location, str) and not self._container.duration  # a URL may also serve a recording
        if self._stream.width * self._stream.height > MAX_FRAME_PIXELS:
            self.close()
            raise SourceError(f"the frames of {name} are larger than the limit of 8192x8192 pixels")
        # Frame threads hold back a few frames, which a live view would show as lag.
        self._stream.thread_type = "SLICE" if self.live else "AUTO"
        self._step = 1 / float(fps or self._stream.guessed_rate or self._stream.average_rate or DEFAULT_FPS)
        self._stated_seconds = None if self.live else self._stated_length()
        self.length = self._stream.frames or (round((self._stated_seconds or 0) / self._step) or None)
        self._damage: str | None = None

    def frames(self) -> Generator[Frame, None, None]:
        clock, converter, count = RisingClock(self._step), Converter(), 0
        for picture in self._pictures():
            stamp = None if self._forced_fps or picture.pts is None else picture.time
            yield Frame(DecodedPicture(picture, converter), clock.tick(stamp), count, spliced=clock.started_over)
            count += 1
        if count == 0:
            raise SourceError(f"no frame of {self.name} can be decoded")
        if self._damage:
            raise TruncatedSourceError(f"only {count} frames of {self.name} could be read: {self._damage}")

    def close(self) -> None:
        self._container.close()

    def _pictures(self) -> Generator[av.VideoFrame, None, None]:
        """Every picture that decodes. One bad packet does not cost the rest of a recording."""
        reached, packets = 0.0, 0
        try:
            for packet in self._container.demux():
                if packet.pts is not None and packet.time_base is not None:
                    reached = max(reached, float((packet.pts + (packet.duration or 0)) * packet.time_base))
                if packet.stream is self._stream and packet.size:
                    packets += 1
                    yield from self._decode(packet)
        except av.FFmpegError as error:
            self._damage = f"reading stopped ({error.strerror})"
        yield from self._decode(None)
        # A cut file ends without an error, so only its header shows that something is missing.
        stated = self._stated_seconds
        if stated and reached < stated - _LENGTH_SLACK - self._step and packets != self._stream.frames:
            self._damage = f"it ends after {reached:.1f} s of a stated {stated:.1f} s"

    def _decode(self, packet: av.Packet | None) -> list[av.VideoFrame]:
        try:
            pictures = self._stream.codec_context.decode(packet)
        except av.FFmpegError:
            if not self.live:  # a stream is routinely joined between two key frames
                self._damage = "it is damaged or cut short"
            return []
        for picture in pictures:
            picture.time_base = self._stream.time_base  # flushed pictures come without one
        return pictures

    def _stated_length(self) -> float | None:
        """The length in the header, for formats that state one; FFmpeg only estimates it for the others."""
        formats = self._container.format.name.split(",")
        if "avi" in formats:
            return self._stream.frames * float(self._stream.time_base or 0)
        if self._container.duration and ("mp4" in formats or "matroska" in formats):
            return self._container.duration / av.time_base
        return None
