"""The `mot` command. Each subcommand imports its heavy parts when it runs, so help and errors come at once."""

import io
import logging
import sys
from collections.abc import Sequence

import typer

from mot.cli.backup import backup
from mot.cli.batch import batch
from mot.cli.console import say
from mot.cli.count import count
from mot.cli.datasets import sequences, tune
from mot.cli.demo import demo
from mot.cli.evaluate import TracksByDefault, evaluate_tracks
from mot.cli.evaluate_counts import evaluate_counts
from mot.cli.follow import follow
from mot.cli.probe import probe
from mot.cli.refine import refine
from mot.cli.render import render
from mot.cli.report import report
from mot.cli.serve import serve
from mot.cli.teach import teach
from mot.cli.track import track
from mot.cli.train import train
from mot.errors import MotError


def build_app() -> typer.Typer:
    # A pretty traceback would print local variables, and a camera's URL among them.
    app = typer.Typer(
        help="Track and count people and other objects in video.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for command in (
        track,
        follow,
        serve,
        batch,
        probe,
        count,
        refine,
        report,
        backup,
        demo,
        render,
        train,
        teach,
        sequences,
        tune,
    ):
        app.command()(command)
    evaluate = typer.Typer(cls=TracksByDefault, help="Score results against the truth.", no_args_is_help=True)
    evaluate.command("tracks")(evaluate_tracks)
    evaluate.command("counts")(evaluate_counts)
    app.add_typer(evaluate, name="evaluate")
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name that the console's code page lacks must not end the command
        sys.stdout.reconfigure(errors="backslashreplace")
    logging.basicConfig(format="%(message)s")
    try:
        build_app()(args=arguments, prog_name="mot")
    except MotError as error:
        say(f"error: {error}")
        sys.exit(1)
