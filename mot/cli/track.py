"""mot track"""

from pathlib import Path
from typing import Annotated

import typer

from mot.cli.options import ConfigOption, DetectorOption, given, local_files
from mot.errors import SettingsError


def track(
    source: Annotated[
        str | None, typer.Option(help="A video, image folder, MOTChallenge folder, URL, camera number, or 'stream'.")
    ] = None,
    output: Annotated[
        list[Path] | None, typer.Option(help="A .txt (MOTChallenge), .csv, .jsonl, .parquet or .mp4. Repeatable.")
    ] = None,
    config: ConfigOption = None,
    detector: DetectorOption = None,
    detect_every: Annotated[int | None, typer.Option(min=1, help="Run the detector on every Nth frame.")] = None,
    follower: Annotated[str | None, typer.Option(help="siamfc, none, or a .safetensors file.")] = None,
    embedder: Annotated[str | None, typer.Option(help="siamese, none, or a .safetensors or .onnx file.")] = None,
    classes: Annotated[str | None, typer.Option(help="Such as person,car, or all. Default: person.")] = None,
    detections: Annotated[Path | None, typer.Option(help="A MOTChallenge det.txt to replay.")] = None,
    fps: Annotated[float | None, typer.Option(help="The frame rate, where the source has none or a wrong one.")] = None,
    device: Annotated[str | None, typer.Option(help="auto, cpu, cuda, cuda:N or mps.")] = None,
    summary: Annotated[Path | None, typer.Option(help="A .json for the run's figures, models and settings.")] = None,
    show: Annotated[bool, typer.Option("--show", help="Watch in a window; q ends the run.")] = False,
) -> None:
    """Track the people, or other classes, in a video."""
    from mot import pipeline
    from mot.cli.running import run_to_end
    from mot.config_files import load_settings
    from mot.results.outputs import VIDEO_ENDING, check_ending
    from mot.results.paths import check_outputs
    from mot.video.window import check_screen

    if source is None and detections is None:
        raise SettingsError("give --source, or --detections to replay")
    settings = load_settings(
        config,
        {
            "source": given(fps=fps),
            "detector": given(name=detector, every=detect_every, classes=classes),
            "follower": given(name=follower),
            "embedder": given(name=embedder),
            **given(device=device),
        },
    )
    outputs = local_files(output or [])
    for path in outputs:
        check_ending(path)
    if summary:
        summary = summary.expanduser()
        check_ending(summary, [".json"])
    if source is None and (show or any(path.suffix.lower() == VIDEO_ENDING for path in outputs)):
        raise SettingsError("there is no picture to draw on; give the video as --source")
    if show:
        check_screen()
    written = local_files([*outputs, summary])
    check_outputs(written, local_files([source, detections, *(config or [])]))
    with pipeline.track(source, settings, detections=detections) as run:
        check_outputs(written, [Path(run.source_name)])  # a folder or 'stream' stands for a file known only now
        run_to_end(run, outputs, summary, show)
