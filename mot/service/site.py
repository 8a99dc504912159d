"""site.yaml: the cameras, the time zone and the outputs."""

import os
import re
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote

from pydantic import AfterValidator, ConfigDict, Field, field_validator

from mot.config.counting import CountingSettings, Named, check_names
from mot.config.loading import load_settings, preset_names, read_yaml, validate
from mot.config.sections import Name, Section, version_of
from mot.config.settings import PrivacySettings, Settings
from mot.core.versions import SITE_FILE
from mot.errors import SettingsError
from mot.reporting.history import DEFAULT_NAME
from mot.video.sources import is_url

MAX_CAMERAS = 64
_VARIABLE = re.compile(r"\$\{([A-Za-z_]\w*)\}")
Port = Annotated[int, Field(ge=1, le=65535)]
Layers = Annotated[list[Any] | dict[Any, Any] | str, Field(repr=False)]


class CameraEntry(Named):
    source: Annotated[Name, Field(repr=False)]
    config: Layers = []  # noqa: RUF012
    counting: CountingSettings = CountingSettings()


class WebSettings(Section):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    host: Name = "127.0.0.1"
    port: Port = 8080
    token: str | None = Field(default=None, repr=False)


class MqttSettings(Section):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    host: Name
    port: Port | None = None
    username: str | None = None
    password: str | None = Field(default=None, repr=False)
    tls: bool = False
    ca: Name | None = None
    topic: Name | None = None
    discovery: Name | None = "homeassistant"

    @field_validator("topic", "discovery")
    @classmethod
    def _check_topic(cls, topic: str | None) -> str | None:
        if topic and re.search(r"[+#\x00-\x1f]", topic):
            raise ValueError("a topic may not hold + or #")
        return topic and topic.rstrip("/")


class Site(Section):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    version: Annotated[int, version_of(SITE_FILE)] = SITE_FILE.version
    name: Name = DEFAULT_NAME
    timezone: Name | None = None
    day_starts: Annotated[int, Field(ge=0, le=23)] = 0
    store: Name | None = None
    keep_events_days: Annotated[float, Field(ge=2, le=36_500)] | None = None
    privacy: PrivacySettings = PrivacySettings()
    config: Layers = []  # noqa: RUF012
    cameras: Annotated[
        tuple[CameraEntry, ...], Field(min_length=1, max_length=MAX_CAMERAS), AfterValidator(check_names)
    ]
    web: WebSettings = WebSettings()
    mqtt: MqttSettings | None = None


class SiteFile:
    """Paths in the file are relative to it. Variables are filled in only by those who need the secret."""

    def __init__(self, path: Path) -> None:
        self.path = path.expanduser()
        if not self.path.is_file():
            raise SettingsError(f"the site file '{path}' does not exist")
        self.site = validate(Site, read_yaml(self.path), str(path))
        self.store = self.beside(self.site.store) if self.site.store else self.path.with_suffix(".db")

    def source_of(self, camera: CameraEntry) -> str | Path:
        source = from_environment(camera.source, f"the camera '{camera.name}'") or ""
        if is_url(source) or source.isdecimal():
            return source
        if not self.beside(source).exists():  # it is not shown, as it may be a mistyped URL with a password
            raise SettingsError(
                f"the source of the camera '{camera.name}' is neither a URL, such as rtsp://host/path, "
                f"nor a file; paths are relative to {self.path.resolve().parent}"
            )
        return self.beside(source)

    def settings_of(self, camera: CameraEntry) -> Settings:
        """The entrance preset, then the site's `config`, the camera's, and the camera's `counting`."""
        layers = [item for given in (self.site.config, camera.config) for item in _as_list(given)]
        if not all(isinstance(item, str | dict) for item in layers):
            raise SettingsError(f"{self.path}: each config must be a preset, a file or a group of settings")
        named = [self.beside(i) if isinstance(i, str) and i.lower() not in preset_names() else i for i in layers]
        settings = load_settings(
            "entrance",
            {"privacy": self.site.privacy.model_dump()},
            named,
            {"counting": camera.counting.model_dump(exclude_unset=True)},
        )
        if settings.refine.enabled:
            raise SettingsError(f"{self.path}: refining needs a whole recording, and cameras are live")
        return settings

    def beside(self, name: str) -> Path:
        return self.path.parent / Path(name).expanduser()


def from_environment(text: str | None, owner: str) -> str | None:
    """Fills in each ${NAME}. Inside a URL the value is percent-encoded, so a password may hold any character."""

    def value(match: re.Match[str]) -> str:
        if not os.environ.get(match[1]):
            raise SettingsError(f"{owner} needs the environment variable {match[1]}, which is not set")
        return quote(os.environ[match[1]], safe=":") if is_url(match.string) else os.environ[match[1]]

    return text and _VARIABLE.sub(value, text)


def _as_list(given: Any) -> list[Any]:
    return given if isinstance(given, list) else [given]
