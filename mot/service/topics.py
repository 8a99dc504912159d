"""The retained MQTT messages: the state of the site, and its description for Home Assistant."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple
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


class _Entity(NamedTuple):
    """Something that Home Assistant shows."""

    component: str
    name: str
    state_topic: str
    lasting_topic: str  # made of ids, which a change of name leaves alone
    options: dict[str, Any]
    cameras: Sequence[str] = ()  # the topics of those that must be online for it to be available


def retained_messages(service: Service, base: str, discovery: str | None) -> dict[str, str]:
    messages, today, entities, doors = {}, service.today(), list[_Entity](), list[str]()

    def add_figures(
        name: str, state: str, lasting: str, row: dict[str, Any], keys: tuple[str, ...], cameras: Sequence[str]
    ) -> None:
        # Rounded, or the message would change with every second that passes.
        shares = {key: row[key] and round(row[key], 2) for key in ("coverage", "doubtful")}
        messages[state] = json.dumps({key: row[key] for key in (*keys, "quality", "reasons")} | shares)
        for label, options in _sensors(keys):
            options["json_attributes_topic"] = state
            entities.append(_Entity("sensor", f"{name} {label}".strip(), state, lasting, options, cameras))

    for name, camera in service.cameras.items():
        health, own, lasting = camera.health(), topic(base, "cameras", name), topic("", "cameras", camera.id)
        messages[status := topic(own, "status")] = "online" if health.state == State.ONLINE else "offline"
        messages[quality := topic(own, "quality")] = json.dumps({"quality": health.quality, "reason": health.reason})
        doors += [status] * any(line.entrance for line in camera.shapes.lines)
        options = {"device_class": "connectivity", "payload_on": "online", "payload_off": "offline"}
        entities.append(_Entity("binary_sensor", name, status, topic(lasting, "status"), options))
        options = {"value_template": "{{ value_json['quality'] }}", "json_attributes_topic": quality}
        entities.append(_Entity("sensor", f"{name} quality", quality, topic(lasting, "quality"), options))
        for kind, keys in (("lines", ("in", "out")), ("zones", ("occupancy",))):
            ids = {shape.name: shape.key for shape in getattr(camera.shapes, kind)}
            for place, row in today["cameras"][name][kind].items():
                topics = topic(own, kind, place, "today"), topic(lasting, kind, ids.get(place, place), "today")
                add_figures(f"{name} {place}", *topics, row, keys, [status])
    if today["site"]:
        add_figures("", topic(base, "today"), topic("", "today"), today["site"], tuple(_SENSORS), doors)
    return messages | (dict(_discovery(service, base, discovery, entities)) if discovery else {})


def _discovery(service: Service, base: str, prefix: str, entities: Sequence[_Entity]) -> Iterator[tuple[str, str]]:
    node = f"mot_{service.recorder.site_id}"
    for component, name, state, lasting, options, cameras in entities:
        identity = hashlib.sha256(repr((lasting, options.get("value_template"))).encode()).hexdigest()[:16]
        config = {
            "name": name,
            "unique_id": f"{node}_{identity}",
            "state_topic": state,
            "availability": [{"topic": each} for each in (topic(base, "status"), *cameras)],
            "availability_mode": "all",
            "device": {"identifiers": [node], "name": service.site.name, "model": "mot"},
        }
        yield f"{prefix}/{component}/{node}/{identity}/config", json.dumps(config | options)


def _sensors(keys: tuple[str, ...]) -> Iterator[tuple[str, dict[str, Any]]]:
    for key in keys:
        label, state_class = _SENSORS[key]
        yield label, {"value_template": f"{{{{ value_json['{key}'] }}}}", "state_class": state_class}
