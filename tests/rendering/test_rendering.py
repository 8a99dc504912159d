import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from mot.rendering.camera import Camera
from mot.rendering.people import Person
from mot.rendering.stage import Pose, Stage
from mot.rendering.textures import Textures


@given(st.floats(0, 1.3), st.floats(0, 6), st.floats(0.2, 1), st.floats(0, 320), st.floats(0, 240))
def test_projecting_a_pixels_ray_gives_that_pixel(tilt, roll, rectilinear, x, y):
    camera, pixel = Camera((320, 240), 3, tilt, 250, roll, rectilinear), np.array([[x, y]])
    assert np.allclose(camera.project(camera.position + 2 * camera.rays(pixel)), pixel, atol=0.01)


def test_labels_fit_the_picture_and_tell_what_is_hidden():
    random = np.random.default_rng(0)
    textures = Textures(random)
    stage = Stage(Camera((320, 240), 1.7, 1.45, 400), textures, random, clutter=0)
    person = Person(random, len(textures.patterns))
    near, far = (Pose(person, np.array([0.0, y]), 0.0, 0.0, 0.0) for y in (0, 1.5))
    alone = stage.shoot([near])
    rows, columns = np.nonzero(alone.people_mask)
    assert np.allclose(alone.bodies[0], [columns.min(), rows.min(), columns.max(), rows.max()], atol=10)
    assert abs(alone.heads[0, 1] - rows.min()) < 4 and alone.head_visibility[0] > 0.8
    both = stage.shoot([near, far])
    assert both.body_visibility[0] > 0.8 and both.body_visibility[1] < 0.3
