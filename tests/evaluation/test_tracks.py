import json
import subprocess
import sys

import pytest

from tests.scenes import SHARED


@pytest.fixture
def sequence(tmp_path):
    (tmp_path / "gt").mkdir()
    (tmp_path / "gt" / "gt.txt").write_text("".join(f"{frame},1,{frame},9,40,100,1,1,1\n" for frame in range(1, 11)))
    return tmp_path


def test_one_switch_halfway(cli, sequence):
    (sequence / "r.txt").write_text("".join(f"{frame};{7 + frame // 6};{frame};9;40;100\n" for frame in range(1, 11)))
    scores = json.loads(cli("evaluate", f"{sequence}={sequence / 'r.txt'}", "--json")[1])
    assert (scores["HOTA"], scores["MOTA"], scores["IDF1"], scores["switches"]) == (70.7, 90, 50, 1)


def test_a_result_of_another_sequence_is_refused(cli, sequence):
    (sequence / "r.txt").write_text("11,1,0,0,9,9\n")
    code, _, words = cli("evaluate", "tracks", f"{sequence}={sequence / 'r.txt'}")
    assert code == 1 and "frames outside 1 to 10" in words


def test_scores_agree_with_the_independent_scorer(cli, data, tmp_path):
    pairs = []
    for folder in (data / "mot17-val" / "MOT17-09", data / "mot17-val" / "MOT17-05"):
        result = tmp_path / f"{folder.name}.txt"
        cli("track", "--config", "mot17", "--detections", folder / "det" / "det.txt", "--output", result)
        pairs.append(f"{folder}={result}")
    ours = json.loads(cli("evaluate", *pairs, "--json")[1])
    printed = subprocess.check_output([sys.executable, SHARED / "bench" / "score.py", "tracks", *pairs], text=True)
    theirs = json.loads(printed.splitlines()[-1])
    assert all(ours[key] == theirs[key] for key in ("HOTA", "DetA", "AssA", "MOTA", "IDF1", "switches"))
    assert ours["HOTA"] > 55
