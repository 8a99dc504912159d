"""A folder of images as a video."""

import re
from collections.abc import Generator
from pathlib import Path

import cv2
import numpy as np

from mot.core.records import Array, Frame
from mot.core.timing import DEFAULT_FPS
from mot.errors import SourceError, TruncatedSourceError

IMAGE_ENDINGS = (".bmp", ".jpeg", ".jpg", ".pgm", ".png", ".ppm", ".tif", ".tiff", ".webp")


def list_images(folder: Path) -> list[Path]:
    """The images in numeric order, so that 2.png comes before 10.png. Hidden files are left out."""

    def numeric(path: Path) -> list[str | int]:
        return [int(part) if odd % 2 else part for odd, part in enumerate(re.split(r"(\d+)", path.name.lower()))]

    images = (p for p in folder.iterdir() if p.suffix.lower() in IMAGE_ENDINGS and not p.name.startswith("."))
    return sorted(images, key=lambda path: (numeric(path), path.name))


def read_image(path: Path) -> Array | None:
    """The picture in 8-bit BGR, or None if it cannot be decoded."""
    try:
        return cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR)
    except (cv2.error, OSError):
        return None


class ImageFolder:
    live = False

    def __init__(self, images: list[Path], name: str, fps: float | None) -> None:
        self.name, self.files, self._fps, self.rate_guessed = name, images, fps or DEFAULT_FPS, fps is None
        self.length: int | None = len(images)

    def frames(self) -> Generator[Frame, None, None]:
        unreadable = []
        for index, path in enumerate(self.files):
            image = read_image(path)
            if image is None:
                unreadable.append(path)
            else:
                yield Frame(image, index / self._fps, index)
        if unreadable:
            kind = SourceError if len(unreadable) == len(self.files) else TruncatedSourceError
            raise kind(f"{len(unreadable)} of {len(self.files)} images cannot be decoded, first {unreadable[0]}")

    def close(self) -> None:
        """Nothing stays open between images."""
