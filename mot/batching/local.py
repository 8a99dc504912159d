"""Workers as processes of this machine. Unlike multiprocessing, loky does not run the caller's script in each."""

import os
import re
import signal
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import cache
from pathlib import Path

import cv2
import loky
import psutil

from mot.batching.backlog import Backlog
from mot.batching.folder import OutputFolder
from mot.batching.jobs import OWN_MODELS, Job, Outcome, Worker, state_beside
from mot.config.settings import Settings
from mot.core.files import write_whole
from mot.errors import first_line

_MOST_WORKERS = 8  # by default; each takes some 500 MB


def run_locally(
    jobs: Sequence[Job], settings: Settings, folder: OutputFolder, workers: int | None, own: Path | None = None
) -> Generator[Outcome, None, None]:
    """Each worker is a pool of its own: a death breaks a whole pool, and should cost only one clip."""
    backlog = Backlog(jobs)
    workers = min(workers or min(loky.cpu_count(), _MOST_WORKERS), backlog.width)
    threads = settings.detector.threads or max(1, loky.cpu_count() // workers)
    running: dict[Future[Outcome], tuple[loky.ProcessPoolExecutor, Job, Path]] = {}

    def start_next(pool: loky.ProcessPoolExecutor | None) -> None:
        if job := backlog.take():
            environment, table = {"OMP_NUM_THREADS": str(threads)}, folder.scratch_file()
            if state := folder.state_before(job):
                write_whole(state_beside(table), state)
            pool = pool or loky.ProcessPoolExecutor(1, initializer=_start_worker, initargs=(threads,), env=environment)
            running[pool.submit(_track, settings, threads, own, job, table)] = pool, job, table
        elif pool:
            pool.shutdown(kill_workers=True)

    try:
        for _ in range(workers):
            start_next(None)
        while running:
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                pool, job, table = running.pop(future)
                if error := future.exception():
                    pool.shutdown(kill_workers=True)
                outcome = folder.settle(
                    job, Outcome(job.name, "failed", _cause(error)) if error else future.result(), table
                )
                backlog.finish(job)
                start_next(None if error else pool)
                yield outcome
    finally:
        for pool, _, _ in running.values():
            pool.shutdown(kill_workers=True)


def _cause(error: BaseException) -> str:
    code = re.search(r"exit codes of the workers are \{\w+\((-?\d+)\)", str(error))
    return f"its worker died with the code {code[1]}" if code else f"its worker failed: {first_line(error)}"


def _start_worker(threads: int) -> None:
    def end_with(parent: psutil.Process) -> None:
        parent.wait()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent alone
    cv2.setNumThreads(threads)
    threading.Thread(target=end_with, args=(psutil.Process(os.getppid()),), daemon=True).start()


@cache
def _worker_of_this_process(settings: Settings, threads: int, own: Path | None) -> Worker:
    return Worker(settings, threads, {OWN_MODELS: str(own)} if own else None)


def _track(settings: Settings, threads: int, own: Path | None, job: Job, table: Path) -> Outcome:
    return _worker_of_this_process(settings, threads, own).track(job, job.clip, table)
