import numpy as np
import pytest
from mot.detection.resolution import Resolution

import mot
from mot.config.settings import DetectorSettings
from tests.scenes import DOOR, BlobDetector, picture, write_video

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


@pytest.mark.parametrize(("height", "people", "size"), [(500, 2, 480), (170, 2, 960), (60, 30, 1280)])
def test_the_input_size_follows_the_size_of_the_people(height, people, size):
    resolution, frame = Resolution(DetectorSettings()), (1920, 1080)
    resolution.choose(1920, 1, 0)
    resolution.observe(mot.Detections([[0, 0, height / 3, height]] * people), frame, None)
    assert resolution.choose(1920, 1, 0.2) == size


def test_frames_that_nothing_reads_are_not_converted(tmp_path):
    steps = list(mot.track(write_video(tmp_path / "a.mp4", [picture({})] * 30), detector=BlobDetector()))
    assert sum("image" in vars(step.frame.picture) for step in steps) <= 2
    assert np.abs(steps[-1].frame.image.astype(int) - picture({})).max() < 8
