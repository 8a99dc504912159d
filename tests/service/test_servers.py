"""Against mediamtx and mosquitto."""

import getpass
import json
import signal
import subprocess
from contextlib import contextmanager

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from benchmarking.servers import Broker, RunningSite, wait_for
from mot.service import store
from mot.service.mqtt import Publisher
from mot.service.site import MqttSettings
from mot.service.trial import try_site
from tests.conftest import need_programs
from tests.scenes import DOOR
from tests.service.conftest import ODD_NAME, write_site


@contextmanager
def listening(broker):
    heard, client, subscribed = [], Client(CallbackAPIVersion.VERSION2), []
    client.on_message = lambda _, __, message: heard.append((message.topic, message.payload.decode()))
    client.on_subscribe = lambda *_: subscribed.append(True)
    client.connect("127.0.0.1", broker.port)
    client.subscribe("#", qos=1)
    client.loop_start()
    wait_for(lambda: subscribed)
    yield heard
    client.disconnect()
    client.loop_stop()


def test_events_made_while_the_broker_is_down_arrive_later(serve, tmp_path):
    need_programs("mosquitto")
    web = serve()

    def delivered(heard):
        return [json.loads(text) for topic, text in heard if topic.endswith("/crossing")]

    with Broker(tmp_path) as broker:
        publisher = Publisher(web.service, MqttSettings(host="127.0.0.1", port=broker.port, topic="shop"))
        with publisher:
            with listening(broker) as heard:
                wait_for(lambda: delivered(heard))
            broker.kill()
            wait_for(lambda: publisher.problem)
            known = len(web.get("/api/events"))
            missed = wait_for(lambda: web.get(f"/api/events?after={known}"))[0]
            publisher._client.loop_stop()  # or it might deliver before the listener is back
            broker.start()
            with listening(broker) as heard:
                publisher._client.loop_start()
                wait_for(lambda: missed in delivered(heard))
                retained = dict(heard)
                configs = [json.loads(text) for topic, text in retained.items() if topic.startswith("homeassistant/")]
                assert retained["shop/status"] == "online" and all(c["state_topic"] in retained for c in configs)
                assert f"front {ODD_NAME} in today" in [config["name"] for config in configs]
                assert "shop/cameras/front/lines/%3Cb%3Edoor%2F%23%3D1%2B1/crossing" in retained
                web.ask("/api/cameras/front/shapes", "PUT", {"lines": [DOOR]})
                wait_for(lambda: sum(text == "" for _, text in heard) == 1)  # it is renamed, and keeps its sensors
                web.ask("/api/cameras/front/shapes", "PUT", {"lines": [DOOR | {"name": "b", "end": [1, 1]}]})
                wait_for(lambda: sum(text == "" for _, text in heard) == 4)
        with listening(broker) as heard:
            assert wait_for(lambda: dict(heard).get("shop/status")) == "offline"


def test_kills_of_the_service_and_of_the_camera_lose_and_double_nothing(yolo, camera_server, tmp_path):
    camera = {"name": "front", "source": camera_server.url("door"), "counting": {"lines": [DOOR]}}
    with RunningSite(tmp_path, {"cameras": [camera]}) as site:
        for victim in (site, camera_server):
            committed = wait_for(lambda: site.get("/api/events"))
            victim.kill()
            if victim is camera_server:
                wait_for(lambda: site.all_cameras("offline"))
            victim.start()
            known = len(site.get("/api/events"))
            wait_for(lambda known=known: site.get(f"/api/events?after={known}"))
            assert site.get("/api/events")[: len(committed)] == committed
        shown = site.text("/health") + site.text("/metrics")
        site.processes[0].send_signal(signal.SIGTERM)
        assert site.processes[0].wait(60) == 0
    with store.reading(site.store) as connection:
        times = [event["time"] for event in store.events_after(connection, 0, 1000)]
        periods = connection.execute("SELECT start, end FROM periods ORDER BY start").fetchall()
    assert len({round(time, 1) for time in times}) == len(times) and periods[0][1] < periods[1][0]
    assert "s3cr" not in shown + site.log.read_text()


def test_probe_measures_each_camera_and_stores_nothing(yolo, door_clip, tmp_path):
    (load,) = try_site(write_site(tmp_path, door_clip), seconds=2)
    assert (load.size, load.problem) == ((640, 480), "") and load.detections_per_second > 0
    assert [path.name for path in tmp_path.iterdir()] == ["site.yaml"]


def test_a_broker_with_its_own_ca(serve, tmp_path):
    need_programs("mosquitto", "openssl")
    options = "req -x509 -newkey rsa:2048 -nodes -subj /CN=shop "
    options += "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out ca.pem"
    subprocess.run(["openssl", *options.split()], cwd=tmp_path, check=True, capture_output=True)
    web, broker = serve(), Broker(tmp_path)
    with (tmp_path / "mosquitto.conf").open("a") as file:
        file.write(f"user {getpass.getuser()}\ncertfile {tmp_path}/ca.pem\nkeyfile {tmp_path}/key.pem\n")
    with broker:
        with Publisher(web.service, MqttSettings(host="127.0.0.1", port=broker.port, tls=True)) as publisher:
            wait_for(lambda: "certificate is not trusted" in publisher.problem)
        with Publisher(web.service, MqttSettings(host="127.0.0.1", port=broker.port, ca="ca.pem")) as publisher:
            wait_for(lambda: not publisher.problem)
