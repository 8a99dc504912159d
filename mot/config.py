"""Every setting, with its default and its limits. Times are in seconds and distances in box sizes."""

from difflib import get_close_matches
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

Share = Annotated[float, Field(ge=0, le=1)]
Positive = Annotated[float, Field(gt=0, le=1e6)]
NonNegative = Annotated[float, Field(ge=0, le=1e6)]
Name = Annotated[str, Field(min_length=1)]


class Section(BaseModel):
    """A group of settings. Keys may be written in any letter case, with hyphens or underscores."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, str_strip_whitespace=True, hide_input_in_errors=True)

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, values: Any) -> Any:
        if values is None:
            return {}
        if isinstance(values, str) and "name" in cls.model_fields:
            return {"name": values}
        if not isinstance(values, dict):
            return values
        tidy: dict[str, Any] = {}
        for written, value in values.items():
            key = str(written).strip().lower().replace("-", "_")
            if key not in cls.model_fields:
                raise ValueError(f"unknown key '{written}'; {_suggestion(key, cls)}")
            if key in tidy:
                raise ValueError(f"the key '{key}' is given twice")
            tidy[key] = value
        return tidy


def setting_paths(section: type[Section]) -> list[str]:
    """The dotted name of each setting in a section, at any depth."""
    paths = []
    for key, field in section.model_fields.items():
        inner: Any = field.annotation
        nested = isinstance(inner, type) and issubclass(inner, Section)
        paths += [f"{key}.{path}" for path in setting_paths(inner)] if nested else [key]
    return paths


def _suggestion(key: str, section: type[Section]) -> str:
    everywhere = setting_paths(Settings)
    spellings = {path.replace(".", "_"): path for path in everywhere}
    spellings |= {path.rsplit(".")[-1]: path for path in reversed(everywhere)}
    spellings |= {name: name for name in section.model_fields}
    if close := get_close_matches(key, list(spellings), n=1, cutoff=0.7):
        return f"did you mean '{spellings[close[0]]}'?"
    return f"the keys here are {', '.join(section.model_fields)}"


class SourceSettings(Section):
    stream: Annotated[int, Field(ge=0)] | Name = Field(default=0, repr=False)
    fps: Annotated[float, Field(ge=0.001, le=1000)] | None = None


class DetectorSettings(Section):
    name: Name | None = None
    classes: Annotated[tuple[str, ...], Field(min_length=1)] | None = None
    size: Annotated[int, Field(ge=64, le=4096)] | None = None
    min_score: Annotated[float, Field(ge=0.001, le=1)] = 0.1
    nms_iou: Share = 0.6
    every: Annotated[int, Field(ge=1, le=10_000)] | None = None
    interval: NonNegative = 0.16

    @field_validator("classes", mode="before")
    @classmethod
    def _split_classes(cls, value: Any) -> Any:
        if isinstance(value, str | int):
            value = str(value).replace(";", ",").split(",")
        if isinstance(value, list | tuple):
            return [str(item) if isinstance(item, int) else item for item in value if item not in ("", " ")]
        return value


class FollowerSettings(Section):
    name: Name = "siamfc"
    interval: NonNegative = 0.06
    min_score: Share = 0.5
    max_cover: Share = 0.3
    position_noise: Positive = 0.02
    size_noise: Positive = 0.2


class EmbedderSettings(Section):
    name: Name = "siamese"
    weight: NonNegative = 1.3
    same: Share = 0.5
    different: Share = 0.25
    memory: Share = 0.85
    max_cover: Share = 0.3


class MotionSettings(Section):
    position_noise: Positive = 0.03
    size_noise: Positive = 0.04
    acceleration: Positive = 0.5
    size_acceleration: Positive = 0.1
    initial_speed: Positive = 0.8


class TrackerSettings(Section):
    confident_score: Share = 0.4
    start_score: Share = 0.55
    min_iou: Share = 0.2
    weak_min_iou: Share = 0.4
    gate: Positive = 4.0
    lost_seconds: Positive = 4.0
    linger_seconds: NonNegative = 0.2


class Settings(Section):
    version: Literal[1] = 1
    device: Annotated[str, Field(pattern=r"^(auto|cpu|mps|cuda(:\d+)?)$")] = "auto"
    source: SourceSettings = SourceSettings()
    detector: DetectorSettings = DetectorSettings()
    follower: FollowerSettings = FollowerSettings()
    embedder: EmbedderSettings = EmbedderSettings()
    motion: MotionSettings = MotionSettings()
    tracker: TrackerSettings = TrackerSettings()

    @field_validator("device", mode="before")
    @classmethod
    def _lower_case(cls, value: Any) -> Any:
        return value.strip().lower() if isinstance(value, str) else value
