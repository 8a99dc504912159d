"""A camera that cannot see, or looks elsewhere, and what must not be taken for one."""

import itertools

import cv2
import numpy as np
import pytest

import mot
from mot.config.counting import CountingSettings
from mot.health.health import Health
from mot.scene.scene import Scene
from mot.video.sources import open_source
from tests.doors import BUS, METRO, STREET, assert_about_right, counted, faults, line_of, with_clock
from tests.scenes import DOOR, TEN_FPS, BlobDetector, picture, room

NOISE = np.random.default_rng(0).normal(0, 1, (13, 240, 320, 1)).astype(np.float32)
LINES = CountingSettings(lines=[DOOR])
BLURRED = "gblur=sigma=5:enable='gte(t,10)',eq=contrast=0.4:enable='gte(t,10)'"


def reasons(frames, counting=LINES):
    """The camera's own verdict on each frame, with no detector."""
    scene, health, found = Scene(), Health(counting), []
    for frame in frames:
        health.observe(frame, scene.observe(frame), 0)
        found.append(health.verdict.reason)
    return found


def filmed(*parts, noise=4):
    """Frames at 2 a second of each (image, seconds)."""
    images = itertools.chain(*([cv2.resize(image, (320, 240))] * 2 * seconds for image, seconds in parts))
    for index, image in enumerate(images):
        noisy = np.clip(image + noise * NOISE[index % len(NOISE)], 0, 255).astype(np.uint8)
        yield mot.Frame(with_clock(noisy, index // 2), index / 2, index)


def screen(colour):
    return cv2.putText(np.full((240, 320, 3), colour, np.uint8), "NO VIDEO", (100, 130), 0, 0.8, (255, 255, 255), 2)


@pytest.mark.parametrize(
    ("graph", "reason"),
    [
        ("drawbox=c=black:t=fill:enable='gte(t,10)',noise=alls=14:allf=t", "dark"),
        ("drawbox=c=blue:t=fill:enable='gte(t,10)',drawbox=8:8:150:14:white:t=3:enable='mod(floor(t),2)'", "blank"),
        (BLURRED, "blurred"),
    ],
)
def test_s1_a_blind_camera_is_not_watching_from_when_it_went_blind(data, spoilt, graph, reason):
    summary = counted(spoilt(graph, METRO), line_of(data, METRO))[1]
    grade, start, end = faults(summary)[reason]
    assert grade == "unwatched" and abs(start - 10) < 1.5 and end > 30 and summary["coverage"] < 0.4
    assert summary["observed"] == [[0, start]] and summary["warnings"][0].startswith("Not watched for 2")


@pytest.mark.parametrize(
    ("image", "reason"),
    [
        (screen(5), "dark"),
        (screen(128), "blank"),
        (screen((0, 150, 0)), "blank"),
        (screen(250), "blank"),
        (cv2.GaussianBlur(room(), (0, 0), 14), "blurred"),
    ],
)
def test_blindness_of_any_colour_is_marked_within_30_seconds_and_clears_by_itself(image, reason):
    found = reasons(filmed((room(), 20), (image, 30), (room(), 10)))
    assert set(found[:40] + found[-10:]) == {None} and set(found[60:100]) == {reason}


def test_colour_bars_are_no_room_even_from_the_first_frame():
    bars = np.array(list(itertools.product((0, 190), repeat=3)), np.uint8)[None].repeat(240, 0).repeat(40, 1)
    assert set(reasons(filmed((bars, 30), noise=0))[20:]) == {"blank"}


def test_an_hour_of_a_still_noisy_room_is_watched():
    assert set(reasons(filmed((room(), 3600), noise=7))) == {None}


def test_lights_going_off_infrared_and_rain_are_normal():
    grey = cv2.cvtColor(room(), cv2.COLOR_BGR2GRAY)
    lamp = np.exp(-((np.hypot(*np.mgrid[-240:240, -320:320]) / 330) ** 2))
    infrared = np.dstack([((255 - grey) * lamp).astype(np.uint8)] * 3)  # dyes look otherwise, and the corners are dark
    rains = []
    for drops in np.random.default_rng(1).integers(0, 640, (40, 250, 2)).tolist():
        rains.append((wet := room().copy(), 1))
        for x, y in drops:
            cv2.line(wet, (x, y), (x + 6, y + 40), (220, 220, 220), 1)
    assert set(reasons(filmed((room(), 70), (room() // 12, 40), (infrared, 40), *rains, (room(), 20)))) == {None}


def test_no_unspoilt_clip_from_a_fixed_camera_is_marked(data):
    clips = [next(lines.parent.glob("video.*")) for lines in data.glob("*/*/lines.yaml")]
    for clip in (*clips, *data.glob("clips/*.mp4")):
        assert set(reasons(open_source(clip).frames())) == {None}, clip


def moved(pixels, since=10):
    return f"pad=iw+{pixels}:ih:{pixels}:0,crop=iw-{pixels}:ih:'{pixels}*lt(t,{since})':0"


def test_s2_the_lines_follow_a_small_shift_and_so_does_a_recount(data, spoilt, tmp_path):
    video = spoilt("pad=iw:ih+40:0:40,crop=iw:ih-40:0:'40*lt(t,10)'", METRO)
    line = line_of(data, METRO)
    run = mot.track(video, ["entrance", {"counting": {"lines": [line]}}])
    summary = run.save(tmp_path / "t.parquet", events=tmp_path / "events.csv")
    (_, across, down, _), found = summary["shifts"][-1], mot.read(tmp_path / "t.parquet").crossings().to_pandas()
    assert (across, down) == pytest.approx((0, 40 / 288), abs=0.01) and summary["coverage"] == 1
    assert_about_right(list(found.itertuples()), METRO)
    assert len(found) == run.counter.site.entered + run.counter.site.left


@pytest.mark.parametrize(("clip", "pixels"), [(METRO, 90), (BUS, 110)])
def test_s2_after_a_large_shift_nothing_is_counted_or_watched(data, spoilt, clip, pixels):
    found, summary = counted(spoilt(moved(pixels), clip), line_of(data, clip))
    assert faults(summary)["moved"][:2] == ("unwatched", pytest.approx(10, abs=0.6)) and summary["coverage"] < 0.36
    assert all(crossing.time < 10.5 for crossing in found)


@pytest.mark.parametrize("turned", [np.roll(room(), 200, axis=1), room(seed=5), room()[::-1, ::-1]])
def test_s2_a_turned_camera_is_not_watching_until_its_view_returns_or_is_accepted(turned):
    parts = (room(), 70), (turned, 200), (room(), 5)
    found = reasons(filmed(*parts))
    assert set(found[:140] + found[-4:]) == {None} and set(found[180:540]) == {"moved"}
    assert set(reasons(filmed(*parts[:2]), LINES.model_copy(update={"accept_new_views": True}))[180:]) == {None}


@pytest.mark.parametrize(("pixels", "seconds"), [(100, 4), (40, 3), (70, 16)])
def test_s3_a_still_picture_that_is_panned_under_a_line_counts_nobody(data, spoilt, pixels, seconds):
    still = "trim=start_frame=200:end_frame=201,loop=400:1,setpts=N/25/TB,fps=25"
    video = spoilt(f"{still},crop=iw-200:ih:'100+{pixels}*sin(2*PI*t/{seconds})':0", STREET)
    lines = [{"name": f"x{x}", "start": [x / 10, 0], "end": [x / 10, 1], "inside": [1, 0.5]} for x in range(2, 9)]
    found, summary = counted(video, lines[0], {"counting": {"lines": lines}})
    assert found == [] and (seconds > 4 or summary["coverage"] < 0.2)


def test_a_bare_floor_on_which_people_are_seen_is_watched():
    images = [picture({1: (320, min(100 + 20 * index, 580))}) for index in range(300)]
    assert (
        mot.track(images, [TEN_FPS, {"counting": {"lines": [DOOR]}}], detector=BlobDetector()).save()["coverage"] == 1
    )


def test_a_short_dropout_does_not_make_a_later_one_pass_for_a_bare_floor(data, spoilt):
    video = spoilt("drawbox=c=black:t=fill:enable='between(t,4,5.3)+gte(t,15)'", METRO)
    assert faults(counted(video, line_of(data, METRO))[1])["dark"][1] == pytest.approx(15, abs=1)


@pytest.mark.parametrize(
    ("reason", "spoil"), [("blank", lambda part: 60), ("blurred", lambda part: cv2.blur(part, (61, 61)))]
)
def test_a_cover_or_a_smear_counts_only_over_the_lines(reason, spoil):
    over, beside = room().copy(), room().copy()
    over[:264], beside[:, :130] = spoil(over[:264]), spoil(beside[:, :130])
    found = reasons(filmed((room(), 30), (beside, 40), (over, 40), (room(), 5)))
    assert set(found[:140] + found[-4:]) == {None} and set(found[200:220]) == {reason}


def test_a_patterned_screen_is_never_taken_for_the_view():
    assert set(reasons(filmed((room(), 20), (room(seed=3), 200)))[80:]) == {"moved"}


def test_a_doorway_that_is_turned_upside_down(data, spoilt):
    video = spoilt("vflip=enable='gte(t,10)',hflip=enable='gte(t,10)'", METRO)
    assert reasons(open_source(video).frames())[-1] == "moved"
