"""The Prometheus metrics."""

from collections.abc import Iterator, Sequence
from typing import Any

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from mot.core.quality import Grade, Reason
from mot.service.camera import CameraHealth
from mot.service.service import Service
from mot.video.live import State

_CAMERA_COUNTERS = {
    "frames": "Frames tracked",
    "detections": "Runs of the detector",
    "postponed_detections": "Runs of the detector that were put off to keep up",
    "dropped_frames": "Frames dropped to keep up",
    "reconnects": "Returns of the camera",
}


class SiteMetrics(Collector):
    def __init__(self, service: Service) -> None:
        self._service = service

    def collect(self) -> Iterator[Metric]:
        cameras = [camera.health() for camera in self._service.cameras.values()]
        today, recorder = self._service.today(), self._service.recorder
        for key, meaning in _CAMERA_COUNTERS.items():
            counter = CounterMetricFamily(f"mot_{key}", meaning, labels=["camera"])
            for camera in cameras:
                counter.add_metric([camera.name], getattr(camera, key))
            yield counter
        up = GaugeMetricFamily(
            "mot_camera_up", "1 while pictures arrive in which people can be counted", labels=["camera"]
        )
        lag = GaugeMetricFamily("mot_lag_seconds", "The worst lag of the last 10 s", labels=["camera"])
        crossings = CounterMetricFamily("mot_crossings", "Resets each day", labels=["camera", "line", "direction"])
        zones = GaugeMetricFamily("mot_zone_occupancy", "Targets in the zone", labels=["camera", "zone"])
        for camera in cameras:
            up.add_metric([camera.name], camera.state == State.ONLINE)
            lag.add_metric([camera.name], camera.lag)
            for name, line in today["cameras"][camera.name]["lines"].items():
                for direction in ("in", "out") if line["in"] is not None else ():
                    crossings.add_metric([camera.name, name, direction], line[direction])
            for name, zone in today["cameras"][camera.name]["zones"].items():
                if zone["occupancy"] is not None:
                    zones.add_metric([camera.name, name], zone["occupancy"])
        yield from (up, lag, crossings, zones, *_quality(cameras, today))
        if today["site"] and today["site"]["occupancy"] is not None:
            yield GaugeMetricFamily("mot_occupancy", "People inside the site", today["site"]["occupancy"])
        yield GaugeMetricFamily("mot_store_up", "1 while commits succeed", not recorder.problem)
        yield GaugeMetricFamily("mot_waiting_events", "Events not yet committed", recorder.waiting_events)
        yield CounterMetricFamily("mot_lost_events", "Events that no longer fitted in memory", recorder.lost_events)


def _quality(cameras: Sequence[CameraHealth], today: dict[str, Any]) -> Iterator[Metric]:
    grades = GaugeMetricFamily("mot_camera_quality", "1 for the grade of its counts now", labels=["camera", "grade"])
    reasons = GaugeMetricFamily("mot_camera_problem", "1 for why they are not good", labels=["camera", "reason"])
    for camera in cameras:
        for grade in Grade:
            grades.add_metric([camera.name, grade], camera.quality == grade)
        for reason in Reason:
            reasons.add_metric([camera.name, reason], camera.reason == reason)
    yield from (grades, reasons)
    rows = {("", "site", ""): today["site"] or {}}
    for name, own in today["cameras"].items():
        rows |= {(name, row["scope"], place): row for kind in own.values() for place, row in kind.items()}
    for key, meaning in (("coverage", "watched"), ("doubtful", "watched, but probably with people missed")):
        shares = GaugeMetricFamily(f"mot_{key}", f"The share of today {meaning}", labels=["camera", "scope", "place"])
        for labels, row in rows.items():
            if row.get(key) is not None:
                shares.add_metric(labels, row[key])
        yield shares
