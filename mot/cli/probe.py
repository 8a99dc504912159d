"""mot probe"""

import time
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mot.cli.console import print_table, say
from mot.cli.options import ConfigOption, LineOption, local_files, settings_with_lines
from mot.errors import MotError, SettingsError, SourceError, TruncatedSourceError

if TYPE_CHECKING:
    from mot.config.settings import Settings

_SAMPLE_SECONDS = 3.0
_SMALLEST_SNAPSHOT = 960  # pixels across, so that the grid's labels leave room for the scene


def probe(
    source: Annotated[str, typer.Argument(help="A video, image folder, URL, camera number, 'stream', or a site.yaml.")],
    config: ConfigOption = None,
    line: LineOption = None,
    output: Annotated[Path, typer.Option(help="The snapshot, a .png or .jpg.")] = Path("probe.png"),
    seconds: Annotated[
        float, typer.Option(min=1, max=3600, help="How long to measure a site, or to wait for people.")
    ] = 20.0,
) -> None:
    """Measure a source and save a snapshot with a grid and the lines, or try the load of a site's cameras."""
    if "://" not in source and source.lower().endswith((".yaml", ".yml")):
        if config or line:
            raise SettingsError("a site takes its settings and lines from its own file")
        _probe_site(Path(source), seconds)
    else:
        _probe_source(source, config, line, output, seconds)


def _probe_site(path: Path, seconds: float) -> None:
    from mot.service.site import SiteFile
    from mot.service.trial import try_site

    file = SiteFile(path)
    say(f"Running all cameras for {seconds:g} s, with the detector as busy as if people were about.")
    loads = try_site(file, seconds)
    print_table(
        ["camera", "size", "frames/s", "detections/s", "dropped", "lag (s)", ""],
        (
            [
                load.camera,
                load.size and "{}x{}".format(*load.size),
                *(f"{load.fps:.1f}", f"{load.detections_per_second:.1f}", f"{load.dropped_share:.1%}", load.lag),
                load.problem or ("ok" if load.carried else "overloaded"),
            ]
            for load in loads
        ),
    )
    if any(load.problem for load in loads):
        raise SourceError("not every camera gave pictures, so the load is unknown")
    if not all(load.carried for load in loads):
        raise MotError("this machine cannot carry these cameras; use their smaller streams, or add 'config: fast'")
    print("This machine can carry these cameras.")


def _probe_source(source: str, config: list[str] | None, line: list[str] | None, output: Path, seconds: float) -> None:
    import cv2

    from mot.core.files import check_ending, check_outputs, write_whole
    from mot.core.timing import GUESSED_RATE
    from mot.core.view import View, usual_pixel_aspect
    from mot.drawing.overlay import draw_grid, draw_shapes
    from mot.video.sources import open_source

    settings, output = settings_with_lines(line, config), output.expanduser()
    check_ending(output, (".png", ".jpg", ".jpeg"))
    with closing(open_source(settings.source.resolve(source), settings.source.fps, settings.source.timeout)) as opened:
        check_outputs([output], opened.files)
        check_outputs([output], local_files(config or []))
        arrivals = []
        for frame in opened.frames():
            arrivals.append(time.monotonic())
            if frame.time >= _SAMPLE_SECONDS and frame.index:
                break
    assert frame.image is not None and frame.size
    print(f"Source: {opened.name}{' (live)' if opened.live else ''}\nSize: {frame.size[0]}x{frame.size[1]}")
    if opened.rate_guessed:
        print(f"Frame rate: {GUESSED_RATE}")
    elif frame.time > 0:
        print(f"Frame rate: {frame.index / frame.time:.2f} a second, measured over {frame.time:.1f} s")
    if opened.live and len(arrivals) > 2:
        later = arrivals[(len(arrivals) - 1) // 2 :]  # the first frames come in a burst, from a buffer
        print(f"Arriving at: {(len(later) - 1) / max(later[-1] - later[0], 1e-6):.2f} a second")
    zoom = max(1.0, _SMALLEST_SNAPSHOT / max(frame.size))
    aspect = View(pixel_aspect=settings.source.pixel_aspect or usual_pixel_aspect(frame)).aspect_of(frame)
    snapshot = cv2.resize(frame.image, None, fx=zoom * aspect, fy=zoom)
    draw_grid(snapshot)
    draw_shapes(snapshot, settings.counting)
    write_whole(output, cv2.imencode(output.suffix, snapshot)[1].tobytes())
    print(f"Snapshot: {output}")
    _probe_view(source, settings, seconds)


def _probe_view(source: str, settings: "Settings", seconds: float) -> None:
    """Tracks for that many seconds of the source, or until people have shown how the camera sees them."""
    from mot.pipeline.profile_summary import describe_profile
    from mot.pipeline.track import track

    with track(source, [settings, {"refine": {"enabled": False}}]) as run, suppress(TruncatedSourceError):
        decided_at = None
        for step in run:
            if decided_at is None and step.detections is not None and run.summary()["view"]["decided"]:
                decided_at = step.frame.time
            if step.frame.time >= min(seconds, seconds if decided_at is None else decided_at + _SAMPLE_SECONDS):
                break
    summary = run.summary()
    if summary["view"]["decided"]:
        print(f"View: people are seen {describe_profile(summary['view'])}")
    else:
        print(f"View: not known yet, as nobody was found moving in {summary['video_seconds']:.0f} s")
    for warning in summary["warnings"][summary["rate_guessed"] :]:  # that one has been said
        print(warning)
