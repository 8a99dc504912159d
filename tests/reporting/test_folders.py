import csv

import pytest

import mot
from mot.formats.writers import open_table
from tests.scenes import DOOR, TEN_FPS, BlobDetector, picture, write_video

CONFIG = [TEN_FPS, {"counting": {"lines": [DOOR]}}]
WALK = [picture({1: (320, 150 + 6 * index)}) for index in range(30)]


def track(folder, name, images, **container):
    folder.mkdir(exist_ok=True)
    clip = write_video(folder / name, images, **container)
    with mot.track(clip, CONFIG, detector=BlobDetector()) as run, open_table(folder / f"{name}.parquet", run) as table:
        run.source_name = name
        for step in run:
            table.write(step)


def counted(cli, *arguments):
    code, printed, error = cli(
        "report", *arguments, "--by", "week", "--timezone", "UTC", "--output", "r.csv", "--output", "r.html"
    )
    assert code == 0, error
    assert len(printed.splitlines()) < 12
    with open("r.csv") as file:  # noqa: PTH123
        return {row["name"]: (row["period"][:10], row["in"]) for row in csv.DictReader(file)}


@pytest.fixture(autouse=True)
def inside(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_folders_are_sites_with_cameras_and_a_cut_loses_nobody(cli, tmp_path):
    track(tmp_path / "north", "ch01_20260303090000.mp4", WALK[:10])
    track(tmp_path / "north", "ch01_20260303090001.mp4", WALK[10:16])
    track(tmp_path / "north", "ch01_20260303090002.mp4", WALK[16:])
    track(tmp_path / "north", "ch02_20260303090000.mp4", WALK)
    track(tmp_path / "south", "clip.mp4", WALK, created="2026-03-04T10:00:00Z")
    found = counted(cli, "north", "south")
    assert {name: count for name, (_, count) in found.items()} == {
        "north": "2",
        "north / ch01 / door": "1",
        "north / ch02 / door": "1",
        "south": "1",
        "south / door": "1",
    }
    page = (tmp_path / "r.html").read_text()
    assert found["south"][0] == "2026-03-02" and "Compared" in page and page.count("Where people walked") == 3


@pytest.mark.parametrize("ending", ["parquet", "csv"])
def test_a_table_that_was_filtered_in_pandas(cli, tmp_path, ending):
    for hour in (9, 10, 11):
        track(tmp_path / "t", f"2026-03-02_{hour:02}-00-00.mp4", WALK)
    table = mot.read("t").to_pandas()
    getattr(table[~table.source.str.contains("_10-")], f"to_{ending}")(f"some.{ending}")
    assert "give them with" in cli("report", f"some.{ending}")[2]
    assert counted(cli, f"some.{ending}", "--line", "0.3,0.5,0.7,0.5")["site"] == ("2026-03-02", "2")
