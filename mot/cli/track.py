"""mot track"""

from pathlib import Path
from typing import Annotated

import typer

from mot.cli.options import (
    FOLLOWERS,
    ClassesOption,
    ConfigOption,
    DetectorOption,
    DeviceOption,
    EventsOption,
    FpsOption,
    FrameSizeOption,
    LineOption,
    RefineOption,
    SetOption,
    ShowOption,
    SmoothOption,
    VisitsOption,
    check_event_files,
    given,
    local_files,
    positions,
    settings_with_lines,
    smoothing,
)
from mot.errors import SettingsError


def track(
    source: Annotated[
        str | None, typer.Option(help="A video, image folder, MOTChallenge folder, URL, camera number, or 'stream'.")
    ] = None,
    output: Annotated[
        list[Path] | None,
        typer.Option(help="A .txt (MOTChallenge), .csv, .jsonl, .parquet, .json (COCO), .xml (CVAT) or .mp4."),
    ] = None,
    config: ConfigOption = None,
    assigned: SetOption = None,
    detector: DetectorOption = None,
    detect_every: Annotated[int | None, typer.Option(min=1, help="Run the detector on every Nth frame.")] = None,
    follower: Annotated[str | None, typer.Option(help=f"none, {FOLLOWERS}. Default: siamfc.")] = None,
    embedder: Annotated[str | None, typer.Option(help="siamese, none, or a .safetensors or .onnx file.")] = None,
    classes: ClassesOption = None,
    detections: Annotated[Path | None, typer.Option(help="Detections to replay, such as a det.txt.")] = None,
    save_detections: Annotated[Path | None, typer.Option(help="A .csv for the detections, to replay later.")] = None,
    begin: Annotated[
        str | None, typer.Option("--from", help="Where to begin, as 75.5 or 1:15. Times stay the file's.")
    ] = None,
    end: Annotated[str | None, typer.Option("--to", help="Where to end.")] = None,
    fps: FpsOption = None,
    device: DeviceOption = None,
    line: LineOption = None,
    events: EventsOption = None,
    visits: VisitsOption = None,
    start: Annotated[str | None, typer.Option(help="When the recording began, as 2026-03-01T09:30:00.")] = None,
    frame_size: FrameSizeOption = None,
    summary: Annotated[Path | None, typer.Option(help="A .json for the run's figures, models and settings.")] = None,
    smooth: SmoothOption = None,
    refine: RefineOption = False,
    state: Annotated[Path | None, typer.Option(help="A file that carries ids from one recording to the next.")] = None,
    show: ShowOption = False,
) -> None:
    """Track the people, or other classes, in a video, and count them across lines."""
    from mot.cli.driving import track_to_end
    from mot.config.loading import load_settings
    from mot.core.files import check_ending, check_outputs
    from mot.pipeline.outputs import VIDEO_ENDING, TrackOutputs
    from mot.pipeline.track import track as start_tracking
    from mot.video.window import check_screen

    if source is None and detections is None:
        raise SettingsError("give --source, or --detections to replay")
    settings = settings_with_lines(
        line,
        config,
        {
            "source": given(fps=fps, start=start, size=frame_size) | (positions(begin, end) if begin or end else {}),
            "detector": given(name=detector, every=detect_every, classes=classes),
            "follower": given(name=follower),
            "embedder": given(name=embedder),
            **given(device=device),
            **smoothing(smooth, refine),
        },
        assigned=assigned,
    )
    outputs = local_files(output or [])
    if (
        settings.counts_only is None
        and (events or visits or line)
        and not (outputs or show or detections or save_detections)
    ):
        settings = load_settings(settings, {"counts_only": True})
    for path in outputs:
        check_ending(path, TrackOutputs.ENDINGS)
    check_event_files(settings, events, visits)
    if summary:
        summary = summary.expanduser()
        check_ending(summary, [".json"])
    if source is None and (show or any(path.suffix.lower() == VIDEO_ENDING for path in outputs)):
        raise SettingsError("there is no picture to draw on; give the video as --source")
    if show:
        check_screen()
    written = local_files([*outputs, events, visits, summary, state, save_detections])
    check_outputs(written, local_files([source, detections, *(config or [])]))
    with start_tracking(source, settings, detections=detections, state=state) as run:
        check_outputs(written, run.source_files)  # a folder or 'stream' stands for a file known only now
        track_to_end(
            TrackOutputs(run, outputs, show, events, visits, save_detections and save_detections.expanduser()), summary
        )
