"""The Prometheus metrics."""

from collections.abc import Iterator

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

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
        up = GaugeMetricFamily("mot_camera_up", "1 while changing pictures arrive", labels=["camera"])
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
        yield from (up, lag, crossings, zones)
        if today["site"] and today["site"]["occupancy"] is not None:
            yield GaugeMetricFamily("mot_occupancy", "People inside the site", today["site"]["occupancy"])
        yield GaugeMetricFamily("mot_store_up", "1 while commits succeed", not recorder.problem)
        yield GaugeMetricFamily("mot_waiting_events", "Events not yet committed", recorder.waiting_events)
        yield CounterMetricFamily("mot_lost_events", "Events that no longer fitted in memory", recorder.lost_events)
