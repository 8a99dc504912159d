import time

import numpy as np
import pytest

import mot
from mot.core.profile import CameraProfile
from mot.detection.choice import Detectors
from mot.detection.windows import windows_for
from mot.networks.accelerators import fastest
from mot.pipeline.models import load_models
from mot.pipeline.stages import Stages
from mot.scene.scene import Scene
from tests.scenes import DOOR, BlobDetector, picture, write_video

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


def window_for(profile, config=None, size=FULL_HD):
    class Resizable(BlobDetector):
        def detect_at(self, image, size):
            return self.detect(image)

    frame = mot.Frame(None, 0.0, size=size)
    return windows_for(frame, profile, Detectors(Resizable()), mot.load_settings(config), Scene())[0]


@pytest.mark.parametrize(
    ("height", "crowded", "size"), [(500, False, 480), (160, False, 960), (60, False, 1280), (160, True, 1280)]
)
def test_the_input_size_follows_the_size_of_the_people(height, crowded, size):
    assert max(window_for(CameraProfile(small=height / 1920, large=0.3, crowded=crowded)).size) == size


def test_only_the_approach_to_a_line_matters_to_a_count():
    profile = CameraProfile(small=0.08, large=0.1, frozen=True, places=[[(0.45, 0.9), (0.55, 0.9)]])
    near, whole = (window_for(profile, {"counts_only": counts_only}) for counts_only in (True, False))
    assert whole.box == (0, 0, *FULL_HD) and near.box[0] < 700 and near.box[1] < 700 and near.box[2] > 1200
    assert np.prod(near.size) < np.prod(whole.size) / 3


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


@pytest.mark.parametrize(("fps", "waited", "spare"), [(15, 0.1, 15), (15, 0.0, 0), (10, 0.1, 0)])
def test_a_busy_machine_looks_at_every_second_frame_if_enough_remain(fps, waited, spare):
    settings = mot.load_settings({"counting": {"lines": [DOOR]}})
    stages = Stages(settings, load_models(settings, BlobDetector()))
    frames = [mot.Frame(picture({1: (320, 150 + 8 * index)}), index / fps, index) for index in range(30)]
    steps = [stages.process(frame, waited) for frame in frames]
    assert sum(frame.picture.spare for frame in frames) == spare and all(len(step.tracks) for step in steps[6:])
    stages.counter.finish()
    assert stages.counter.site.entered == 1
