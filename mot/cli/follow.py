"""mot follow"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from mot.cli.console import say, with_progress
from mot.cli.options import (
    FOLLOWERS,
    ConfigOption,
    DeviceOption,
    FpsOption,
    SetOption,
    ShowOption,
    given,
    local_files,
    settings_with_lines,
)
from mot.errors import SettingsError

if TYPE_CHECKING:
    from mot.core.records import Followed

_TOLD_AFTER = 0.25  # seconds; a shorter loss is in the outputs, but not worth a message


def follow(
    source: Annotated[str, typer.Option(help="A video, image folder, URL, camera number, or 'stream'.")],
    box: Annotated[
        list[str] | None, typer.Option(metavar="X,Y,W,H", help="In pixels. Repeatable. Without it, use the mouse.")
    ] = None,
    output: Annotated[list[Path] | None, typer.Option(help="A .txt (x,y,w,h), .csv or .mp4. Repeatable.")] = None,
    follower: Annotated[str | None, typer.Option(help=f"{FOLLOWERS}. Default: siamfc.")] = None,
    frame: Annotated[int, typer.Option(min=0, help="The index, from 0, of the frame that the boxes are on.")] = 0,
    config: ConfigOption = None,
    assigned: SetOption = None,
    fps: FpsOption = None,
    device: DeviceOption = None,
    summary: Annotated[Path | None, typer.Option(help="A .json for the run's figures.")] = None,
    show: ShowOption = False,
) -> None:
    """Follow any object from a box on one frame, with no detector."""
    from mot.cli.driving import run_to_end
    from mot.core.files import check_ending, check_outputs
    from mot.drawing.box_picker import choose_boxes
    from mot.pipeline.follow import follow as start_following
    from mot.pipeline.outputs import FollowOutputs
    from mot.video.window import check_screen

    boxes, outputs, summaries = (
        [_corners(text) for text in box or []],
        local_files(output or []),
        local_files([summary]),
    )
    for paths, endings in ((outputs, FollowOutputs.ENDINGS), (summaries, [".json"])):
        for path in paths:
            check_ending(path, endings)
    if not boxes:
        check_screen("drawing a box", "give --box x,y,w,h")
    if show:
        check_screen()
    written = [*outputs, *summaries]
    check_outputs(written, local_files([source, *(config or [])]))
    layers = settings_with_lines(None, config, {"source": given(fps=fps), **given(device=device)}, assigned=assigned)
    with start_following(source, boxes or choose_boxes, follower, start=frame, config=layers) as run:
        check_outputs(written, run.source_files)
        show = show or not (boxes or outputs)  # someone who drew a box and saves nothing wants to watch
        results = _telling_of_losses(with_progress(run, "Following", run.length))
        run_to_end(FollowOutputs(run, outputs, show), results, next(iter(summaries), None), _tell_of_following)


def _tell_of_following(summary: dict[str, Any], files: str) -> None:
    frames, seconds, name = summary["frames"], summary["seconds"], summary["models"]["follower"]["name"]
    say(f"Followed for {frames} frames with {name}, {seconds:.1f} s ({frames / seconds:.0f} frames/s).\n{files}")


def _telling_of_losses(results: Iterable["Followed"]) -> Iterator["Followed"]:
    lost_at: dict[int, tuple[int, float]] = {}
    told: set[int] = set()
    for result in results:
        yield result
        now = result.frame.index, result.frame.time
        for target, lost in enumerate(result.lost, start=1):
            since = lost_at.setdefault(target, now) if lost else lost_at.pop(target, now)
            if lost and target not in told and now[1] - since[1] >= _TOLD_AFTER:
                told.add(target)
                say(f"Target {target} was lost at frame {since[0]} ({since[1]:.1f} s); searching.")
            elif not lost and target in told:
                told.remove(target)
                say(f"Target {target} was found again at frame {now[0]} ({now[1]:.1f} s).")


def _corners(text: str) -> list[float]:
    try:
        x, y, width, height = map(float, re.split(r"[,;\s]+", text.strip("[]() \t\r\n")))
    except ValueError:
        raise SettingsError(f"--box '{text}' must be left, top, width and height in pixels, as 120,80,40,90") from None
    return [x, y, x + width, y + height]
