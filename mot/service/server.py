"""Serving a site until a signal ends it."""

import os
import re
import signal
import socket
from collections.abc import Callable
from contextlib import ExitStack

import cv2
import uvicorn

from mot.core.signals import ending_signals
from mot.errors import SettingsError
from mot.service.api import build_api
from mot.service.guard import is_loopback
from mot.service.mqtt import Publisher
from mot.service.service import Service
from mot.service.site import SiteFile, from_environment

_TOKEN = re.compile(r"[!-~]{12,}")


def serve(file: SiteFile, host: str | None, port: int | None, say: Callable[[str], None]) -> None:
    web, mqtt = file.site.web, file.site.mqtt
    host, port = host or web.host, web.port if port is None else port
    token = from_environment(web.token, "web.token") or os.environ.get("MOT_TOKEN")
    if not token and not is_loopback(host):
        raise SettingsError(f"listening on {host} needs a token; set MOT_TOKEN to a long random text")
    if token and not _TOKEN.fullmatch(token):
        raise SettingsError("the token must be at least 12 ASCII characters, with no space")
    cv2.setNumThreads(1)  # the cameras are the parallel work; idle helper threads would only spin
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(host, port))
        service = Service(file)
        publisher = Publisher(service, mqtt) if mqtt else None
        stack.enter_context(service)
        if publisher:
            stack.enter_context(publisher)
        config = uvicorn.Config(
            build_api(service, token, publisher), log_config=None, access_log=False, timeout_graceful_shutdown=3
        )
        server = uvicorn.Server(config)
        for number in ending_signals():  # uvicorn raises the signal again once it has stopped
            signal.signal(number, lambda *_: setattr(server, "should_exit", True))
        address = f"[{host}]" if ":" in host else host
        say(f"Counting into {file.store}. Open http://{address}:{listener.getsockname()[1]}")
        for name in (name for name, camera in service.cameras.items() if not camera.shapes.lines):
            say(f"{name} has no line yet; draw one on the page.")
        server.run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise SettingsError(f"cannot listen on {host}, port {port}: {error.strerror}") from error
