"""Damaged, stalled and hurried video, an overloaded machine, and movement that nothing explains."""

import itertools

import av
import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mot
from mot.core.quality import GOOD, Grade, Reason, Verdict
from mot.health.log import QualityLog, quality_summary
from mot.pipeline.models import load_models
from mot.pipeline.stages import Stages
from mot.video.lost_frames import FrameNumbers
from tests.doors import METRO, counted, faults, line_of, with_clock
from tests.scenes import DOOR, TEN_FPS, BlobDetector, picture, room, write_video

CONFIG = [TEN_FPS, {"counting": {"lines": [DOOR]}}]
PASSAGE = [picture({1: (320, min(100 + 20 * index, 580))}) for index in range(32)]


class Sleepy(BlobDetector):
    awake = True

    def detect(self, image):
        return super().detect(image) if self.awake else mot.Detections()


def stages_of(detector):
    settings = mot.load_settings(CONFIG, {"follower": {"name": "none"}, "embedder": {"name": "none"}})
    return Stages(settings, load_models(settings, detector))


def without_packets(source, target, lost):
    with av.open(source) as whole, av.open(target, "w") as holed:
        stream = holed.add_stream_from_template(whole.streams.video[0])
        for number, packet in enumerate(whole.demux(video=0)):
            if packet.size and not lost(number, packet):
                packet.stream = stream
                holed.mux(packet)
    return target


@pytest.mark.parametrize("loss", ["key frame", "frames", "frames in mp4", "transport packets"])
def test_s7_a_damaged_recording_is_partial_and_its_counts_are_doubtful(data, spoilt, tmp_path, loss):
    if loss == "key frame":
        whole = spoilt("trim=0:14", METRO, codec="libx265 -preset ultrafast -x265-params keyint=75:log-level=0")
        video = without_packets(whole, tmp_path / "b.mkv", lambda number, each: each.is_keyframe and 0 < number < 100)
    elif loss == "transport packets":
        packets = np.fromfile(video := spoilt("trim=0:14", METRO, name="a.ts"), np.uint8).reshape(-1, 188)
        np.delete(packets, np.arange(500, len(packets), len(packets) // 14), 0).tofile(video)
    else:
        target = tmp_path / ("b.mp4" if "mp4" in loss else "b.ts")
        video = without_packets(spoilt("trim=0:14", METRO), target, lambda number, _: number % 25 == 12)
    summary = counted(video, line_of(data, METRO))[1]
    assert summary["status"] == "partial" and faults(summary)["damaged"][0] == "doubtful"


def test_a_recording_that_begins_between_two_key_frames_is_whole(tmp_path):
    video = without_packets(write_video(tmp_path / "a.mp4", PASSAGE), tmp_path / "b.ts", lambda number, _: number < 4)
    assert mot.track(video, CONFIG, detector=BlobDetector()).save()["status"] == "ok"


@given(st.binary(max_size=40), st.lists(st.binary(max_size=30).map(lambda unit: b"\0\0\1" + unit)))
def test_any_bytes_can_be_searched_for_lost_frames(setup, packets):
    numbers = FrameNumbers(setup)
    assert all(numbers.follows_a_gap(packet) in (True, False) for packet in packets)


def test_s8_people_who_move_too_fast_for_the_stated_rate(data, spoilt):
    summary = counted(spoilt("select='not(mod(n,5))',setpts=N/25/TB", METRO), line_of(data, METRO))[1]
    assert "too_fast" in faults(summary) and "--fps" in summary["warnings"][0]


def test_a_picture_that_freezes_with_someone_in_mid_stride():
    walk = [np.where(image == 150, room(), image) for image in PASSAGE]
    boxes = (mot.Detections([[300, 20 * min(i, 12), 340, 100 + 20 * min(i, 12)]], 0.9) for i in itertools.count())
    detector = type("Scripted", (), {"detect": lambda *_: next(boxes)})()
    run = mot.track(walk[:12] + walk[12:13] * 200 + walk[13:], [*CONFIG, {"detector": {"every": 1}}], detector=detector)
    assert faults(run.save())["frozen"] == ("unwatched", pytest.approx(1.2, abs=0.3), pytest.approx(21.2, abs=0.6))


@pytest.mark.parametrize(("behind", "grade"), [(0.05, "good"), (0.4, "doubtful"), (1, "unwatched")])
def test_s4_a_machine_that_keeps_falling_behind(behind, grade):
    stages, grades = stages_of(BlobDetector()), []
    for index, image in enumerate(PASSAGE * 25):
        stages.process(mot.Frame(image, index / 5, index), waited=0.5 * (index % 20 < 20 * behind and index < 300))
        grades.append(stages.health.verdict.grade)
    assert (grades[299], grades[-1]) == (grade, "good")


@pytest.mark.parametrize("good_passages", [4, 60])
def test_s5_the_warning_does_not_fade_with_uptime_and_clears(good_passages):
    stages, times, reasons = stages_of(detector := Sleepy()), itertools.count(), []
    for detector.awake in [True] * good_passages + [False] * 5 + [True] * 6:
        for image, index in zip(PASSAGE, times, strict=False):
            stages.process(mot.Frame(image, index / 10, index))
        reasons.append(stages.health.verdict.reason)
    assert set(reasons[:good_passages]) == {None} == {reasons[-1]} and reasons[good_passages + 4] == "unexplained"


@pytest.mark.parametrize(("radius", "speed"), [(4, 25), (12, 40), (30, 130)])
def test_s5_a_moth_in_an_empty_room_gives_none(radius, speed):
    def frames():
        place, random = np.array([320.0, 240.0]), np.random.default_rng(0)
        for _ in range(900):
            place += random.normal(0, speed, 2) + 0.15 * ((320, 240) - place)
            yield cv2.circle(room().copy(), place.astype(int), radius, (255, 255, 255), -1)

    (detector := Sleepy()).awake = False
    assert mot.track(frames(), CONFIG, detector=detector).save()["warnings"] == []


VERDICTS = st.just(GOOD) | st.builds(
    Verdict, st.sampled_from(list(Grade)[1:]), st.sampled_from(Reason), st.floats(0, 99)
)


@given(st.lists(st.tuples(st.sampled_from([0.1, 1, 4, 9]), VERDICTS), min_size=2))
def test_every_moment_of_a_run_has_one_quality(frames):
    log, times = QualityLog(), list(itertools.accumulate(step for step, _ in frames))
    for time, (_, verdict) in zip(times, frames, strict=True):
        log.add(time, verdict)
    listed = quality_summary(log.stretches())["quality"]
    assert listed[0]["start"] == pytest.approx(times[0]) and listed[-1]["end"] >= times[-1] - 1e-3
    assert all(a["start"] <= a["end"] == b["start"] for a, b in itertools.pairwise(listed))
    assert all((each["grade"] == "good") == (each["reason"] is None) for each in listed)


def test_two_frames_a_second_are_too_few(data, spoilt):
    assert "sparse" in faults(counted(spoilt("fps=2", METRO), line_of(data, METRO))[1])


def test_a_freeze_lasts_across_cuts_and_under_a_running_clock(data, spoilt, tmp_path):
    with av.open(spoilt("trim=0:8", METRO)) as video:
        images = [frame.to_ndarray(format="bgr24") for frame in video.decode()]
    images += [with_clock(images[-1], index // 25) for index in range(1300)]
    config = ["entrance", {"source": {"fps": 25}, "counting": {"lines": [line_of(data, METRO)]}}]
    runs = [mot.track(images[at : at + 250], config, state=tmp_path / "state").save() for at in range(0, 1500, 250)]
    assert [(run["coverage"], *faults(run)) for run in runs[2:]] == [(0, "frozen")] * 4
