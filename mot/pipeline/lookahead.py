"""Running the detector ahead of the tracker on a recording, so that neither waits for the other."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from mot.core.pending import Pending, Result
from mot.core.records import Frame
from mot.pipeline.stages import PreparedFrame, Stages

DETECTOR_THREADS = 2  # one for the detection that the tracker needs now, and one for the next


class Lookahead:
    """Before a frame is tracked, those after it are prepared as far as the next detection, which is then begun.

    How far that is depends on the frames alone, so a recording gives the same result on every run.
    """

    def __init__(self, stages: Stages) -> None:
        self._stages = stages
        self._prepared: deque[PreparedFrame] = deque()
        self._pool = ThreadPoolExecutor(DETECTOR_THREADS, "mot-detector")
        stages.gateway.start = partial(_start_on, self._pool)

    def prepare(self, frame: Frame, peek: Callable[[int], Frame | None]) -> PreparedFrame:
        """Takes each frame in order. `peek` returns those after it by position, or None if they are out of reach."""
        ahead = self._prepared
        present = ahead.popleft() if ahead else self._stages.prepare(frame)
        while not (ahead and ahead[-1].detect) and (later := peek(len(ahead))):
            ahead.append(self._stages.prepare(later))
        return present

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _start_on(pool: ThreadPoolExecutor, work: Callable[[], Result], /) -> Pending[Result]:
    return pool.submit(work).result
