"""The boxes of `mot follow`, as OTB text or CSV."""

from pathlib import Path

from mot.core.geometry import to_xywh
from mot.core.records import Array, Followed
from mot.core.versions import FOLLOWED_BOXES

ENDINGS = (".txt", ".csv")
_CSV_HEADER = "frame,time,id,x1,y1,x2,y2,confidence,lost,format_version\n"


class FollowedWriter:
    def __init__(self, path: Path, first: Followed) -> None:
        self._file, self._as_csv = path.open("w", buffering=1, newline=""), path.suffix.lower() == ".csv"
        padding = (",".join(["nan"] * first.boxes.size) + "\n") * first.frame.index  # so that line N is frame N
        self._file.write(_CSV_HEADER if self._as_csv else padding)

    def write(self, result: Followed) -> None:
        self._file.write(_csv_rows(result) if self._as_csv else _numbers(to_xywh(result.boxes)) + "\n")

    def close(self) -> None:
        self._file.close()


def _numbers(values: Array) -> str:
    return ",".join(f"{value:.2f}" for value in values.flat)


def _csv_rows(result: Followed) -> str:
    moment, rows = (
        f"{result.frame.index},{result.frame.time:.3f}",
        zip(result.boxes, result.confidences, result.lost, strict=True),
    )
    return "".join(
        f"{moment},{number},{_numbers(box)},{confidence:.3f},{int(lost)},{FOLLOWED_BOXES.version}\n"
        for number, (box, confidence, lost) in enumerate(rows, start=1)
    )
