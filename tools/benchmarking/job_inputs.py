"""A folder with one input of each kind, for timing the commands and functions. All but the video are made up."""

import json
import sqlite3
import subprocess
import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import mot
from mot.core.records import Array
from mot.service.layouts import layout_id
from mot.service.recorder import Event
from mot.service.service import Service
from mot.service.site import SiteFile

FPS, FRAME_SIZE = 25, (1920, 1080)
_IN_VIEW, _CROSSING_FRAMES = 20, 250
_SHAPES = {
    "lines": [{"name": "door", "start": [0.5, 0], "end": [0.5, 1], "inside": [1, 0.5]}],
    "zones": [{"name": "till", "points": [[0.6, 0], [0.9, 0], [0.9, 1], [0.6, 1]]}],
    "floor": [{"at": [x, y], "metres": [16 * x, 9 * y]} for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))],
}


@dataclass(frozen=True)
class Scale:
    video_seconds: int
    rows: int  # of the tracks; the labelled sequences have a tenth of that
    days: int  # of the store, with 1,000 crossings each


SCALES = {"small": Scale(4, 10_000, 1), "large": Scale(60, 1_000_000, 365)}


def make_inputs(folder: Path, video: Path, scale: Scale) -> None:
    (folder / "clips").mkdir(parents=True)
    encoding = f"-t {scale.video_seconds} -vf scale=1280:720,fps=15 -c:v libx264 -preset veryfast -b:v 2M -bf 0 -an"
    looped = "ffmpeg", "-v", "error", "-stream_loop", "-1", "-i", video
    subprocess.run([*looped, *encoding.split(), folder / "video.mp4"], check=True)
    for name in "ab":
        (folder / "clips" / f"{name}.mp4").hardlink_to(folder / "video.mp4")
        _write_sequence(folder / "dataset" / name, folder / "results" / f"{name}.txt", scale.rows // 20)
    (folder / "shapes.yaml").write_text(json.dumps({"counting": _SHAPES}))
    _write_rows(folder / "tracks.txt", _walkers(scale.rows))
    table = mot.read(folder / "tracks.txt", fps=FPS, frame_size=FRAME_SIZE)
    table.save(folder / "tracks.parquet")
    crossings = table.crossings(folder / "shapes.yaml").to_pandas()
    crossings.to_csv(folder / "crossings.csv", index=False)
    crossings[["time", "direction", "line"]].to_csv(folder / "tally.csv", index=False)
    _write_site(folder, scale.days)


def _walkers(count: int) -> Array:
    """Returns MOTChallenge rows of people who cross the picture in lanes, each way."""
    frames, lanes = np.divmod(np.arange(count), _IN_VIEW)
    laps, steps = np.divmod(frames + lanes * 37, _CROSSING_FRAMES)
    lefts = 1860 * np.abs(lanes % 2 - steps / _CROSSING_FRAMES)
    boxes = np.column_stack([lefts, 45 * lanes, np.full((count, 2), (60, 160))])
    boxes += np.random.default_rng(0).normal(0, 1, boxes.shape)
    return np.column_stack([frames + 1, laps * _IN_VIEW + lanes + 1, boxes, np.ones((count, 3))])


def _write_rows(path: Path, rows: Array) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savetxt(path, rows, "%g", ",")


def _write_sequence(folder: Path, result: Path, count: int) -> None:
    rows = _walkers(count)
    _write_rows(folder / "gt" / "gt.txt", rows)
    _write_rows(result, rows)
    rows[:, 1] = -1
    _write_rows(folder / "det" / "det.txt", rows)
    facts = {"frameRate": FPS, "seqLength": count // _IN_VIEW, "imWidth": FRAME_SIZE[0], "imHeight": FRAME_SIZE[1]}
    (folder / "seqinfo.ini").write_text("[Sequence]\n" + "".join(f"{key}={value}\n" for key, value in facts.items()))


def _write_site(folder: Path, days: int) -> None:
    camera = {"name": "front", "source": "video.mp4"}
    (folder / "site.yaml").write_text(json.dumps({"config": "shapes.yaml", "cameras": [camera]}))
    service = Service(SiteFile(folder / "site.yaml"))
    worker, recorder = service.cameras["front"], service.recorder
    door = worker.shapes.lines[0].key
    for day in np.linspace(time.time() - days * 86400, time.time(), days * 1000).reshape(days, -1).tolist():
        events = [
            Event(worker.id, "crossing", door, ("in", "out")[n % 2], at, None, n, "person") for n, at in enumerate(day)
        ]
        recorder.record(worker.id, events, [])
        recorder.watched(worker.id, layout_id(worker.shapes), day[0])
        recorder.flush()
    recorder.close()
    with closing(sqlite3.connect(folder / "site.db")) as store, store:
        store.execute("UPDATE periods SET end = start + 86000")  # in place of a call for every frame
