"""The detector runs ahead of the tracker on a recording, and that never shows in the results."""

import random
import threading
import time
from contextlib import closing

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mot
from mot.networks.openvino import CompiledNetwork
from mot.video.given_frames import GivenFrames
from mot.video.reader import FrameReader
from tests.scenes import BlobDetector, box, picture, rows, walk, write_video

PEOPLE = {"detector": {"name": "people"}}


def detector_threads():
    return [thread for thread in threading.enumerate() if thread.name.startswith("mot-detector")]


def test_the_threads_timing_changes_no_result(data, monkeypatch):
    video, config = data / "doors/metro-alighting/video.mp4", [PEOPLE, {"source": {"end": 4}}]
    expected, run, chance, callers = rows(mot.track(video, config)), CompiledNetwork.__call__, random.Random(0), set()

    def late(*arguments):
        callers.add(threading.current_thread())
        time.sleep(chance.choice([0, 0.01]))
        return run(*arguments)

    monkeypatch.setattr(CompiledNetwork, "__call__", late)
    assert expected and rows(mot.track(video, config)) == expected and len(callers) > 1


def test_a_run_that_is_closed_early_leaves_no_detector_thread(tmp_path):
    before = detector_threads()
    with mot.track(write_video(tmp_path / "walk.mp4", walk()), PEOPLE) as run:
        assert next(run).frame.index == 0 and len(detector_threads()) > len(before)
    assert set(detector_threads()) <= set(before) and list(run) == []


def test_a_users_own_detector_stays_on_their_thread(tmp_path):
    callers = set()

    class Own(BlobDetector):
        def detect(self, image):
            callers.add(threading.current_thread())
            return super().detect(image)

    assert rows(mot.track(write_video(tmp_path / "walk.mp4", walk()), detector=Own()))
    assert callers == {threading.current_thread()}


@given(st.integers(1, 40), st.lists(st.integers(0, 40), min_size=40, max_size=40))
def test_peeking_shows_later_frames_and_takes_none(length, positions):
    with closing(FrameReader(GivenFrames([np.zeros((4, 4, 3), np.uint8)] * length, 10))) as reader:
        seen = [(frame.index, reader.peek(position)) for frame, position in zip(reader, positions, strict=False)]
    assert [index for index, _ in seen] == list(range(length))
    for (index, later), position in zip(seen, positions, strict=False):
        within_reach = index + 1 + position < length and position < 24
        assert (later and later.index) == (index + 1 + position if within_reach else None)


@pytest.mark.parametrize(("apart", "always"), [(300, False), (15, True)])
def test_people_are_embedded_at_each_detection_only_while_they_could_be_confused(apart, always):
    calls = []

    class Counting:
        def embed(self, image, boxes):
            calls.append(len(boxes))
            return np.eye(2)[: len(boxes)]

    tracker, image = mot.Tracker({"follower": "none"}, embedder=Counting()), picture({})
    for index in range(50):
        tracks = tracker.update(image, [box(100, 300), box(100 + apart, 300)], index / 25)
    assert len(tracks) == 2 and (len(calls) == 50 if always else 4 <= len(calls) <= 6)
