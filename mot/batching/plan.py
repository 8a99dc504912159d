"""What a batch's files are: whose recordings, in which order, and counted against which lines."""

import re
from collections.abc import Iterator, Mapping
from datetime import tzinfo
from pathlib import Path

from mot.batching.cameras import find_cameras
from mot.batching.folder import digest
from mot.batching.jobs import Job
from mot.config.counting import CountingSettings
from mot.config.loading import Config, load_settings
from mot.config.settings import Settings
from mot.errors import SettingsError
from mot.reporting.file_names import compiled


class Plan:
    """`undated` are the files whose names give no time, and `unclear` says why, for those that seem to give one."""

    def __init__(self, files: Mapping[str, Path], settings: Settings, own: Mapping[str, Config], zone: tzinfo) -> None:
        if pattern := settings.source.names:
            compiled(pattern)
        self.cameras, self._slots, self.unclear, self.repeats = find_cameras(files, pattern, zone)
        if pattern and not self._slots:
            raise SettingsError(f"the pattern of names fits no file, such as {next(iter(files))}")
        self._files, self._settings = files, settings
        dated = {*self._slots, *self.repeats}
        self.undated = [name for name in files if name not in dated]
        self.shapes: dict[str | None, CountingSettings] = {}  # by camera, for those that have their own
        for given, config in own.items():
            changed = load_settings(settings, config)
            if changed.model_dump(exclude={"counting"}) != settings.model_dump(exclude={"counting"}):
                raise SettingsError(f"the settings for the camera '{given}' may hold only `counting`")
            self.shapes[self._camera_called(given)] = changed.counting

    def jobs(self, setup: str) -> Iterator[Job]:
        """Returns each camera's in order. `setup` stands for the models, and for the settings but `counting`."""
        source = self._settings.source
        joins = not (self._settings.refine.enabled or source.begin or source.end)
        for name in [*(name for camera in self.cameras for name in camera.recordings), *self.undated]:
            slot = self._slots.get(name)
            shapes = self.shapes.get(slot.camera if slot else None, self._settings.counting)
            made_with = digest(setup, shapes.model_dump_json(), slot and slot.camera)
            chain = made_with if joins and slot and slot.instant else None
            yield Job(
                name, self._files[name], digest(made_with, slot and slot.start.isoformat()), None, slot, chain, shapes
            )

    def _camera_called(self, given: str) -> str | None:
        """Its whole name, or some whole words of it that no other has, in any letter case."""
        names = [camera.name for camera in self.cameras if camera.name]
        words = re.compile(rf"(?<![^\W_]){re.escape(given.strip())}(?![^\W_])", re.I)
        fitting = [name for name in names if words.fullmatch(name)] or list(filter(words.search, names))
        if len(fitting) != 1:
            found = f"the cameras are {', '.join(names)}" if names else "the files' names give no camera"
            raise SettingsError(f"'{given}' names {'several cameras' if fitting else 'no camera'}; {found}")
        return fitting[0]
