"""Frames that no other is built on are decoded only for those who look at them, which changes no track."""

import itertools
import subprocess
from fractions import Fraction

import av
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mot
from mot.video.lost_frames import FrameNumbers
from mot.video.spare_frames import SpareFrames, SpareUse
from tests.conftest import need_programs
from tests.scenes import BlobDetector, picture, rows, write_video

FRAMES = 50


@pytest.fixture
def fast_clip(tmp_path):
    """Returns a walk at 50 frames a second, in some encoding."""
    need_programs("ffmpeg")
    plain = write_video(tmp_path / "plain.mp4", [picture({1: (100 + 3 * index, 300)}) for index in range(FRAMES)])

    def encode(codec="libx264", ending=".mp4"):
        path = tmp_path / f"fast{ending}"
        subprocess.run(
            [
                "ffmpeg",
                "-v",
                "error",
                "-i",
                plain,
                "-vf",
                "setpts=PTS/5",
                "-r",
                "50",
                "-frames",
                str(FRAMES),
                "-c:v",
                *codec.split(),
                path,
            ],
            check=True,
        )
        return path

    return encode


@pytest.mark.parametrize(
    ("codec", "ending"),
    [
        ("libx264", ".mp4"),
        ("libx264 -x264-params bframes=16:b-adapt=0:b-pyramid=none:open-gop=1:keyint=20", ".mkv"),
        ("libx264", ".ts"),
        ("libx265 -x265-params log-level=none", ".mp4"),
    ],
)
@pytest.mark.parametrize("begin", [0, 0.45])
def test_the_tracks_are_the_same_with_and_without_the_pictures(fast_clip, codec, ending, begin):
    clip, config = fast_clip(codec, ending), {"source": {"begin": begin}}
    looked_at = list(mot.track(clip, config, detector=BlobDetector()))
    (run := mot.track(clip, config, detector=BlobDetector())).do_without_pictures()
    unseen = list(run)
    spare = [step.frame.picture.spare for step in unseen]
    assert rows(unseen) == rows(looked_at) and len(rows(unseen)) > 15
    assert [(s.frame.index, s.frame.time) for s in unseen] == [(s.frame.index, s.frame.time) for s in looked_at]
    assert unseen[-1].frame.index == FRAMES - 1 and all(step.frame.image.any() for step in looked_at)
    assert sum(spare) > len(spare) / 4 and not any(a and b for a, b in itertools.pairwise(spare))


def test_a_video_is_drawn_on_every_frame(fast_clip, tmp_path):
    mot.track(fast_clip(), detector=BlobDetector()).save(tmp_path / "drawn.mp4")
    with av.open(tmp_path / "drawn.mp4") as drawn:
        assert len(list(drawn.decode(video=0))) == FRAMES


def test_with_counts_only_a_spare_frame_has_no_step(fast_clip):
    run = mot.track(fast_clip(), {"counts_only": True}, detector=BlobDetector())
    steps = list(run)
    assert FRAMES / 2 <= len(steps) < 0.75 * FRAMES and all(step.frame.image.any() for step in steps)
    assert run.summary()["frames"] == FRAMES


def test_detections_for_every_frame_are_all_used(fast_clip, tmp_path):
    clip, saved = fast_clip(), tmp_path / "found.csv"
    every = mot.track(clip, {"detector": {"every": 1}}, detector=BlobDetector()).save(detections=saved)
    assert every["detector_calls"] == mot.track(clip, detections=saved).save()["detector_calls"] == FRAMES


def test_a_packet_that_also_carries_parameters_is_needed():
    numbers, unreferenced_slice, parameters = FrameNumbers(b""), b"\0\0\1\x01\x9e", b"\0\0\1\x68\xce"
    assert numbers.unreferenced(unreferenced_slice) and not numbers.unreferenced(parameters + unreferenced_slice)


@given(st.lists(st.booleans(), max_size=40))
def test_each_undecoded_frame_gets_its_place_back(unreferenced):
    spares, decoded = SpareFrames(1.0), []
    spares.use = SpareUse.PLACEHOLDER
    for stamp, flag in enumerate(unreferenced):
        packet = av.Packet()
        packet.pts, packet.time_base = stamp, Fraction(1)
        decoded += [stamp] * spares.needs_decoding(packet, flag)
    given = [each for stamp in decoded for each in (*spares.before(stamp), stamp)] + list(spares.before(99))
    assert given == list(range(len(unreferenced))) and len(decoded) >= len(unreferenced) // 2
