"""Workers as processes of this machine. Run as a module, it is one of them.

They are plain child processes, because multiprocessing would run the caller's script again in each.
"""

import contextlib
import itertools
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import Any

import cv2

from mot.batching.folder import OutputFolder
from mot.batching.jobs import Job, Outcome, Worker
from mot.config import Settings
from mot.networks.conversion import child_environment

_MOST_WORKERS = 8  # by default; each takes some 500 MB


def run_locally(
    jobs: Sequence[Job], settings: Settings, folder: OutputFolder, workers: int | None
) -> Generator[Outcome, None, None]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(workers or min(cores, _MOST_WORKERS), len(jobs))
    answers: queue.SimpleQueue[tuple[_Child, Outcome | None]] = queue.SimpleQueue()
    threads, waiting = settings.detector.threads or max(1, cores // workers), iter(jobs)
    children: list[_Child] = []
    try:
        for job in itertools.islice(waiting, workers):
            children.append(_Child(settings, threads, answers))
            children[-1].give(job, folder.scratch_file())
        for _ in jobs:
            child, outcome = answers.get()
            job, table = child.task
            if outcome is None:
                outcome = Outcome(job.name, "failed", f"its worker died with the code {child.stop()}")
            if following := next(waiting, None):
                if child.stopped:
                    children.append(child := _Child(settings, threads, answers))
                child.give(following, folder.scratch_file())
            yield folder.settle(outcome, table)
    finally:
        for child in children:
            child.stop()


class _Child:
    def __init__(self, settings: Settings, threads: int, answers: "queue.SimpleQueue[Any]") -> None:
        self.stopped, self._answers = False, answers
        self._process: Any = subprocess.Popen(
            [sys.executable, "-P", "-m", "mot.batching.local"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=child_environment() | {"OMP_NUM_THREADS": str(threads)},
            start_new_session=True,  # Ctrl-C is for the parent alone
        )
        self._send((settings, threads))

    def give(self, job: Job, table: Path) -> None:
        self.task = job, table
        self._send(self.task)
        threading.Thread(target=self._await_answer, daemon=True).start()

    def stop(self) -> int:
        self.stopped = True
        self._process.kill()
        for pipe in (self._process.stdin, self._process.stdout):
            with contextlib.suppress(OSError):
                pipe.close()
        return self._process.wait()

    def _send(self, message: object) -> None:
        with contextlib.suppress(OSError):  # its death shows as a missing answer
            pickle.dump(message, self._process.stdin)
            self._process.stdin.flush()

    def _await_answer(self) -> None:
        try:
            self._answers.put((self, pickle.load(self._process.stdout)))
        except (EOFError, ValueError, OSError, pickle.UnpicklingError):
            self._answers.put((self, None))


def _serve_parent() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not land among the answers
    messages: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def listen() -> None:
        with contextlib.suppress(EOFError, pickle.UnpicklingError):
            while True:
                messages.put(pickle.load(sys.stdin.buffer))
        os._exit(0)  # the parent is gone

    settings, threads = pickle.load(sys.stdin.buffer)
    cv2.setNumThreads(threads)
    worker = Worker(settings, threads)
    threading.Thread(target=listen, daemon=True).start()
    while True:
        job, table = messages.get()
        pickle.dump(worker.track(job, job.clip, table), answers)
        answers.flush()


if __name__ == "__main__":
    _serve_parent()
