"""mot refine"""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from mot.cli.console import print_totals, say
from mot.cli.options import (
    ConfigOption,
    EventsOption,
    FrameSizeOption,
    LineOption,
    SetOption,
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
    assigned: SetOption = None,
    line: LineOption = None,
    events: EventsOption = None,
    visits: VisitsOption = None,
    fps: Annotated[float | None, typer.Option(help="The frame rate, for MOTChallenge text.")] = None,
    frame_size: FrameSizeOption = None,
) -> None:
    """Join broken tracks, drop stray fragments, fill gaps and smooth."""
    from mot.core.files import check_ending, check_outputs, writing
    from mot.counting.counter import Events
    from mot.formats.events import EventFiles
    from mot.formats.playback import Playback
    from mot.formats.reading import SavedTracks
    from mot.formats.writers import TABLE_ENDINGS, open_table
    from mot.pipeline.refine import Refinement

    options = {"source": given(fps=fps, size=frame_size), "refine": given(smoother=smooth)}
    settings, outputs = settings_with_lines(line, config, options, assigned=assigned), local_files(output)
    for path in outputs:
        check_ending(path, TABLE_ENDINGS)
    check_outputs(local_files([*outputs, events, visits]), local_files([tracks, source, *(config or [])]))
    saved = SavedTracks(tracks.expanduser(), settings.source)
    first = next(filter(len, saved.parts()), None)
    name = first["source"][0].as_py() if first else saved.summary.get("source", tracks.name)
    refinement = Refinement(name, lambda: Playback(saved.parts(), str(tracks)), saved.summary, settings, source)
    check_event_files(refinement.settings, events, visits)
    with ExitStack() as closers:
        writers = {path: closers.enter_context(open_table(path, refinement)) for path in outputs}
        for rows in refinement.rows():
            for path, writer in writers.items():
                with writing(path):
                    writer.write_rows(rows)
    EventFiles(events, visits, refinement.class_names).write(*Events.joined(refinement.events))
    before, after = refinement.tracks_before, refinement.summary()["tracks"]
    say(f"{before} tracks became {after}. Wrote {', '.join(map(str, outputs))}")
    print_totals(refinement.counter.totals())
