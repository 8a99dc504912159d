import csv
from contextlib import closing

import pytest
from playwright.sync_api import expect

import mot
from mot.cli.teach import _recorded
from mot.teaching.api import build_api
from mot.teaching.notes import Notes
from mot.teaching.reel import Reel
from mot.teaching.session import Session
from mot.video.encoding import write_video
from mot.video.sources import open_source
from tests.scenes import DOOR, picture
from tests.service.conftest import running, write_site


def quietly(items, *_):
    return items


@pytest.fixture
def session(tmp_path):
    """The general detector knows only rendered heads here, and these figures are from a photo."""
    feet = [[(150 + 110 * (k % 4), 60 + 12 * (index - 8 * k)) for k in range(12)] for index in range(130)]
    images = [picture({k % 4: at for k, at in enumerate(row) if 60 <= at[1] <= 560}) for row in feet]
    write_video(video := tmp_path / "door.mp4", images, 10)
    settings = mot.load_settings("entrance", {"detector": {"view": "above"}, "heads": {"start_score": 1, "size": 320}})
    (folder := tmp_path / "adapted").mkdir()
    reel, notes = Reel(video, tmp_path, settings.source, quietly), Notes.open(folder, video, settings.counting)
    with closing(Session(video, reel, notes, folder, mot.load_settings(settings), steps=60)) as opened:
        opened.feet = feet
        yield opened


def test_the_whole_job_from_tally_to_adopted_result(session, page, tmp_path):
    def place(selector, x, y):
        box = page.locator(selector).bounding_box()
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    with running(build_api(session)) as url:
        page.goto(url)
        expect(page.locator("#editor")).to_be_visible()
        for x in (0.05, 0.95):
            page.touchscreen.tap(*place("#editor svg", x, 0.5))
        page.get_by_role("button", name="Save").tap()
        expect(page.locator("#editor")).to_be_hidden()
        for index in range(130):
            if index % 8 == 3 and 19 <= index <= 107:
                page.keyboard.press("i") if index < 60 else page.locator("#in").tap()
            page.keyboard.press("ArrowRight")
        page.keyboard.press("o")
        page.keyboard.press("z")
        page.get_by_role("button", name="Compare").tap()
        page.get_by_role("button", name="0:00:05.1, missed in").tap()
        expect(page.locator("#clock")).to_contain_text("0:03.")
        assert len(list(csv.DictReader((tmp_path / "adapted" / "tally.csv").read_text().splitlines()))) == 12

        session.set_shapes(session.notes.shapes)
        page.get_by_role("button", name="2. Teach").tap()
        expect(page.locator("#pick")).to_contain_text("Frame 1 of")
        for pick in session.picks():
            expect(page.locator("#teach img")).to_have_attribute("src", f"api/frames/{pick['index']}.jpg")
            page.locator("#teach img").evaluate("image => image.decode()")
            for x1, y1, x2, y2 in pick["boxes"]:
                page.touchscreen.tap(*place("#teach svg", (x1 + x2) / 2, (y1 + y2) / 2))
            for x, y in (at for at in session.feet[pick["index"]] if 100 <= at[1] <= 480):
                page.mouse.move(*place("#teach svg", (x - 20) / 640, (y - 75) / 480))
                page.mouse.down()
                page.mouse.move(*place("#teach svg", (x + 20) / 640, (y - 25) / 480))
                page.mouse.up()
            page.get_by_role("button", name="These are right").tap()
        session._settings = mot.load_settings(session._settings, {"heads": {"start_score": 0.25}})
        page.get_by_role("button", name="Train", exact=True).tap()
        expect(page.locator("#outcome h3")).to_be_visible(timeout=400_000)
        assert "is better, and is adopted" in page.locator("#outcome").inner_text()
        with page.expect_download() as download:
            page.get_by_role("button", name="Download the report").tap()
        assert "After teaching" in download.value.path().read_text()
    assert Notes.open(tmp_path / "adapted", session.video, None).labels == session.notes.labels
    config = [
        {"detector": {"view": "above"}},
        tmp_path / "adapted" / "adapted.yaml",
        tmp_path / "adapted" / "lines.yaml",
    ]
    assert abs(len(mot.track(session.video, config).table().crossings()) - 12) <= 1


def test_a_camera_is_recorded_only_when_asked(cli, door_clip, tmp_path):
    site = write_site(tmp_path, door_clip).path
    assert "nothing is recorded unasked" in cli("teach", site, "--output", tmp_path / "a")[2]
    video, settings = _recorded(site, "FRONT", 1 / 60, tmp_path)
    assert len(list(open_source(video).frames())) == 10 and settings.counting.lines[0].start == tuple(DOOR["start"])
