import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import mot
from mot.core.geometry import centres_and_sizes
from mot.core.records import no_evidence
from mot.core.rows import TrackRows
from mot.networks.files import SHIPPED
from mot.networks.lstm import LstmWeights
from mot.networks.smoother import SmootherNetwork
from mot.networks.stored import load_weights
from mot.refining.bidirectional import correct_with_lstm, offline_features, track_features
from mot.refining.refiner import Refiner
from mot.refining.rts import most_likely, smooth_with_rts
from mot.refining.track_log import TrackLog
from mot.smoothing.causal import FORGET_SECONDS, CausalSmoother
from mot.video.sources import open_source
from tests.scenes import DOOR, TEN_FPS, BlobDetector, box, picture, seen, write_video

SMOOTHERS = ["linear", "rts", "lstm"]


def log_of(sightings, fps=10):
    """From rows of frame, id, x and y."""
    log = TrackLog()
    for frame in sorted({row[0] for row in sightings}):
        here = [row for row in sightings if row[0] == frame]
        tracks = mot.Tracks([row[1] for row in here], [box(*row[2:]) for row in here])
        log.add(mot.Step(mot.Frame(None, frame / fps, frame), tracks))
    return log


def refined(log, smoother="lstm"):
    refiner = Refiner(mot.load_settings({"refine": {"smoother": smoother}}))
    return [track for batch in refiner.refine(log) for track in batch]


def noisy_walk(frames, seed=0):
    noise = np.random.default_rng(seed).normal(0, 2, (frames, 2))
    return [(i, 1, 100 + 5 * i + dx, 300 + dy) for i, (dx, dy) in enumerate(noise)]


@pytest.mark.parametrize("smoother", SMOOTHERS)
def test_a_broken_track_is_joined_and_filled_and_a_stray_is_dropped(smoother):
    walker = [(i, 1 if i < 20 else 7, 100 + 5 * i, 300) for i in range(50) if not 20 <= i < 32]
    stranger = [(i, 5, 560, 150) for i in range(25, 50)]
    tracks = refined(log_of([*walker, *stranger, (3, 9, 500, 400)]), smoother)
    assert [track.id for track in tracks] == [1, 5] and tracks[0].frames.tolist() == list(range(50))
    assert np.flatnonzero(tracks[0].origins == mot.Origin.INTERPOLATED).tolist() == list(range(20, 32))
    assert np.abs(tracks[0].values[:, 0] - 100 - 5 * np.arange(50)).max() < 4


@pytest.mark.parametrize(("look", "tracks"), [([1, 0], 1), ([0, 1], 2)])
def test_someone_who_looks_different_is_not_joined(look, tracks):
    log = log_of([(i, 1 + (i > 20), 100 + 5 * i, 300) for i in range(50) if not 20 <= i < 32])
    log.add_embeddings(np.array([1]), np.array([[1.0, 0]]))
    log.add_embeddings(np.array([2]), np.array([look], float))
    assert len(refined(log)) == tracks


@given(st.sets(st.tuples(st.integers(0, 40), st.integers(1, 4)), max_size=60), st.sampled_from([2, 10, 60]))
def test_any_tracks_come_out_finite_with_one_box_for_each_id_and_frame(sightings, fps):
    log = log_of([(frame, who, 100 + 30 * who + frame**2 % 50, 300) for frame, who in sightings], fps)
    for step in log.steps([refined(log)]):
        boxes, ids = step.tracks.boxes, step.tracks.ids.tolist()
        assert np.isfinite(boxes).all() and (boxes[:, 2:] > boxes[:, :2]).all() and len(set(ids)) == len(ids)


def test_one_frame_and_hour_long_tracks():
    keep_all = Refiner(mot.load_settings({"refine": {"min_seconds": 0}}))
    assert np.allclose(next(keep_all.refine(log_of([(0, 1, 100, 300)])))[0].values, [[100, 250, 40, 100]], atol=5)
    log = TrackLog()
    for index in range(36_000):
        log.add(
            mot.Step(mot.Frame(None, index / 10, index), mot.Tracks([1], [box(300 + 99 * np.sin(index / 50), 300)]))
        )
    (track,) = refined(log)
    assert np.abs(track.values[:, 0] - 300 - 99 * np.sin(np.arange(36_000) / 50)).max() < 5


@pytest.mark.parametrize(("fps", "zoom"), [(7, 1), (30, 1), (30, 10)])
def test_the_causal_lstm_steadies_boxes_at_any_rate_and_size(fps, zoom):
    shakes = []
    for causal in (False, True):
        tracker, random = (
            mot.Tracker({"source": {"fps": fps}, "smoother": {"causal": causal}}),
            np.random.default_rng(0),
        )
        errors = []
        for index in range(90):
            x = 100 + 60 * index / fps
            found = None if index % 3 else seen((x + random.normal(0, 2), 300 + random.normal(0, 2))).boxes * zoom
            errors += list(tracker.update(None, found).boxes / zoom - box(x, 300))
        assert np.abs(errors[10:]).mean() < 4
        shakes.append(np.abs(np.diff(errors[10:], 2, axis=0)).mean())
    assert shakes[1] < (0.95 if fps < 10 else 0.7) * shakes[0]  # at a low rate, steadiness costs too much lag


def test_numpy_runs_the_networks_as_torch_trained_them():
    network, log = SmootherNetwork(), log_of(noisy_walk(40))
    load_weights(network, SHIPPED / "smoother.safetensors")
    (track,), smoother = log.trajectories(), CausalSmoother()
    causal = [smoother.smooth(s.tracks, no_evidence(1), s.frame).boxes[0] for s in log.steps([[track]])]
    smoothed, seconds = smooth_with_rts(track), np.diff(track.times, prepend=-FORGET_SECONDS)[:, None]

    def run(method, *inputs):
        return method(*(torch.tensor(part[None], dtype=torch.float32) for part in inputs))[0].detach().numpy()

    expected = run(network.run_causal, track_features(track), track.values, seconds)
    expected[:, :2] = (expected + track.values)[:, :2] / 2
    assert np.allclose(centres_and_sizes(np.array(causal)), expected, atol=0.01)
    expected = run(network.run_offline, offline_features(track, smoothed), smoothed)
    assert np.allclose(correct_with_lstm([track], [smoothed], LstmWeights(None))[0], expected, atol=0.01)


@pytest.fixture
def hidden_at_the_door(tmp_path):
    """Someone crosses unseen, for longer than the tracker remembers."""
    feet = [130 + 6 * index for index in range(45)]
    images = [picture({} if 15 <= index < 27 else {1: (320, y)}) for index, y in enumerate(feet)]
    return write_video(tmp_path / "in.mp4", images), [
        TEN_FPS,
        {"tracker": {"lost_seconds": 0.4}, "counting": {"lines": [DOOR]}},
    ]


def test_a_refined_run_has_every_frame_its_picture_and_the_crossing(hidden_at_the_door):
    clip, config = hidden_at_the_door
    assert len(mot.track(clip, config, detector=BlobDetector()).table().trajectories()) == 2
    run = mot.track(clip, [*config, {"refine": {"enabled": True}}], detector=BlobDetector())
    steps = list(run)
    assert [step.frame.index for step in steps] == list(range(45)) and steps[-1].frame.image.shape == (480, 640, 3)
    assert steps[20].tracks.origins.tolist() == [mot.Origin.INTERPOLATED] and run.summary()["tracks"] == 1
    (crossing,) = [crossing for step in steps for crossing in step.crossings]
    assert crossing.time == pytest.approx(1.83, abs=0.25) and run.summary()["counts"]["site"]["in"] == 1


def test_saved_tracks_are_refined_with_or_without_their_video(hidden_at_the_door):
    clip, config = hidden_at_the_door
    table = mot.track(clip, config, detector=BlobDetector()).table()
    for video in (None, clip):
        better = mot.refine(table, video=video)
        assert len(better.trajectories()) == len(better.crossings()) == 1 and len(better) > len(table)
    assert len(mot.refine(mot.track([picture({})], detector=BlobDetector()).table())) == 0


def test_the_commands(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_video(tmp_path / "in.mp4", [picture({1: (100 + 8 * index, 300)}) for index in range(30)])
    rows = (f"{i + 1},-1,{80 + 8 * i},200,40,100,0.9\n" for i in range(30) if not 10 <= i < 18)
    (tmp_path / "det.txt").write_text("".join(rows))
    run = "track", "--source", "in.mp4", "--detections", "det.txt", "--line", "0.33,1,0.33,0"
    for options, filled in ((["--smooth", "LSTM"], False), (["--smooth", "rts"], True), (["--refine"], True)):
        assert cli(*run, *options, "--output", "t.csv", "--output", "t.mp4")[0] == 0
        assert ("interpolated" in (tmp_path / "t.csv").read_text()) == filled
        assert len(list(open_source(tmp_path / "t.mp4").frames())) == 30
    cli(*run, "--output", "raw.parquet")
    assert cli("refine", "raw.parquet", "--output", "better.parquet", "--events", "e.csv")[0] == 0
    assert len(mot.read("better.parquet")) == 29 and ",line1,in," in (tmp_path / "e.csv").read_text()
    assert cli("report", "better.parquet", "--start", "2026-03-01T09:00")[0] == 0
    assert "also an input" in cli("refine", "raw.parquet", "--output", "raw.parquet")[2]


def test_the_banded_system_gives_the_rauch_tung_striebel_track():
    from filterpy.common import Q_continuous_white_noise
    from filterpy.kalman import KalmanFilter

    random, kalman = np.random.default_rng(0), KalmanFilter(2, 1)
    measured, variances = 300 + random.normal(0, 3, 50).cumsum(), random.choice([1.0, 20.0], 50)
    kalman.x, kalman.P, kalman.H = np.array([measured[0], 0]), np.diag([1e9, 1e3]), np.array([[1.0, 0]])
    kalman.F, kalman.Q = np.array([[1, 0.1], [0, 1]]), Q_continuous_white_noise(2, 0.1, 50)
    means, covariances, *_ = kalman.batch_filter(measured, Rs=variances, update_first=True)
    ours = most_likely(measured[:, None], np.arange(50) / 10, variances, 50)
    assert np.allclose(ours[:, 0], kalman.rts_smoother(means, covariances)[0][:, 0], atol=1e-3)


def test_small_batches_give_the_same_rows_in_frame_order(monkeypatch):
    log = log_of([(7 * who + i, who, 100 + 5 * i, 40 * who) for who in range(1, 9) for i in range(10 + 13 * who % 70)])
    refiner = Refiner(mot.load_settings())
    whole = TrackRows.joined(list(log.rows(refiner.refine(log))))
    monkeypatch.setattr("mot.refining.refiner._BATCH_ROWS", 30)
    parts = list(log.rows(refiner.refine(log)))
    assert len(parts) > 4 and np.allclose(TrackRows.joined(parts).boxes, whole.boxes, atol=1e-3)
