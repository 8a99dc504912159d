"""Knowing a camera or shape again when its name has changed, and merging two edits of one camera's shapes."""

import uuid
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, TypeVar

from mot.config.counting import Named, Shapes

Item = TypeVar("Item", bound=Named)
KINDS = {"lines": "crossing", "zones": "visit", "masks": "mask"}  # as events and labels call them


def new_id(name: str, taken: Collection[str]) -> str:
    """The first name will do, where it is free."""
    return name if name not in taken else f"{name}~{uuid.uuid4().hex[:8]}"


def camera_ids(
    cameras: Mapping[str, tuple[str | None, str]], known: Mapping[str, tuple[str, str | None]]
) -> dict[str, str]:
    """`cameras` maps names to a stated id and a source, and `known` maps ids to a name and a source.

    A new name at a known source is that camera renamed. Otherwise the name decides, as sources change too.
    """
    ids = {name: stated for name, (stated, _) in cameras.items() if stated}
    names = {name for name, _ in known.values()}
    rules: tuple[Callable[[str, str, tuple[str, str | None]], bool], ...] = (
        lambda name, source, old: (name, source) == old,
        lambda name, source, old: name not in names and source == old[1],
        lambda name, source, old: name == old[0],
    )
    for rule in rules:
        for name, (_, source) in cameras.items():
            fitting = [key for key, old in known.items() if key not in ids.values() and rule(name, source, old)]
            if name not in ids and fitting:
                ids[name] = fitting[-1]
    for name in cameras:
        ids.setdefault(name, new_id(name, {*known, *ids.values()}))
    return ids


def with_ids(shapes: Shapes, earlier: Sequence[Shapes], labels: Mapping[tuple[str, str], str]) -> Shapes:
    """A shape without an id is an `earlier` one at the same place, or else of the same name, or else new.

    `labels` has the last name of each kind and id that the camera ever had.
    """
    found = {}
    for kind, label in KINDS.items():
        known = {key: name for (of, key), name in labels.items() if of == label}
        found[kind] = _identified(
            getattr(shapes, kind), [old for each in earlier for old in getattr(each, kind)], known
        )
    return Shapes.model_construct(**found)  # type: ignore[arg-type]


def _identified(items: Sequence[Item], earlier: Sequence[Named], labels: Mapping[str, str]) -> tuple[Item, ...]:
    ids = [item.id for item in items]
    known = [(old.key, old.name, _place(old)) for old in earlier] + [(key, name, None) for key, name in labels.items()]
    for by_name, by_place in ((True, True), (False, True), (True, False)):
        for index, item in enumerate(items):
            fitting = (
                key
                for key, name, place in known
                if (name == item.name or not by_name) and (not by_place or place == _place(item)) and key not in ids
            )
            ids[index] = ids[index] or next(fitting, None)
    for index, item in enumerate(items):
        ids[index] = ids[index] or new_id(item.name, {*filter(None, ids), *(key for key, *_ in known)})
    return tuple(item.model_copy(update={"id": key}) for item, key in zip(items, ids, strict=True))


def _place(shape: Any) -> object:
    return frozenset(shape.points if hasattr(shape, "points") else (shape.start, shape.end))


def merged(base: Shapes, edited: Shapes, present: Shapes) -> Shapes:
    """`present`, with the changes that lead from `base` to `edited`. All shapes have ids."""
    found = {}
    for kind in KINDS:
        before, after, now = ({item.key: item for item in getattr(each, kind)} for each in (base, edited, present))
        result = {key: item for key, item in now.items() if key in after or key not in before}
        for key, item in after.items():
            old, new = _parts(before.get(key)), _parts(item)
            changes = {name: value for part in new if part not in old for name, value in part.items()}
            if changes:
                result[key] = result.get(key, item).model_copy(update=changes)
        found[kind] = tuple(result.values()) if kind == "masks" else _with_own_names(list(result.values()), after)
    return Shapes.model_construct(**found)  # type: ignore[arg-type]


def _parts(item: Named | None) -> list[dict[str, Any]]:
    """What can be edited apart from the rest. A line's ends and its inside go together."""
    fields = dict(item) if item else {}
    apart: list[dict[str, Any]] = [
        {name: fields.pop(name)} for name in ("name", "entrance", "classes") if name in fields
    ]
    return [*apart, fields]


def _with_own_names(items: list[Item], keeping: Collection[str]) -> tuple[Item, ...]:
    taken, named = set[str](), {}
    for item in sorted(items, key=lambda item: item.key not in keeping):
        name = item.name
        while name.casefold() in taken:
            name = f"{name[:190]} (2)"
        taken.add(name.casefold())
        named[item.key] = item.model_copy(update={"name": name})
    return tuple(named[item.key] for item in items)
