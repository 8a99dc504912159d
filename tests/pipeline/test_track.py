import subprocess
import sys
import threading

import cv2
import numpy as np
import pytest

import mot
from mot.evaluation.tracks import score_tracks
from mot.pipeline.outputs import TrackOutputs
from mot.video.sources import open_source
from tests.scenes import BlobDetector, picture, rows, walk, write_detections, write_video


def test_clip_a_gives_the_same_result_before_and_after_clip_b(tmp_path):
    first = write_video(tmp_path / "a.mp4", walk())
    second = write_video(tmp_path / "b.mp4", [picture({3: (400, 200 + 5 * i), 1: (90, 400)}) for i in range(15)])
    before, _, after = (rows(mot.track(path, detector=BlobDetector())) for path in (first, second, first))
    assert before == after and before[-1][1] == [1]


def test_tracks_scale_when_the_picture_does_and_every_frame_is_written(tmp_path):
    small = write_video(tmp_path / "small.ts", walk()[:10])
    large = write_video(tmp_path / "large.ts", [cv2.resize(image, (1280, 960)) for image in walk()[10:]])
    (tmp_path / "both.ts").write_bytes(small.read_bytes() + large.read_bytes())
    run = mot.track(tmp_path / "both.ts", detector=BlobDetector())
    with TrackOutputs(run, [tmp_path / "out.mp4"]) as outputs:
        for step in run:
            outputs.write(step)
            if step.frame.index >= 3:
                scale = step.frame.size[0] / 640
                assert step.tracks.ids.tolist() == [1]
                assert step.tracks.boxes[0, ::2].mean() / scale == pytest.approx(100 + 8 * step.frame.index, abs=8)
    assert [frame.size for frame in open_source(tmp_path / "out.mp4").frames()] == [(640, 480)] * 20


def test_a_run_that_is_dropped_releases_its_thread(tmp_path):
    before = threading.active_count()
    for _ in mot.track(write_video(tmp_path / "a.mp4", walk(40)), detector=BlobDetector()):
        break
    assert threading.active_count() == before


@pytest.mark.parametrize(("every", "calls"), [(None, 20), (5, 4)])
def test_replay_needs_no_video(tmp_path, every, calls):
    config = {"source": {"fps": 10}, "detector": {"every": every}}
    run = mot.track(config=config, detections=write_detections(tmp_path / "det.txt"))
    steps = list(run)
    assert run.summary()["detector_calls"] == calls and steps[-1].frame.time == 1.9
    assert np.allclose(steps[-1].tracks.boxes, [[232, 200, 272, 300]], atol=3)


def test_import_loads_nothing_heavy():
    code = "import sys, mot; print(*{'numpy', 'torch', 'cv2', 'openvino', 'pydantic', 'socket'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""


def test_real_footage_is_tracked_well_with_the_detector_on_a_third_of_the_frames(yolo, data, tmp_path):
    sequence = data / "bench" / "MOT17-09"
    run = mot.track(sequence)
    with TrackOutputs(run, [tmp_path / "tracks.txt"]) as outputs:
        for step in run:
            outputs.write(step)
    scores, _ = score_tracks([(sequence, tmp_path / "tracks.txt")])
    assert run.summary()["detector_calls"] <= 525 / 3
    assert scores["HOTA"] > 53 and scores["IDF1"] > 70
