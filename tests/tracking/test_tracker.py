import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mot
from mot.appearance.siamese import SiameseEmbedder
from mot.core.geometry import iou
from mot.following.siamfc import SiamFCFollower
from mot.tracking.motion import boxes_of
from tests.scenes import TEN_FPS, box, picture, seen


@pytest.fixture(scope="module")
def models():
    return {"follower": SiamFCFollower(), "embedder": SiameseEmbedder()}


def test_a_second_tracker_on_the_same_models_does_not_disturb_the_first(models):
    def run(disturbed):
        tracker, results = mot.Tracker(TEN_FPS, **models), []
        for index in range(12):
            if disturbed:
                other = mot.Tracker(TEN_FPS, **models)
                other.update(picture({2: (300, 200)}), seen((300, 200)))
                assert other.update(picture({2: (300, 200)}), seen((300, 200))).ids.tolist() == [1]
            feet = (100 + 5 * index, 300)
            tracks = tracker.update(picture({0: feet}), None if index % 3 else seen(feet))
            results.append((tracks.ids.tolist(), tracks.boxes.tolist()))
        return results

    assert run(disturbed=True) == run(disturbed=False)


def test_one_frame_false_boxes_use_up_no_ids():
    tracker, ids = mot.Tracker(TEN_FPS), set()
    for index in range(20):
        people = [(100 + 200 * who + index, 450) for who in range(3) if index >= 5 * who]
        ids |= set(tracker.update(None, seen((40 + index * 170 % 560, 120 + index % 2 * 110), *people)).ids)
    assert ids == {1, 2, 3}


@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize("speed", [4, 15])
@pytest.mark.parametrize("every", [1, 3, 5, 10])
def test_one_id_and_a_box_on_every_frame_once_confirmed(models, every, speed, pictures):
    tracker = mot.Tracker(TEN_FPS, **models)
    for index in range(39):
        feet = (30 + speed * index, 300)
        tracks = tracker.update(picture({0: feet}) if pictures else None, None if index % every else seen(feet))
        assert tracks.ids.tolist() == ([1] if index >= every else [])
        if index >= every:
            assert iou(tracks.boxes, np.array([box(*feet)])) > 0.5


@pytest.mark.parametrize("meanwhile", [mot.Detections(), None, "no frames"])
def test_someone_in_the_same_place_a_minute_later_is_someone_new(meanwhile):
    tracker = mot.Tracker()
    for index in range(620):
        present = not 10 <= index < 610
        if present or meanwhile != "no frames":
            tracks = tracker.update(None, seen((300, 300)) if present else meanwhile, index / 10)
    assert tracks.ids.tolist() == [2]


def test_frames_without_detections_give_a_normal_empty_result():
    tracker = mot.Tracker(TEN_FPS)
    results = [tracker.update(None, seen() if index in (0, 5, 9) else seen((300, 300))) for index in range(10)]
    for index in (0, 5, 9):
        assert (results[index].ids.shape, results[index].boxes.shape) == ((0,), (0, 4))
    assert results[4].ids.tolist() == results[6].ids.tolist() == [1]


def test_bad_boxes_are_dropped_and_tallied_and_the_good_one_is_untouched(models):
    bad = [[np.nan, 0, 9, 9], [0, 0, np.inf, 9], [50, 50, 10, 10], [5, 5, 5, 5], [900, 900, 950, 990]]
    clean, dirty = mot.Tracker(TEN_FPS, **models), mot.Tracker(TEN_FPS, **models)
    for index in range(6):
        feet = (200 + 4 * index, 300)
        expected = clean.update(picture({0: feet}), seen(feet))
        tracks = dirty.update(picture({0: feet}), mot.Detections([*bad, box(*feet)], 0.9))
    assert tracks.ids.tolist() == [1] and np.array_equal(tracks.boxes, expected.boxes)
    assert np.array_equal(dirty._tracks.embeddings, clean._tracks.embeddings)
    assert dirty.dropped_detections == 30


def test_extreme_boxes_keep_the_state_finite_and_the_size_positive(models):
    tracker, image = mot.Tracker(TEN_FPS, **models), picture({})
    for height in [*np.linspace(100, 1, 30), *[None] * 30]:
        tracker.update(image, None if height is None else mot.Detections([[300, 0, 300 + height * 0.4, height]]))
        boxes = boxes_of(tracker._tracks.kalman)
        assert np.isfinite(tracker._tracks.kalman).all() and (boxes[:, 2:] > boxes[:, :2]).all()


def test_standing_still_for_eight_hours_changes_nothing():
    tracker, person = mot.Tracker({"source": {"fps": 0.7}}), seen((300, 300))
    for index in range(20_500):
        tracks = tracker.update(None, person)
        if index == 1000:
            early = len(pickle.dumps(tracker))
    assert tracks.ids.tolist() == [1] and np.allclose(tracks.boxes, person.boxes)
    assert len(pickle.dumps(tracker)) < early + 10  # a larger count takes a few bytes more


def test_100_000_short_tracks_leave_nothing_behind():
    tracker, state_sizes = mot.Tracker(), []
    crowd = seen(*[(50 * column, 110 * row) for column in range(10) for row in range(10)])
    for wave in range(1000):
        for step in range(2):
            tracks = tracker.update(None, crowd, wave * 20 + step / 10)
        state_sizes.append(len(pickle.dumps(tracker)))
    assert tracks.ids.max() == 100_000
    assert state_sizes[-1] < state_sizes[0] + 16


def test_a_millisecond_of_jitter_changes_no_id():
    def ids(jitter):
        tracker, random, results = mot.Tracker(), np.random.default_rng(jitter), []
        for index in range(120):
            people = [(50 + 4 * index, 300), (590 - 4 * index, 320)] + [(300, 120)] * (not 10 <= index < 49)
            time = index / 10 + (random.uniform(-0.001, 0.001) if jitter else 0)
            results.append(tracker.update(None, seen(*people), time).ids.tolist())
        return results

    assert all(ids(jitter) == ids(0) for jitter in range(1, 6))


def test_a_car_and_a_person_never_swap_ids():
    tracker, classes_by_id = mot.Tracker(TEN_FPS), {}
    for index in range(30):
        boxes, classes = [box(200 + 6 * index, 300), box(380 - 6 * index, 300)], [0, 2]
        shown = slice(index % 2, index % 2 + 1) if 12 < index < 18 else slice(None)
        tracks = tracker.update(None, mot.Detections(boxes[shown], 0.9, classes[shown]))
        for identity, kind in zip(tracks.ids, tracks.classes, strict=True):
            classes_by_id.setdefault(identity, set()).add(kind)
    assert classes_by_id == {1: {0}, 2: {2}}
    assert tracks.boxes[0, 0] > tracks.boxes[1, 0]


def test_the_follower_stays_off_someone_who_passes_in_front(models):
    tracker = mot.Tracker(TEN_FPS, **models)
    for index in range(45):
        people = {1: (300, 300), 3: (200 + 5 * index, 306)}
        tracks = tracker.update(picture(people), seen(*people.values()) if index < 4 else None)
    assert tracks.ids.tolist() == [1, 2] and set(tracks.origins) == {mot.Origin.FOLLOWED}
    assert (iou(tracks.boxes, seen(*people.values()).boxes).diagonal() > 0.6).all()


def test_appearance_tells_who_is_who_after_both_turn_back_unseen(models):
    tracker = mot.Tracker(TEN_FPS, **models)
    for index in range(45):
        gap = 10 + 4 * abs(index - 22)
        people = {} if 14 < index < 32 else {0: (320 - gap, 300), 1: (320 + gap, 300)}
        tracks = tracker.update(picture(people), seen(*people.values()))
    assert tracks.ids[np.argsort(tracks.boxes[:, 0])].tolist() == [1, 2]


def test_weak_detections_continue_a_track_and_start_none():
    tracker = mot.Tracker(TEN_FPS)
    for index in range(20):
        found = mot.Detections([box(100 + index, 300), box(500, 300)], [0.9 if index < 3 else 0.2, 0.2])
        tracks = tracker.update(None, found)
    assert tracks.ids.tolist() == [1] and tracks.origins.tolist() == [mot.Origin.DETECTED]


def test_own_follower_and_embedder_objects_are_used():
    class Rightward:
        def templates(self, image, boxes):
            return [{"any": "object"} for _ in boxes]

        def follow(self, image, templates, boxes):
            assert templates == [{"any": "object"}]
            return boxes + np.array([5, 0, 5, 0]), np.ones(len(boxes))

    class Constant:
        def embed(self, image, boxes):
            return np.tile([3.0, 4.0], (len(boxes), 1))

    tracker = mot.Tracker(TEN_FPS, follower=Rightward(), embedder=Constant())
    for found in (seen((300, 300)), seen((300, 300)), None):
        tracks = tracker.update(picture({}), found)
    assert tracks.origins.tolist() == [mot.Origin.FOLLOWED] and tracks.boxes[0, 0] > 281
    assert np.allclose(tracker._tracks.embeddings, [[0.6, 0.8]])


def test_wrong_arguments_are_named():
    tracker = mot.Tracker()
    tracker.update(None, None, 5.0)
    with pytest.raises(ValueError, match="may not go back"):
        tracker.update(None, None, 4.0)
    with pytest.raises(ValueError, match="uint8 BGR"):
        tracker.update(np.zeros((4, 4, 3)), None)
    with pytest.raises(ValueError, match=r"\(N, 4\)"):
        mot.Detections([[1, 2, 3]])
    with pytest.raises(mot.MotError, match="limit of 5000"):
        tracker.update(None, mot.Detections(np.ones((5001, 4))))


any_box = st.lists(st.floats(-50, 700) | st.sampled_from([np.nan, np.inf, 0.0, 1e-9]), min_size=4, max_size=4)


@given(st.lists(st.tuples(st.none() | st.lists(any_box, max_size=5), st.floats(0, 2)), max_size=15))
def test_any_input_gives_unique_ids_and_finite_boxes(frames):
    tracker, time = mot.Tracker(), 0.0
    for boxes, step in frames:
        for _ in range(2):
            time += step
            tracks = tracker.update(None, None if boxes is None else mot.Detections(boxes), time)
            assert len(set(tracks.ids)) == len(tracks) and (tracks.ids > 0).all()
            assert np.isfinite(tracks.boxes).all() and (tracks.boxes[:, 2:] >= tracks.boxes[:, :2]).all()


def test_your_own_affinity_decides_the_matches():
    def nearest(pairs):
        return 1 / (1 + np.abs(pairs.boxes[:, None, 0] - pairs.detections.boxes[:, 0]))

    def last_ids(affinity, stride):
        tracker = mot.Tracker(TEN_FPS, affinity=affinity)
        return [tracker.update(None, seen((50 + stride * index, 300))) for index in range(4)][-1].ids.tolist()

    assert last_ids(None, 450) == [] and last_ids(nearest, 450) == [1]
    assert last_ids(mot.default_affinity, 5) == [1] and last_ids(lambda pairs: pairs.iou * np.nan, 5) == []
    with pytest.raises(ValueError, match="must have the shape"):
        last_ids(lambda pairs: np.ones((7, 7)), 5)


def test_weak_detections_are_confirmed_only_once_their_scores_add_up():
    def first_report(score):
        tracker = mot.Tracker(
            [TEN_FPS, {"tracker": {"start_score": 0.25, "confident_score": 0.25, "confirm_credit": 0.5}}]
        )
        return next(
            index for index in range(30) if len(tracker.update(None, seen((100 + 5 * index, 300), score=score)))
        )

    assert first_report(0.9) == 1 < first_report(0.45)


@pytest.mark.parametrize(("score", "first_shown"), [(0.9, 1), (0.5, 5)])
def test_a_sure_target_is_reported_once_the_follower_has_found_it_again(models, score, first_shown):
    tracker = mot.Tracker([TEN_FPS, {"tracker": {"sure_score": 0.55}}], **models)
    for index in range(12):
        feet = (100 + 4 * index, 300)
        tracks = tracker.update(picture({0: feet}), None if index % 5 else seen(feet, score=score))
        assert tracks.ids.tolist() == [1] * (index >= first_shown)
