"""The quality of counts, on its way through the store to every place that shows a figure."""

import csv
import json
import re
import sqlite3
import tempfile
import time
from contextlib import closing
from datetime import UTC, date, timedelta
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from prometheus_client.parser import text_string_to_metric_families

import mot
from benchmarking.servers import free_port, wait_for
from mot.core.quality import GOOD, Grade, Reason, Verdict
from mot.reporting import wording
from mot.reporting.overview import overview_of
from mot.reporting.periods import Length
from mot.service import calendars, store, totals
from mot.service.api import build_api
from mot.service.history import StoredHistory
from mot.service.service import Service
from mot.service.topics import retained_messages
from tests.scenes import DOOR, BlobDetector, room, write_video
from tests.service.conftest import Web, running, serving, write_site
from tests.service.shop import BACK, DAY, HOUR, MONDAY, TEN, TILL, Shop

BLIND, STRAINED = Verdict(Grade.UNWATCHED, Reason.BLURRED), Verdict(Grade.DOUBTFUL, Reason.OVERLOADED)
TWO_DOORS = {"front": ("a", {"lines": [DOOR]}), "rear": ("b", {"lines": [BACK]})}


def overview(shop, first, last=None):
    shop.recorder.flush()
    with store.reading(shop.path) as connection:
        return overview_of(StoredHistory(connection, "UTC", now=shop.time + 5), first, last or first)


def trade(shop, hours, names=None, verdict=GOOD):
    """Every five minutes someone comes in at each door, and leaves there four minutes later."""
    for _ in range(round(12 * hours)):
        for direction, seconds in (("in", 240), ("out", 60)):
            for name in shop.cameras if names is None else names:
                shop.record(name, shop.cameras[name].shapes.lines[0].name, direction)
            shop.watch(seconds, names, verdict)


def on_to(shop, day):
    shop.time = TEN + (day - MONDAY).days * DAY


def test_g1_a_dead_saturday_is_no_growth(open_shop):
    shop = open_shop(**TWO_DOORS)
    for days, names in ((4, None), (5, ["front"]), (11, None), (12, None)):
        on_to(shop, MONDAY + timedelta(days))
        trade(shop, 2, names)
    on_to(shop, date(2026, 3, 16))
    said = wording.comparison(overview(shop, date(2026, 3, 9), date(2026, 3, 15)))
    assert said.startswith("+0% against 48 ") and "watched well in both" in said


def test_g2_today_so_far_and_a_month_so_far(open_shop):
    shop = open_shop()
    for day in (date(2026, 3, 2), date(2026, 3, 30), date(2026, 4, 6)):
        on_to(shop, day)
        trade(shop, 3 if day.month == 3 else 1.1)
    assert wording.comparison(overview(shop, date(2026, 4, 6))).startswith("+0% against 12 for Monday 30 March")
    month = overview(shop, date(2026, 4, 1), date(2026, 4, 30)).comparison
    assert (month.first.weekday(), month.entered, month.entered_before) == (date(2026, 4, 1).weekday(), 12, 12)


def test_g3_averages_and_the_mean_stay_leave_out_what_was_not_watched(open_shop):
    shop = open_shop()
    trade(shop, 3)
    on_to(shop, date(2026, 3, 9))
    trade(shop, 1.25)
    for _ in range(3):
        shop.record("front", "door", "in")  # they leave unseen
    shop.watch(1800, verdict=BLIND)
    trade(shop, 0.5)
    shop.record("front", "door", "in")
    view = overview(shop, MONDAY, date(2026, 3, 15))
    assert [cells[0] for cells in view.grid.values()] == [12, 12, 12] and view.mean_stay == pytest.approx(240)
    assert (view.stay_days_left_out, view.grid_hours_left_out, view.left_inside) == (1, 1, 0)


def test_g5_a_zones_peak_never_falls_and_those_who_have_gone_are_not_in_it(open_shop):
    shop, peaks, visits = open_shop(), [], {}
    for second in range(0, 40, 2):
        shop.watch(2)
        visits[second] = shop.event("front", "till", dwell=0)._replace(track=second)
        for began in (second, second - 2):  # each stays for two seconds, and is then awaited for fifteen
            if began in visits:
                visits[began] = shop.event("front", "till", dwell=second - began + 0.5)._replace(track=began)
        ended = [visits.pop(began) for began in list(visits) if second - began > 17]
        shop.recorder.record("front", ended, list(visits.values()))
        peaks.append((row := shop.rows()[-1]).peak)
        assert 1 <= row.occupancy <= row.peak <= 2
    assert peaks == sorted(peaks)


def test_g6_finished_days_keep_their_start(open_shop, tmp_path, door_clip):
    shop = open_shop()
    shop.time += 16 * HOUR
    trade(shop, 1)
    shop.time += 3 * DAY
    days = partial(shop.rows, first=MONDAY, last=date(2026, 3, 5))
    before = days()
    with shop.recorder.reading() as connection:
        changed = calendars.calendar_from_now(connection, UTC, 4, shop.time)
    for fact in calendars.facts_of(changed).items():
        shop.recorder.set_fact(*fact)
    assert days() == before and shop.rows(first=date(2026, 3, 7), last=date(2026, 3, 7))[0].period.hour == 4


def test_g7_old_events_go_though_the_broker_has_not_had_them(open_shop):
    shop = open_shop(keep_days=2)
    shop.recorder.set_fact("mqtt", True)
    shop.recorder.set_fact("mqtt_delivered", 0)
    shop.record("front", "door", "in")
    shop.recorder.flush()
    shop.time += 400 * DAY
    assert shop.entered()["site"] == 1
    with store.reading(shop.path) as connection:
        assert store.events_after(connection, 0, 10) == []


def test_g8_the_sites_coverage_is_its_doors_mean_in_the_first_quarter_hour(tmp_path, monkeypatch):
    monkeypatch.setattr("tests.service.shop.TEN", TEN + 480)
    with closing(Shop(tmp_path, **TWO_DOORS)) as shop:
        shop.watch(240)
        shop.watch(180, ["front"])
        site, front, rear = (row.coverage for row in shop.rows(Length.QUARTER) if row.coverage)
    assert (front, rear) == pytest.approx((420 / 900, 240 / 900)) and site == pytest.approx((front + rear) / 2)


def test_s4_a_fault_is_stored_for_good_from_when_it_began(open_shop):
    shop = open_shop(keep_days=2)
    trade(shop, 0.5)
    trade(shop, 0.25, verdict=STRAINED._replace(since=shop.recorder.clock.steady() - 900))
    shop.watch(900, verdict=BLIND)
    shop.time += 30 * DAY
    shop.start()
    row = shop.rows(Length.HOUR)[10]
    assert (row.coverage, row.doubtful, row.quality, row.reasons) == (0.75, 0.5, "doubtful", ("blurred", "overloaded"))


def test_s9_damaged_totals_are_reported_and_cost_no_event(open_shop, monkeypatch):
    shop = open_shop()
    shop.record("front", "door", "in")
    shop.recorder.flush()
    with closing(sqlite3.connect(shop.path, isolation_level=None)) as other:
        with pytest.raises(sqlite3.IntegrityError):
            other.execute("UPDATE totals SET ins = x'00'")
        other.execute("CREATE TRIGGER rot BEFORE INSERT ON totals BEGIN SELECT raise(ABORT, 'malformed'); END")
        shop.record("front", "door", "in")
        shop.recorder.flush()
        assert (
            "totals are damaged" in shop.recorder.notice and len(other.execute("SELECT * FROM events").fetchall()) == 2
        )
        other.execute("DROP TRIGGER rot")
    with monkeypatch.context() as patch:
        patch.setattr(totals, "recount", lambda *_: 1 / 0)
        shop.record("front", "door", "in")
        wait_for(lambda: "ZeroDivisionError" in shop.recorder.problem)
    assert shop.entered()["site"] == 3 and not shop.recorder.notice


def metrics_of(web):
    families = text_string_to_metric_families(web.ask("/metrics")[1].decode())
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


def test_s1_s10_a_blind_live_camera_and_one_that_never_gave_a_frame(serve, tmp_path):
    clip = write_video(tmp_path / "blue.mp4", [np.full((240, 320, 3), (255, 0, 0), np.uint8)] * 20)
    cameras = {"blue": str(clip), "dead": f"rtsp://127.0.0.1:{free_port()}/"}
    web = serve(cameras=[{"name": n, "source": s, "counting": {"lines": [DOOR]}} for n, s in cameras.items()])
    wait_for(lambda: "blank" in web.get("/api/today")["site"]["reasons"])
    blue, dead = web.get("/health")["cameras"]
    assert (blue["state"], blue["quality"], blue["reason"], dead["view"]) == ("unwatched", "unwatched", "blank", "")
    assert (metrics_of(web)["mot_camera_up", "blue"], metrics_of(web)["mot_camera_problem", "blue", "blank"]) == (0, 1)
    messages = retained_messages(web.service, "shop", "ha")
    sensors = {c["name"]: c for name, text in messages.items() if name.startswith("ha/") for c in [json.loads(text)]}
    for name in ("blue door in today", "in today"):
        assert {"topic": "shop/cameras/blue/status"} in sensors[name]["availability"]
    assert messages["shop/cameras/blue/status"] == "offline" and "blank" in messages["shop/cameras/blue/quality"]


def test_s2_a_turned_camera_stays_marked_after_a_restart_until_it_is_accepted(tmp_path):
    def camera():
        return web.get("/health")["cameras"][0]

    clip = write_video(tmp_path / "a.mp4", [room()] * 10)
    with serving(write_site(tmp_path, clip)) as web:
        wait_for(lambda: camera()["frames"] > 25)
    write_video(clip, [np.roll(room(), 200, axis=1)] * 10)
    with serving(write_site(tmp_path, clip)) as web:
        wait_for(lambda: camera()["reason"] == "moved")
        assert web.ask("/api/cameras/front/accept-view", "POST")[0] == 204
        wait_for(lambda: camera()["quality"] == "good")


LINES = st.lists(st.booleans(), min_size=2, max_size=2).map(
    lambda doors: [DOOR | {"entrance": doors[0]}, BACK | {"entrance": doors[1]}]
)
DEEDS = st.one_of(
    st.tuples(st.just("walk"), st.lists(st.sampled_from(["in", "in", "out"]), min_size=1, max_size=4)),
    st.tuples(st.just("watch"), st.tuples(st.sampled_from([20, 500, 2000]), st.sampled_from([GOOD, BLIND, STRAINED]))),
    st.tuples(st.just("away"), st.sampled_from([30, 1000])),
    st.tuples(st.just("edit"), LINES),
    st.tuples(st.just("restart"), st.none()),
)


def lived_through(folder, deeds):
    """The shop after its day, and how many came in by an entrance."""
    shapes = {"lines": [DOOR, BACK | {"entrance": False}], "zones": [TILL]}
    shop, entered = Shop(folder, front=("a", shapes), rear=("b", {"lines": [DOOR]})), 0
    for deed, detail in [*deeds, ("walk", ["in"])]:
        for direction in detail if deed == "walk" else ():
            shop.watch(10)
            shop.record("front", "till", dwell=7)
            for name, camera in shop.cameras.items():
                for line in camera.shapes.lines:
                    shop.record(name, line.name, direction)
                    entered += line.entrance and direction == "in"
            shop.watch(5)
        if deed == "watch":
            shop.watch(detail[0], ["front"], detail[1])
        shop.time += detail if deed == "away" else 0
        if deed == "edit":
            shop.edit("front", lines=detail, zones=[TILL])
        if deed == "restart":
            shop.start()
    shop.close()
    return shop, entered


@settings(max_examples=15)
@given(st.lists(DEEDS, min_size=4, max_size=14))
def test_g4_the_page_the_downloads_the_report_the_metrics_and_the_sql_view_agree(door_clip, deeds):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        shop, entered = lived_through(folder, deeds)
        began = time.monotonic()
        patch.setattr(time, "time", lambda: TEN + 13 * HOUR + time.monotonic() - began)
        cameras = [{"name": n, "source": str(door_clip), "counting": s} for n, (_, s) in shop.listed.items()]
        service = Service(write_site(Path(folder), door_clip, cameras=cameras, timezone="UTC"), detector=BlobDetector())
        with closing(service.recorder), running(build_api(service, None)) as url:
            web = Web(service, url)
            today, metrics, page = web.get("/api/today"), metrics_of(web), web.get("/api/overview")["html"]
            downloads = [
                list(csv.DictReader(web.ask(f"/api/counts.csv?rows={rows}&by={by}")[1].decode().splitlines()))
                for rows in ("site", "doors")
                for by in ("15min", "hour", "day")
            ]
            pages = page, web.ask("/api/report.html")[1].decode()
            reported = mot.report(shop.path, by="day").to_arrow().to_pylist()[0]
        with closing(sqlite3.connect(shop.path)) as connection:
            both = "counts JOIN coverage USING (camera_id, start)"
            assert not connection.execute(
                f"SELECT 1 FROM {both} WHERE abs(counts.coverage - coverage.coverage) > 1e-9"
            ).fetchall()
            (by_sql,) = connection.execute("SELECT sum(ins) FROM counts WHERE entrance").fetchone()
            (seconds,) = connection.execute(
                "SELECT avg(s) FROM (SELECT 900 * sum(coverage) s FROM coverage GROUP BY camera)"
            ).fetchone()
    totals_shown = {int(re.search(r'class="total">(\d+)', html)[1]) for html in pages}
    sums = {sum(int(row["in"] or 0) for row in rows) for rows in downloads}
    assert totals_shown | sums | {today["site"]["in"], reported["in"], by_sql} == {entered}
    for key in ("coverage", "doubtful"):
        shares = float(downloads[2][0][key]), metrics[f"mot_{key}", "", "", "site"], reported[key]
        assert shares == pytest.approx([today["site"][key]] * 3, rel=1e-3, abs=1e-6)
    assert downloads[2][0]["reasons"].split() == today["site"]["reasons"] == reported["reasons"]
    for name, camera in today["cameras"].items():
        for line, row in camera["lines"].items():
            assert metrics["mot_crossings_total", name, "in", line] == row["in"]
    doors = [camera["lines"]["door"]["coverage"] for camera in today["cameras"].values()]
    assert np.mean(doors) * (23 * HOUR - 5) == pytest.approx(seconds, rel=1e-3)
