"""Counting at the real doors, and at spoilt copies of them."""

import contextlib

import cv2
import pytest
import yaml

import mot
from mot.errors import TruncatedSourceError

METRO, BUS, STREET = "doors/metro-alighting", "doors/bus-boarding", "bench/PETS09-S2L1"
TRUE = {METRO: 27, BUS: 15}
WAY = {METRO: "out", BUS: "in"}


def line_of(data, clip, width=1.0):
    """The clip's line, where the clip takes up that share of the picture from the left."""
    (line,) = yaml.safe_load((data / clip / "lines.yaml").read_text())["counting"]["lines"]
    return line | {key: [line[key][0] * width, line[key][1]] for key in ("start", "end", "inside")}


def counted(source, line, *config):
    """The crossings and the summary. A damaged file gives what it can."""
    run, found = mot.track(source, ["entrance", {"counts_only": True, "counting": {"lines": [line]}}, *config]), []
    with contextlib.suppress(TruncatedSourceError):
        for step in run:
            found += step.crossings
    return found, run.summary()


def crossings(source, line, *config):
    return counted(source, line, *config)[0]


def faults(summary):
    """The grade, start and end of each reason's first stretch."""
    return {s["reason"]: (s["grade"], s["start"], s["end"]) for s in reversed(summary["quality"]) if s["reason"]}


def assert_about_right(found, clip):
    right_way = sum(crossing.direction == WAY[clip] for crossing in found)
    assert right_way == pytest.approx(TRUE[clip], rel=0.15) and len(found) - right_way <= 2


def with_clock(image, seconds):
    text = f"2026-03-02 09:{seconds // 60:02}:{seconds % 60:02}"
    return cv2.putText(image.copy(), text, (40, 70), cv2.FONT_HERSHEY_SIMPLEX, len(image) / 700, (255, 255, 255), 3)
