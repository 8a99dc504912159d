import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mot
from mot.errors import SettingsError
from tests.scenes import DOOR, SIZE, TEN_FPS, box, seen

TILL = {"name": "till", "points": [[0.25, 0.6], [0.75, 0.6], [0.75, 0.9], [0.25, 0.9]]}


def counter(**settings):
    return mot.Counter({"counting": {"lines": [DOOR], **settings}})


def path(*corners, x=320, step=5):
    """Feet that move between these heights."""
    heights = [corners[0]]
    for corner in corners[1:]:
        heights += np.linspace(heights[-1], corner, abs(corner - round(heights[-1])) // step + 1)[1:].tolist()
    return [(x, y) for y in heights]


def count(feet, ids=None, height=100, **settings):
    tracks = [mot.Tracks([ids[i] if ids else 1], [box(*point, height=height)]) for i, point in enumerate(feet)]
    return counter(**settings).count_all(mot.Step(mot.Frame(None, i / 10, i, SIZE), t) for i, t in enumerate(tracks))


def tracked(frames, **settings):
    """The same, from each frame's detected feet through the tracker."""
    tracker = mot.Tracker([TEN_FPS, {"counting": settings}])
    frames = ((mot.Frame(None, i / 10, i, SIZE), seen(*feet)) for i, feet in enumerate(frames))
    return counter(**settings).count_all(mot.Step(frame, tracker.update(frame, found)) for frame, found in frames)


def directions(events):
    return [crossing.direction for crossing in events.crossings]


@pytest.fixture(params=["tracks", "detections"])
def walked(request):
    return count if request.param == "tracks" else lambda feet, **settings: tracked([[f] for f in feet], **settings)


@pytest.mark.parametrize(("end", "expected"), [(320, ["in"]), (160, [])])
def test_swaying_on_the_line(walked, end, expected):
    assert directions(walked(path(160, 240) + [(320, 236), (320, 244)] * 50 + path(240, end))) == expected


def test_single_frames_that_jump_across_count_nothing(walked):
    assert directions(walked([(320, 280 if index in (10, 20, 30) else 200) for index in range(50)])) == []


def test_an_id_that_changes_every_second_on_the_line_counts_once():
    feet = path(160, 240) + [(320, 236), (320, 244)] * 150 + path(240, 320)
    assert directions(count(feet, ids=[1 + min(index // 10, 31) for index in range(len(feet))])) == ["in"]


@pytest.mark.parametrize(("x", "expected"), [(320, ["in"]), (420, [])])
def test_a_new_id_continues_one_that_vanished_on_the_same_path(x, expected):
    before, after = path(140, 230), path(245, 320, x=x)
    assert directions(count(before + after, ids=[1] * len(before) + [2] * len(after))) == expected


def test_passing_beside_the_line_counts_nothing(walked):
    assert directions(walked(path(160, 320, x=50))) == []


def test_the_feet_count_unless_the_view_is_from_above():
    assert directions(count(path(180, 400), height=300)) == ["in"]
    assert directions(count(path(180, 380), height=300, anchor="center")) == []
    assert count(path(180, 400), anchor="centre").crossings[0].time == pytest.approx(2.2)


@pytest.mark.parametrize("degrees", range(0, 360, 15))
def test_any_direction_of_line(walked, degrees):
    along = np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
    middle, inward = np.array([320, 240]), along[::-1] * (-1, 1)
    points = {"start": middle - 120 * along, "end": middle + 120 * along, "inside": middle + 50 * inward}
    lines = [{"name": "door"} | {key: (point / SIZE).tolist() for key, point in points.items()}]
    feet = [tuple(middle + distance * inward) for distance in range(-80, 81, 5)]
    assert directions(walked(feet, lines=lines)) == ["in"]
    assert directions(walked(feet[::-1], lines=lines)) == ["out"]


def test_u_turns_count_or_cancel(walked):
    assert directions(walked(path(180, 300, 180, 300))) == ["in", "out", "in"]
    assert directions(walked(path(180, 300, 180, 300), u_turns="cancel")) == ["in"]
    assert directions(walked(path(180, 300, 180), u_turns="cancel")) == []


def test_a_long_stay_in_view_is_no_u_turn():
    assert directions(count(path(180, 300) + [(320, 300)] * 400 + path(300, 180), u_turns="cancel")) == ["in", "out"]


def test_a_hidden_crossing_counts_once_the_person_is_seen_again():
    (crossing,) = tracked([[] if 215 <= y <= 265 else [(x, y)] for x, y in path(140, 340)]).crossings
    assert (crossing.id, crossing.direction, crossing.time) == (1, "in", pytest.approx(2.0, abs=0.1))
    assert directions(tracked([[] if y >= 215 else [(x, y)] for x, y in path(140, 340)])) == []


def test_prediction_alone_never_counts():
    door = counter()
    for index, feet in enumerate(path(180, 320)):
        origin = mot.Origin.DETECTED if feet[1] < 215 else mot.Origin.PREDICTED
        assert not door.update(mot.Tracks([1], [box(*feet)], origins=origin), index / 10, SIZE).crossings


def test_five_people_pass_a_motionless_false_person_within_an_hour():
    frames = [[(320, 240)] for _ in range(36_000)]
    for person, x in enumerate((320, 300, 345, 315, 260)):
        for index, feet in enumerate(path(120, 380, x=x)):
            frames[500 + 7000 * person + index].append(feet)
    assert directions(tracked(frames)) == ["in"] * 5


def test_occupancy_is_never_negative_and_the_correction_is_kept():
    door, time = counter(), 0
    for identity, feet in enumerate([path(300, 180), path(300, 180), path(180, 300)], start=1):
        for point in feet:
            door.update(mot.Tracks([identity], [box(*point)]), time := time + 0.1, SIZE)
            assert door.site.occupancy >= 0
    assert door.totals()["site"] == {"in": 1, "out": 2, "occupancy": 1, "corrections": 2}


def test_feet_below_the_picture_are_kept_inside_it():
    upright = [{"name": "a", "start": [0.5, 0], "end": [0.5, 1], "inside": [1, 0.5]}]
    assert directions(count([(x, 520) for x in range(250, 400, 5)], lines=upright)) == ["in"]


@given(st.lists(st.integers(100, 380), min_size=1, max_size=8))
def test_crossings_alternate_and_add_up_to_where_the_walk_ends(corners):
    events = count([(320, 150)] * 3 + path(150, *corners, 330) + [(320, 330)] * 9)
    assert directions(events) == ["in", "out"] * (len(events.crossings) // 2) + ["in"]
    assert sorted(events.crossings, key=lambda crossing: crossing.time) == list(events.crossings)


def test_a_zone_gives_occupancy_and_dwell_and_ignores_sway_at_its_edge():
    feet = path(200, 285) + [(320, 292), (320, 292), (320, 284)] * 10 + [(320, 350)] * 70 + path(285, 200)
    (visit,) = count(feet, zones=[TILL]).visits
    assert (visit.zone, visit.id, visit.dwell) == ("till", 1, pytest.approx(10, abs=0.3))
    till = counter(zones=[TILL])
    for index in range(8):
        till.update(mot.Tracks([1, 2, 3], [box(300, 350), box(400, 400), box(50, 50)]), index / 10, SIZE)
    assert till.zone_occupancy() == {"till": 2}
    assert len(till.finish().visits) == 2 and till.zone_occupancy() == {"till": 0}


def test_detections_in_a_mask_are_ignored():
    tracker = mot.Tracker({"counting": {"masks": [{"points": TILL["points"]}]}, "source": {"size": "640x480"}})
    for _ in range(3):
        tracks = tracker.update(None, seen((300, 350), (300, 460)))
    assert tracks.boxes[:, 3].tolist() == [460]


def test_100_000_short_tracks_leave_nothing_behind():
    door, sizes = counter(zones=[TILL], u_turns="cancel"), []
    for wave in range(1000):
        for step, y in enumerate((180, 200, 290, 300, 310)):
            door.update(mot.Tracks(np.arange(100) + 100 * wave + 1, [box(320, y)] * 100), 5 * wave + step / 2, SIZE)
        if wave in (50, 999):
            sizes.append(len(pickle.dumps(door)))
    door.finish()
    assert door.site.entered == door.zones["till"].left == 100_000 and sizes[1] < 1.2 * sizes[0]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"end": DOOR["start"]}, "no length"),
        ({"inside": [0.9, 0.5]}, "lies on the line"),
        ({"start": [200, 240]}, "looks like pixels"),
        ({"insid": [0, 0]}, "did you mean 'inside'"),
        ({"name": "DOOR"}, "used twice"),
    ],
)
def test_a_wrong_line_is_named(change, message):
    line = DOOR | {"name": "back door"} | change
    with pytest.raises(SettingsError, match=f"'{line['name']}'.*{message}"):
        counter(lines=[DOOR, line])
