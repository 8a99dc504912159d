"""mot evaluate counts"""

import json
import math
from pathlib import Path
from typing import Annotated, Any

import typer

from mot.cli.console import print_table, say
from mot.cli.options import given, positions
from mot.errors import SourceError

_SLACK = 600.0  # seconds that a tally may begin after the run's last crossing


def evaluate_counts(
    events: Annotated[Path, typer.Argument(help="The run's crossings, from --events.")],
    tally: Annotated[Path, typer.Argument(help="Your own, as .csv or .xlsx: time, direction and, optionally, line.")],
    tolerance: Annotated[float, typer.Option(min=0, help="Seconds by which the two times may differ.")] = 2.0,
    start: Annotated[str | None, typer.Option(help="When the recording began, if you noted clock times.")] = None,
    begin: Annotated[str, typer.Option("--from", help="Where in the video your tally begins.")] = "0",
    end: Annotated[str | None, typer.Option("--to", help="Where in the video your tally ends.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON in place of tables.")] = False,
) -> None:
    """Audit a run's crossings against your own tally."""
    from mot.config.loading import load_settings
    from mot.evaluation.counts import audit_counts, position
    from mot.evaluation.tally_sheet import read_tally
    from mot.formats.events import read_crossings

    span = positions(begin, end)
    first, last = span["begin"], span.get("end", math.inf)
    counted = read_crossings(events.expanduser())
    lines = list(dict.fromkeys(crossing.line for crossing in counted))
    true = read_tally(tally.expanduser(), lines, load_settings({"source": given(start=start)}).source.start)
    tallied = {crossing.line for crossing in true}
    if counted and tallied.isdisjoint(lines):
        raise SourceError(f"{tally} names the lines {', '.join(sorted(tallied))}, but the run has {', '.join(lines)}")
    if counted and min(crossing.time for crossing in true) > counted[-1].time + _SLACK:
        raise SourceError(f"{tally} begins long after the run's last crossing; if it holds clock times, check --start")
    if unknown := sorted(tallied.difference(lines)):
        say(f"The run counted nobody on these lines, so check their spelling: {', '.join(unknown)}")
    if skipped := [line for line in lines if line not in tallied]:
        say(f"Not in the tally, and left out: {', '.join(skipped)}")
    counted, true = ([c for c in group if c.line in tallied and first <= c.time <= last] for group in (counted, true))
    audit = audit_counts(counted, true, tolerance)

    totals: list[list[Any]] = [
        [line, way, theirs, ours, ours - theirs] for (line, way), (theirs, ours) in audit.totals.items()
    ]
    kinds = [(c, "missed") for c in audit.missed] + [(c, "extra") for c in audit.extra]
    disagreements: list[list[Any]] = [
        [c.time, c.line, c.direction, kind, c.id or None] for c, kind in sorted(kinds, key=lambda k: k[0].time)
    ]
    total_columns, columns = (
        ("line", "direction", "tally", "counted", "error"),
        ("time", "line", "direction", "kind", "id"),
    )
    if as_json:
        parts = {"totals": (total_columns, totals), "disagreements": (columns, disagreements)}
        tables = {name: [dict(zip(keys, row, strict=True)) for row in rows] for name, (keys, rows) in parts.items()}
        print(json.dumps(audit.scores() | tables))
        return
    print_table(["precision %", "recall %", "F1", "count error %"], [list(audit.scores().values())])
    print()
    print_table(total_columns, totals)
    print(f"\nDisagreements: {len(disagreements)}")
    if disagreements:
        print_table(columns, [[position(time), *rest] for time, *rest in disagreements])
