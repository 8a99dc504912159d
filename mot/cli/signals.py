"""Ending a run cleanly on Ctrl-C."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mot.core.signals import ending_signals


@contextmanager
def stopping_on_signals(stop_run: Callable[[], None]) -> Iterator[list[int]]:
    """Ctrl-C, SIGTERM and a hang-up end the run between two frames, so that every output is closed whole."""
    received: list[int] = []

    def stop(number: int, _: object) -> None:
        received.append(number)
        stop_run()

    earlier = {number: signal.signal(number, stop) for number in ending_signals()}
    try:
        yield received
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
