import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

import mot
from mot.core.rows import TrackRows
from tests.scenes import DOOR, SIZE, box

ZONE = {"name": "till", "points": [[0.1, 0.2], [0.5, 0.3], [0.3, 0.5], [0.45, 0.9], [0.1, 0.8]]}


def wanderers(seed):
    """They turn, pause, go unseen, and change id and class."""
    random = np.random.default_rng(seed)
    feet, speeds = random.uniform(0, SIZE, (8, 2)), random.normal(0, 3, (8, 2))
    ids, classes, hidden = np.arange(8), np.zeros(8, int), np.zeros(8, int)
    for index in range(500):
        speeds = 0.98 * speeds + random.normal(0, 0.5, (8, 2))
        feet = (feet + speeds) % SIZE
        hidden = np.where(random.random(8) < 0.01, random.integers(1, 60, 8), hidden - 1)
        ids = ids + 8 * ((random.random(8) < 0.005) | ((hidden == 1) & (random.random(8) < 0.5)))
        classes, seen = classes ^ (random.random(8) < 0.01), hidden <= 0
        origins = np.where(random.random(8) < (1 if index % 3 == 1 else 0.01), mot.Origin.PREDICTED, 0)
        tracks = mot.Tracks(ids[seen], [box(*point) for point in feet[seen]], 1, classes[seen], origins[seen])
        yield mot.Step(mot.Frame(None, index / 25, index, SIZE), tracks)


@settings(max_examples=20)
@given(st.integers(0, 10**6), st.sampled_from(["count", "cancel"]), st.sampled_from([0.5, 15]), st.integers(150, 500))
def test_counting_in_bulk_equals_counting_frame_by_frame(seed, u_turns, forget, cut):
    config = {"counting": {"lines": [DOOR], "zones": [ZONE], "u_turns": u_turns, "forget_seconds": forget}}
    steps, slow, fast = list(wanderers(seed)), mot.Counter(config), mot.Counter(config)
    expected = slow.count_all(steps)
    found = fast.count_rows(TrackRows.joined(list(map(TrackRows.of, part))) for part in (steps[:cut], steps[cut:]))
    assert set(found.crossings) == set(expected.crossings) and set(found.visits) == set(expected.visits)
    assert expected.visits and fast.totals() == slow.totals()
