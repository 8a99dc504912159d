"""Options that several commands share."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from mot.errors import SettingsError

if TYPE_CHECKING:
    from mot.config.loading import Config
    from mot.config.settings import Settings

FOLLOWERS = "siamfc, siamfc-alexnet, goturn, mdnet, kcf, flow, meanshift, or a weights file"
ConfigOption = Annotated[
    list[str] | None, typer.Option(metavar="PRESET_OR_FILE", help="A preset or YAML file. Repeatable; later ones win.")
]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Any setting, as tracker.lost_seconds=2. Repeatable."),
]
DetectorOption = Annotated[
    str | None, typer.Option(help="An ultralytics model, its ONNX or OpenVINO export, or hf:NAME. Default: yolo11n.pt.")
]
LineOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="X1,Y1,X2,Y2",
        help="A counting line, in fractions of the frame. Drawn from left to right, 'in' is downward. Repeatable.",
    ),
]
ClassesOption = Annotated[str | None, typer.Option(help="Such as person,car, or all. Default: person.")]
DeviceOption = Annotated[str | None, typer.Option(help="auto, cpu, cuda, cuda:N or mps.")]
FpsOption = Annotated[float | None, typer.Option(help="The frame rate, where the source has none or a wrong one.")]
ShowOption = Annotated[bool, typer.Option("--show", help="Watch in a window; q ends the run.")]
EventsOption = Annotated[Path | None, typer.Option(help="A .csv for the line crossings.")]
VisitsOption = Annotated[Path | None, typer.Option(help="A .csv for the zone visits.")]
FrameSizeOption = Annotated[str | None, typer.Option(metavar="WxH", help="The frame's size, where there is no video.")]


class Smoother(StrEnum):
    LSTM = "lstm"
    RTS = "rts"


SmoothOption = Annotated[
    Smoother | None,
    typer.Option(case_sensitive=False, help="lstm alone is causal, and works live. rts refines the whole recording."),
]
RefineOption = Annotated[bool, typer.Option("--refine", help="Join, fill and smooth the tracks, once all are known.")]


def smoothing(smooth: Smoother | None, refine: bool) -> dict[str, Any]:
    """`--smooth` and `--refine` as settings."""
    if refine or smooth == Smoother.RTS:
        return {"refine": given(enabled=True, smoother=smooth)}
    return {"smoother": {"causal": True}} if smooth else {}


def given(**values: Any) -> dict[str, Any]:
    """The options that the user set, as a section of settings."""
    return {key: value for key, value in values.items() if value is not None}


def local_files(names: Sequence[str | Path | None]) -> list[Path]:
    return [Path(name).expanduser() for name in names if name]


NamesOption = Annotated[
    str | None,
    typer.Option(help="How a recorder that is not known names its files, as '{camera}/%d.%m.%Y_%H-%M-%S*'."),
]


def settings_with_lines(
    lines: Sequence[str] | None, *configs: "Config", assigned: Sequence[str] | None = None
) -> "Settings":
    """The layered settings, with the lines of `--line` added to those of the files."""
    from mot.config.loading import assignments, load_settings

    settings = load_settings(*configs, assignments(assigned or ()))
    if not lines:
        return settings
    added = [_line(f"line{number}", text) for number, text in enumerate(lines, start=1)]
    return load_settings(settings, {"counting": {"lines": [*settings.counting.lines, *added]}})


def positions(begin: str | None, end: str | None) -> dict[str, float]:
    """`--from` and `--to` as settings of the source."""
    from mot.evaluation.tally_sheet import parse_position

    try:
        return {key: parse_position(text) for key, text in given(begin=begin, end=end).items()}
    except ValueError as error:
        raise SettingsError(f"write '{error}' for --from or --to as 75.5, 1:15 or 0:01:15") from None


def _line(name: str, text: str) -> dict[str, Any]:
    try:
        x1, y1, x2, y2 = map(float, text.strip("[]() ").replace(",", " ").split())
    except ValueError:
        raise SettingsError(f"--line '{text}' must be four fractions, such as 0.2,0.6,0.8,0.6") from None
    beside = (x1 + x2) / 2 - (y2 - y1), (y1 + y2) / 2 + (x2 - x1)
    return {"name": name, "start": (x1, y1), "end": (x2, y2), "inside": [min(max(value, 0), 1) for value in beside]}


def check_event_files(settings: "Settings", events: Path | None, visits: Path | None) -> None:
    from mot.core.files import check_ending

    if events and not settings.counting.lines:
        raise SettingsError("--events needs a line to count; give --line, or a --config with counting.lines")
    if visits and not settings.counting.zones:
        raise SettingsError("--visits needs a zone; give a --config with counting.zones")
    for path in local_files([events, visits]):
        check_ending(path, [".csv"])
