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
    """Make clips of a door from the side and from above, count the people, and compare with the truth."""
    from mot.cli.driving import track_to_end
    from mot.core.files import check_outputs, writing
    from mot.demo import overhead, scene
    from mot.pipeline.outputs import TrackOutputs
    from mot.pipeline.track import track as start_tracking
    from mot.video.encoding import write_video

    with writing(output_dir):
        output_dir.mkdir(parents=True, exist_ok=True)
    say("Making the clips and loading the models. The first start also converts them for this machine.")
    rows = []
    for name, view, door in (("demo", "from the side", scene), ("demo-above", "from above", overhead)):
        endings = ("-clip.mp4", ".mp4", ".parquet", "-crossings.csv", ".json")
        clip, video, tracks, events, summary = paths = [output_dir / f"{name}{ending}" for ending in endings]
        check_outputs(paths, inputs=[])
        write_video(clip, door.frames(), door.FPS)
        site = {
            "detector": given(side=detector),
            "counting": {"lines": [door.DOOR]},
            "source": {"start": datetime.now()},
        }
        with start_tracking(clip, ["entrance", site]) as run:
            track_to_end(TrackOutputs(run, [video, tracks], events=events), summary)
        rows.append([view, run.counter.site.entered, run.counter.site.left, *door.true_counts()])
    print()
    print_table(["", "counted in", "counted out", "true in", "true out"], rows)
    say(f"Watch {output_dir / 'demo.mp4'} and {video}, then: mot report {tracks} --output {output_dir / 'demo.html'}")
