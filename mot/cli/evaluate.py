"""mot evaluate"""

import json
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from mot.cli.console import print_table
from mot.errors import SettingsError


class TracksByDefault(TyperGroup):
    """Lets `mot evaluate A=B` stand for `mot evaluate tracks A=B`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        named = not args or args[0] in (*self.commands, "--help")
        return super().parse_args(ctx, args if named else ["tracks", *args])


def evaluate_tracks(
    pairs: Annotated[
        list[str],
        typer.Argument(
            metavar="DATASET RESULTS | SEQUENCE=RESULT...", help="Folders with gt/gt.txt, and their tracks."
        ),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON in place of a table.")] = False,
) -> None:
    """Score tracks against labels: HOTA, MOTA and IDF1."""
    from mot.evaluation.datasets import paired
    from mot.evaluation.tracks import score_tracks

    if len(pairs) == 2 and all(Path(each).expanduser().exists() or "=" not in each for each in pairs):
        paths = paired(*map(Path, pairs))
        pairs = [folder.resolve().name for folder, _ in paths]
    else:
        paths = [_split(pair) for pair in pairs]
    combined, each = score_tracks(paths)
    if as_json:
        print(json.dumps(combined | {"sequences": dict(zip(pairs, each, strict=True))}))
        return
    rows = [[folder.resolve().name, *scores.values()] for (folder, _), scores in zip(paths, each, strict=True)]
    print_table(["sequence", *combined], [*rows, ["combined", *combined.values()]])


def _split(pair: str) -> tuple[Path, Path]:
    splits = [(Path(pair[:i]).expanduser(), Path(pair[i + 1 :]).expanduser()) for i, c in enumerate(pair) if c == "="]
    if not splits:
        raise SettingsError(f"'{pair}' is not of the form SEQUENCE_FOLDER=RESULT.txt")
    return next((split for split in splits if split[0].is_dir()), splits[0])  # a folder's name may hold '='
