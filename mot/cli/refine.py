"""mot refine"""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from mot.cli.console import print_totals, say
from mot.cli.options import (
    ConfigOption,
    EventsOption,
    FrameSizeOption,
    LineOption,
    Smoother,
    VisitsOption,
    check_event_files,
    given,
    local_files,
    settings_with_lines,
)


def refine(
    tracks: Annotated[Path, typer.Argument(help="Saved tracks: .parquet, .csv, .jsonl or MOTChallenge .txt.")],
    output: Annotated[list[Path], typer.Option(help="A .txt, .csv, .jsonl or .parquet. Repeatable.")],
    source: Annotated[Path | None, typer.Option(help="The tracks' video, to join them by appearance too.")] = None,
    smooth: Annotated[Smoother | None, typer.Option(case_sensitive=False, help="The smoother.")] = None,
    config: ConfigOption = None,
    line: LineOption = None,
    events: EventsOption = None,
    visits: VisitsOption = None,
    fps: Annotated[float | None, typer.Option(help="The frame rate, for MOTChallenge text.")] = None,
    frame_size: FrameSizeOption = None,
) -> None:
    """Join broken tracks, drop stray fragments, fill gaps and smooth."""
    from mot.core.files import check_ending, check_outputs, writing
    from mot.formats.events import EventFiles
    from mot.formats.writers import TABLE_ENDINGS, table_writer
    from mot.pipeline.refine import Refinement, sources_of
    from mot.tables.tracks import read

    options = {"source": given(fps=fps, size=frame_size), "refine": given(smoother=smooth)}
    settings, outputs = settings_with_lines(line, config, options), local_files(output)
    for path in outputs:
        check_ending(path, TABLE_ENDINGS)
    check_outputs(local_files([*outputs, events, visits]), local_files([tracks, source, *(config or [])]))
    table = read(tracks, fps=settings.source.fps, frame_size=settings.source.size)
    name, table = next(iter(sources_of(table, only_one=True)), (next(iter(table.runs), tracks.name), table))
    refinement = Refinement(name, table, settings, source)
    check_event_files(refinement.settings, events, visits)
    steps = list(refinement.steps())  # to the end first, so that a mistake leaves earlier results alone
    for path in outputs:
        with writing(path), closing(table_writer(path, refinement)) as writer:
            for step in steps:
                writer.write(step)
    crossings, stays = [c for step in steps for c in step.crossings], [v for step in steps for v in step.visits]
    EventFiles(events, visits, refinement.class_names).write(crossings, stays)
    before, after = len(table.to_arrow()["id"].unique()), refinement.summary()["tracks"]
    say(f"{before} tracks became {after}. Wrote {', '.join(map(str, outputs))}")
    print_totals(refinement.counter.totals())
