"""Sending events and state to an MQTT broker. The store is the outbox, so nothing is lost while the broker is away."""

import json
import logging
import ssl
import sys
import threading
from typing import Any, Self

from paho.mqtt.client import Client, MQTTMessageInfo
from paho.mqtt.enums import CallbackAPIVersion

from mot.errors import SettingsError, SourceError
from mot.service import store
from mot.service.service import Service
from mot.service.site import MqttSettings, from_environment
from mot.service.topics import retained_messages, topic

_BATCH = 100
_POLL_SECONDS = 0.25


class Publisher:
    """Delivery is at least once; an event that is sent again has the same id."""

    def __init__(self, service: Service, settings: MqttSettings) -> None:
        self._service, self._settings = service, settings
        self.base = settings.topic or f"mot/{service.recorder.site_id}"
        self.problem = "not yet connected"
        with service.recorder.reading() as connection:
            # A broker that is added later does not get the whole history.
            self._delivered: int = store.fact(connection, "mqtt_delivered", store.last_number(connection))
            self._retained = dict.fromkeys(json.loads(store.fact(connection, "mqtt_retained", "[]")), "")
        service.recorder.set_fact("mqtt_delivered", self._delivered)
        self._in_flight: list[MQTTMessageInfo] = []
        self._sent = self._delivered
        self._fresh_session, self._stopping = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="mot-mqtt", daemon=True)
        self._client = client = Client(CallbackAPIVersion.VERSION2, f"mot-{service.recorder.site_id}")
        client.username_pw_set(*(from_environment(text, "mqtt") for text in (settings.username, settings.password)))
        self._secure = settings.tls or settings.ca is not None
        try:
            if self._secure:
                client.tls_set(str(service.file.beside(settings.ca)) if settings.ca else None)
        except OSError as error:
            raise SettingsError(f"mqtt.ca: '{settings.ca}' is not a readable PEM certificate") from error
        client.will_set(topic(self.base, "status"), "offline", qos=1, retain=True)
        client.reconnect_delay_set(1, 10)
        client.on_connect = self._on_connect
        client.on_connect_fail = lambda *_: self._report(_cause_of(sys.exception()))
        client.on_disconnect = lambda *_: self._report(self.problem or "the connection to the broker was lost")

    def __enter__(self) -> Self:
        settings = self._settings
        self._client.connect_async(settings.host, settings.port or (8883 if self._secure else 1883), keepalive=20)
        self._client.loop_start()
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._thread.join()
        farewell = self._client.publish(topic(self.base, "status"), "offline", qos=1, retain=True)
        if not farewell.rc:
            farewell.wait_for_publish(2)
        self._client.disconnect()
        self._client.loop_stop()

    def _on_connect(self, _client: Client, _data: Any, _flags: Any, reason: Any, _properties: Any) -> None:
        self._report(f"the broker refused: {reason}" if reason.is_failure else "")
        self._fresh_session.set()

    def _report(self, problem: str) -> None:
        if problem != self.problem and not self._stopping.is_set():
            logging.getLogger("mot").warning("MQTT: %s", problem or f"connected, publishing under {self.base}")
        self.problem = problem

    def _run(self) -> None:
        while not self._stopping.wait(_POLL_SECONDS):
            if self._client.is_connected():
                try:
                    self._send_state()
                    self._send_events()
                except SourceError as error:
                    logging.getLogger("mot").warning("MQTT: %s", error)
                    self._stopping.wait(5)

    def _send_state(self) -> None:
        messages = retained_messages(self._service, self.base, self._settings.discovery)
        messages[topic(self.base, "status")] = "online"
        if self._fresh_session.is_set():  # a broker that restarted may have forgotten everything
            self._fresh_session.clear()
            self._retained, self._in_flight, self._sent = dict.fromkeys(self._retained, ""), [], self._delivered
        for name, payload in (dict.fromkeys(self._retained, "") | messages).items():
            if not payload or self._retained.get(name) != payload:  # an empty one removes a line that is gone
                self._client.publish(name, payload, qos=1, retain=True)
        if messages.keys() != self._retained.keys():
            self._service.recorder.set_fact("mqtt_retained", json.dumps(list(messages)))
        self._retained = messages

    def _send_events(self) -> None:
        if not all(not message.rc and message.is_published() for message in self._in_flight):
            return
        if self._sent != self._delivered:
            self._delivered = self._sent
            self._service.recorder.set_fact("mqtt_delivered", self._delivered)
        with self._service.recorder.reading() as connection:
            events = store.events_after(connection, self._delivered, _BATCH)
        self._in_flight = []
        for event in events:
            kind = "lines" if event["kind"] == "crossing" else "zones"
            name = topic(self.base, "cameras", event["camera"], kind, event["place"], event["kind"])
            self._in_flight.append(self._client.publish(name, json.dumps(event), qos=1))
            self._sent = event["number"]


def _cause_of(error: BaseException | None) -> str:
    """paho passes no cause, but calls back while it handles the exception."""
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"the broker's certificate is not trusted ({error.verify_message}); if it has its own CA, set mqtt.ca"
    if isinstance(error, ssl.SSLError):
        return f"the broker does not speak TLS on this port ({error.reason})"
    return f"the broker cannot be reached ({getattr(error, 'strerror', None) or error})"
