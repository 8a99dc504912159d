import csv
import http.server
import re
import threading
from functools import partial

import numpy as np
import pytest
from playwright.sync_api import expect

from benchmarking.servers import PASSWORD, wait_for
from tests.scenes import DOOR
from tests.service.conftest import ODD_NAME
from tests.service.shop import DAY, TEN

TOKEN = "a-long-enough-token"
ZONE = {"name": "till", "points": [[0.6, 0.6], [0.9, 0.6], [0.9, 0.9], [0.6, 0.9]]}


class Hand:
    """Works the editor by mouse or by touch. Points are fractions of the picture."""

    def __init__(self, page, touch):
        self.page, self.touch = page, touch
        page.get_by_role("button", name="Edit lines").click()
        expect(page.locator("#editor")).to_be_visible()
        self.box = page.locator("#editor svg").bounding_box()

    def at(self, x, y):
        return self.box["x"] + x * self.box["width"], self.box["y"] + y * self.box["height"]

    def press(self, name):
        button = self.page.locator("#editor").get_by_role("button", name=name).first
        button.tap() if self.touch else button.click()

    def tap(self, *points):
        for point in points:
            (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*self.at(*point))

    def drag(self, start, end):
        if self.touch:
            session = self.page.context.new_cdp_session(self.page)
            for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
                touches = [dict(zip("xy", self.at(*point), strict=True)) for point in points]
                session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
                self.page.wait_for_timeout(150)  # a flick would swallow the next tap
        else:
            self.page.mouse.move(*self.at(*start))
            self.page.mouse.down()
            self.page.mouse.move(*self.at(*end), steps=3)
            self.page.mouse.up()

    def save(self):
        self.press("Save")
        expect(self.page.locator("#editor")).to_be_hidden()


def sign_in(page, token):
    page.get_by_label("Access token").fill(token)
    page.get_by_role("button", name="Sign in").click()


def test_signing_in_and_out(serve, page):
    web, other = serve(TOKEN), page.context.new_page()
    for tab in (other, page):
        tab.goto(web.url)
    other.get_by_label("Access token").fill(TOKEN)
    sign_in(page, "wrong")
    expect(page.get_by_text("not the right one")).to_be_visible()
    page.route("**/health", lambda route: route.abort())
    sign_in(page, TOKEN)
    expect(page.locator("#sign-in .error")).to_contain_text("could not be checked")
    page.unroute("**/health")
    expect(page.locator(".camera th")).to_have_text(ODD_NAME)
    page.get_by_role("button", name="Sign out").click()
    for tab in (page, other):
        expect(tab.get_by_label("Access token")).to_be_visible()
        expect(tab.get_by_label("Access token")).to_have_value("")


def test_reading_and_downloading_the_figures(serve, page):
    web, requested = serve(), []
    page.on("request", lambda request: requested.append(request.url.removeprefix("blob:")))
    wait_for(lambda: web.get("/api/events"))
    web.service.cameras["front"].stop()
    web.service.cameras["front"].join()
    web.service.recorder.flush()
    page.goto(web.url)
    page.get_by_label("Length of the period").select_option("week")
    expect(page.locator(".grid-of-hours")).to_be_visible()
    page.locator(".chart rect.in").first.tap()
    expect(page.locator("#readout")).to_contain_text(" in, 0 out")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390 and not page.locator("b").count()
    for by_door, name in ((False, "site"), (True, f"front / {ODD_NAME}")):
        page.get_by_label("By door").set_checked(by_door)
        with page.expect_download() as download:
            page.get_by_role("button", name="Download CSV").click()
        rows = list(csv.DictReader(download.value.path().read_text().splitlines()))
        assert {row["name"] for row in rows} == {name} and abs(len(rows) - 7 * 24) <= 1
        expect(page.locator("dd.total")).to_have_text(str(sum(int(row["in"] or 0) for row in rows)))
    page.route("**/api/overview*", lambda route: route.abort())
    page.get_by_role("button", name="Earlier").click()
    expect(page.locator("#figures")).to_have_text(re.compile("^These figures cannot be shown"))
    page.get_by_role("link", name="API reference").click()
    expect(page.get_by_text("GET /api/events")).to_be_visible()
    assert all(url.startswith(web.url) for url in requested)


@pytest.mark.parametrize("touch", [False, True])
def test_the_editor(serve, page, door_clip, touch):
    web = serve(
        cameras=[
            {
                "name": "front",
                "source": str(door_clip),
                "counting": {"lines": [DOOR, DOOR | {"name": "b"}], "zones": [ZONE]},
            }
        ]
    )
    page.goto(web.url)
    expect(page.locator(".camera img")).to_be_visible()
    hand, questions = Hand(page, touch), []
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    controls = page.locator("#editor button, #editor input, #editor svg")
    places = [control.bounding_box() for control in controls.all()]
    page.get_by_role("button", name="Delete").first.dblclick(force=True)
    hand.press("Add line")
    hand.tap((0.1, 0.2), (0.4, 0.98))
    hand.press("Add mask")
    hand.tap((0.8, 0.1), (0.84, 0.1), (0.84, 0.15), (0.8, 0.15), (0.8, 0.1))
    hand.drag((0.84, 0.15), (0.86, 0.2))
    hand.drag((0.7, 0.8), (0.6, 0.8))
    hand.drag((0.1, 0.2), (0.2, 0.1))
    hand.press("Undo")
    assert all(place in [control.bounding_box() for control in controls.all()] for place in places)
    assert max(place["y"] + place["height"] for place in places) <= 720
    hand.press("Cancel")
    page.keyboard.press("Escape")
    page.get_by_label("Name of the zone").fill("")
    hand.press("Save")
    expect(page.locator("#editor .error")).to_have_text("Not saved: a zone has no name.")
    page.get_by_label("Name of the zone").fill("queue")
    hand.save()
    shapes = web.service.cameras["front"].shapes
    assert len(questions) == 2 and [(line.name, line.entrance) for line in shapes.lines] == [
        ("b", True),
        ("line 1", True),
    ]
    assert (shapes.zones[0].id, shapes.zones[0].name) == ("till", "queue")
    drawn = [shapes.lines[1].start, shapes.zones[0].points[0], *shapes.masks[0].points[1:]]
    assert np.allclose(drawn, [(0.1, 0.2), (0.5, 0.6), (0.84, 0.1), (0.86, 0.2), (0.8, 0.15)], atol=0.01)


def test_two_tabs_edit_one_camera_and_nothing_is_lost(serve, page):
    web, hands = serve(), []
    for tab, tool in ((page, "Add zone"), (page.context.new_page(), "Add mask")):
        tab.goto(web.url)
        hands.append(Hand(tab, touch=False))
        hands[-1].press(tool)
        hands[-1].drag((0.1, 0.1), (0.2, 0.2))
    hands[1].save()
    waiting = []
    page.route("**/shapes", lambda route: waiting.append(route) if route.request.method == "PUT" else route.continue_())
    hands[0].press("Save")
    expect(page.get_by_role("button", name="Saving")).to_be_disabled()
    page.unroute_all()
    expect(page.locator("#editor .error")).to_contain_text("Someone else saved first")
    hands[0].save()
    assert [len(items) for items in web.get("/api/cameras/front/shapes").values()] == [1, 1, 1]


def test_a_camera_that_dies_and_returns_and_a_service_that_goes_away(serve, page, camera_server, monkeypatch):
    monkeypatch.setenv("CAMERA_PASSWORD", PASSWORD)
    web = serve(cameras=[{"name": "front", "source": camera_server.url("door"), "counting": {"lines": [DOOR]}}])
    wait_for(lambda: web.service.cameras["front"].latest)
    camera_server.kill()
    page.goto(web.url)
    expect(page.locator("#alert")).to_contain_text(re.compile(r"front has been offline since .*\d:\d\d"))
    hand = Hand(page, touch=True)
    hand.press("Flip")
    hand.save()
    camera_server.start()
    expect(page.locator(".camera td.out")).to_have_text(re.compile(r"[1-9]\d* out"))
    expect(page.locator(".camera .badge")).to_have_text(re.compile("online|overloaded"))
    page.route("**/*", lambda route: route.abort())
    expect(page.locator(".camera .badge")).to_have_text("unknown")
    expect(page.locator("#left")).not_to_have_text(re.compile(r"\d"))


def test_a_page_from_elsewhere_gets_nothing(serve, page, tmp_path):
    web, handler = serve(), partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    wait_for(lambda: web.service.cameras["front"].latest)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{other.server_port}")
        outcomes = page.evaluate(
            """async (url) => (await Promise.allSettled([
                fetch(`${url}/api/today`),
                fetch(`${url}/api/cameras/front/shapes`, {method: "PUT", body: "{}"}),
                Object.assign(new Image(), {src: `${url}/api/cameras/front/picture.jpg`}).decode(),
            ])).map((result) => result.status)""",
            web.url,
        )
        other.shutdown()
    assert outcomes == ["rejected"] * 3 and web.service.cameras["front"].shapes.lines


def test_g9_a_week_on_a_phone_and_on_paper(open_shop, serve, page, door_clip):
    name, shapes = "Haupteingang", {"lines": [DOOR | {"name": "Fussgaengerzone"}]}
    shop = open_shop(**{name: (str(door_clip), shapes)})
    for day in range(7):
        for hour in (0, 2):
            shop.time = TEN + day * DAY + hour * 3600 - 600 * (day == 3)
            shop.watch(1800)
            shop.record(name, "Fussgaengerzone", "in")
    shop.close()
    shop.recorder = None
    web = serve(cameras=[{"name": name, "source": str(door_clip), "counting": shapes}], timezone="UTC")
    page.goto(web.url)
    page.get_by_label("Length of the period").select_option("week")
    page.get_by_label("Day", exact=True).fill("2026-03-04")
    expect(page.locator("dd.total")).to_have_text("14")
    page.reload()
    expect(page.locator("dd.total")).to_have_text("14")
    gaps = page.locator(".coverage li").all_inner_texts()
    assert len(gaps) == 4 and "from Thu 5 Mar, 12:20" in gaps[0] and gaps[3].startswith("There were 11 shorter")
    cell = page.locator(".places tbody th").bounding_box()
    assert cell["height"] < 80 and page.evaluate("document.documentElement.scrollWidth") <= 390
    page.get_by_text("As a table").click()
    scrolled = page.evaluate("document.querySelector('details .scroll').scrollLeft = 60")
    page.set_viewport_size({"width": 380, "height": 720})  # the next refresh draws the figures anew
    expect(page.locator(".chart svg")).to_have_attribute("viewBox", re.compile(" 314 "))
    assert page.evaluate("document.querySelector('details[open] .scroll').scrollLeft") == scrolled
    page.set_content(web.ask("/api/report.html?first=2026-03-02&last=2026-03-08")[1].decode())
    page.emulate_media(media="print")
    expect(page.get_by_role("cell", name="Wed 4 Mar 2026").first).to_be_visible()
