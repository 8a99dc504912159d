"""The version of every stored format, and the one way to check and migrate it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from mot.errors import ModelError, MotError, SettingsError, SourceError

Content = TypeVar("Content")


@dataclass(frozen=True)
class Format:
    version: int  # the one that is written
    error: type[MotError] = SourceError

    def check(self, found: object, origin: object) -> int:
        """The version that `origin` states, if this release can read it."""
        if not isinstance(found, int | float) or not found >= 1 or found % 1:
            raise self.error(f"{origin} has the format version {found!r}, which does not exist")
        if found > self.version:
            raise self.error(f"{origin} was written by a newer version of mot")
        return int(found)

    def migrate(
        self, content: Content, found: object, origin: object, steps: Mapping[int, Callable[[Content], Content]]
    ) -> Content:
        """The content in the present version. `steps[n]` turns version n into n + 1."""
        for version in range(self.check(found, origin), self.version):
            content = steps[version](content)
        return content


BATCH_STATUSES = Format(1)
EVENTS = Format(1)
FOLLOWED_BOXES = Format(1)
LESSON_NOTES = Format(1)
PICTURE_STATE = Format(1)
PROFILE = Format(1)
REPORT = Format(1)
SETTINGS = Format(1, SettingsError)
SITE_FILE = Format(1, SettingsError)
STATE = Format(3)
STORE = Format(3)
SUMMARY = Format(1)
TABLE = Format(1)
WEIGHTS = Format(1, ModelError)
