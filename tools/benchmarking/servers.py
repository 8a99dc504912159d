"""Real servers on loopback, and the service itself, for the benchmarks and the test suite."""

import base64
import contextlib
import hashlib
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

import psutil

Result = TypeVar("Result")
PASSWORD = "s3cr@t#50%/x"
RAY_ENVIRONMENT = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_AUTH_MODE": "token",
    "RAY_AUTH_TOKEN": secrets.token_hex(32),
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # or Ray swaps 127.0.0.1 for the machine's outside address
    "RAY_health_check_period_ms": "1000",
    "PYTHONUNBUFFERED": "1",
}


def find_program(name: str) -> str | None:
    """On the PATH, or where .ci/run and Debian put it."""
    extra = [str(Path(__file__).parents[2] / ".servers" / "bin"), "/usr/sbin"]
    return shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *extra]))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(condition: Callable[[], Result], seconds: float = 90) -> Result:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still waiting after {seconds} s")
        time.sleep(0.1)
    return result


class Server:
    """A program that listens on `port`, and can be killed and started again."""

    def __init__(self, folder: Path, name: str) -> None:
        self.port, self.log = free_port(), folder / f"{name}.log"
        self.command: Sequence[object] = ()
        self.environment: Mapping[str, str] = {}
        self.processes: list[subprocess.Popen[bytes]] = []

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        self._spawn(self.command)
        wait_for(self._listening)

    def kill(self) -> None:
        for process in self.processes:
            process.kill()
            process.wait()
        self.processes = []

    def _spawn(self, command: Sequence[object]) -> None:
        with self.log.open("ab") as log:
            words, environment = list(map(str, command)), {**os.environ, **self.environment}
            options: dict[str, Any] = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            self.processes.append(subprocess.Popen(words, cwd=self.log.parent, env=environment, **options))

    def _listening(self) -> bool:
        if self.processes[0].poll() is not None:
            raise RuntimeError(self.log.read_text())
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class CameraServer(Server):
    """mediamtx, with each clip looped into it by ffmpeg. Reading takes the user 'viewer' and `PASSWORD`."""

    def __init__(self, folder: Path, clips: Mapping[str, Path]) -> None:
        super().__init__(folder, "mediamtx")
        self._clips = clips
        digest = base64.b64encode(hashlib.sha256(PASSWORD.encode()).digest()).decode()
        settings = dict.fromkeys(("rtmp", "hls", "webrtc", "srt", "api", "metrics", "pprof", "playback"), False) | {
            "rtspAddress": f"127.0.0.1:{self.port}",
            "rtspTransports": ["tcp"],
            "authInternalUsers": [
                {"user": "any", "permissions": [{"action": "publish"}]},
                {"user": "viewer", "pass": f"sha256:{digest}", "permissions": [{"action": "read"}]},
            ],
            "paths": {"all_others": {}},
        }
        (folder / "mediamtx.yml").write_text(json.dumps(settings))
        self.command = [find_program("mediamtx") or "mediamtx", folder / "mediamtx.yml"]

    def url(self, name: str, password: str = "${CAMERA_PASSWORD}") -> str:
        return f"rtsp://viewer:{password}@127.0.0.1:{self.port}/{name}"

    def start(self) -> None:
        published = self.log.read_text().count("is publishing") if self.log.exists() else 0
        super().start()
        for name, clip in self._clips.items():
            feed = ["-re", "-stream_loop", -1, "-i", clip, "-c", "copy", "-f", "rtsp", "-rtsp_transport", "tcp"]
            self._spawn(["ffmpeg", "-v", "error", *feed, f"rtsp://127.0.0.1:{self.port}/{name}"])
        wait_for(lambda: self.log.read_text().count("is publishing") >= published + len(self._clips))


class Broker(Server):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, "mosquitto")
        (folder / "mosquitto.conf").write_text(f"listener {self.port} 127.0.0.1\nallow_anonymous true\n")
        self.command = [find_program("mosquitto") or "mosquitto", "-c", folder / "mosquitto.conf"]


class RayCluster(Server):
    """Two nodes of one core each."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, "ray")
        self.address, self._temporary = f"127.0.0.1:{self.port}", tempfile.TemporaryDirectory()  # a short path
        self.command = [sys.executable, "-P", Path(__file__).with_name("ray_nodes.py"), self.port]
        self.environment = RAY_ENVIRONMENT | {"RAY_TMPDIR": self._temporary.name}

    def start(self) -> None:
        super().start()
        wait_for(lambda: "Both nodes are up" in self.log.read_text() or not self._listening())

    def nodes(self) -> list[psutil.Process]:
        """The head's raylet, then the other's."""
        return sorted((p for p in self._descendants() if p.name() == "raylet"), key=lambda p: p.create_time())

    def kill(self) -> None:
        for process in self._descendants():
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
        super().kill()
        with contextlib.suppress(OSError):
            self._temporary.cleanup()

    def _descendants(self) -> list[psutil.Process]:
        alive = self.processes and self.processes[0].poll() is None
        return psutil.Process(self.processes[0].pid).children(recursive=True) if alive else []


class RunningSite(Server):
    """`mot serve` in a process of its own."""

    def __init__(self, folder: Path, site: Mapping[str, Any]) -> None:
        super().__init__(folder, "serve")
        self.file, self.store = folder / "site.yaml", folder / "site.db"
        self.file.write_text(json.dumps(site))
        self.command = [sys.executable, "-m", "mot", "serve", self.file, "--port", self.port]
        self.environment = {"CAMERA_PASSWORD": PASSWORD}

    def read(self, path: str) -> bytes:
        with urllib.request.urlopen(f"http://127.0.0.1:{self.port}{path}", timeout=60) as response:
            return bytes(response.read())

    def text(self, path: str) -> str:
        return self.read(path).decode()

    def get(self, path: str) -> Any:
        return json.loads(self.text(path))

    def all_cameras(self, state: str) -> bool:
        return all(camera["state"] == state for camera in self.get("/health")["cameras"])
