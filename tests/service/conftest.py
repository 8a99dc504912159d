import json
import socket
import threading
import urllib.error
import urllib.request
from contextlib import ExitStack, contextmanager

import pytest
import uvicorn

from mot.service.api import build_api
from mot.service.service import Service
from mot.service.site import SiteFile
from tests.scenes import DOOR, BlobDetector
from tests.service.shop import Shop

ODD_NAME = "<b>door/#=1+1"


def write_site(folder, clip, **changes):
    camera = {"name": "front", "source": str(clip), "counting": {"lines": [DOOR | {"name": ODD_NAME}]}}
    (folder / "site.yaml").write_text(json.dumps({"timezone": "Europe/Berlin", "cameras": [camera]} | changes))
    return SiteFile(folder / "site.yaml")


class Web:
    def __init__(self, service, url):
        self.service, self.url = service, url

    def ask(self, path, method="GET", body=None, **headers):
        headers = {key.replace("_", "-"): value for key, value in headers.items()} | {
            "Content-Type": "application/json"
        }
        request = urllib.request.Request(self.url + path, body and json.dumps(body).encode(), headers, method=method)
        try:
            with urllib.request.urlopen(request, timeout=60) as response:
                return response.status, response.read()
        except urllib.error.HTTPError as error:
            return error.code, error.read()

    def get(self, path):
        return json.loads(self.ask(path)[1])


@contextmanager
def running(app):
    """Its address."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=1))
        thread, url = (
            threading.Thread(target=server.run, args=([listener],)),
            f"http://127.0.0.1:{listener.getsockname()[1]}",
        )
        thread.start()
        try:
            yield url
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def serving(file, token=None):
    with Service(file, detector=BlobDetector()) as service, running(build_api(service, token)) as url:
        yield Web(service, url)


@pytest.fixture
def serve(tmp_path, door_clip):
    with ExitStack() as stack:
        yield lambda token=None, **changes: stack.enter_context(
            serving(write_site(tmp_path, door_clip, **changes), token)
        )


@pytest.fixture
def open_shop(tmp_path):
    shops = []
    yield lambda **options: shops.append(Shop(tmp_path, **options)) or shops[-1]
    for shop in shops:
        shop.close()
