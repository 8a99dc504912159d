"""Low frame rates, misses, and labels that change: no single frame is taken for the truth."""

import csv

import cv2
import numpy as np
import pytest

import mot
from tests.scenes import DOOR, SIZE, TEN_FPS, BlobDetector, box, picture, seen

WHOLE = {"name": "all", "points": [[0, 0], [1, 0], [1, 1], [0, 1]]}
COUNTING = [TEN_FPS, {"source": {"size": SIZE}, "counting": {"lines": [DOOR], "zones": [WHOLE]}}]


def tracked(detections, config=None, names=None):
    tracker, counter = mot.Tracker([*COUNTING, config]), mot.Counter([*COUNTING, config], names)
    steps = [
        mot.Step(mot.Frame(None, i / 10, i, SIZE), tracker.update(None, found)) for i, found in enumerate(detections)
    ]
    return {int(i) for step in steps for i in step.tracks.ids}, counter.count_all(steps), counter


@pytest.mark.parametrize("fps", [2, 5, 10])
def test_a_low_frame_rate_counts_and_is_detected_on_every_frame_near_the_line(fps):
    images = [picture({1: (320, y)}) for y in np.arange(170, 320, 90 / fps)]
    run = mot.track(images, {"source": {"fps": fps}, "counting": {"lines": [DOOR]}}, detector=BlobDetector())
    steps = list(run)
    assert run.counter.site.entered == 1
    assert all(step.detections is not None for step in steps if abs(step.frame.time - 0.85) < 0.2)


@pytest.mark.parametrize("ending", ["csv", "parquet"])
def test_a_first_sighting_counts_toward_its_side_in_a_recount_too(cli, tmp_path, ending):
    heights = (200, 270, 290, 310)
    (tmp_path / "det.txt").write_text("".join(f"{i + 1},-1,300,{y - 100},40,100,0.9\n" for i, y in enumerate(heights)))
    options = "--line", "0.3,0.5,0.7,0.5", "--fps", 10, "--frame-size", "640x480"
    printed = cli("track", "--detections", tmp_path / "det.txt", *options, "--output", tmp_path / f"t.{ending}")[1]
    assert printed.split()[-4:-2] == ["1", "0"] and cli("count", tmp_path / f"t.{ending}", *options)[1] == printed
    given = (mot.Step(mot.Frame(None, i / 10, i, SIZE), mot.Tracks([1], [box(320, y)])) for i, y in enumerate(heights))
    assert len(mot.Counter(COUNTING).count_all(given).crossings) == 1


@pytest.mark.parametrize("pictures", [True, False])
def test_things_so_fast_that_their_boxes_never_overlap_are_counted(pictures):
    upright = {"name": "road", "start": [0.5, 0], "end": [0.5, 1], "inside": [1, 0.5]}
    places = [{1: (40 + 80 * i, 300)} if i < 8 else {} for _ in range(4) for i in range(20)]
    tracker, counter = mot.Tracker(TEN_FPS), mot.Counter({"counting": {"lines": [upright]}})
    for index, people in enumerate(places):
        counter.update(tracker.update(picture(people) if pictures else None, seen(*people.values())), index / 10, SIZE)
    assert (counter.site.entered, counter.site.left) == (4, 0)


@pytest.mark.parametrize(
    "labels", [lambda i: [2 if i < 16 else 7], lambda i: [7 if i // 3 % 3 == 1 else 2], lambda i: [2, 7]]
)
def test_a_vehicle_whose_class_flips_has_one_id_and_its_commonest_class(labels):
    found = [
        mot.Detections([box(320, 160 + 5 * i)] * len(labels(i)), [0.9, 0.8][: len(labels(i))], labels(i))
        for i in range(28)
    ]
    ids, events, counter = tracked(found, names={2: "car", 7: "truck"})
    assert ids == {1} and [crossing.class_id for crossing in events.crossings] == [2]
    assert list(counter.totals()["classes"]["door"]) == ["car"]


def test_lines_totals_and_reports_go_by_class(cli, tmp_path):
    rows = [
        f"{i},{x},{60 + 9 * i},{x + 40},{160 + 9 * i},{kind}"
        for i in range(20)
        for x, kind in ((220, "car"), (300, "bus"), (380, "car"))
    ]
    (tmp_path / "det.csv").write_text("\n".join(["frame,x1,y1,x2,y2,class", *rows]))
    ends = "start: [0, 0.5], end: [1, 0.5], inside: [0.5, 1]"
    (tmp_path / "lines.yaml").write_text(
        f"counting: {{lines: [{{name: all, {ends}}}, {{name: lane, {ends}, classes: Bus, entrance: no}}]}}"
    )
    options = "--fps", 10, "--frame-size", "640x480", "--start", "2026-03-02T09:00", "--config", tmp_path / "lines.yaml"
    printed = cli("track", "--detections", tmp_path / "det.csv", *options, "--output", tmp_path / "t.parquet")[1]
    assert " ".join(printed.split()).endswith("all bus 1 0 all car 2 0 lane bus 1 0")

    def report(*options):
        assert cli("report", tmp_path / "t.parquet", "--by", "day", *options, "--output", tmp_path / "r.csv")[0] == 0
        return {row["name"]: int(row["in"]) for row in csv.DictReader((tmp_path / "r.csv").read_text().splitlines())}

    assert report("--classes", "CAR") == {"site": 2, "all": 2, "lane": 0}
    assert report("--by-class") == {
        "site": 3,
        "all": 3,
        "lane": 1,
        "all (bus)": 1,
        "lane (bus)": 1,
        "all (car)": 2,
        "lane (car)": 0,
    }


def test_a_report_on_consecutive_recordings_loses_nobody_at_the_cut(cli, tmp_path):
    for part, frames in enumerate((range(10), range(10, 20))):
        (tmp_path / "det.txt").write_text("".join(f"{i % 10 + 1},-1,300,{52 + 9 * i},40,100,0.9\n" for i in frames))
        options = "--fps", 10, "--frame-size", "640x480", "--start", f"2026-03-02T09:00:0{part}"
        cli("track", "--detections", tmp_path / "det.txt", *options, "--output", tmp_path / f"{part}.parquet")
    cli(
        "report",
        tmp_path / "1.parquet",
        tmp_path / "0.parquet",
        "--line",
        "0,0.5,1,0.5",
        "--by",
        "day",
        "--output",
        tmp_path / "r.csv",
    )
    assert ",line,line1,1,0," in (tmp_path / "r.csv").read_text()


@pytest.mark.parametrize("hidden", [6, 10])
def test_someone_who_stands_and_is_hidden_for_a_while_makes_one_visit(hidden):
    ids, events, _ = tracked(seen() if 100 <= i < 100 + 10 * hidden else seen((300, 400)) for i in range(300))
    assert ids == {1} and [round(visit.dwell) for visit in events.visits] == [30]


def test_a_fragment_is_no_visit():
    _, events, counter = tracked([seen((300, 400))] * 3 + [seen()] * 5)
    assert not events.visits and counter.zones["all"].entered == 0


def test_one_miss_does_not_put_a_still_scene_to_sleep():
    class MissesOnce(BlobDetector):
        calls = 0

        def detect(self, image):
            self.calls += 1
            return mot.Detections() if self.calls == 4 else super().detect(image)

    steps = list(mot.track([picture({1: (300, 400)})] * 250, COUNTING, detector=MissesOnce()))
    assert {int(i) for step in steps for i in step.tracks.ids} == {1} and sum(len(step.visits) for step in steps) == 1
    assert sum(not len(step.tracks) for step in steps) < 15


@pytest.mark.parametrize("masks", [[], [{"points": [[0, 0], [0.5, 0], [0.5, 0.1], [0, 0.1]]}]])
def test_a_burnt_in_clock_does_not_keep_the_detector_busy(masks):
    class Nobody:
        def detect(self, image):
            return mot.Detections()

    def clock(second):
        return cv2.putText(
            picture({}), f"2026-03-02 09:{second // 60 + 9:02}:{second % 60:02}", (10, 30), 0, 0.7, (255,) * 3, 2
        )

    images = (image for second in range(30, 90) for image in [clock(second)] * 10)
    run = mot.track(images, [TEN_FPS, {"counting": {"masks": masks}}], detector=Nobody())
    assert sum(step.detections is not None for step in run) <= 9


def test_a_switch_to_infrared_makes_nobody_a_stranger():
    class ByColour:
        def embed(self, image, boxes):
            grey = (image[..., 0] == image[..., 2]).all()
            return np.eye(4)[[2 * grey + (left > 320) for left in boxes[:, 0]]]

    tracker, ids = mot.Tracker([TEN_FPS, {"follower": "none"}], embedder=ByColour()), set()
    for index in range(12):
        image = np.full((480, 640, 3), 120 if index // 3 % 2 else (60, 120, 180), np.uint8)
        sway = 9 * (-1) ** (index // 3)
        ids |= set(tracker.update(image, seen((100 + sway, 300), (500 + sway, 300))).ids.tolist())
    assert ids == {1, 2}


class NeedsPixels(BlobDetector):
    """Like a network, it finds only those who are at least 30 pixels tall in its input."""

    def detect_at(self, image, size):
        found = self.detect(np.where(image < 80, image, 150))  # the padding between tiles is nobody
        return found.select((found.boxes[:, 3] - found.boxes[:, 1]) * size / max(image.shape) >= 30)


def plain(size, *boxes):
    image = np.full((*size[::-1], 3), 150, np.uint8)
    for x1, y1, x2, y2 in np.array(boxes, int).reshape(-1, 4):
        image[y1:y2, x1:x2] = 40
    return image


def test_a_small_person_is_found_after_only_large_ones():
    people = [box(300 + 20 * i, 900, 200, 500) for i in range(40)] + [box(300 + 10 * i, 300, 30, 56) for i in range(25)]
    config = {"source": {"fps": 5}, "follower": "none", "embedder": "none"}
    tracks = [
        step.tracks
        for step in mot.track((plain((1920, 1080), each) for each in people), config, detector=NeedsPixels())
    ]
    assert all(len(each) == 1 and each.boxes[0, 3] < 320 for each in tracks[-8:])


def test_people_in_a_corner_of_a_very_wide_frame_are_found():
    images = (plain((5120, 1440), box(100 + 20 * i, 400, 36, 90)) for i in range(16))
    config = {"source": {"fps": 5}, "follower": "none", "embedder": "none"}
    last = [step.tracks for step in mot.track(images, config, detector=NeedsPixels())][-1]
    assert last.boxes.tolist() == [pytest.approx(box(400, 400, 36, 90), abs=8)]


def test_the_classes_seen_instead_are_named_and_can_be_mapped(yolo, shop_clip):
    def run(**detector):
        run = mot.track(shop_clip, {"detector": {"classes": "car", "size": 320, "every": 10, **detector}})
        return {int(kind) for step in run for kind in step.tracks.classes}, run.summary()["warnings"]

    classes, (warning,) = run()
    assert not classes and "took what moved for: person" in warning
    assert run(class_map={"Person": "car"}) == ({2}, [])
