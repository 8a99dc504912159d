"""Webcams, by number."""

import itertools
import time
from collections.abc import Generator
from pathlib import Path

import cv2

from mot.core.records import Frame
from mot.core.timing import DEFAULT_FPS
from mot.errors import SourceError, TruncatedSourceError
from mot.video.clock import RisingClock


class Camera:
    live, rate_guessed = True, False
    length: int | None = None

    def __init__(self, number: int) -> None:
        self.name = f"camera {number}"
        self.files: list[Path] = []
        logging = cv2.utils.logging
        level = logging.getLogLevel()
        logging.setLogLevel(logging.LOG_LEVEL_SILENT)  # OpenCV warns once for each back end that it tries
        self._capture = cv2.VideoCapture(number)
        logging.setLogLevel(level)
        if not self._capture.isOpened():
            raise SourceError(f"cannot open {self.name}: it is missing, in use, or this user may not read it")

    def frames(self) -> Generator[Frame, None, None]:
        clock = RisingClock(1 / DEFAULT_FPS)
        for index in itertools.count():
            delivered, image = self._capture.read()
            if not delivered:
                raise (TruncatedSourceError if index else SourceError)(f"{self.name} stopped after {index} frames")
            yield Frame(image, clock.tick(time.monotonic()), index)

    def close(self) -> None:
        self._capture.release()
