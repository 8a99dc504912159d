"""mot follow"""

import json
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from mot.cli.console import say, with_progress
from mot.cli.options import FOLLOWERS, ConfigOption, DeviceOption, FpsOption, ShowOption, given, local_files
from mot.cli.signals import stopping_on_signals
from mot.errors import SettingsError, TruncatedSourceError

if TYPE_CHECKING:
    from mot.solo.outputs import FollowOutputs
    from mot.solo.run import FollowRun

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
    fps: FpsOption = None,
    device: DeviceOption = None,
    summary: Annotated[Path | None, typer.Option(help="A .json for the run's figures.")] = None,
    show: ShowOption = False,
) -> None:
    """Follow any object from a box on one frame, with no detector."""
    from mot.results.paths import check_ending, check_outputs, write_whole
    from mot.solo.outputs import ENDINGS, FollowOutputs
    from mot.solo.run import follow as start_following
    from mot.video.choosing import choose_boxes
    from mot.video.window import check_screen

    boxes, outputs, summaries = (
        [_corners(text) for text in box or []],
        local_files(output or []),
        local_files([summary]),
    )
    for paths, endings in ((outputs, ENDINGS), (summaries, [".json"])):
        for path in paths:
            check_ending(path, endings)
    if not boxes:
        check_screen("drawing a box", "give --box x,y,w,h")
    if show:
        check_screen()
    written = [*outputs, *summaries]
    check_outputs(written, local_files([source, *(config or [])]))
    layers: list[Any] = [*(config or []), {"source": given(fps=fps), **given(device=device)}]
    with start_following(source, boxes or choose_boxes, follower, start=frame, config=layers) as run:
        check_outputs(written, run.source_files)
        show = show or not (boxes or outputs)  # someone who drew a box and saves nothing wants to watch
        with stopping_on_signals(run.stop) as signals, FollowOutputs(outputs, show, run.stop) as sinks:
            failure = _follow_to_end(run, sinks)
    figures: dict[str, Any] = run.summary() | {"status": "partial" if failure else "interrupted" if signals else "ok"}
    for path in summaries:
        write_whole(path, json.dumps(figures, indent=2).encode() + b"\n")
    frames, seconds, name = figures["frames"], figures["seconds"], figures["models"]["follower"]["name"]
    say(f"Followed for {frames} frames with {name}, {seconds:.1f} s ({frames / seconds:.0f} frames/s).")
    say(f"Wrote {', '.join(map(str, written))}" if written else "Nothing was saved; --output does that.")
    if failure:
        raise failure
    if signals:
        raise typer.Exit(128 + signals[0])


def _follow_to_end(run: "FollowRun", outputs: "FollowOutputs") -> TruncatedSourceError | None:
    lost_at: dict[int, tuple[int, float]] = {}
    told: set[int] = set()
    try:
        for result in with_progress(run, "Following", run.length):
            outputs.write(result)
            now = result.frame.index, result.frame.time
            for target, lost in enumerate(result.lost, start=1):
                since = lost_at.setdefault(target, now) if lost else lost_at.pop(target, now)
                if lost and target not in told and now[1] - since[1] >= _TOLD_AFTER:
                    told.add(target)
                    say(f"Target {target} was lost at frame {since[0]} ({since[1]:.1f} s); searching.")
                elif not lost and target in told:
                    told.remove(target)
                    say(f"Target {target} was found again at frame {now[0]} ({now[1]:.1f} s).")
    except TruncatedSourceError as error:
        return error
    return None


def _corners(text: str) -> list[float]:
    try:
        x, y, width, height = map(float, re.split(r"[,;\s]+", text.strip("[]() \t\r\n")))
    except ValueError:
        raise SettingsError(f"--box '{text}' must be left, top, width and height in pixels, as 120,80,40,90") from None
    return [x, y, x + width, y + height]
