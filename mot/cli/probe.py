"""mot probe"""

import time
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from mot.cli.options import ConfigOption, LineOption, local_files, settings_with_lines

_SAMPLE_SECONDS = 3.0
_SMALLEST_SNAPSHOT = 960  # pixels across, so that the grid's labels leave room for the scene


def probe(
    source: Annotated[str, typer.Argument(help="A video, image folder, URL, camera number, or 'stream'.")],
    config: ConfigOption = None,
    line: LineOption = None,
    output: Annotated[Path, typer.Option(help="The snapshot, a .png or .jpg.")] = Path("probe.png"),
) -> None:
    """Measure a source's size and frame rate, and save a snapshot with a grid, the lines and their 'in' arrows."""
    import cv2

    from mot.results.paths import check_ending, check_outputs, write_whole
    from mot.video.overlay import draw_grid, draw_shapes
    from mot.video.sources import open_source

    settings, output = settings_with_lines(line, config), output.expanduser()
    check_ending(output, (".png", ".jpg", ".jpeg"))
    with closing(open_source(settings.source.resolve(source), settings.source.fps)) as opened:
        check_outputs([output], opened.files)
        check_outputs([output], local_files(config or []))
        arrivals = []
        for frame in opened.frames():
            arrivals.append(time.monotonic())
            if frame.time >= _SAMPLE_SECONDS and frame.index:
                break
    assert frame.image is not None and frame.size
    print(f"Source: {opened.name}{' (live)' if opened.live else ''}\nSize: {frame.size[0]}x{frame.size[1]}")
    if frame.time > 0:
        print(f"Frame rate: {frame.index / frame.time:.2f} a second, measured over {frame.time:.1f} s")
    if opened.live and len(arrivals) > 2:
        later = arrivals[(len(arrivals) - 1) // 2 :]  # the first frames come in a burst, from a buffer
        print(f"Arriving at: {(len(later) - 1) / max(later[-1] - later[0], 1e-6):.2f} a second")
    zoom = max(1.0, _SMALLEST_SNAPSHOT / max(frame.size))
    snapshot = cv2.resize(frame.image, None, fx=zoom, fy=zoom)
    draw_grid(snapshot)
    draw_shapes(snapshot, settings.counting)
    write_whole(output, cv2.imencode(output.suffix, snapshot)[1].tobytes())
    print(f"Snapshot: {output}")
