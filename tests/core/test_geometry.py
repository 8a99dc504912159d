import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from mot.core.crops import cut_crops
from mot.core.geometry import from_xywh, iou, occlusion

rectangle = st.tuples(st.floats(-99, 99), st.floats(-99, 99), st.floats(1, 99), st.floats(1, 99))
boxes = st.lists(rectangle, min_size=1, max_size=6).map(lambda rows: from_xywh(np.array(rows)))


@given(boxes, boxes)
def test_iou_is_symmetric_bounded_and_one_for_itself(first, second):
    overlap = iou(first, second)
    assert np.allclose(overlap, iou(second, first).T) and ((overlap >= 0) & (overlap <= 1 + 1e-9)).all()
    assert np.allclose(iou(first, first).diagonal(), 1)


def test_only_the_farther_box_is_occluded():
    assert occlusion(np.array([[0.0, 0, 10, 20], [5, 0, 15, 22]])).tolist() == [0.5, 0]


@given(st.integers(0, 100), st.integers(1, 8))
def test_a_crop_is_centred_on_its_region_at_any_scale(left, step):
    ramp = np.tile(np.arange(256, dtype=np.uint8)[None, :, None], (256, 1, 3))
    crop = cut_crops(ramp, np.array([[left, 0, left + 16 * step, 16 * step]], float), (16, 16))[0]
    assert np.abs(crop[8, :, 0] - (left + (np.arange(16) + 0.5) * step - 0.5)).max() <= 1
