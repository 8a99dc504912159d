"""Every setting, with its default and its limits. Times are in seconds and distances in box sizes."""

import re
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from mot.config.counting import CountingSettings
from mot.config.sections import AnyCase, Classes, Name, NonNegative, Positive, Section, Share, version_of
from mot.core.versions import SETTINGS

MAX_PIXEL_ASPECT = 4.0


class SourceSettings(Section):
    stream: Annotated[int, Field(ge=0)] | Name = Field(default=0, repr=False)
    fps: Annotated[float, Field(ge=0.001, le=1000)] | None = None
    size: tuple[Annotated[int, Field(ge=1)], Annotated[int, Field(ge=1)]] | None = None
    start: datetime | None = None
    names: Annotated[str, Field(min_length=1, max_length=500)] | None = None
    begin: Annotated[float, Field(ge=0, le=1e9)] = 0.0
    end: Annotated[float, Field(gt=0)] | None = None
    rotate: Literal[0, 90, 180, 270] | None = None
    pixel_aspect: Annotated[float, Field(ge=1 / MAX_PIXEL_ASPECT, le=MAX_PIXEL_ASPECT)] | None = None
    timeout: Annotated[float, Field(ge=0.1, le=600)] = 5.0
    frozen_seconds: Positive = 120.0

    def resolve(self, source: str | int | Path) -> str | int | Path:
        """The word 'stream' stands for the live source."""
        return self.stream if source == "stream" else source

    @field_validator("stream", "rotate", mode="before")
    @classmethod
    def _read_number(cls, value: Any) -> Any:
        return int(value) if isinstance(value, str) and value.strip().isdecimal() else value

    @field_validator("pixel_aspect", mode="before")
    @classmethod
    def _read_ratio(cls, value: Any) -> Any:
        ratio = re.fullmatch(r"\s*(\d+)\s*[:/]\s*([1-9]\d*)\s*", value) if isinstance(value, str) else None
        return int(ratio[1]) / int(ratio[2]) if ratio else value

    @field_validator("size", mode="before")
    @classmethod
    def _split_size(cls, value: Any) -> Any:
        return value.lower().replace("x", ",").split(",") if isinstance(value, str) else value

    @field_validator("start", mode="before")
    @classmethod
    def _read_start(cls, value: Any) -> Any:
        if value is None or isinstance(value, datetime):
            return value
        try:
            return datetime.fromisoformat(str(value).strip().upper())
        except ValueError:
            raise ValueError(f"write the start '{value}' as 2026-03-01T09:30:00, with an offset if you like") from None


class DetectorSettings(Section):
    name: Name | None = None
    side: Name | None = None
    taught: Name | None = None
    view: Annotated[Literal["auto", "side", "above"], AnyCase] = "auto"
    classes: Classes | None = None
    class_map: tuple[tuple[Name, Name], ...] = ()
    size: Annotated[int, Field(ge=64, le=4096)] | None = None
    max_size: Annotated[int, Field(ge=480, le=1920)] = 1280
    target_pixels: Positive = 80.0
    min_score: Annotated[float, Field(ge=0.001, le=1)] = 0.1
    nms_iou: Share = 0.55
    every: Annotated[int, Field(ge=1, le=10_000)] | None = None
    interval: NonNegative = 0.16
    urgent_interval: NonNegative = 0.06
    idle_interval: NonNegative = 10.0
    max_share: Annotated[float, Field(gt=0, le=1)] = 0.333
    min_rate: NonNegative = 2.3
    counting_rate: NonNegative = 10.0
    precision: Annotated[Literal["auto", "int8", "float", "float32"], AnyCase] = "auto"
    threads: Annotated[int, Field(ge=1, le=1024)] | None = None

    @field_validator("class_map", mode="before")
    @classmethod
    def _as_pairs(cls, value: Any) -> Any:
        return [(str(seen), str(meant)) for seen, meant in value.items()] if isinstance(value, dict) else value


class HeadSettings(Section):
    """From above, these take the place of the detector's and the tracker's keys of the same names."""

    weights: Name | None = None
    size: Annotated[int, Field(ge=64, le=4096)] | None = None
    interval: NonNegative = 0.08
    confident_score: Share = 0.35
    start_score: Share = 0.55
    confirm_credit: NonNegative = 0.5
    min_iou: Share = 0.22
    lost_seconds: Positive = 1.0


class FollowerSettings(Section):
    name: Name = "siamfc"
    interval: NonNegative = 0.06
    min_score: Share = 0.5
    max_cover: Share = 0.65
    position_noise: Positive = 0.02
    size_noise: Positive = 0.25


class EmbedderSettings(Section):
    name: Name = "siamese"
    weight: NonNegative = 2.4
    same: Share = 0.55
    different: Share = 0.25
    memory: Share = 0.9
    max_cover: Share = 0.35
    keep: bool = False


class MotionSettings(Section):
    camera: bool = True
    position_noise: Positive = 0.025
    size_noise: Positive = 0.04
    wobble: NonNegative = 0.05
    size_wobble: NonNegative = 0.07
    acceleration: Positive = 0.25
    size_acceleration: Positive = 0.035
    initial_speed: Positive = 0.8


class TrackerSettings(Section):
    confident_score: Share = 0.35
    start_score: Share = 0.4
    sure_score: Share | None = None
    confirm_credit: NonNegative = 0.0
    min_iou: Share = 0.17
    weak_min_iou: Share = 0.44
    gate: Positive = 4.0
    lost_seconds: Positive = 4.0
    hidden_seconds: NonNegative = 0.6
    adaptive: bool = True


class SmootherSettings(Section):
    causal: bool = False
    weights: Name | None = None


class RefineSettings(Section):
    enabled: bool = False
    smoother: Annotated[Literal["lstm", "rts", "linear"], AnyCase] = "lstm"
    join_seconds: Annotated[float, Field(ge=0, le=60)] = 3.0
    fill_seconds: Annotated[float, Field(ge=0, le=60)] = 3.0
    min_seconds: NonNegative = 0.4


class PrivacySettings(Section):
    blur: bool = False
    pictures: bool = True


class Settings(Section):
    version: Annotated[int, version_of(SETTINGS)] = SETTINGS.version
    device: Annotated[str, Field(pattern=r"^(auto|cpu|mps|cuda(:\d+)?)$"), AnyCase] = "auto"
    counts_only: bool | None = None
    source: SourceSettings = SourceSettings()
    detector: DetectorSettings = DetectorSettings()
    follower: FollowerSettings = FollowerSettings()
    embedder: EmbedderSettings = EmbedderSettings()
    motion: MotionSettings = MotionSettings()
    tracker: TrackerSettings = TrackerSettings()
    heads: HeadSettings = HeadSettings()
    smoother: SmootherSettings = SmootherSettings()
    refine: RefineSettings = RefineSettings()
    counting: CountingSettings = CountingSettings()
    privacy: PrivacySettings = PrivacySettings()
