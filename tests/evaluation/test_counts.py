import json
from datetime import time, timedelta

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linear_sum_assignment

import mot
from mot.evaluation.counts import audit_counts

EXPECTED = [(30.0, "in", "extra"), (95.0, "in", "missed")]


@pytest.fixture
def audit(cli, tmp_path):
    (tmp_path / "events.csv").write_text("time,line,direction,id\n5.2,Door,in,1\n30,Door,in,2\n75.9,Door,out,3\n")

    def run(tally, *options):
        path = tmp_path / "tally.xlsx"
        if tally:
            path = tmp_path / "tally.csv"
            path.write_bytes(tally.encode())
        code, printed, words = cli("evaluate", "counts", tmp_path / "events.csv", path, "--json", *options)
        return json.loads(printed) if code == 0 else words

    return run


def disagreements(result):
    return [(row["time"], row["direction"], row["kind"]) for row in result["disagreements"]]


@pytest.mark.parametrize(
    "tally",
    [
        "time,direction\n5,in\n75,out\n95,in\n",
        "\ufeffMy tally, Monday;;\r\n;;\r\nTime (m:ss);Door;In/Out\r\n"
        "1:35;door;IN\r\n0:05; DOOR ;Enter\r\n1:15,5;door;Exit\r\n",
        "Time\tIn\tOut\n00:00:05\t1\t\n00:01:15\t0\t1\n00:01:35\tx\t\nTotal\t2\t1\n",
        'note,direction,time\n"tall, hat",in,5\n\n,out,"75,5"\n,in,95s\n',
    ],
)
def test_a_tally_as_people_type_it(audit, tally):
    result = audit(tally)
    assert disagreements(result) == EXPECTED
    assert (result["precision"], result["recall"], result["count_error_percent"]) == (66.7, 66.7, 0)


def test_a_workbook(audit, tmp_path):
    workbook = openpyxl.Workbook()
    rows = (["Tally"], [], ["Time", "Direction"], [5, "in"], [time(0, 1, 15), "out"], [timedelta(seconds=95), "in"])
    for row in rows:
        workbook.active.append(row)
    workbook.save(tmp_path / "tally.xlsx")
    assert disagreements(audit(None)) == EXPECTED


def test_clock_times_and_a_part_of_the_video(audit):
    tally = "time,direction\n23:59:05,in\n12:00:15 AM,out\n2026-03-02 00:00:35,in\n"
    assert disagreements(audit(tally, "--start", "2026-03-01T23:59:00")) == EXPECTED
    assert disagreements(audit("time,direction\n75,out\n", "--from", "1:00")) == []


@pytest.mark.parametrize(
    ("tally", "message"),
    [
        ("time,direction\n5,in\n9,up\n", "row 3: the direction 'up'"),
        ("time,direction\nnoon,in\n", "row 2: write the time 'noon'"),
        ("time,direction\n5,\n", "row 2: the direction is missing"),
        ("time,direction\n0:05:00,in\n1:15:00,out\n1:35:00,in\n", "turns 1:15 into 1:15:00"),
        ("time,direction\n0:05:00,in\n0:01:15.5,out\n1:35:00,in\n", "turns 1:15 into 1:15:00"),
        ("time,direction\n09:30:05,in\n", "check --start"),
        ("time,direction,line\n5,in,gate\n", "names the lines gate, but the run has Door"),
        ("time,direction\n5,5,in\n", "more cells than the header"),
        ("5,in\n", "no header row"),
    ],
)
def test_a_doubtful_tally_is_refused_with_the_cause(audit, tally, message):
    assert message in audit(tally)


@given(st.lists(st.integers(0, 30)), st.lists(st.integers(0, 30)))
def test_as_many_crossings_are_paired_as_can_be(counted, true):
    audit = audit_counts(*([mot.Crossing(time, "door", "in", 1) for time in times] for times in (counted, true)), 2)
    near = np.abs(np.subtract.outer(counted, true)) <= 2
    best = near[linear_sum_assignment(near, maximize=True)].sum()
    assert (len(counted) - len(audit.extra), len(true) - len(audit.missed)) == (best, best)
