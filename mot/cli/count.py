"""mot count"""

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
    VisitsOption,
    check_event_files,
    given,
    local_files,
    settings_with_lines,
)
from mot.errors import SettingsError


def count(
    tracks: Annotated[Path, typer.Argument(help="Saved tracks: .parquet, .csv, .jsonl or MOTChallenge .txt.")],
    config: ConfigOption = None,
    assigned: SetOption = None,
    line: LineOption = None,
    events: EventsOption = None,
    visits: VisitsOption = None,
    fps: Annotated[float | None, typer.Option(help="The frame rate, for MOTChallenge text.")] = None,
    frame_size: FrameSizeOption = None,
) -> None:
    """Count saved tracks against lines and zones, with no video."""
    from mot.core.files import check_outputs
    from mot.counting.counter import Counter
    from mot.counting.shifts import shifts_in
    from mot.formats.events import EventFiles
    from mot.formats.playback import Playback
    from mot.formats.reading import SavedTracks

    settings = settings_with_lines(line, config, {"source": given(fps=fps, size=frame_size)}, assigned=assigned)
    if not (settings.counting.lines or settings.counting.zones):
        raise SettingsError("there is nothing to count; give --line, or a --config with lines or zones")
    check_event_files(settings, events, visits)
    check_outputs(local_files([events, visits]), local_files([tracks, *(config or [])]))
    file = SavedTracks(tracks.expanduser(), settings.source)
    saved = Playback(file.parts(), str(tracks), settings.source.size)
    # Read to the end first, so that a bad file leaves earlier results alone.
    counter = Counter(settings, saved.class_names)
    counter.shifts = shifts_in(file.summary, settings.counting)
    crossings, stays = counter.count_rows(saved.rows())
    EventFiles(events, visits, saved.class_names).write(sorted(crossings, key=lambda crossing: crossing.time), stays)
    for warning in file.summary.get("warnings", ()):
        say(warning)
    print_totals(counter.totals())
