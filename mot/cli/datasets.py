"""mot sequences and mot tune"""

from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from mot.cli.console import print_table, say, with_progress
from mot.cli.options import ConfigOption, DetectorOption, RefineOption, SetOption, given, settings_with_lines, smoothing

DatasetArgument = Annotated[Path, typer.Argument(help="A folder of MOTChallenge sequences.")]
OwnOption = Annotated[bool, typer.Option("--own-detections", help="Use each sequence's det/det.txt, not a detector.")]
_progress = partial(with_progress, least_logged=10)


class Metric(StrEnum):
    HOTA = "hota"
    F1 = "f1"


def sequences(
    dataset: DatasetArgument,
    output_dir: Annotated[Path, typer.Option(help="It gets a NAME.txt for each sequence.")],
    config: ConfigOption = None,
    assigned: SetOption = None,
    detector: DetectorOption = None,
    own_detections: OwnOption = False,
    refine: RefineOption = False,
) -> None:
    """Track every sequence of a data set. One without pictures is tracked on its own det.txt."""
    from mot.core.files import writing
    from mot.evaluation.datasets import sequences_in, track_sequence

    options = {"detector": given(name=detector)} | smoothing(None, refine)
    settings, found = settings_with_lines(None, config, options, assigned=assigned), sequences_in(dataset)
    with writing(folder := output_dir.expanduser()):
        folder.mkdir(parents=True, exist_ok=True)
    for sequence in found:
        name, run = (
            sequence.resolve().name,
            track_sequence(sequence, settings, sequence / "det" / "det.txt" if own_detections else None),
        )
        summary = run.save(folder / f"{name}.txt")
        say(f"{name}: {summary['tracks']} tracks in {summary['frames']} frames, {summary['seconds']:.1f} s")
    say(f"To score them: mot evaluate {dataset} {output_dir}")


def tune(
    dataset: DatasetArgument,
    output: Annotated[Path, typer.Option(help="The settings to write.")] = Path("tuned.yaml"),
    metric: Annotated[
        Metric, typer.Option(case_sensitive=False, help="f1 is of the crossings of each lines.yaml.")
    ] = Metric.HOTA,
    trials: Annotated[int, typer.Option(min=1, max=10_000, help="Settings to try.")] = 40,
    config: ConfigOption = None,
    assigned: SetOption = None,
    detector: DetectorOption = None,
    own_detections: OwnOption = False,
    seed: Annotated[int, typer.Option(min=0, max=2**31, help="Seeds the search.")] = 0,
) -> None:
    """Search for better settings on half of a data set's sequences, and check them on the other half."""
    import yaml

    from mot.config.loading import assignments, load_settings
    from mot.core.files import check_ending, check_outputs, write_whole
    from mot.evaluation import tuning

    base, output = (
        settings_with_lines(None, config, {"detector": given(name=detector)}, assigned=assigned),
        output.expanduser(),
    )
    check_ending(output, (".yaml", ".yml"))
    check_outputs([output], inputs=[])
    tuned = tuning.tune(dataset, base, metric == Metric.F1, own_detections, trials, seed, _progress)
    names = {"searched": tuned.searched, "held-back": tuned.held_back}
    rows = ([key, *scores, ", ".join(path.name for path in names[key])] for key, scores in tuned.scores.items())
    print_table([metric.upper(), "before", "after", "sequences"], rows)
    found = assignments([f"{key}={value}" for key, value in tuned.values.items()]) if tuned.holds else []
    content = load_settings(base, found).model_dump(mode="json", exclude_defaults=True, exclude={"source": {"stream"}})
    write_whole(
        output, yaml.safe_dump({"version": base.version} | content, sort_keys=False, allow_unicode=True).encode()
    )
    say(
        f"Wrote {output}."
        + " No gain held on the held-back sequences, so it has your own settings." * (not tuned.holds)
    )
