"""mot demo"""

from pathlib import Path
from typing import Annotated

import typer

from mot.cli.console import say
from mot.cli.options import DetectorOption, given


def demo(
    output_dir: Annotated[Path, typer.Option(help="The folder for the clip and the results.")] = Path("demo"),
    detector: DetectorOption = None,
) -> None:
    """Make a short clip and track the people in it. It needs no input."""
    from mot import pipeline
    from mot.cli.running import run_to_end
    from mot.demo.scene import write_clip
    from mot.results.paths import check_outputs, writing

    clip, video, table, summary = (output_dir / n for n in ("demo-clip.mp4", "demo.mp4", "demo.csv", "demo.json"))
    with writing(output_dir):
        output_dir.mkdir(parents=True, exist_ok=True)
    check_outputs([clip, video, table, summary], inputs=[])
    say("Making a clip and loading the models. The first start also converts them for this machine.")
    write_clip(clip)
    with pipeline.track(clip, {"detector": given(name=detector)}) as run:
        run_to_end(run, [video, table], summary)
    say(f"Watch {video}")
