"""Video files and network streams, decoded by FFmpeg through PyAV."""

import math
import re
import time
from collections.abc import Generator, Mapping
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

import av
from av.container import InputContainer
from av.format import Flags
from av.stream import Disposition

from mot.config.settings import MAX_PIXEL_ASPECT
from mot.core.pictures import Picture
from mot.core.records import Frame
from mot.core.timing import DEFAULT_FPS
from mot.errors import RefusedError, SourceError, TruncatedSourceError
from mot.video.clock import RisingClock, with_sorted_stamps
from mot.video.decoded_picture import Converter, DecodedPicture, grey_plane
from mot.video.interlacing import CombDetector
from mot.video.lost_frames import FrameNumbers
from mot.video.spare_frames import Placeholder, SpareFrames, SpareUse

MAX_FRAME_PIXELS = 8192 * 8192
DEFAULT_TIMEOUT = 5.0
# TCP loses no packets under load. The frames that FFmpeg probes reach us late, so it probes few.
_RTSP_OPTIONS = {"rtsp_flags": "prefer_tcp", "allowed_media_types": "video", "fpsprobesize": "0"}
# PyAV 18 fails on a tag that is not UTF-8 unless told not to. PyAV 19 has no such option.
_ANY_TAGS: dict[str, Any] = {"metadata_errors": "replace"} if av.__version__.startswith("18.") else {}
_UNSTAMPED_FORMATS = ("mpjpeg", "mjpeg", "h264", "hevc")  # FFmpeg makes up 25 frames a second for these
_PLAYLIST_FORMATS, _LONGEST_SEGMENT = ("hls", "dash"), 20.0
_REORDER_DEPTH = 8
_COSTLY_PIXELS, _AMPLE_FPS = 1280 * 720, 23
_KEY_FRAME_PATIENCE = 6  # timeouts for which a stream may send data and no picture
_LENGTH_SLACK = 0.5  # seconds by which a whole file may fall short of its stated length
_TEXT_CODECS = ("ansi", "bintext", "xbin", "idf")  # FFmpeg renders text files as video with these


class _Decoded(NamedTuple):
    picture: av.VideoFrame | None  # None for a spare one that was not decoded
    damaged: bool = False
    coded_bytes: int = 0
    spare: bool = True


class DecodedVideo:
    """The frames of a file or URL, upright and in BGR. `fps`, if given, replaces the timestamps."""

    def __init__(
        self, location: Path | str, name: str, fps: float | None = None, timeout: float = DEFAULT_TIMEOUT
    ) -> None:
        self.name = name
        self.files = [location] if isinstance(location, Path) else []
        self._forced_fps, self._timeout = fps, timeout
        self.spare_frames: SpareFrames | None = None
        self._container = self._open(location)
        # A playlist is a file with a size, and is live unless it states its length.
        self.segmented = self._container.format.name in _PLAYLIST_FORMATS
        sized = (self._container.size or 0) > 0 and not self.segmented
        self.live = isinstance(location, str) and not self._container.duration and not sized
        if self.live and self.segmented:  # each read may have to wait for a whole segment
            self.close()
            self._timeout = timeout + _LONGEST_SEGMENT
            self._container = self._open(location)
        streams = [
            s for s in self._container.streams.video if s.codec_context and s.codec_context.name not in _TEXT_CODECS
        ]
        if not streams:
            self.close()
            raise SourceError(f"{name} holds no video")
        self._stream = max(streams, key=_rank)
        if _pixels(self._stream) > MAX_FRAME_PIXELS:
            self.close()
            raise SourceError(f"the frames of {name} are larger than the limit of 8192x8192 pixels")
        # Frame threads hold back a few frames, which a live view would show as lag.
        self._stream.codec_context.thread_type = "SLICE" if self.live else "AUTO"
        if _pixels(self._stream) < _COSTLY_PIXELS:
            # Handing a small frame to another thread costs more than it saves.
            self._stream.codec_context.thread_count = 1
        self._step = 1 / float(fps or self._stream.guessed_rate or self._stream.average_rate or DEFAULT_FPS)
        self._stated_seconds = None if self.live else self._stated_length()
        self.length = self._stream.frames or (round((self._stated_seconds or 0) / self._step) or None)
        self._damage: str | None = None
        if self._stream.codec_context.name == "hevc":  # or it leaves out, in silence, all that follows a lost frame
            self._stream.codec_context.flags |= av.codec.context.Flags.output_corrupt
        self._origin: float | None = None  # the first frame's stamp, after a seek
        self.seconds = self._stated_seconds or (self._container.duration or 0) / av.time_base or None
        self.created = _creation_time(self._container.metadata, self.seconds or 0)
        self.first_stamp = 0.0  # in the stream's own time
        unstamped = Flags.no_timestamps in Flags(self._container.format.flags)
        states_rate = self._stream.codec_context.framerate and self._stream.codec_context.name != "mjpeg"
        self.rate_guessed = bool(unstamped and not (fps or self.live or states_rate))

    def find_spare_frames(self, interval: float) -> None:
        """Marks them, where frames cost much and enough remain. `interval` is how often the tracker needs one."""
        stamped = not self._forced_fps and not {"mp4", "matroska", "mpegts"}.isdisjoint(self._formats)
        large = _pixels(self._stream) >= _COSTLY_PIXELS
        ample = 1 / self._step >= _AMPLE_FPS * (1 if large else 2) and interval > self._step
        if stamped and ample and not self.live and self._stream.codec_context.has_b_frames:
            self.spare_frames = SpareFrames(self._step)

    def seek(self, seconds: float) -> None:
        """Start at the key frame before that time, in formats with an index. Times and indices stay the file's."""
        stream = self._stream
        indexed = not {"mp4", "matroska"}.isdisjoint(self._formats) and not (self.live or self._forced_fps)
        if seconds and indexed and stream.time_base and stream.start_time is not None:
            self._container.seek(stream.start_time + int(seconds / stream.time_base), stream=stream)
            self._origin = float(stream.start_time * stream.time_base)

    @property
    def _formats(self) -> list[str]:
        return self._container.format.name.split(",")

    def frames(self) -> Generator[Frame, None, None]:
        clock, converter, combs, count = RisingClock(self._step), Converter(), CombDetector(), 0
        if self._origin is not None:
            clock.tick(self._origin)
        depth = _REORDER_DEPTH if self._stream.codec_context.has_b_frames and not self.live else 0
        shown: Picture | None = None
        for decoded, stamp in with_sorted_stamps(self._stamped_pictures(), depth):
            moment, self.first_stamp = clock.tick(stamp), self.first_stamp if count else stamp or 0.0
            if self._origin is not None and not count:
                if stamp == self._origin:
                    moment = (clock := RisingClock(self._step)).tick(stamp)  # it led back to the first frame
                count = round(moment / self._step)
            if picture := decoded.picture:
                if not decoded.spare and (grey := grey_plane(picture)) is not None:
                    combs.observe(grey, moment)
                interlaced = picture.interlaced_frame or combs.interlaced
                shown = DecodedPicture(picture, converter, self._pixel_aspect(), interlaced)
                _, shown.damaged, shown.coded_bytes, shown.spare = decoded
                yield Frame(shown, moment, count, spliced=clock.started_over)
            elif shown and self.spare_frames and self.spare_frames.use is SpareUse.PLACEHOLDER:
                yield Frame(Placeholder(shown), moment, count, spliced=clock.started_over)
            count += 1
        if count == 0:
            raise SourceError(f"no frame of {self.name} can be decoded")
        if self._damage:
            cause = self._damage if self.live else f"only {count} frames of {self.name} could be read: {self._damage}"
            raise TruncatedSourceError(cause)

    def close(self) -> None:
        self._container.close()

    def _open(self, location: Path | str) -> InputContainer:
        try:
            return av.open(
                # FFmpeg takes a relative name with a colon in it for a protocol.
                location if isinstance(location, str) else f"file:{location.resolve()}",
                # Without these a stalled server blocks Ctrl-C too.
                timeout=(self._timeout, self._timeout) if isinstance(location, str) else None,
                container_options=_RTSP_OPTIONS if str(location).lower().startswith("rtsp") else None,
                **_ANY_TAGS,
            )
        except av.FFmpegError as error:
            # PyAV's message and traceback hold the URL, password included.
            refused = isinstance(error, av.error.HTTPUnauthorizedError | av.error.HTTPForbiddenError)
            raise (RefusedError if refused else SourceError)(f"cannot open {self.name}: {_cause(error)}") from None

    def _stamp_of(self, picture: av.VideoFrame) -> float | None:
        if self.live and self._container.format.name in _UNSTAMPED_FORMATS:
            return time.monotonic()
        return None if self._forced_fps or picture.pts is None else picture.time

    def _pixel_aspect(self) -> float:
        aspect = float(self._stream.sample_aspect_ratio or self._stream.codec_context.sample_aspect_ratio or 1)
        return aspect if 1 / MAX_PIXEL_ASPECT <= aspect <= MAX_PIXEL_ASPECT else 1.0

    def _stamped_pictures(self) -> Generator[tuple[_Decoded, float | None], None, None]:
        """The decoded pictures, and between them the spare ones that were not."""
        spares, coded_bytes, begun = self.spare_frames, 0, False
        for decoded in self._pictures():
            assert decoded.picture
            stamp, spare = self._stamp_of(decoded.picture), False
            if spares and stamp is not None:
                # Those before the first picture may be built on one that the recording lacks.
                yield from ((_Decoded(None), each) for each in spares.before(stamp) if begun)
                spare = spares.includes(stamp)
            coded_bytes, begun = coded_bytes + decoded.coded_bytes, True
            yield decoded._replace(coded_bytes=coded_bytes, spare=spare), stamp
            coded_bytes *= spare
        yield from ((_Decoded(None), each) for each in (spares.before(math.inf) if spares and begun else ()))

    def _pictures(self) -> Generator[_Decoded, None, None]:
        """Every picture that decodes. One bad packet spoils those up to the next key frame, and no more."""
        codec, coded_bytes, self._pictured_at = self._stream.codec_context, 0, time.monotonic()
        numbers = FrameNumbers(codec.extradata or b"") if codec.name == "h264" else None
        begun = damaged = False
        for packet in self._packets():
            lost = packet is not None and bool(numbers and numbers.follows_a_gap(bytes(packet)))
            coded_bytes += packet.size if packet else 0
            try:
                pictures = codec.decode(packet) if self._needs_decoding(packet, numbers) else []
            except av.FFmpegError:
                pictures, lost = [], True
            damaged |= lost and (begun or not self.live)  # a stream is routinely joined between two key frames
            for picture in pictures:
                if not (begun := begun or not picture.is_corrupt):
                    continue
                picture.time_base = self._stream.time_base  # flushed pictures come without one
                self._note_damage(damaged or picture.is_corrupt)
                damaged = picture.is_corrupt or (damaged and not picture.key_frame)
                yield _Decoded(picture, damaged, coded_bytes)
                coded_bytes, self._pictured_at = 0, time.monotonic()
            self._note_damage(damaged)

    def _needs_decoding(self, packet: av.Packet | None, numbers: FrameNumbers | None) -> bool:
        if packet is None or self.spare_frames is None or packet.is_discard:
            return True
        unreferenced = numbers.unreferenced(bytes(packet)) if numbers else packet.is_disposable
        return self.spare_frames.needs_decoding(packet, unreferenced)

    def _note_damage(self, damaged: bool) -> None:
        if damaged and not self.live:
            self._damage = self._damage or "it is damaged or cut short"

    def _packets(self) -> Generator[av.Packet | None, None, None]:
        """Those of the video, and then None, which flushes the decoder."""
        reached, packets = 0.0, 0
        try:
            for packet in self._container.demux():
                if packet.pts is not None and packet.time_base is not None:
                    reached = max(reached, float((packet.pts + (packet.duration or 0)) * packet.time_base))
                if packet.stream is self._stream and packet.size:
                    packets += 1
                    yield packet
                if self.live and time.monotonic() - self._pictured_at > _KEY_FRAME_PATIENCE * self._timeout:
                    self._damage = "it sends data but no picture"
                    break
        except av.FFmpegError as error:
            self._damage = f"reading stopped ({_cause(error)})"
        yield None
        # A cut file ends without an error, so only its header shows that something is missing.
        stated = self._stated_seconds
        if stated and reached < stated - _LENGTH_SLACK - self._step and packets != self._stream.frames:
            self._damage = f"it ends after {reached:.1f} s of a stated {stated:.1f} s"

    def _stated_length(self) -> float | None:
        """The length in the header, for formats that state one; FFmpeg only estimates it for the others."""
        formats = self._formats
        if "avi" in formats:
            return self._stream.frames * float(self._stream.time_base or 0)
        if self._container.duration and ("mp4" in formats or "matroska" in formats):
            return self._container.duration / av.time_base
        return None


def _pixels(stream: av.VideoStream) -> int:
    return stream.codec_context.width * stream.codec_context.height


def _rank(stream: av.VideoStream) -> tuple[bool, bool, int]:
    """The footage is the largest stream that is neither a cover picture nor a lone frame."""
    cover = bool(stream.disposition & Disposition.attached_pic)
    hours, minutes, seconds = re.findall(r"(\d+):(\d+):([\d.]+)", f"{stream.metadata.get('DURATION')} 1:0:0")[
        0
    ]  # Matroska's
    length = (
        float(stream.duration * stream.time_base)
        if stream.duration and stream.time_base
        else 3600 * int(hours) + 60 * int(minutes) + float(seconds)
    )
    return not cover, stream.frames != 1 and length > 1, _pixels(stream)


def _creation_time(tags: Mapping[str, str], seconds: float) -> datetime | None:
    """FFmpeg gives it in UTC, and joins a tag that is stated twice with a semicolon.

    A device whose clock was never set states 2000 or earlier. Android states the end.
    """
    try:
        time = datetime.fromisoformat(tags.get("creation_time", "").split(";")[0])
    except ValueError:
        return None
    return time - timedelta(seconds=seconds * ("com.android.version" in tags)) if time.year > 2000 else None


def _cause(error: av.FFmpegError) -> str:
    return "no answer in time" if isinstance(error, av.error.ExitError) else str(error.strerror)
