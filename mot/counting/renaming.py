"""Carrying a counter's state over to shapes that differ in name alone."""

from collections.abc import Mapping, Sequence
from typing import Any

from mot.config.counting import Named
from mot.core.state import CounterState


def renamed_state(state: CounterState, lines: Mapping[str, str], zones: Mapping[str, str]) -> CounterState:
    """`lines` and `zones` map old names to new ones. What belongs to other shapes is left out."""
    targets = [
        each.model_copy(update={"passages": _renamed(each.passages, lines), "stays": _renamed(each.stays, zones)})
        for each in state.targets
    ]
    held = [each.model_copy(update={"line": lines[each.line]}) for each in state.held if each.line in lines]
    shapes = {"lines": _renamed(state.lines, lines), "zones": _renamed(state.zones, zones)}
    return state.model_copy(update=shapes | {"held": held, "targets": targets})


def same_shapes(before: Sequence[Named], after: Sequence[Named]) -> dict[str, str]:
    """The old and the new name of each shape that is otherwise unchanged."""
    pairs = ((old, new) for old in before for new in after if old.key == new.key)
    return {old.name: new.name for old, new in pairs if old.model_copy(update={"name": new.name}) == new}


def _renamed(by_name: Mapping[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    return {names[name]: value for name, value in by_name.items() if name in names}
