import csv
import json

import numpy as np
import pytest
from prometheus_client.parser import text_string_to_metric_families

import mot
from benchmarking.servers import free_port, wait_for
from mot.config.counting import Mask
from mot.config.settings import PrivacySettings
from mot.drawing.privacy import Veil
from mot.errors import OutputError
from mot.service.service import Service
from mot.service.site import SiteFile
from tests.scenes import DOOR, SIZE, BlobDetector, box
from tests.service.conftest import ODD_NAME, serving, write_site

SHAPES = "/api/cameras/front/shapes"
PRIVATE = [
    "/health",
    "/metrics",
    "/api/today",
    "/api/counts.csv",
    "/api/events",
    SHAPES,
    "/api/cameras/front/picture.jpg",
]
TOKEN = "a-long-enough-token"


def test_a_dead_camera_holds_up_nobody_and_names_stay_text(serve, door_clip, tmp_path, cli, caplog):
    alive = {"name": "=front", "source": str(door_clip), "counting": {"lines": [DOOR | {"name": ODD_NAME}]}}
    dead = {"name": "back", "source": f"rtsp://me:hunter2@127.0.0.1:{free_port()}/", "counting": {"lines": [DOOR]}}
    web = serve(cameras=[dead, alive])
    event = wait_for(lambda: web.get("/api/events?after=1"))[0]
    assert (event["camera"], event["place"], event["direction"]) == ("=front", ODD_NAME, "in")
    health, today = web.get("/health"), web.get("/api/today")
    assert health["status"] == "degraded" and [c["state"] for c in health["cameras"]] == ["offline", "online"]
    assert today["cameras"]["back"]["lines"]["door"]["in"] is None and today["site"]["in"] >= 2
    samples = [s for family in text_string_to_metric_families(web.ask("/metrics")[1].decode()) for s in family.samples]
    assert any(s.labels == {"camera": "=front", "line": ODD_NAME, "direction": "in"} and s.value >= 2 for s in samples)
    names = {row["name"] for row in csv.DictReader(web.ask("/api/counts.csv")[1].decode().splitlines())}
    assert names == {"site", "back / door", f"'=front / {ODD_NAME}"}
    code, printed, _ = cli("report", tmp_path / "site.yaml")
    assert code == 0 and ODD_NAME in printed
    assert web.ask("/api/cameras/=front/picture.jpg")[1][:2] == b"\xff\xd8"
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("site.db*") if path.suffix != ".lock")
    assert b"hunter2" not in b"".join([stored, caplog.text.encode(), *(web.ask(path)[1] for path in PRIVATE)])
    assert b"JFIF" not in stored


def test_drawn_shapes_apply_at_once_and_outlast_a_restart(tmp_path, door_clip):
    file, flipped = write_site(tmp_path, door_clip), DOOR | {"name": "flipped", "inside": [0.5, 0]}
    with serving(file) as web:
        assert web.ask(SHAPES, "PUT", {"lines": [flipped]})[0] == 200
        found = wait_for(lambda: [event for event in web.get("/api/events") if event["place"] == "flipped"])
        assert found[0]["direction"] == "out"
        with pytest.raises(OutputError, match="another mot serve"):
            Service(file, detector=BlobDetector())
    with serving(file) as web:
        assert web.get(SHAPES)["lines"][0]["name"] == "flipped" and found[0] in web.get("/api/events")


def test_saving_shapes_again_and_again_splits_no_visit():
    zone = {"name": "all", "points": [[0, 0], [1, 0], [1, 1], [0, 1]], "id": "z"}
    counter, ended = mot.Counter({}), []
    for index in range(30):
        counter, earlier = (
            mot.Counter({"counting": {"lines": [DOOR], "zones": [zone | {"name": f"n{index}"}]}}),
            counter,
        )
        ended += [
            *counter.take_over(earlier).visits,
            *counter.update(mot.Tracks([1], [box(320, 150 + 6 * index)]), index / 10, SIZE).crossings,
        ]
    assert [event.direction for event in ended] == ["in"] and counter.finish().visits[0].dwell == pytest.approx(2.9)


def test_pictures_can_be_turned_off(serve):
    web = serve(privacy={"pictures": False})
    wait_for(lambda: web.get("/api/events"))
    assert web.ask("/api/cameras/front/picture.jpg")[0] == 403


def test_blurring_hides_people_and_masks_and_leaves_the_rest():
    veil, ground = Veil(PrivacySettings(blur=True)), np.random.default_rng(0).integers(0, 255, (480, 640, 3), np.uint8)
    for index in range(3):
        image = ground.copy()
        image[100:200, 400 + 30 * index : 440 + 30 * index] //= 3  # someone whom the detector misses
        step = mot.Step(mot.Frame(image, index / 10), mot.Tracks([1], [box(100, 200)]))
        shown = veil.picture_of(step, [Mask(points=[[0, 0.9], [1, 0.9], [1, 1], [0, 1]])])
    assert shown[100:200, 80:120].std() < 15 and np.abs(np.diff(shown[100:200, 460:500].astype(int), axis=0)).max() < 15
    assert shown[440:].std() == 0 and np.array_equal(shown[300:400], ground[300:400])


def test_bad_requests_name_their_cause(serve):
    web = serve()
    for path, body, code, cause in (
        (SHAPES, {"lines": [DOOR | {"end": DOOR["start"]}]}, 422, "'door': the line has no length"),
        (SHAPES, {"lines": [DOOR, DOOR]}, 422, "used twice"),
        (SHAPES, {"line": []}, 422, "did you mean 'lines'"),
        ("/api/cameras/side/shapes", None, 404, "no camera 'side'"),
        ("/api/counts?first=2020-01-01", None, 422, "at most 400 days"),
        ("/api/counts?first=2026-03-02&last=2026-03-01", None, 422, "in order"),
        ("/api/counts?by=year", None, 422, "by: "),
    ):
        status, answer = web.ask(path, "PUT" if body else "GET", body)
        assert status == code and cause in json.loads(answer)["detail"]
    assert web.ask(SHAPES, "PUT", {"lines": []}, Content_Length=str(2**21))[0] == 413
    assert web.get(SHAPES)["lines"][0]["name"] == ODD_NAME
    assert len(web.get("/api/counts?last=2026-10-25")) == 2 * 25


def test_other_sites_can_neither_read_nor_change_anything(serve):
    web = serve()
    for headers in ({"Host": "shop.example"}, {"Origin": "http://127.0.0.1:1"}, {"Sec_Fetch_Site": "same-site"}):
        assert {web.ask(path, **headers)[0] for path in PRIVATE} == {403}
        assert web.ask(SHAPES, "PUT", {"lines": []}, **headers)[0] == 403


def test_a_token_guards_pictures_and_figures_alike(serve):
    web = serve(TOKEN)
    wait_for(lambda: web.service.cameras["front"].latest)
    assert {web.ask(path, Authorization=given)[0] for path in PRIVATE for given in ("", "Bearer wrong")} == {401}
    assert web.ask(SHAPES, "PUT", {"lines": []})[0] == 401
    assert {web.ask(path, Authorization=f"Bearer {TOKEN}", Host="box.example")[0] for path in PRIVATE} == {200}


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("cameras: []", (), "at least 1"),
        ("camera: [{name: a, source: '0'}]", (), "did you mean 'cameras'"),
        ("cameras: [{name: a, source: '0'}, {name: A, source: '1'}]", (), "'A' is used twice"),
        ("cameras: [{name: a, source: 'rtsp://u:${NO_SUCH_SECRET}@127.0.0.1/'}]", (), "variable NO_SUCH_SECRET"),
        ("cameras: [{name: a, source: 'rtsp:/u:hunter2@127.0.0.1/'}]", (), "neither a URL"),
        ("timezone: Mars\ncameras: [{name: a, source: '0'}]", (), "unknown time zone"),
        ("cameras: [{name: a, source: '0'}]", ("--host", "0.0.0.0"), "needs a token"),
    ],
)
def test_a_wrong_site_is_one_clear_line(cli, tmp_path, monkeypatch, text, options, message):
    monkeypatch.delenv("MOT_TOKEN", raising=False)
    (tmp_path / "site.yaml").write_text(text)
    code, _, error = cli("serve", tmp_path / "site.yaml", "--port", 0, *options)
    assert code == 1 and message in error and "hunter2" not in error and not (tmp_path / "site.db").exists()


def test_a_camera_keeps_the_sites_settings_unless_it_has_its_own(tmp_path):
    (tmp_path / "lines.yaml").write_text(json.dumps({"counting": {"lines": [DOOR]}}))
    (tmp_path / "site.yaml").write_text(
        "config: [fast, lines.yaml]\ncameras: [{name: 1, source: 0, counting: {anchor: centre}, config: {device: cpu}}]"
    )
    file = SiteFile(tmp_path / "site.yaml")
    settings = file.settings_of(file.site.cameras[0])
    assert (settings.detector.max_size, settings.counting.anchor, settings.device) == (800, "centre", "cpu")
    assert settings.counting.lines[0].name == "door" and file.source_of(file.site.cameras[0]) == "0"
