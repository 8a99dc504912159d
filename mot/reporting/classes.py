"""Filtering and splitting a report's recordings by class."""

from collections.abc import Sequence
from dataclasses import replace

from mot.errors import SettingsError
from mot.reporting.recordings import Recording


def only_classes(recordings: Sequence[Recording], classes: Sequence[str]) -> list[Recording]:
    known, wanted = {name.casefold() for name in _classes_in(recordings)}, {name.casefold() for name in classes}
    if known and known.isdisjoint(wanted):
        raise SettingsError(f"nothing of the class {' or '.join(classes)} was counted, only {', '.join(sorted(known))}")
    return [_with_classes(recording, wanted) for recording in recordings]


def split_by_class(recordings: Sequence[Recording]) -> list[Recording]:
    """The recordings, and a copy of each line and zone for each class, which adds nothing to the site's figures."""
    parts = [
        _renamed(_with_classes(each, {kind.casefold()}), each, kind)
        for kind in _classes_in(recordings)
        for each in recordings
    ]
    return [*recordings, *parts]


def _classes_in(recordings: Sequence[Recording]) -> list[str]:
    return sorted({name for recording in recordings for name in recording.class_names.values()})


def _with_classes(recording: Recording, wanted: set[str]) -> Recording:
    numbers = {number for number, name in recording.class_names.items() if name.casefold() in wanted}
    return replace(
        recording,
        crossings=[crossing for crossing in recording.crossings if crossing.class_id in numbers],
        visits=[visit for visit in recording.visits if visit.class_id in numbers],
        class_names={number: recording.class_names[number] for number in numbers},
        other_lines=recording.lines,
    )


def _renamed(part: Recording, whole: Recording, kind: str) -> Recording:
    zones = tuple(zone.model_copy(update={"name": f"{zone.name} ({kind})"}) for zone in whole.counting.zones)
    return replace(
        part,
        counting=whole.counting.model_copy(update={"lines": (), "zones": zones}),
        other_lines={f"{name} ({kind})": False for name in whole.lines},
        crossings=[replace(crossing, line=f"{crossing.line} ({kind})") for crossing in part.crossings],
        visits=[replace(visit, zone=f"{visit.zone} ({kind})") for visit in part.visits],
        footprints=None,
    )
