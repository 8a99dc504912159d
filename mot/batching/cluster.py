"""Workers as Ray actors. Weights, results, and clips that a node cannot see travel through Ray's object store."""

import logging
import os
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any
from unittest import mock

import ray
from ray._private import ray_constants

from mot.batching.backlog import Backlog
from mot.batching.folder import OutputFolder
from mot.batching.jobs import Job, Outcome, state_beside
from mot.batching.node import Answer, NodeWorker, stamp_of
from mot.config.settings import Settings
from mot.core.files import writing
from mot.errors import MotError, SettingsError, SourceError, first_line

MAX_SENT_BYTES = 2**31
_RETRIES = 2
_GPU_SHARE = 0.25  # one worker decodes too slowly to fill a GPU


def run_on_ray(
    jobs: Sequence[Job],
    settings: Settings,
    folder: OutputFolder,
    workers: int | None,
    address: str | None,
    weights: Mapping[str, Path],
) -> Generator[Outcome, None, None]:
    with _connected(address):
        actors = _start_actors(settings, workers, (backlog := Backlog(jobs)).width)
        sent = ray.put({role: (path.name, path.read_bytes()) for role, path in weights.items()})
        try:
            yield from _Dispatcher(actors, backlog, folder, sent)
        finally:
            for actor in actors:
                ray.kill(actor)


class _Dispatcher:
    """Hands each worker one clip at a time, and only once it has answered, so that no clip waits on a lost node."""

    def __init__(self, actors: Sequence[Any], backlog: Backlog, folder: OutputFolder, weights: Any) -> None:
        self._backlog, self._folder, self._weights = backlog, folder, weights
        self._running: dict[Any, tuple[Any, Job | None]] = {}
        self._moved: set[str] = set()
        for actor in actors:
            self._call_on(actor)

    def __iter__(self) -> Iterator[Outcome]:
        while self._backlog.unfinished:
            (finished,), _ = ray.wait(list(self._running))
            (actor, job), free = self._running.pop(finished), True
            try:
                answer = ray.get(finished)
                if job and answer is None:
                    self._give(actor, job, _content(job))
                    continue
            except ray.exceptions.RayError as error:  # it is also of the type that the worker raised
                answer, free = self._after_failure(actor, job, error), False
            except SourceError as error:
                answer = job and Answer(Outcome(job.name, "failed", str(error)))
            outcome = self._settle(job, answer) if job and answer else None
            if free:
                self._next_for(actor)
            if outcome:
                yield outcome

    def _settle(self, job: Job, answer: Answer) -> Outcome:
        with writing(scratch := self._folder.scratch_file()):
            scratch.write_bytes(answer.table)
            if answer.state:
                state_beside(scratch).write_bytes(answer.state)
        self._backlog.finish(job)
        return self._folder.settle(job, answer.outcome, scratch)

    def _after_failure(self, actor: Any, job: Job | None, error: Exception) -> Answer | None:
        cause = str(error).strip().splitlines()[-1]
        if job is None or isinstance(error, MotError):
            raise MotError(f"a Ray worker cannot start: {cause}") from error
        self._call_on(actor)
        if job.name in self._moved:
            return Answer(Outcome(job.name, "failed", f"its worker failed: {cause}"))
        self._moved.add(job.name)  # Ray spends its retries on a dead node before it knows that it is dead
        self._backlog.put_back(job)
        return None

    def _call_on(self, actor: Any) -> None:
        self._running[actor.answer.options(max_task_retries=-1).remote()] = actor, None

    def _next_for(self, actor: Any) -> None:
        if job := self._backlog.take():
            self._give(actor, job)
        else:
            ray.kill(actor)  # its place may be what a worker from a lost node is waiting for

    def _give(self, actor: Any, job: Job, content: bytes | None = None) -> None:
        state = self._folder.state_before(job)
        self._running[actor.track.remote(job, stamp_of(job.clip), content, [self._weights], state)] = actor, job


@contextmanager
def _connected(address: str | None) -> Iterator[None]:
    """A connection that the caller's program has made is used, and left open."""
    if ray.is_initialized():
        yield
        return
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    address = address or os.environ.get("RAY_ADDRESS")
    with nullcontext({"address": address}) if address else _on_loopback() as options:
        try:
            ray.init(**options, logging_level=logging.ERROR, log_to_driver=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise MotError(f"cannot reach Ray at {address or 'this machine'}: {first_line(error)}") from error
        try:
            yield
        finally:
            ray.shutdown()


@contextmanager
def _on_loopback() -> Iterator[dict[str, Any]]:
    """The options for a private node. Unless it is told that there is no cluster, Ray swaps 127.0.0.1 for the
    machine's outside address: this process has read that switch already, and Ray's own read it from the environment.
    """
    with (
        mock.patch.object(ray_constants, "ENABLE_RAY_CLUSTER", False),
        mock.patch.dict(os.environ, {ray_constants.ENABLE_RAY_CLUSTERS_ENV_VAR: "0"}),
    ):
        yield {"address": "local", "include_dashboard": False, "_node_ip_address": "127.0.0.1"}


def _start_actors(settings: Settings, workers: int | None, jobs: int) -> list[Any]:
    resources, threads = ray.cluster_resources(), settings.detector.threads or 1
    on_gpus = settings.device.startswith("cuda") or (settings.device == "auto" and "GPU" in resources)
    if on_gpus and "GPU" not in resources:
        raise SettingsError(f"the device '{settings.device}' is not available; the cluster has no GPU")
    room = min(resources.get("CPU", 0) // threads, resources["GPU"] / _GPU_SHARE if on_gpus else jobs)
    options = {"num_cpus": threads, "num_gpus": _GPU_SHARE * on_gpus, "max_restarts": -1, "max_task_retries": _RETRIES}
    kind: Any = ray.remote(NodeWorker)
    # Ray picks the GPU. Its "GPU" may be any maker's, so with 'auto' each worker tries what it was given.
    placed = settings.model_copy(update={"device": settings.device.partition(":")[0] if on_gpus else "cpu"})
    count = min(workers or max(1, int(room)), jobs)
    return [kind.options(**options).remote(placed, threads) for _ in range(count)]


def _content(job: Job) -> bytes:
    try:
        if job.clip.stat().st_size <= MAX_SENT_BYTES:
            return job.clip.read_bytes()
    except OSError as error:
        raise SourceError(f"cannot open {job.name}: {error.strerror}") from error
    raise SourceError("it is over the limit of 2 GiB to send; mount its folder on the nodes")
