import json
import shutil
import zipfile

import numpy as np
import pytest

import mot
from mot.errors import SourceError
from mot.training.label_files import read_labels
from tests.scenes import SIZE, picture, write_video

BOXES = {3: [[100, 120, 140, 220]], 7: [[200, 100, 260, 220], [0, 0, 64, 48]]}


def write_labels(form, folder):
    rows = [(index, *box) for index, boxes in BOXES.items() for box in boxes]
    if form == "mot":
        (path := folder / "gt.txt").write_text(
            "".join(f"{i + 1},1,{x},{y},{r - x},{b - y},1,1,1\n" for i, x, y, r, b in rows)
        )
        (folder / "labels.txt").write_text("parcel\n")
    elif form == "yolo":
        with zipfile.ZipFile(path := folder / "labels.zip", "w") as archive:
            archive.writestr("obj.names", "cow\nParcel\n")
            for index in range(20):
                lines = [
                    f"1 {(x + r) / 1280} {(y + b) / 960} {(r - x) / 640} {(b - y) / 480}"
                    for x, y, r, b in BOXES.get(index, [])
                ]
                archive.writestr(f"obj_train_data/frame_{index:06}.txt", "\n".join(lines))
    elif form == "coco":
        images = [{"id": 9 + i, "file_name": f"{i + 1:06}.jpg", "width": 640, "height": 480} for i in BOXES]
        boxes = [{"image_id": 9 + i, "category_id": 4, "bbox": [x, y, r - x, b - y]} for i, x, y, r, b in rows]
        (path := folder / "a.json").write_text(
            json.dumps({"images": images, "annotations": boxes, "categories": [{"id": 4, "name": "parcel"}]})
        )
    else:
        tracks = (
            f'<track label="parcel"><box frame="{i}" outside="0" xtl="{x}" ytl="{y}" xbr="{r}" ybr="{b}"/></track>'
            for i, x, y, r, b in rows
        )
        (path := folder / "a.xml").write_text(f"<annotations>{''.join(tracks)}</annotations>")
    return path


@pytest.mark.parametrize("form", ["mot", "yolo", "coco", "cvat"])
def test_every_form_of_labels_gives_the_same_boxes(form, tmp_path):
    name, boxes = read_labels(write_labels(form, tmp_path), SIZE, None)
    assert name == "parcel" and {index: each.round(3).tolist() for index, each in boxes.items()} == BOXES


def test_labels_for_another_video_are_refused(tmp_path):
    for form, size, cause in (("coco", (1280, 720), "frames of 640x480"), ("cvat", (90, 90), "outside the frame")):
        with pytest.raises(SourceError, match=cause):
            read_labels(write_labels(form, tmp_path), size, None)


def belt(index, ground, gain=1.0):
    """A frame with parcels, and their boxes."""
    image, boxes = ground.copy(), [[(9 * index + 150 * k) % 600, 120 + 70 * k, 40, 34] for k in range(4)]
    for x, y, width, height in boxes:
        image[y : y + height, x : x + width] = (40, 110, 190)
        image[y + 14 : y + 20, x : x + width] = 235
    return (image * gain).astype(np.uint8), boxes


def test_a_few_labels_teach_a_new_class_which_notices_a_moved_or_dark_camera(yolo, cli, tmp_path):
    ground = np.kron(np.random.default_rng(0).integers(60, 160, (24, 32, 1)), np.ones((20, 20, 3))).astype(np.uint8)
    video = write_video(tmp_path / "belt.mp4", [belt(index, ground)[0] for index in range(60)])
    rows = [(i, *box) for i in range(2, 60, 7) for box in belt(i, ground)[1]]
    (tmp_path / "a.csv").write_text(
        "frame_index,left,top,width,height,class\n" + "".join(f"{','.join(map(str, r))},parcel\n" for r in rows)
    )
    code, _, words = cli(
        "train", "--adapt", video, "--labels", tmp_path / "a.csv", "--output", tmp_path / "a", "--steps", 60
    )
    assert code == 0 and "It is adopted" in words, words
    config = shutil.move(tmp_path / "a", tmp_path / "moved") / "adapted.yaml"
    table = mot.batch(video, tmp_path / "tracks", config).read().to_pandas()
    assert set(table["class"]) == {"parcel"} and 3.3 < len(table) / 60 < 4.2
    for changed, cause in (
        (belt(0, ground, 0.3)[0], "gone dark"),
        (belt(0, np.roll(ground, 50, (0, 1)))[0], "been moved"),
    ):
        run = mot.track([belt(0, ground)[0]] * 20 + [changed] * 60, [config, {"source": {"fps": 10}}])
        assert len(list(run)) == 80 and cause in run.summary()["warnings"][0]


def walkers(frames):
    return [picture({k: (40 + (7 * i + 150 * k) % 560, 150 + 90 * k) for k in range(4)}) for i in range(frames)]


def test_without_labels_what_is_no_better_is_not_adopted(yolo, cli, tmp_path):
    video = write_video(tmp_path / "walk.mp4", walkers(90))
    code, _, words = cli("train", "--adapt", video, "--output", tmp_path / "a", "--steps", 2)
    assert code == 0 and words.count("crossing F1") == words.count("It is not adopted") == 3, words
    assert mot.load_settings(tmp_path / "a" / "adapted.yaml") == mot.load_settings({"version": 1})


@pytest.mark.parametrize(("images", "cause"), [(walkers(20), "too little"), ([picture({})] * 80, "nobody was found")])
def test_footage_that_can_teach_nothing(yolo, cli, tmp_path, images, cause):
    code, _, words = cli("train", "--adapt", write_video(tmp_path / "a.mp4", images), "--output", tmp_path / "a")
    assert code == 1 and cause in words


def test_a_taught_camera_that_goes_dark_falls_back(yolo, cli, tmp_path):
    video, boxes = (
        write_video(tmp_path / "a.mp4", walkers(30)),
        "".join(f"{i},1,{20 + 7 * i},50,40,100\n" for i in (1, 8, 15, 22)),
    )
    (tmp_path / "a.txt").write_text(boxes)
    assert (
        cli("train", "--adapt", video, "--labels", tmp_path / "a.txt", "--output", tmp_path / "a", "--steps", 1)[0] == 0
    )
    config = {"detector": {"taught": str(tmp_path / "a" / "detector.safetensors")}, "source": {"fps": 10}}
    run = mot.track(walkers(10) + [image // 3 for image in walkers(70)], config)
    used = [run.summary()["models"]["detector"]["name"] for _ in run]
    assert (used[0], used[-1]) == ("detector.safetensors", "yolo11n.pt") and "took over" in run.summary()["warnings"][0]
