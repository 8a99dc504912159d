"""Run another tracker, at its default settings, on one video. It writes the same two files as `mot track`."""

import argparse
import json
import math
import shutil
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

from mot.appearance.onnx import OnnxEmbedder
from mot.core.records import Array
from mot.detection.quantisation import calibration_pictures, quantised
from mot.detection.ultralytics_models import silence_ultralytics
from mot.networks.openvino import import_openvino, read_model
from mot.video.sources import open_source

OSNET = "osnet_x0_25_msmt17.onnx"
_BOX_DECODING = [r".*model\.23/aten::.*"]  # mot does this part outside the network, in floats
Rows = Iterator[Array]  # for each frame, rows of x1, y1, x2, y2, id, score


class Yolo:
    """ultralytics' own pipeline, warmed up. With a `size`, it runs an OpenVINO export at the frame's aspect ratio."""

    def __init__(self, weights: Path, video: Path, size: int | None, int8: bool, scratch: Path) -> None:
        from ultralytics import YOLO

        with closing(open_source(video)) as source:
            frames = source.frames()
            first, second = next(frames), next(frames)
        assert first.size
        self.fps, self._video, self._blank = 1 / second.time, video, np.zeros((*first.size[::-1], 3), np.uint8)
        self._model = YOLO(shutil.copy(weights, scratch))
        self._options: dict[str, Any] = {"classes": [0], "verbose": False, "conf": 0.1}
        if size:
            shape = [math.ceil(side * size / max(first.size) / 32) * 32 for side in first.size[::-1]]
            exported = scratch / f"{weights.stem}-{shape[0]}x{shape[1]}{'-int8' * int8}_openvino_model"
            if not exported.exists():
                Path(self._model.export(format="openvino", imgsz=shape)).rename(exported)
                if int8:
                    _quantise(next(exported.glob("*.xml")), shape)
            self._model = YOLO(exported, task="detect")
            self._options["imgsz"] = shape

    def results(self, method: str, **options: Any) -> Iterator[Any]:
        run = getattr(self._model, method)
        run(self._blank, **self._options, **options)
        return run(str(self._video), stream=True, **self._options, **options)


def _quantise(path: Path, shape: list[int]) -> None:
    """As mot's own detector is, and in place."""
    pictures = [np.pad(p, ((0, 0), (0, shape[0]), (0, shape[1]), (0, 0)), "wrap") for p in calibration_pictures()]
    inputs = [p[:, : shape[0], : shape[1], ::-1].transpose(0, 3, 1, 2) / np.float32(255) for p in pictures]
    model = quantised(read_model(path), inputs, _BOX_DECODING)
    for file in (path, path.with_suffix(".bin")):
        file.unlink()  # the model may still map the old file
    import_openvino().save_model(model, path, compress_to_fp16=False)


def ultralytics_rows(yolo: Yolo, **options: Any) -> Rows:
    results = yolo.results("track", **options)
    return (r.boxes.data.cpu().numpy()[:, :6] if r.boxes.is_track else np.empty((0, 6)) for r in results)


def boxmot_rows(yolo: Yolo) -> Rows:
    import torch
    from boxmot import create_tracker
    from boxmot.structures import Boxes, Detections
    from boxmot.trackers.specs import TrackerSpec

    tracker, embedder = create_tracker(TrackerSpec("occluboost")), OnnxEmbedder(OSNET)

    def step(result: Any) -> Array:
        found = result.boxes.data.float()
        found = found[(found[:, 2:4] > found[:, :2]).all(dim=1)]
        vectors = (
            embedder.embed(result.orig_img, found[:, :4].numpy()) if len(found) else np.empty((0, 512), np.float32)
        )
        columns = Boxes(found[:, :4].contiguous()), found[:, 4].contiguous(), found[:, 5].long()
        embeddings = torch.nn.functional.normalize(torch.from_numpy(vectors))
        tracks = tracker.update(Detections(*columns, "frame", embeddings=embeddings), result.orig_img)
        return np.column_stack([tracks.geometry.values, tracks.track_ids, tracks.scores])

    return map(step, yolo.results("predict"))


def roboflow_rows(yolo: Yolo) -> Rows:
    import supervision
    from trackers import BoTSORTTracker

    tracker = BoTSORTTracker(frame_rate=yolo.fps)

    def step(result: Any) -> Array:
        tracks = tracker.update(supervision.Detections.from_ultralytics(result), result.orig_img)
        if not len(tracks):
            return np.empty((0, 6))
        return np.column_stack([tracks.xyxy, tracks.tracker_id + 1, tracks.confidence])[tracks.tracker_id >= 0]

    return map(step, yolo.results("predict"))


def decoding_rows(video: Path) -> Rows:
    """No tracker at all: the cost of decoding each frame, with no conversion of its colours."""
    return (np.empty((0, 6)) for _ in open_source(video).frames())


def _rows(options: argparse.Namespace, scratch: Path) -> Rows:
    if options.peer == "decoding":
        return decoding_rows(options.source)
    yolo = Yolo(options.detector, options.source, options.size, options.int8, scratch)
    match options.peer:
        case "bytetrack":
            return ultralytics_rows(yolo, tracker="bytetrack.yaml")
        case "boxmot":
            return boxmot_rows(yolo)
        case "roboflow":
            return roboflow_rows(yolo)
    return ultralytics_rows(yolo)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", choices=("yolo-track", "bytetrack", "boxmot", "roboflow", "decoding"))
    parser.add_argument("--size", type=int)
    parser.add_argument("--int8", action="store_true")
    for name in ("--detector", "--source", "--output", "--summary"):
        parser.add_argument(name, type=Path, required=True)
    options = parser.parse_args()
    silence_ultralytics()
    import_openvino()
    exports = options.summary.with_name("exports")  # later runs use them again
    exports.mkdir(exist_ok=True)
    with options.output.open("w") as file:
        rows = _rows(options, exports)
        started, frame = time.perf_counter(), 0
        for frame, tracks in enumerate(rows, start=1):
            for x1, y1, x2, y2, identity, score in tracks.tolist():
                box = f"{x1:.2f},{y1:.2f},{x2 - x1:.2f},{y2 - y1:.2f}"
                file.write(f"{frame},{identity:.0f},{box},{score:.3f},-1,-1,-1\n")
        seconds = time.perf_counter() - started
    options.summary.write_text(json.dumps({"frames": frame, "detector_calls": frame, "seconds": seconds}))


if __name__ == "__main__":
    main()
