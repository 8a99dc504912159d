"""The jobs that wait for a worker. Each of a camera's recordings waits for the one before it."""

from collections import deque
from collections.abc import Sequence

from mot.batching.jobs import Job


class Backlog:
    """`width` is the most jobs that can run at once. Give each camera's in order."""

    def __init__(self, jobs: Sequence[Job]) -> None:
        self._chains: dict[object, deque[Job]] = {}
        for job in jobs:
            self._chains.setdefault(job.chain or job.name, deque()).append(job)
        longest_first = sorted(self._chains.values(), key=len, reverse=True)
        self._ready = deque(chain.popleft() for chain in longest_first)
        self.width, self.unfinished = len(self._ready), len(jobs)

    def take(self) -> Job | None:
        return self._ready.popleft() if self._ready else None

    def put_back(self, job: Job) -> None:
        self._ready.append(job)

    def finish(self, job: Job) -> None:
        self.unfinished -= 1
        if following := self._chains[job.chain or job.name]:
            self._ready.appendleft(following.popleft())
