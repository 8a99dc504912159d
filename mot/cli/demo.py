"""mot demo"""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from mot.cli.console import print_table, say
from mot.cli.options import DetectorOption, given


def demo(
    output_dir: Annotated[Path, typer.Option(help="The folder for the clip and the results.")] = Path("demo"),
    detector: DetectorOption = None,
) -> None:
    """Make a short clip of a shop door, count the people through it, and compare with the truth."""
    from mot.cli.driving import track_to_end
    from mot.core.files import check_outputs, writing
    from mot.demo.scene import DOOR, true_counts, write_clip
    from mot.pipeline.outputs import TrackOutputs
    from mot.pipeline.track import track as start_tracking

    names = ("demo-clip.mp4", "demo.mp4", "demo.parquet", "demo-crossings.csv", "demo.json")
    clip, video, tracks, events, summary = paths = [output_dir / name for name in names]
    with writing(output_dir):
        output_dir.mkdir(parents=True, exist_ok=True)
    check_outputs(paths, inputs=[])
    say("Making a clip and loading the models. The first start also converts them for this machine.")
    write_clip(clip)
    scene = {"detector": given(name=detector), "counting": {"lines": [DOOR]}, "source": {"start": datetime.now()}}
    with start_tracking(clip, ["entrance", scene]) as run:
        track_to_end(TrackOutputs(run, [video, tracks], events=events), summary)
    print()
    print_table(
        ["", "in", "out"], [["counted", run.counter.site.entered, run.counter.site.left], ["true", *true_counts()]]
    )
    say(f"Watch {video}, then try: mot report {tracks} --output {output_dir / 'demo.html'}")
