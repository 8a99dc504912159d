"""Tables on stdout; messages and progress bars on stderr. Users' text in them is never read as markup."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Column, Table

Item = TypeVar("Item")


def say(message: str) -> None:
    Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True).print(message)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    columns = (Column(name, justify="right" if index else "left", no_wrap=True) for index, name in enumerate(header))
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False)
    for row in rows:
        table.add_row(*("" if cell is None else str(cell) for cell in row))
    Console(markup=False, emoji=False, highlight=False, width=10_000).print(table)  # a cut figure would mislead


def print_totals(totals: Mapping[str, Any]) -> None:
    """A counter's totals."""
    lines, site = list(totals["lines"].items()), [("whole site", totals["site"])]
    if len(lines) > 1:  # people leave by another door than they came in by, so only the site has an occupancy
        lines = [(name, {key: row[key] for key in ("in", "out")}) for name, row in lines] + site
    if lines:
        print_table(["line", *totals["site"]], ([name, *row.values()] for name, row in lines))
    if len({kind for kinds in totals["classes"].values() for kind in kinds}) > 1:
        rows = (
            [name, kind, row["in"], row["out"]]
            for name, kinds in totals["classes"].items()
            for kind, row in kinds.items()
        )
        print_table(["line", "class", "in", "out"], rows)
    if totals["zones"]:
        print_table(
            ["zone", "visits", "mean dwell (s)"], ([name, *row.values()] for name, row in totals["zones"].items())
        )


def with_progress(items: Iterable[Item], label: str, total: int | None, least_logged: int = 1000) -> Iterator[Item]:
    """A bar on a terminal. In a log, a line at each tenth of the way, unless the total is small."""
    console = Console(stderr=True)
    if console.is_terminal:
        columns = (TextColumn(label, markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
        bar = Progress(*columns, console=console, transient=True, refresh_per_second=4)
        task = bar.add_task(label, total=total)
        bar.start()
        try:
            for item in items:
                yield item
                bar.advance(task)
        finally:
            with suppress(OSError):  # the terminal may have hung up, and the outputs must still be finished
                bar.stop()
        return
    for done, item in enumerate(items, start=1):
        yield item
        if total and total >= least_logged and done % (total // 10) == 0:
            say(f"{label}: {done}/{total}")
