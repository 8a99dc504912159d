"""A site at work: its cameras, sharing their models and one store."""

import threading
import time
from collections import Counter
from contextlib import ExitStack
from datetime import date
from pathlib import Path
from typing import Any, Self

from mot.config.counting import Shapes
from mot.config.loading import Config, load_settings
from mot.detection import Detector
from mot.pipeline.models import load_models, models_key
from mot.reporting.periods import Length, day_at, span_of_days, time_zone
from mot.reporting.report import ReportRow, build_report
from mot.reporting.tables import as_record
from mot.service import store
from mot.service.camera import CameraWorker
from mot.service.history import place_name, stored_recordings
from mot.service.recorder import Recorder
from mot.service.site import SiteFile

_FRESH_SECONDS = 5.0


class Service:
    """The cameras run inside a `with` block. `store_path` and `config` replace the site file's, for a trial."""

    def __init__(
        self, file: SiteFile, store_path: Path | None = None, config: Config = None, detector: Detector | None = None
    ) -> None:
        self.site, self.zone = file.site, time_zone(file.site.timezone)
        sources = {camera.name: file.source_of(camera) for camera in self.site.cameras}
        settings = {camera.name: load_settings(file.settings_of(camera), config) for camera in self.site.cameras}
        self.recorder = Recorder(store_path or file.store)
        with ExitStack() as undo:
            undo.callback(self.recorder.close)
            keys = Counter(map(models_key, settings.values()))
            examples = {models_key(each): each for each in settings.values()}
            models = {key: load_models(examples[key], detector, cameras=count) for key, count in keys.items()}
            shapes = self.recorder.register({name: each.counting for name, each in settings.items()})
            self.recorder.set_fact("timezone", self.site.timezone or "")
            self.recorder.set_fact("day_starts", self.site.day_starts)
            undo.pop_all()
        self.cameras = {
            name: CameraWorker(name, sources[name], each, models[models_key(each)], shapes[name], self.recorder)
            for name, each in settings.items()
        }
        self._today: tuple[object, dict[str, Any]] = None, {}
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        for camera in self.cameras.values():
            camera.start()
        return self

    def __exit__(self, *_: object) -> None:
        for camera in self.cameras.values():
            camera.stop()
        for camera in self.cameras.values():
            camera.join()
        self.recorder.close()

    def set_shapes(self, camera: str, shapes: Shapes) -> None:
        with self._lock:
            self.recorder.save_shapes(camera, shapes)
            self.cameras[camera].shapes, self._today = shapes, (None, {})

    def current_day(self) -> date:
        return day_at(time.time(), self.zone, self.site.day_starts)

    def report(self, length: Length, first: date, last: date) -> list[ReportRow]:
        span = span_of_days(first, last, self.zone, self.site.day_starts)
        with store.reading(self.recorder.path) as connection:
            recordings = stored_recordings(connection, *span)
        return build_report(recordings, length, self.zone, self.site.day_starts, span)

    def today(self) -> dict[str, Any]:
        """The committed figures of the site, and of each camera's lines and zones."""
        with self._lock:
            day = self.current_day()
            key = day, self.recorder.committed_events, time.monotonic() // _FRESH_SECONDS
            if key != self._today[0]:
                rows = {(row.scope, row.name): as_record(row) for row in self.report(Length.DAY, day, day)}
                cameras = {name: self._figures_of(name, rows) for name in self.cameras}
                self._today = key, {"day": day.isoformat(), "site": rows.get(("site", "site")), "cameras": cameras}
            return self._today[1]

    def _figures_of(self, camera: str, rows: dict[tuple[str, str], dict[str, Any]]) -> dict[str, Any]:
        worker = self.cameras[camera]
        present = worker.occupancy
        return {
            "lines": {line.name: rows["line", place_name(camera, line.name)] for line in worker.shapes.lines},
            "zones": {
                zone.name: rows["zone", place_name(camera, zone.name)] | {"occupancy": present.get(zone.name)}
                for zone in worker.shapes.zones
            },
        }
