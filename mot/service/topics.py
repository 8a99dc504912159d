"""The retained MQTT messages: the state of the site, and its description for Home Assistant."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from mot.service.service import Service
from mot.video.live import State

_SENSORS = {
    "in": ("in today", "total_increasing"),
    "out": ("out today", "total_increasing"),
    "occupancy": ("occupancy", "measurement"),
}


def topic(base: str, *levels: str) -> str:
    """Names are percent-encoded, so that a +, # or / in one stays text."""
    return "/".join([base, *(quote(level, safe="") for level in levels)])


def retained_messages(service: Service, base: str, discovery: str | None) -> dict[str, str]:
    messages, today = {}, service.today()
    entities: list[
        tuple[str, str, str, str, dict[str, Any]]
    ] = []  # component, name, state topic, lasting topic, options

    def add_figures(name: str, state: str, lasting: str, row: dict[str, Any], keys: tuple[str, ...]) -> None:
        messages[state] = json.dumps({key: row[key] for key in keys})
        entities.extend(
            ("sensor", f"{name} {label}".strip(), state, lasting, options) for label, options in _sensors(keys)
        )

    if today["site"]:
        add_figures("", topic(base, "today"), topic("", "today"), today["site"], tuple(_SENSORS))
    for name, camera in service.cameras.items():
        status = topic(base, "cameras", name, "status")
        messages[status] = "online" if camera.health().state == State.ONLINE else "offline"
        options = {"device_class": "connectivity", "payload_on": "online", "payload_off": "offline"}
        entities.append(("binary_sensor", name, status, topic("", "cameras", camera.id, "status"), options))
        for kind, keys in (("lines", ("in", "out")), ("zones", ("occupancy",))):
            ids = {shape.name: shape.key for shape in getattr(camera.shapes, kind)}
            for place, row in today["cameras"][name][kind].items():
                lasting = topic("", "cameras", camera.id, kind, ids.get(place, place), "today")
                add_figures(f"{name} {place}", topic(base, "cameras", name, kind, place, "today"), lasting, row, keys)
    node = f"mot_{service.recorder.site_id}"
    for component, name, state, lasting, options in entities if discovery else ():
        identity = hashlib.sha256(repr((lasting, options.get("value_template"))).encode())
        config = {
            "name": name,
            "unique_id": f"{node}_{identity.hexdigest()[:16]}",
            "state_topic": state,
            "availability_topic": topic(base, "status"),
            "device": {"identifiers": [node], "name": service.site.name, "model": "mot"},
        }
        messages[f"{discovery}/{component}/{node}/{identity.hexdigest()[:16]}/config"] = json.dumps(config | options)
    return messages


def _sensors(keys: tuple[str, ...]) -> Iterator[tuple[str, dict[str, Any]]]:
    for key in keys:
        label, state_class = _SENSORS[key]
        yield label, {"value_template": f"{{{{ value_json['{key}'] }}}}", "state_class": state_class}
