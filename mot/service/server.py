"""Serving a site until a signal ends it."""

import os
import re
from collections.abc import Callable
from contextlib import ExitStack

import cv2

from mot.errors import SettingsError
from mot.service.api import build_api
from mot.service.guard import is_loopback
from mot.service.mqtt import Publisher
from mot.service.service import Service
from mot.service.site import SiteFile, from_environment
from mot.service.web import listen, run_until_signalled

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
        listener = stack.enter_context(listen(host, port))
        service = Service(file)
        publisher = Publisher(service, mqtt) if mqtt else None
        stack.enter_context(service)
        if publisher:
            stack.enter_context(publisher)
        address = f"[{host}]" if ":" in host else host
        say(f"Counting into {file.store}. Open http://{address}:{listener.getsockname()[1]}")
        for name in (name for name, camera in service.cameras.items() if not camera.shapes.lines):
            say(f"{name} has no line yet; draw one on the page.")
        run_until_signalled(build_api(service, token, publisher), listener)
