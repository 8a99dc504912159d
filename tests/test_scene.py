import numpy as np
from hypothesis import given
from hypothesis import strategies as st

import mot
from mot.core.geometry import iou
from mot.core.view import View, Window
from mot.networks.people_runtime import packed, upside_down
from mot.scene.scene import Scene
from tests.scenes import TEN_FPS, BlobDetector, box, picture


def observed(images, people=()):
    scene = Scene()
    for index, image in enumerate(images):
        scene.observe(frame := mot.Frame(image, index / 10, index))
        scene.learn_background(frame, np.reshape(people, (-1, 4)))
        yield scene


def test_the_background_forgets_who_left_and_never_learns_who_is_tracked():
    images = [picture({0: (100, 300)})] + [picture({1: (400, 300)})] * 400
    *_, scene = observed(images, [box(400, 300)])
    assert np.abs(scene.background.picture.image.astype(int) - picture({})).max() <= 2


def test_sensor_noise_is_no_motion_and_the_slowest_walk_is():
    random = np.random.default_rng(0)
    noisy = (np.uint8(picture({}) + random.normal(0, 5, (480, 640, 1))) for _ in range(50))
    assert not any(scene.motion.moving().any() for scene in observed(noisy))
    *_, scene = observed(picture({1: (100 + index / 2, 300)}) for index in range(30))
    assert scene.motion.moving(0.5).any()


def test_someone_who_stops_dead_is_first_taken_for_a_stall_and_keeps_their_id():
    images = [picture({1: (100 + 12 * min(index, 15), 300)}) for index in range(50)]
    scene, frames = Scene(), (mot.Frame(image, index / 10, index) for index, image in enumerate(images))
    assert [scene.observe(frame).repeated for frame in frames] == [False] * 16 + [True] * 10 + [False] * 24
    steps = list(mot.track(images, TEN_FPS, detector=BlobDetector()))[15:]
    assert all(step.tracks.ids.tolist() == [1] and abs(step.tracks.boxes[0, ::2].mean() - 280) < 12 for step in steps)


@given(
    st.sampled_from([0, 90, 180, 270]), st.sampled_from([None, 0.5, 2.0]), st.integers(20, 100), st.integers(100, 400)
)
def test_what_a_window_shows_maps_back_to_where_it_is(rotate, aspect, corner, size):
    image, target = np.zeros((240, 320, 3), np.uint8), np.array([corner + 20, corner, corner + 80, corner + 90])
    image[target[1] : target[3], target[0] : target[2]] = 255
    window = Window.onto(mot.Frame(image, 0), np.array([16, 8, 300, 220]), size, View(False, rotate, aspect))
    rows, columns = np.nonzero(window.cut(image)[..., 0] > 127)
    shown = np.array([[columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]])
    assert np.abs(window.to_frame(shown) - target).max() <= 4


@given(st.integers(1, 70), st.integers(1, 70))
def test_packed_planes_are_padded_and_turn_as_a_whole(height, width):
    planes = list(np.random.default_rng(0).integers(0, 255, (7, height, width), np.uint8))
    plain, turned = (batch[0, :, 1:, 1:] for batch in (packed(planes), upside_down(packed(planes))))
    padding = (0, 0), (0, -height % 32), (0, -width % 32)
    assert (plain == np.pad(planes, padding, "edge")).all() and (turned == plain[:, ::-1, ::-1]).all()


def test_what_moves_in_a_mask_wakes_nothing():
    masks = [{"points": [[0, 0], [1, 0], [1, 0.8], [0, 0.8]]}]
    images = (picture({1: (100 + 4 * index, 300)}) for index in range(80))
    assert (
        mot.track(images, [TEN_FPS, {"counting": {"masks": masks}}], detector=BlobDetector()).save()["detector_calls"]
        == 2
    )


def test_someone_who_has_never_moved_is_not_tracked_and_is_still_there_to_be_blurred():
    step = next(mot.track([picture({0: (320, 300)})] * 3, [TEN_FPS, {"detector": "people"}]))
    assert iou(np.array([box(320, 300)]), step.detections.boxes).max() > 0.5 and step.detections.scores.max() < 0.1
