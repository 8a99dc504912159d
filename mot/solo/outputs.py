"""Sending followed boxes to files and to the screen."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

import cv2

from mot.geometry import to_xywh
from mot.records import Array
from mot.results.paths import writing
from mot.solo.run import Followed
from mot.video.drawing import colour_of, draw_label, pen_width
from mot.video.encoding import VideoEncoder
from mot.video.window import Window

ENDINGS = (".txt", ".csv", ".mp4")
_CSV_HEADER = "frame,time,id,x1,y1,x2,y2,confidence,lost,format_version\n"
_FORMAT_VERSION = 1
_LOST_COLOUR = (190, 190, 190)


class FollowOutputs(ExitStack):
    """Files are created at the first result. `stop` is called when the user closes the window."""

    def __init__(self, paths: Sequence[Path], show: bool, stop: Callable[[], None]) -> None:
        super().__init__()
        self._paths, self._stop = paths, stop
        self._writers: dict[Path, Callable[[Followed], object]] = {}
        self._window = Window() if show else None
        if self._window:
            self.callback(self._window.close)

    def write(self, result: Followed) -> None:
        for path in self._paths:
            with writing(path):
                if path not in self._writers:
                    self.enter_context(writing(path))  # for an error in closing it
                    self._writers[path] = self._open(path, result)
                self._writers[path](result)
        if self._window and not self._window.show(_drawn(result)):
            self._stop()

    def _open(self, path: Path, first: Followed) -> Callable[[Followed], object]:
        if path.suffix.lower() == ".mp4":
            video = VideoEncoder(path)
            self.callback(video.close)
            return lambda result: video.write(_drawn(result), result.frame.time - first.frame.time)
        file = self.enter_context(path.open("w", buffering=1, newline=""))
        if path.suffix.lower() == ".csv":
            file.write(_CSV_HEADER)
            return lambda result: file.write(_csv_rows(result))
        file.write((",".join(["nan"] * first.boxes.size) + "\n") * first.frame.index)  # so that line N is frame N
        return lambda result: file.write(_numbers(to_xywh(result.boxes)) + "\n")


def _numbers(values: Array) -> str:
    return ",".join(f"{value:.2f}" for value in values.flat)


def _csv_rows(result: Followed) -> str:
    frame, rows = result.frame, zip(result.boxes, result.confidences, result.lost, strict=True)
    return "".join(
        f"{frame.index},{frame.time:.3f},{number},{_numbers(box)},{confidence:.3f},{int(lost)},{_FORMAT_VERSION}\n"
        for number, (box, confidence, lost) in enumerate(rows, start=1)
    )


def _drawn(result: Followed) -> Array:
    assert result.frame.image is not None
    image = result.frame.image.copy()
    for index, (x1, y1, x2, y2) in enumerate(result.boxes.round().astype(int).tolist()):
        lost, number = result.lost[index], index + 1
        colour = _LOST_COLOUR if lost else colour_of(number)
        cv2.rectangle(image, (x1, y1), (x2, y2), colour, 1 if lost else pen_width(image) + 1)
        draw_label(image, f"{number}: lost" if lost else f"{number}: {result.confidences[index]:.2f}", x1, y1, colour)
    return image
