"""The site's cameras and shapes as the store knows them, and the statements that record a change."""

import hashlib
import sqlite3
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mot.config.counting import Shapes
from mot.service import layouts, store
from mot.service.identities import KINDS, camera_ids, merged, with_ids
from mot.service.layouts import as_json, layout_id

Statement = tuple[str, Sequence[Any]]
_HASH_ROUNDS = 50_000


class Listed(NamedTuple):
    """A camera as the site file has it."""

    source: str
    shapes: Shapes
    id: str | None = None


class Registered(NamedTuple):
    id: str
    shapes: Shapes  # in force


def register(
    connection: sqlite3.Connection, cameras: Mapping[str, Listed], site_id: str, now: float
) -> tuple[dict[str, Registered], list[Statement]]:
    """What has changed in the file since the last start is applied to the shapes in force, drawn ones included."""
    labels, query = layouts.labels(connection), "SELECT name, layout, file_layout, active FROM cameras ORDER BY active"
    rows = {key: rest for key, *rest in connection.execute(query)}
    # A source may hold a password, so only a slow hash of it is kept.
    sources = {
        name: hashlib.pbkdf2_hmac("sha256", each.source.encode(), site_id.encode(), _HASH_ROUNDS).hex()
        for name, each in cameras.items()
    }
    known = {key: (labels[key, "camera", ""], store.fact(connection, f"source of {key}")) for key in rows}
    ids = camera_ids({name: (each.id, sources[name]) for name, each in cameras.items()}, known)
    found, statements = {}, list[Statement]()
    for key in (key for key, (*_, active) in rows.items() if active and key not in ids.values()):
        statements += [("UPDATE cameras SET active = 0 WHERE name = ?", (key,)), _tenure(key, None, now)]
    for name, listed in cameras.items():
        key, (layout, file_layout, active) = ids[name], rows.get(ids[name], ("", "", False))
        present, base = (layouts.shapes_of(connection, each) or Shapes() for each in (layout, file_layout))
        in_file = with_ids(listed.shapes, [base, present], labels_of(labels, key))
        found[name] = Registered(key, merged(base, in_file, present))
        statements += [
            ("INSERT OR IGNORE INTO layouts VALUES (?, ?)", (layout_id(in_file), as_json(in_file))),
            ("REPLACE INTO cameras VALUES (?, ?, ?, 1)", (key, layout, layout_id(in_file))),
            ("REPLACE INTO labels VALUES (?, 'camera', '', ?)", (key, name)),
            ("REPLACE INTO facts VALUES (?, ?)", (f"source of {key}", sources[name])),
        ]
        if not active or layout != layout_id(found[name].shapes):
            statements += putting_in_force(key, found[name].shapes, now)
    return found, statements


def putting_in_force(camera: str, shapes: Shapes, now: float) -> list[Statement]:
    named = [(camera, label, item.key, item.name) for kind, label in KINDS.items() for item in getattr(shapes, kind)]
    return [
        ("INSERT OR IGNORE INTO layouts VALUES (?, ?)", (layout_id(shapes), as_json(shapes))),
        ("UPDATE cameras SET layout = ? WHERE name = ?", (layout_id(shapes), camera)),
        _tenure(camera, layout_id(shapes), now),
        *(("REPLACE INTO labels VALUES (?, ?, ?, ?)", row) for row in named),
    ]


def shapes_in_force(path: Path, name: str) -> Shapes | None:
    """Those of the camera of that name, if the store exists and knows it."""
    if not path.is_file():
        return None
    with store.reading(path) as connection:
        ids = "SELECT camera FROM labels WHERE kind = 'camera' AND labels.name = ?"
        query = f"SELECT layout FROM cameras WHERE active AND name IN ({ids})"
        row = connection.execute(query, (name,)).fetchone()
        return row and layouts.shapes_of(connection, row[0])


def labels_of(labels: Mapping[layouts.Place, str], camera: str) -> dict[tuple[str, str], str]:
    return {(kind, place): name for (of, kind, place), name in labels.items() if of == camera}


def _tenure(camera: str, layout: str | None, since: float) -> Statement:
    return "INSERT INTO tenures VALUES (?, ?, ?)", (camera, layout, since)
