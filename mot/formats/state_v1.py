"""Migrating a saved state of version 1, which held records as tagged lists of their fields, to version 2."""

import base64
import io
import math
from typing import Any

import numpy as np

_FIELDS = {
    "TrackTable": "ids kalman classes scores origins detected_at measured_at hits missed embeddings templates evidence",
    "Target": "first_id class_id last passages stays velocity age",
    "Sighting": "time x y height",
    "Passage": "side crossed_at",
    "Stay": "start last_inside",
    "Crossing": "time line direction id class_id",
}
_KALMAN_ROWS = ("value", "rate", "value_variance", "covariance", "rate_variance")
_MARK_SECONDS = 0.6  # over which a target's velocity was averaged
_ORIGINS = ("detected", "followed", "predicted")


def from_version_1(old: dict[str, Any]) -> dict[str, Any]:
    if "settings" in old:
        settings: dict[str, Any] = {}
        for key, value in old["settings"].items():
            settings |= {f"{key}.{k}": v for k, v in value.items()} if isinstance(value, dict) else {key: value}
        return {"settings": settings, "tracker": _tracker(_untagged(old["tracker"]), {})}
    stages = _untagged(old["stages"])
    return {key: old[key] for key in ("next_time", "next_index", "ends")} | {
        "occupied": stages["occupied"],
        "scheduler": _scheduler(stages["scout"]["schedule"]),
        "tracker": _tracker(stages["tracker"], old["models"]),
        "counter": _counter(_untagged(old["counter"]), old["counting"]),
    }


def _untagged(value: Any) -> Any:
    if isinstance(value, list):
        return [_untagged(item) for item in value]
    if not isinstance(value, dict):
        return None if value == -math.inf else value  # it stood for 'never'
    if len(value) > 1:
        return {key: _untagged(item) for key, item in value.items()}
    ((tag, content),) = value.items()
    if tag == "array":
        return np.lib.format.read_array(io.BytesIO(base64.b64decode(content)), allow_pickle=False)
    return dict(zip(_FIELDS[tag].split(), _untagged(content), strict=True)) if tag in _FIELDS else _untagged(content)


def _tracker(old: dict[str, Any], models: dict[str, str | None]) -> dict[str, Any]:
    table, camera = old["tracks"], old["camera"]
    thumbnail = camera.pop("previous")
    return {key: old[key] for key in ("time", "measured_at", "next_id")} | {
        "models": models,
        "frame_size": old["size"],
        "tracks": [_track(dict(zip(table, row, strict=True))) for row in zip(*table.values(), strict=True)],
        "similarity": {"stranger_level": old["likeness"]["level"], "pairs": old["likeness"]["pairs"]},
        "camera_motion": None if thumbnail is None else camera | {"thumbnail": thumbnail},
        "smoothed": {
            identity: {"time": row[0], "input": row[1:5], "output": row[5:9], "velocity": row[9:13], "memory": row[13:]}
            for identity, array in (old["smoother"] or {}).get("tracks", [])
            for row in [array.tolist()]
        },
    }


def _track(old: dict[str, Any]) -> dict[str, Any]:
    return {key: old[key].item() for key in ("detected_at", "measured_at", "hits")} | {
        "id": int(old["ids"]) or None,
        "status": "tentative" if not old["ids"] else "lost" if old["missed"] else "confirmed",
        "class_id": int(old["classes"]),
        "score": float(old["scores"]),
        "origin": _ORIGINS[old["origins"]],
        "kalman": dict(zip(_KALMAN_ROWS, old["kalman"].tolist(), strict=True)),
        "embedding": old["embeddings"].tolist(),
        "template": old["templates"],
    }


def _scheduler(schedule: dict[str, Any]) -> dict[str, Any]:
    """People's sizes were saved without their places, so the first frame is surveyed afresh."""
    index, time = schedule.pop("last") or (None, 0.0)
    schedule |= {"detected_index": index, "detected_at": time, "still_checks": schedule.pop("still_looks")}
    return {"schedule": schedule}


def _counter(old: dict[str, Any], shapes: dict[str, Any]) -> dict[str, Any]:
    lines = {line["name"]: (line["start"], line["end"], line["inside"]) for line in shapes["lines"]}
    zones = {zone["name"]: zone["points"] for zone in shapes["zones"]}
    targets = []
    for identity, target in old["targets"]:
        passages, stays = zip(lines, target["passages"], strict=True), zip(zones, target["stays"], strict=True)
        last, (across, down), age = target["last"], target.pop("velocity"), min(target.pop("age"), _MARK_SECONDS)
        mark = last | {"time": last["time"] - age, "x": last["x"] - across * age, "y": last["y"] - down * age}
        targets.append(
            target | {"id": identity, "marks": (mark, last), "passages": dict(passages), "stays": dict(stays)}
        )
    held = [crossing | {"first_id": first_id} for (first_id, _), crossing in old["held"]]
    return {
        "time": old["time"],
        "frame_size": old["size"],
        "lines": lines,
        "zones": zones,
        "targets": targets,
        "held": held,
    }
