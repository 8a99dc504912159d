"""Opening whatever a user names as a source."""

import itertools
import re
from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import Protocol
from urllib.parse import quote, unquote_to_bytes

from mot.core.records import Frame
from mot.errors import SourceError
from mot.video.camera import Camera
from mot.video.decoding import DEFAULT_TIMEOUT, DecodedVideo
from mot.video.images import IMAGE_ENDINGS, ImageFolder, list_images
from mot.video.sequence import read_sequence_info

SourceName = str | int | Path
VIDEO_ENDINGS = (
    *(".3g2", ".3gp", ".asf", ".avi", ".dav", ".dv", ".flv", ".m2ts", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg"),
    *(".mts", ".mxf", ".ogv", ".ts", ".vob", ".webm", ".wmv"),
    *(".264", ".265", ".h264", ".h265", ".hevc", ".mjpeg", ".mjpg"),  # raw streams
)
_OTHER_ENDINGS = (*IMAGE_ENDINGS, ".gif", ".m3u8", ".txt", ".csv", ".json", ".yaml", ".ini", ".parquet", ".log")
_URL = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+://")
_PASSWORD = re.compile(r"^(\w+://[^:/?#]*:)([^/?]*)@")
_MAX_CAMERA = 99


class Source(Protocol):
    name: str  # safe to show: it holds no password
    live: bool
    rate_guessed: bool  # it has no times of its own, and the user gave no rate
    files: list[Path]  # what it reads, so that no output overwrites them
    length: int | None  # frames, as far as the header knows

    def frames(self) -> Generator[Frame, None, None]: ...

    def close(self) -> None: ...


def is_url(source: SourceName) -> bool:
    return isinstance(source, str) and _URL.match(source) is not None


def display_name(source: SourceName) -> str:
    """A URL is cut down to its scheme and host: cameras take passwords in the user, path and query parts alike."""
    if not is_url(source):
        return str(source)
    scheme, rest = str(source).split("://", 1)
    user, _, located = rest.rpartition("@")
    if re.search(r"[/?].*=", user):  # that '@' may be inside a password in the query
        return f"{scheme}://..."
    host = re.split(r"[/?#]", located)[0]
    return f"{scheme}://{host}" + ("/..." if host != located else "")


def with_encoded_password(url: str) -> str:
    """A password as people type it: its '#' or '@' would end it early, and the rest be taken for a host's name."""
    return _PASSWORD.sub(lambda found: found[1] + quote(unquote_to_bytes(found[2]), safe="") + "@", url)


def may_be_live(source: SourceName) -> bool:
    return is_url(source) or _is_camera(source)


def _is_camera(source: SourceName) -> bool:
    return isinstance(source, int) or (isinstance(source, str) and source.isdecimal() and not Path(source).exists())


def open_source(source: SourceName, fps: float | None = None, timeout: float = DEFAULT_TIMEOUT) -> Source:
    """A video file, image folder, MOTChallenge folder, URL or camera number. `fps` replaces a recording's times."""
    if is_url(source):
        return DecodedVideo(with_encoded_password(str(source)), display_name(source), fps, timeout)
    path = Path(str(source)).expanduser()
    if _is_camera(source):
        if not 0 <= int(str(source)) <= _MAX_CAMERA:
            raise SourceError(f"'{source}' is neither a file nor a camera number from 0 to {_MAX_CAMERA}")
        return Camera(int(str(source)))
    try:
        if source == "" or not path.exists():
            raise SourceError(f"the source '{source}' does not exist")
        if path.is_dir():
            return _open_folder(path, fps)
        if path.is_file() and path.stat().st_size == 0:
            raise SourceError(f"the source '{source}' is an empty file")
    except OSError as error:
        raise SourceError(f"cannot open {source}: {error.strerror}") from error
    return DecodedVideo(path, str(source), fps)


def _open_folder(folder: Path, fps: float | None) -> Source:
    info = read_sequence_info(folder)
    nested = folder / info.image_folder
    images = list_images(nested if nested.is_dir() else folder)
    videos = list_videos(folder)
    if len(videos) == 1 and len(images) <= 1:  # one image beside a video is its thumbnail
        return DecodedVideo(videos[0], str(videos[0]), fps)
    if images:
        stated = info.fps or (read_sequence_info(folder.parent).fps if folder.name == info.image_folder else None)
        return ImageFolder(images, str(folder), fps or stated)
    hint = f"; name one of its {len(videos)} videos, such as {videos[0]}" if videos else ""
    raise SourceError(f"the folder '{folder}' holds no images{hint}")


def holds_video(path: Path) -> bool:
    """By its ending or, as recorders invent their own, by whether FFmpeg finds two frames in it."""
    if path.suffix.lower() in VIDEO_ENDINGS or path.suffix.lower() in _OTHER_ENDINGS or not path.is_file():
        return path.suffix.lower() in VIDEO_ENDINGS
    try:
        with closing(DecodedVideo(path, path.name)) as video, closing(video.frames()) as frames:
            return len(list(itertools.islice(frames, 2))) == 2
    except SourceError:
        return False


def list_videos(folder: Path) -> list[Path]:
    return sorted(p for p in folder.iterdir() if p.suffix.lower() in VIDEO_ENDINGS and not p.name.startswith("."))
