"""What has misled the detector in the field. Real doors are spoilt with ffmpeg, and must count about as when clean."""

import cv2
import numpy as np
import pytest

import mot
from mot.demo import overhead
from mot.demo.cutouts import cut_out_people
from mot.detection import yolo as yolo_module
from tests.doors import (
    BUS,
    METRO,
    STREET,
    assert_about_right,
    counted,
    crossings,
    faults,
    line_of,
    with_clock,
)
from tests.scenes import TEN_FPS, picture, write_detections


@pytest.mark.parametrize(
    ("clip", "graph", "width"),
    [
        (METRO, "[0]pad=528:288[a];[1]fps=25,crop=160:160:300:130[b];[a][b]overlay=360:60:shortest=1", 352 / 528),
        (METRO, "[0]scale=704:576[a];[1]fps=25[b];[a][b]hstack=shortest=1", 704 / 1472),
        (BUS, "[0]scale=768:576[a];[1]fps=25[b];[a][b]hstack=shortest=1", 0.5),
    ],
)
def test_v1_only_what_is_near_the_lines_decides_how_they_are_counted(data, spoilt, clip, graph, width):
    assert_about_right(crossings(spoilt(graph, clip, STREET), line_of(data, clip, width)), clip)


def test_v2_someone_near_the_lens_does_not_spoil_what_follows(data, spoilt):
    graph = "[0]trim=0:10,crop=iw/3:ih/3,scale=352:288,setsar=1[a];[1]setsar=1[b];[a][b]concat"
    found = crossings(spoilt(graph, METRO, METRO), line_of(data, METRO))
    assert 16 <= sum(crossing.time > 20 and crossing.direction == "out" for crossing in found) <= 21  # of 19


def test_v3_small_people_who_come_in_at_the_edge_are_not_taken_for_a_clock():
    ground = cv2.resize(np.random.default_rng(0).integers(135, 165, (27, 48, 3), np.uint8), (1920, 1080))

    def frames():
        for number, height in enumerate((75, 140, 90, 120, 80, 105)):
            figure = cv2.resize(cut_out_people()[number % 4], (height * 2 // 5, height), interpolation=cv2.INTER_AREA)
            opacity, top = figure[..., 3:] / 255, 300 + 100 * number
            for x in [*[0] * 20, *range(0, 460, height // 12)]:
                wide = cv2.copyMakeBorder(ground, 0, 0, 60, 0, cv2.BORDER_REPLICATE)
                area = wide[top : top + height, x : x + figure.shape[1]]
                area[:] = figure[..., :3] * opacity + area * (1 - opacity)
                yield wide[:, 60:]

    line = {"name": "door", "start": [0.12, 0], "end": [0.12, 1], "inside": [1, 0.5]}
    clocked = (with_clock(image, index // 10) for index, image in enumerate(frames()))
    assert [crossing.direction for crossing in crossings(clocked, line, TEN_FPS)] == ["in"] * 6


def test_v3_a_burnt_in_clock_wakes_nothing():
    clocked = (with_clock(picture({}), index // 10) for index in range(600))
    line = {"name": "door", "start": [0, 0.5], "end": [1, 0.5], "inside": [0.5, 1]}
    run = mot.track(clocked, [TEN_FPS, {"counting": {"lines": [line]}}])
    assert len(list(run)) == 600 and run.summary()["detector_calls"] <= 8


def test_v4_small_fast_heads(data):
    assert 9 <= len(crossings(data / "doors/pavement/video.mp4", line_of(data, "doors/pavement"))) <= 11


def test_v5_clothes_racks_are_nobody(data):
    line = {"name": "door", "start": [0.55, 0.5], "end": [0.86, 0.5], "inside": [0.7, 0.2]}
    floor = {"name": "shop", "points": [[0.55, 0.47], [0.86, 0.47], [0.86, 0.15], [0.55, 0.15]]}
    config = ["entrance", {"counting": {"lines": [line], "zones": [floor]}}]
    run = mot.track(data / "clips/OneStopEnter1front.mp4", config)
    inside = {round(step.frame.time): run.counter.zone_occupancy()["shop"] for step in run}
    assert (run.counter.site.entered, run.counter.site.left) == (2, 1) and max(inside.values()) <= 2
    # The two customers come in after 14 s, and are both out of sight, behind the shelves, from 35 to 45 s.
    assert not any(inside[second] for second in (*range(14), *range(38, 45))) and run.counter.zones["shop"].left <= 3


def test_v6_a_portrait_picture_with_square_pixels_is_not_stretched():
    line = {"name": "door", "start": [0.5, 0], "end": [0.5, 1], "inside": [0.9, 0.5]}
    run = mot.track(
        map(np.rot90, overhead.frames()), ["entrance", {"source": {"fps": overhead.FPS}, "counting": {"lines": [line]}}]
    )
    list(run)
    assert (run.counter.site.entered, run.counter.site.left) == overhead.true_counts()
    assert run.summary()["view"]["pixel_aspect"] == 1


@pytest.mark.parametrize("clip", [METRO, BUS])
def test_v7_a_starved_codec_counts_about_right_or_is_marked(data, spoilt, clip):
    video = spoilt("null", clip, codec="libx265 -b:v 64k -x265-params keyint=250:log-level=0:pools=1:frame-threads=1")
    found, summary = counted(video, line_of(data, clip))
    marked = sum(each["end"] - each["start"] for each in summary["quality"] if each["reason"] == "compressed")
    if marked < 0.7 * summary["video_seconds"]:
        assert_about_right(found, clip)


def test_v7_a_dark_picture(data, spoilt):
    video = spoilt("lutrgb=r=val*0.15:g=val*0.15:b=val*0.15,format=yuv420p", METRO)
    assert_about_right(crossings(video, line_of(data, METRO)), METRO)


def test_v8_a_repeated_frame_is_no_observation(data, spoilt):
    stalls, line = "select='gt(mod(t,2),0.6)'", line_of(data, METRO)
    with_gaps = len(crossings(spoilt(stalls, METRO, codec="libx264 -fps_mode passthrough"), line))
    filled, summary = counted(spoilt(f"{stalls},fps=25", METRO, codec="libx264"), line)
    assert len(filled) >= 21 and abs(len(filled) - with_gaps) <= 2 and faults(summary)["stalling"][0] == "doubtful"


def test_v9_cars_need_no_search_for_people_and_every_call_is_counted(data, yolo, monkeypatch):
    calls, call = [], yolo_module.YoloDetector._detect
    monkeypatch.setattr(yolo_module.YoloDetector, "_detect", lambda *given: calls.append(1) or call(*given))
    monkeypatch.delattr("mot.detection.people.PeopleDetector.find")
    run = mot.track(data / "clips/car-detection.mp4", {"detector": {"classes": "car"}})
    list(run)
    assert run.summary()["detector_calls"] == len(calls) > run.summary()["detected_frames"]


@pytest.mark.parametrize("value", [9, 0.25])
def test_v10_a_key_that_the_user_set_holds_from_above(value):
    config = ["fast", {"detector": {"view": "above"}, "motion": {"acceleration": value}}]
    in_force = mot.track([picture({})] * 3, mot.load_settings(config)).save()["settings"]
    assert in_force["motion"]["acceleration"] == value and in_force["motion"]["wobble"] > 0.1
    assert in_force["detector"]["interval"] == in_force["heads"]["interval"]  # a preset is not the user's own choice


@pytest.mark.parametrize(("given", "in_force"), [({"lost_seconds": 4}, 4), ({}, 1.3)])
def test_v10_a_key_that_the_user_set_holds_on_boxes_alone(tmp_path, given, in_force):
    path = write_detections(tmp_path / "det.txt", 200)
    path.write_text(
        "".join(row.replace("0.9", f"0.{80 + n % 20}") for n, row in enumerate(path.read_text().splitlines(True)))
    )
    assert (
        mot.track(config=[TEN_FPS, {"tracker": given}], detections=path).save()["settings"]["tracker"]["lost_seconds"]
        == in_force
    )
