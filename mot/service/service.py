"""A site at work: its cameras, sharing their models and one store."""

import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import date
from pathlib import Path
from typing import Any, Self

from mot.config.counting import Shapes
from mot.config.loading import Config, load_settings
from mot.detection import Detector
from mot.errors import MotError
from mot.pipeline.models import load_models, models_key
from mot.reporting.periods import Length, time_zone
from mot.reporting.report import Report, ReportRow
from mot.reporting.tables import as_record
from mot.service import layouts, registry
from mot.service.calendars import calendar_from_now, facts_of
from mot.service.camera import CameraWorker
from mot.service.history import StoredHistory, place_name
from mot.service.identities import merged, with_ids
from mot.service.recorder import Recorder
from mot.service.site import SiteFile
from mot.service.turns import Turns
from mot.video.live import State

_FRESH_SECONDS = 5.0


class ConflictError(MotError):
    """Someone else saved first. `proposal` holds both edits, and is to be saved over the layout `present`."""

    def __init__(self, proposal: Shapes, present: str) -> None:
        super().__init__("someone else has changed this camera's shapes since you loaded them")
        self.proposal, self.present = proposal, present


class Service:
    """The cameras run inside a `with` block. `store_path` and `config` replace the site file's, for a trial."""

    def __init__(
        self, file: SiteFile, store_path: Path | None = None, config: Config = None, detector: Detector | None = None
    ) -> None:
        self.site, self.file = (site := file.site), file
        zone = time_zone(site.timezone)
        sources = {camera.name: file.source_of(camera) for camera in site.cameras}
        settings = {camera.name: load_settings(file.settings_of(camera), config) for camera in site.cameras}
        self.recorder = Recorder(store_path or file.store, site.keep_events_days)
        with ExitStack() as undo:
            undo.callback(self.recorder.close)
            keys = Counter(map(models_key, settings.values()))
            examples = {models_key(each): each for each in settings.values()}
            models = {
                key: load_models(examples[key], detector, cameras=count, counting=True) for key, count in keys.items()
            }
            with self.recorder.reading() as connection:
                self.calendar = calendar_from_now(connection, zone, site.day_starts, self.recorder.clock.now())
            for key, value in ({"name": site.name, "timezone": site.timezone or ""} | facts_of(self.calendar)).items():
                self.recorder.set_fact(key, value)
            listed = {c.name: registry.Listed(c.source, settings[c.name].counting, c.id) for c in site.cameras}
            registered = self.recorder.register(listed)
            undo.pop_all()
        turns = Turns()
        self.cameras = {
            name: CameraWorker(
                name, registered[name], sources[name], each, models[models_key(each)], self.recorder, turns
            )
            for name, each in settings.items()
        }
        self._today: tuple[object, dict[tuple[str, str], dict[str, Any]]] = None, {}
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

    def set_shapes(self, name: str, shapes: Shapes, edited_from: str | None = None) -> Shapes:
        """Returns them with their ids. `edited_from` is the layout that the editor began with."""
        with self._lock:
            camera = self.cameras[name]
            with self.recorder.reading() as connection:
                base = (layouts.shapes_of(connection, edited_from) or Shapes()) if edited_from else camera.shapes
                shapes = with_ids(shapes, [base], registry.labels_of(layouts.labels(connection), camera.id))
            present = layouts.layout_id(camera.shapes)
            if edited_from not in (None, present):
                raise ConflictError(merged(base, shapes, camera.shapes), present)
            if layouts.layout_id(shapes) != present:
                self.recorder.save_shapes(camera.id, shapes)
                camera.shapes, self._today = shapes, (None, {})
            return shapes

    def current_day(self) -> date:
        return self.calendar.day_at(self.recorder.clock.now())

    @contextmanager
    def history(self) -> Iterator[StoredHistory]:
        with self.recorder.reading() as connection:
            history = StoredHistory(connection, now=self.recorder.clock.now())
            history.name, history.calendar = self.site.name, self.calendar
            yield history

    def today(self) -> dict[str, Any]:
        """The committed figures of the site, and of each camera's lines and zones."""
        with self._lock:
            day = self.current_day()
            key = day, self.recorder.commits, time.monotonic() // _FRESH_SECONDS
            if key != self._today[0] and not self.recorder.store_is_away:
                with self.history() as history:
                    rows = {(row.scope, row.name): as_record(row) for row in Report(history, Length.DAY, day, day)}
                self._today = key, rows
            rows = self._today[1]
            cameras = {name: self._figures_of(name, rows, day) for name in self.cameras}
            return {"day": day.isoformat(), "site": rows.get(("site", "site")), "cameras": cameras}

    def _figures_of(self, camera: str, rows: dict[tuple[str, str], dict[str, Any]], day: date) -> dict[str, Any]:
        worker, start = self.cameras[camera], self.calendar.local(self.calendar.begins(day))

        def row(scope: str, place: str) -> dict[str, Any]:
            name = place_name(camera, place)
            return rows.get((scope, name)) or as_record(ReportRow(start, scope, name, None))

        unknown = {"occupancy": None} if worker.shapes.zones and worker.health().state != State.ONLINE else {}
        return {
            "lines": {line.name: row("line", line.name) for line in worker.shapes.lines},
            "zones": {zone.name: row("zone", zone.name) | unknown for zone in worker.shapes.zones},
        }
