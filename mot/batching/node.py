"""The Ray actor that tracks clips on a node."""

import hashlib
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import ray

from mot.batching.jobs import Job, Outcome, Worker, state_beside
from mot.config.settings import Settings
from mot.core.files import write_whole
from mot.networks.files import cache_folder


class Answer(NamedTuple):
    outcome: Outcome
    table: bytes = b""
    state: bytes = b""  # for its camera's next recording


class NodeWorker:
    """It loads its models at its first clip: Ray cannot restart an actor whose constructor's arguments are gone."""

    def __init__(self, settings: Settings, threads: int) -> None:
        self._settings, self._threads = settings, threads
        self._worker: Worker | None = None
        cv2.setNumThreads(threads)

    def answer(self) -> None:
        """Shows that it is running."""

    def load(self, weights: Mapping[str, tuple[str, bytes]]) -> Worker:
        files = {}
        for role, (name, content) in weights.items():
            files[role] = str(cache_folder(f"sent/{hashlib.sha256(content).hexdigest()[:24]}") / name)
            write_whole(Path(files[role]), content)
        self._worker = Worker(self._settings, self._threads, files)
        return self._worker

    def track(
        self, job: Job, stamp: object, content: bytes | None, weights: list[Any], state: bytes | None = None
    ) -> Answer | None:
        """None asks for the clip's content, as this node has no file of that path, size and time.

        `weights` holds one reference. Inside a list, Ray does not fetch it for every clip.
        """
        if content is None and stamp_of(job.clip) != stamp:
            return None
        worker = self._worker or self.load(ray.get(weights[0]))
        with tempfile.TemporaryDirectory() as scratch:
            copy, table = Path(scratch, f"clip{job.clip.suffix}"), Path(scratch, "table")
            if content is not None:
                copy.write_bytes(content)
            if state:
                state_beside(table).write_bytes(state)
            outcome = worker.track(job, job.clip if content is None else copy, table)
            if outcome.status == "failed":
                return Answer(outcome)
            return Answer(
                outcome, table.read_bytes(), state_beside(table).read_bytes() if state_beside(table).exists() else b""
            )


def stamp_of(clip: Path) -> tuple[int, int] | None:
    try:
        return clip.stat().st_size, int(clip.stat().st_mtime)
    except OSError:
        return None
