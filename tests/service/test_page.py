import http.server
import re
import threading
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarking.servers import find_program, wait_for
from tests.conftest import need_programs
from tests.service.conftest import ODD_NAME


@pytest.fixture
def page():
    need_programs("chromium")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=find_program("chromium"), args=[only_loopback])
        yield browser.new_page(viewport={"width": 390, "height": 844})
        browser.close()


def test_signing_in_drawing_and_downloading_on_a_phone(serve, page):
    web, errors, requested = serve("a-long-enough-token"), [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requested.append(request.url.removeprefix("blob:")))
    page.goto(web.url)
    for token in ("wrong", "a-long-enough-token"):
        page.get_by_label("Access token").fill(token)
        page.get_by_role("button", name="Sign in").click()
        expect(page.get_by_text("not the right one")).to_have_count(int(token == "wrong"))
    expect(page.locator(".camera th")).to_have_text(ODD_NAME)
    expect(page.locator("#chart rect.in").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390 and not page.locator("b").count()

    page.get_by_role("button", name="Edit lines").click()
    page.get_by_role("button", name="Delete").click()
    expect(page.locator("#editor img")).to_have_js_property("naturalWidth", 960)
    box = page.locator("#editor svg").bounding_box()
    corners = [(0.1, 0.1), (0.9, 0.1), (0.5, 0.9), (0.1, 0.1)]
    for tool, points in (("Add line", [(0.3, 0.5), (0.7, 0.5)]), ("Add zone", corners)):
        page.get_by_role("button", name=tool).click()
        for x, y in points:
            page.locator("#editor svg").click(position={"x": x * box["width"], "y": y * box["height"]})
    page.get_by_role("button", name="Flip").click()
    page.get_by_label("Name of the line").fill("")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#editor .error")).to_contain_text("Not saved")
    page.get_by_label("Name of the line").fill("exit")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".camera tr").first).to_have_text(re.compile(r"exit0 in[1-9]\d* out"))
    shapes = web.service.cameras["front"].shapes
    assert shapes.lines[0].start == pytest.approx((0.3, 0.5), abs=0.01) and len(shapes.zones[0].points) == 3

    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    assert "front / exit" in download.value.path().read_text()
    page.get_by_role("link", name="API reference").click()
    expect(page.get_by_text("GET /api/events")).to_be_visible()
    assert not errors and all(url.startswith(web.url) for url in requested)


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
