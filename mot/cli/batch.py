"""mot batch"""

from collections import Counter
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mot.cli.console import say, with_progress
from mot.cli.options import (
    ClassesOption,
    ConfigOption,
    DetectorOption,
    DeviceOption,
    LineOption,
    NamesOption,
    RefineOption,
    SetOption,
    SmoothOption,
    given,
    settings_with_lines,
    smoothing,
)
from mot.errors import SettingsError, SourceError, first_line

if TYPE_CHECKING:
    from mot.batching.plan import Plan

_PROBLEMS_SHOWN = 20


class Engine(StrEnum):
    LOCAL = "local"
    RAY = "ray"


def batch(
    clips: Annotated[list[str], typer.Argument(help="Folders, globs or clips, or a .txt with a path on each line.")],
    output_dir: Annotated[Path, typer.Option(help="a/x.mp4 gives OUTPUT_DIR/a/x.mp4.parquet.")],
    config: ConfigOption = None,
    assigned: SetOption = None,
    detector: DetectorOption = None,
    detect_every: Annotated[int | None, typer.Option(min=1, help="Run the detector on every Nth frame.")] = None,
    classes: ClassesOption = None,
    line: LineOption = None,
    camera: Annotated[
        list[str] | None, typer.Option(help="One camera's own lines, as ch2=back-door.yaml. Repeatable.")
    ] = None,
    names: NamesOption = None,
    timezone: Annotated[str | None, typer.Option(help="That of the files' names. Default: this machine's.")] = None,
    device: DeviceOption = None,
    smooth: SmoothOption = None,
    refine: RefineOption = False,
    workers: Annotated[int | None, typer.Option(min=1, help="By default one for each core; up to 8 locally.")] = None,
    engine: Annotated[Engine, typer.Option(case_sensitive=False, help="Where the workers run.")] = Engine.LOCAL,
    address: Annotated[str | None, typer.Option(help="The Ray cluster, as HOST:PORT, ray://HOST:PORT or auto.")] = None,
) -> None:
    """Track many clips into Parquet tables. A rerun skips those that are done."""
    from mot.batching import batch as batching
    from mot.batching.folder import STATUS_FILE

    options = {"detector": given(name=detector, every=detect_every, classes=classes), **given(device=device)}
    result = batching.batch(
        [clip for word in clips for clip in (_listed(Path(word)) if word.lower().endswith(".txt") else [word])],
        output_dir,
        settings_with_lines(
            line, config, options, {"source": given(names=names)}, smoothing(smooth, refine), assigned=assigned
        ),
        workers=workers,
        engine="ray" if engine == Engine.RAY else "local",
        address=address,
        cameras=dict(map(_camera_and_file, camera or ())),
        timezone=timezone,
        announce=_announce,
        progress=lambda outcomes, total: with_progress(outcomes, "Clips", total, least_logged=20),
    )
    for outcome in [outcome for outcome in result.outcomes if outcome.status != "ok"][:_PROBLEMS_SHOWN]:
        say(f"{outcome.source}: {outcome.status}: {outcome.reason}")
    warned = [outcome for outcome in result.outcomes if outcome.warnings]
    for outcome in warned[:_PROBLEMS_SHOWN]:
        say(f"{outcome.source}: {outcome.warnings}")
    if others := result.passed_over:
        listed = ", ".join(path.name for path in others[:_PROBLEMS_SHOWN]) + ", ..." * (len(others) > _PROBLEMS_SHOWN)
        say(f"Passed over {len(others)} that {'holds' if len(others) == 1 else 'hold'} no video: {listed}")
    counts, skipped = Counter(o.status for o in result.outcomes), sum(o.skipped for o in result.outcomes)
    say(
        f"{counts['ok']} ok ({skipped} done before), {counts['partial']} partial, {counts['failed']} failed. "
        + f"The counts of {len(warned)} may be wrong. " * bool(warned)
        + f"See {output_dir / STATUS_FILE}"
    )
    raise typer.Exit(0 if result.ok else 1)


def _announce(plan: "Plan") -> None:
    for camera in plan.cameras:
        count, own = len(camera.recordings), ", with its own lines" * (camera.name in plan.shapes)
        span = f"from {camera.first:%Y-%m-%d %H:%M:%S} to {camera.last:%Y-%m-%d %H:%M:%S}"
        say(f"Camera {camera.name or '(unnamed)'}: {count} recording{'s' * (count > 1)} {span}{own}")
    if plan.repeats:
        say(f"Passing over {len(plan.repeats)} copies or second streams of these, such as {min(plan.repeats)}.")
    if plan.undated:
        why = next(iter(plan.unclear.values()), "if their names hold a time, say how with --names")
        alone = f"{len(plan.undated)} with no time in their names, such as {plan.undated[0]}, are each tracked alone"
        say(f"{alone}; {why}.")


def _camera_and_file(text: str) -> tuple[str, str]:
    name, _, file = text.partition("=")
    if not (name and file):
        raise SettingsError(f"write --camera '{text}' as a camera's name and its file, such as ch2=back-door.yaml")
    return name, file.strip()


def _listed(listing: Path) -> list[Path]:
    """Relative paths start from the list's own folder."""
    try:
        lines = [line.strip().strip('"') for line in listing.expanduser().read_text("utf-8-sig").splitlines()]
    except (OSError, UnicodeDecodeError) as error:
        raise SourceError(f"cannot read the list {listing} as UTF-8 text: {first_line(error)}") from error
    return [listing.parent / Path(line).expanduser() for line in lines if line and not line.startswith("#")]
