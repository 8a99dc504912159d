"""Workers as Ray actors. Weights, results, and clips that a node cannot see travel through Ray's object store."""

import hashlib
import logging
import os
import tempfile
from collections import deque
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import cv2
import ray

from mot.batching.folder import OutputFolder
from mot.batching.jobs import Job, Outcome, Worker
from mot.config import Settings
from mot.errors import MotError, SettingsError, SourceError, first_line
from mot.networks.files import cache_folder
from mot.results.paths import write_whole, writing

MAX_SENT_BYTES = 2**31
_RETRIES = 2
_GPU_SHARE = 0.25  # one worker decodes too slowly to fill a GPU


class NodeWorker:
    def __init__(self, settings: Settings, threads: int, weights: Mapping[str, tuple[str, bytes]]) -> None:
        files = {}
        for role, (name, content) in weights.items():
            files[role] = str(cache_folder(f"sent/{hashlib.sha256(content).hexdigest()[:24]}") / name)
            write_whole(Path(files[role]), content)
        cv2.setNumThreads(threads)
        self._worker = Worker(settings, threads, files)

    def track(self, job: Job, stamp: object, content: bytes | None) -> tuple[Outcome, bytes] | None:
        """None asks for the clip's content, as this node has no file of that path, size and time."""
        if content is None and _stamp(job.clip) != stamp:
            return None
        with tempfile.TemporaryDirectory() as scratch:
            copy, table = Path(scratch, f"clip{job.clip.suffix}"), Path(scratch, "table")
            if content is not None:
                copy.write_bytes(content)
            outcome = self._worker.track(job, job.clip if content is None else copy, table)
            return outcome, b"" if outcome.status == "failed" else table.read_bytes()


def run_on_ray(
    jobs: Sequence[Job],
    settings: Settings,
    folder: OutputFolder,
    workers: int | None,
    address: str | None,
    weights: Mapping[str, Path],
) -> Generator[Outcome, None, None]:
    with _connected(address):
        actors = _start_actors(settings, workers, len(jobs), weights)
        waiting, running = deque(jobs), dict[Any, tuple[Any, Job]]()

        def give(actor: Any, job: Job, content: bytes | None = None) -> None:
            running[actor.track.remote(job, _stamp(job.clip), content)] = actor, job

        try:
            for actor in actors:
                give(actor, waiting.popleft())
            while running:
                (finished,), _ = ray.wait(list(running))
                actor, job = running.pop(finished)
                answer = _answer(finished, job)
                if answer is None:
                    try:
                        give(actor, job, _content(job))
                        continue
                    except SourceError as error:
                        answer = Outcome(job.name, "failed", str(error)), b""
                if waiting:
                    give(actor, waiting.popleft())
                else:
                    ray.kill(actor)  # its place may be what a worker from a lost node is waiting for
                with writing(scratch := folder.scratch_file()):
                    scratch.write_bytes(answer[1])
                yield folder.settle(answer[0], scratch)
        finally:
            for actor in actors:
                ray.kill(actor)


@contextmanager
def _connected(address: str | None) -> Iterator[None]:
    """A connection that the caller's program has made is used, and left open."""
    if ray.is_initialized():
        yield
        return
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    address = address or os.environ.get("RAY_ADDRESS")
    # Anyone who can reach a Ray node can run code on it, so one of our own stays on loopback.
    own: dict[str, Any] = {"address": "local", "include_dashboard": False, "_node_ip_address": "127.0.0.1"}
    try:
        ray.init(**({"address": address} if address else own), logging_level=logging.ERROR, log_to_driver=False)
    except (OSError, ValueError, RuntimeError) as error:
        raise MotError(f"cannot reach Ray at {address or 'this machine'}: {first_line(error)}") from error
    try:
        yield
    finally:
        ray.shutdown()


def _start_actors(settings: Settings, workers: int | None, jobs: int, weights: Mapping[str, Path]) -> list[Any]:
    resources, threads = ray.cluster_resources(), settings.detector.threads or 1
    on_gpus = settings.device.startswith("cuda") or (settings.device == "auto" and "GPU" in resources)
    if on_gpus and "GPU" not in resources:
        raise SettingsError(f"the device '{settings.device}' is not available; the cluster has no GPU")
    room = min(resources.get("CPU", 0) // threads, resources["GPU"] / _GPU_SHARE if on_gpus else jobs)
    options = {"num_cpus": threads, "num_gpus": _GPU_SHARE * on_gpus, "max_restarts": -1, "max_task_retries": _RETRIES}
    kind: Any = ray.remote(NodeWorker)
    placed = settings.model_copy(update={"device": "cuda" if on_gpus else "cpu"})  # Ray picks the GPU
    sent = ray.put({role: (path.name, path.read_bytes()) for role, path in weights.items()})
    count = min(workers or max(1, int(room)), jobs)
    return [kind.options(**options).remote(placed, threads, sent) for _ in range(count)]


def _answer(finished: Any, job: Job) -> tuple[Outcome, bytes] | None:
    try:
        return ray.get(finished)
    except ray.exceptions.RayError as error:
        cause = str(error).strip().splitlines()[-1]
        if getattr(error, "actor_init_failed", False):
            raise MotError(f"a Ray worker cannot start: {cause}") from error
        return Outcome(job.name, "failed", f"its worker failed: {cause}"), b""


def _content(job: Job) -> bytes:
    try:
        if job.clip.stat().st_size <= MAX_SENT_BYTES:
            return job.clip.read_bytes()
    except OSError as error:
        raise SourceError(f"cannot open {job.name}: {error.strerror}") from error
    raise SourceError("it is over the limit of 2 GiB to send; mount its folder on the nodes")


def _stamp(clip: Path) -> tuple[int, int] | None:
    try:
        return clip.stat().st_size, int(clip.stat().st_mtime)
    except OSError:
        return None
