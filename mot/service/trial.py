"""Whether this machine can carry a site's cameras."""

import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from mot.service.service import Service
from mot.service.site import SiteFile
from mot.video.live import State

_CONNECT_SECONDS, _WARM_SECONDS = 12.0, 4.0
_MAX_DROPPED, _LEAST_DETECTIONS = 0.01, 3.0  # a share of the frames; runs a second
_BUSY = {"detector": {"idle_interval": 0}}  # an empty shop costs almost nothing, and would prove nothing


@dataclass(frozen=True)
class Load:
    camera: str
    size: tuple[int, int] | None
    fps: float
    detections_per_second: float
    dropped_share: float
    lag: float
    problem: str

    @property
    def carried(self) -> bool:
        enough = self.detections_per_second >= min(_LEAST_DETECTIONS, self.fps / 4)
        return not self.problem and self.dropped_share < _MAX_DROPPED and self.lag < 1 and enough


def try_site(file: SiteFile, seconds: float) -> list[Load]:
    """Runs all cameras at once, with the detector as busy as if people were about. Nothing is stored."""
    with tempfile.TemporaryDirectory() as scratch, Service(file, Path(scratch, "trial.db"), _BUSY) as service:
        cameras, deadline = service.cameras.values(), time.monotonic() + _CONNECT_SECONDS
        while time.monotonic() < deadline and any(c.health().state == State.CONNECTING for c in cameras):
            time.sleep(0.2)
        time.sleep(_WARM_SECONDS)
        before = [camera.health() for camera in cameras]
        time.sleep(seconds)
        after = [camera.health() for camera in cameras]
    loads = []
    for first, last in zip(before, after, strict=True):
        dropped = last.dropped_frames - first.dropped_frames
        arrived = last.frames - first.frames + dropped
        rates = arrived / seconds, (last.detections - first.detections) / seconds, dropped / max(arrived, 1)
        problem = "" if last.state in (State.ONLINE, State.UNWATCHED) else last.problem or "no picture yet"
        loads.append(Load(last.name, last.size, *rates, last.lag, problem))
    return loads
