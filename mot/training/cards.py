"""Saving a trained network with its card."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from mot.core.files import write_whole
from mot.networks.stored import serialise
from mot.training.datasets import Footage
from mot.training.loop import Recipe

_NAMES_LISTED = 30
_KINDS = {"sequence": "Labelled sequences", "single": "Single targets", "stills": "Photos", "clip": "Clips"}


def save_with_card(
    output: Path,
    recipe: Recipe,
    history: str,
    footage: Sequence[Footage],
    labeller: str,
    scores: Mapping[str, float],
) -> None:
    targets = Counter(identity.kind for identity in recipe.identities)
    lines = [f"# {output.name}\n", f"{history}\n", "## Data\n"]
    for kind, title in _KINDS.items():
        if names := [item.name for item in footage if item.kind == kind and (targets[kind] or not targets)]:
            origin = f", model-labelled by `{labeller}`" if kind == "clip" else ""
            count = f" ({targets[kind]} targets)" if targets else ""
            listed = (
                ", ".join(names) if len(names) <= _NAMES_LISTED else f"{len(names)}, from {names[0]} to {names[-1]}"
            )
            lines.append(f"- {title}{origin}{count}: {listed}")
    lines += ["\nThe terms of this data apply to these weights.\n", "## Score on held-back targets\n"]
    lines += [f"- {name}: {value:.3f}" for name, value in scores.items()]
    write_whole(output, serialise(recipe.network))
    write_whole(output.with_suffix(".md"), "\n".join([*lines, ""]).encode())
