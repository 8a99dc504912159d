"""What the runs of `mot.track` and `mot.follow` share: reading a source, ending, and the summary's first figures."""

import time
import weakref
from abc import ABC, abstractmethod
from importlib.metadata import version
from typing import Any, Generic, Self, TypeVar

from mot.config.settings import SourceSettings
from mot.core.versions import SUMMARY
from mot.video.reader import FrameReader
from mot.video.sources import Source

Result = TypeVar("Result")


class SourceRun(ABC, Generic[Result]):
    """An iterator with a result for each frame. It releases its source when it ends, is closed or is dropped."""

    def __init__(self, source: Source, settings: SourceSettings) -> None:
        self.source_name, self.source_files, self.length = source.name, source.files, source.length
        self.length = None if settings.begin or settings.end else self.length
        self._source, self._reader = source, FrameReader(source, settings.begin, settings.end)
        self._release = weakref.finalize(self, self._reader.close)
        self._status, self._frame_count = "running", 0
        self._started: float | None = None
        self._seconds = 0.0

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Result:
        self._started = self._started or time.perf_counter()
        try:
            result = self._next_result()
        except Exception as error:
            self._end("ok" if isinstance(error, StopIteration) else "partial", error)
            raise
        self._frame_count += 1
        self._seconds = time.perf_counter() - self._started
        return result

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def stop(self) -> None:
        """End the iteration after the current frame. Safe from another thread or a signal handler."""
        if self._status == "running":
            self._status = "interrupted"
        self._reader.stop()

    def close(self) -> None:
        self._end("interrupted")

    def summary(self) -> dict[str, Any]:
        """The run so far, ready for JSON. It holds no password."""
        return {
            "format_version": SUMMARY.version,
            "mot_version": version("mot-tracker"),
            "source": self.source_name,
            "status": self._status,
            "frames": self._frame_count,
            "seconds": self._seconds,
            "dropped_frames": self._reader.dropped,
        }

    @abstractmethod
    def _next_result(self) -> Result:
        """Reads and processes the next frame."""

    def _end(self, status: str, cause: Exception | None = None) -> None:
        self._release()
        if self._status == "running":
            self._status = status
