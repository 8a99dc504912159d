import cv2
import numpy as np
import pytest

import mot
from mot.core.pictures import Picture
from mot.scene.camera_motion import CameraMotion
from tests.scenes import TEN_FPS, seen

SCENE = cv2.resize(np.random.default_rng(0).integers(0, 255, (40, 60, 3), np.uint8), (900, 600))


@pytest.mark.parametrize("pan", [0, 12])
def test_a_pan_is_measured_and_a_fixed_camera_gives_nothing(pan):
    camera, nobody = CameraMotion(), np.empty((0, 4))
    camera.measure(Picture(SCENE[:480, :640]), 0, nobody)
    warp = camera.measure(Picture(SCENE[:480, pan : 640 + pan]), 0.5, nobody)
    assert np.allclose(warp, [[1, 0, -pan], [0, 1, 0]], atol=0.5) if pan else warp is None


@pytest.mark.parametrize(("other", "shown"), [((310, 310), [1, 2]), ((500, 310), [2])])
def test_a_missed_person_is_still_shown_only_behind_someone(other, shown):
    tracker = mot.Tracker(TEN_FPS)
    for _ in range(6):
        tracker.update(None, seen((300, 300), other))
    assert tracker.update(None, seen(other)).ids.tolist() == shown
