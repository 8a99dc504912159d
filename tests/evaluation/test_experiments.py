import re
import shlex

import pytest

import mot
from tests.scenes import ROOT, walk, write_detections, write_video


@pytest.fixture
def dataset(tmp_path, monkeypatch):
    for name in "ab":
        folder = tmp_path / "MOT17" / name
        (folder / "det").mkdir(parents=True)
        (folder / "gt").mkdir()
        boxes = write_detections(folder / "det" / "det.txt").read_text()
        (folder / "gt" / "gt.txt").write_text(boxes.replace("0.9,-1,-1,-1", "1,1,1").replace(",-1,", ",1,"))
        (folder / "seqinfo.ini").write_text("[Sequence]\nframeRate=10\nseqLength=20\nimWidth=640\nimHeight=480\n")
    write_video(tmp_path / "MOT17" / "a" / "video.mp4", walk())
    monkeypatch.chdir(tmp_path)
    return tmp_path / "MOT17"


def test_the_guides_examples_run(yolo, dataset, cli):
    for kind, example in re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs" / "experiments.md").read_text(), re.S):
        if kind == "python":
            exec(example, {})
        for line in example.splitlines() if kind == "sh" else ():
            code, _, said = cli(*shlex.split(line)[1:])
            assert code == 0, said
    assert mot.evaluate(dataset, "results")["HOTA"] > 80 and mot.evaluate(dataset, "tuned")["HOTA"] > 80
    first, second = (mot.read(name).to_pandas() for name in ("first.txt", "second.txt"))
    assert len(first) > 10 and first.frame.equals(second.frame) and (first.x1 - second.x1).abs().max() < 1


def test_a_missing_result_and_a_misspelt_setting_are_named(dataset, cli):
    assert "lost_seconds" in cli("sequences", dataset, "--output-dir", "out", "--set", "tracker.lost_second=2")[2]
    assert cli("sequences", dataset / "b", "--output-dir", "out")[0] == 0
    code, _, said = cli("evaluate", "tracks", dataset, "out")
    assert code == 1 and "no tracks of a" in said


@pytest.mark.parametrize(("preset", "least", "most"), [(None, 68.5, 100), ("bytetrack", 67, 68)])
def test_published_detections_score_as_the_benchmark_says(data, preset, least, most):
    files = (data / "mot17-val").glob("*/det/det.txt")
    tables = {path.parents[1].name: mot.track(config=preset, detections=path).table() for path in files}
    assert least <= mot.evaluate(data / "mot17-val", tables)["HOTA"] <= most
