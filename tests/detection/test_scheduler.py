import time

import numpy as np
import pytest
from mot.detection.planner import Planner
from mot.detection.tiles import Layout, Tile, detect_in

import mot
from mot.config.settings import DetectorSettings
from mot.core.geometry import iou
from mot.networks.accelerators import fastest
from tests.scenes import DOOR, GROUND, BlobDetector, box, picture, write_video

FULL_HD = (1920, 1080)
THIRTY_FPS = {"source": {"fps": 30}}


def detected_frames(images, config=None):
    steps = mot.track(images, [THIRTY_FPS, config], detector=BlobDetector())
    return [step.frame.index for step in steps if step.detections is not None]


def test_a_still_scene_is_left_alone_until_something_moves():
    looks = detected_frames([picture({})] * 120 + [picture({1: (100 + 3 * i, 300)}) for i in range(30)])
    assert len([index for index in looks if index < 120]) <= 2 and next(i for i in looks if i >= 120) <= 122


def test_someone_near_a_line_is_looked_at_more_often():
    images = [picture({1: (320, 220 + i * 0.7)}) for i in range(60)]
    assert len(detected_frames(images, {"counting": {"lines": [DOOR]}})) > 1.5 * len(detected_frames(images))


def test_a_fixed_schedule_ignores_need():
    assert detected_frames([picture({})] * 20, {"detector": {"every": 7}}) == [0, 7, 14]


def planned(boxes, focus=None):
    planner, region = Planner(DetectorSettings()), np.array([0, 0, *FULL_HD])
    assert max(planner.choose(region, FULL_HD, 0, focus).far.size) == 1280
    planner.observe(mot.Detections(boxes), FULL_HD, None)
    return planner.choose(region, FULL_HD, 0.2, focus)


@pytest.mark.parametrize(("height", "size"), [(500, 480), (170, 960), (60, 1280)])
def test_the_input_size_follows_the_size_of_the_people(height, size):
    layout = planned([box(60 * k, height + k * 97 % (1080 - height), height / 3, height) for k in range(30)])
    assert max(layout.tiles[-1].size) == size


def test_only_the_distance_is_enlarged_and_only_the_approach_to_a_line_matters():
    street = [
        box(200 + 50 * k, y, (y - 400) / 3, y - 400) for k, y in enumerate([*range(470, 560, 6), 800, 900, 950, 1000])
    ]
    layout = planned(street)
    assert layout.far.box[1] < 400 < 560 < layout.far.box[3] < 900 and layout.pixels < 0.75 * 1280 * 720
    assert planned(street, np.array([900, 1000, 1100, 1000])).pixels < layout.pixels / 3


def test_each_person_is_found_once_whichever_tiles_show_them():
    class Resizable(BlobDetector):
        def detect_at(self, image, size):
            return self.detect(np.where(image == 114, GROUND, image).astype(np.uint8))

    image, people = (
        np.full((480, 640, 3), GROUND, np.uint8),
        [box(100, 130, 12, 30), box(300, 150, 30, 60), box(500, 400, 80, 260)],
    )
    for x1, y1, x2, y2 in np.array(people, int):
        image[y1:y2, x1:x2] = 0
    layout = Layout(Tile((0, 0, 640, 480), 0.5), Tile((0, 60, 640, 180), 2), split=60)
    found = detect_in(Resizable(), image, layout, 0.55)
    assert len(found) == 3 and (iou(np.array(people), found.boxes).max(axis=1) > 0.85).all()


def test_an_accelerator_is_used_only_if_it_is_right_and_faster(caplog):
    def slow(batch):
        time.sleep(0.02)
        return batch * 2

    def missing():
        raise RuntimeError("no driver")

    right, example = (lambda batch: batch * 2), np.arange(9.0)
    others = {"GPU.0": lambda: np.flip, "GPU.1": missing}
    assert fastest(slow, others, example) is slow and "wrong result" in caplog.text and "no driver" in caplog.text
    assert fastest(slow, others | {"NPU": lambda: right}, example) is right


def test_frames_that_nothing_reads_are_not_converted(tmp_path):
    steps = list(mot.track(write_video(tmp_path / "a.mp4", [picture({})] * 30), detector=BlobDetector()))
    assert sum("image" in vars(step.frame.picture) for step in steps) <= 2
    assert np.abs(steps[-1].frame.image.astype(int) - picture({})).max() < 8
