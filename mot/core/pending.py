"""Work that is begun at one moment, perhaps on another thread, and whose result is taken later."""

from collections.abc import Callable
from typing import Protocol, TypeVar

Result = TypeVar("Result")
Pending = Callable[[], Result]  # it waits for the result, and is called once


class Starter(Protocol):
    def __call__(self, work: Callable[[], Result], /) -> Pending[Result]: ...


def when_needed(work: Callable[[], Result], /) -> Pending[Result]:
    """The starter that needs no thread: the work is done by whoever asks for its result."""
    return work
