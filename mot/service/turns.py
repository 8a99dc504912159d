"""Cameras take turns at running Python. Many threads that all want the interpreter spend most of their time waiting."""

import threading
from collections.abc import Callable

from mot.core.pending import Pending, Result


class Turns:
    """A camera holds `lock` while it tracks a frame, except while its detector's network runs."""

    def __init__(self) -> None:
        self.lock = threading.Lock()

    def out_of_turn(self, work: Callable[[], Result], /) -> Pending[Result]:
        """The starter of a camera's detector. The result must be asked for during that camera's turn."""

        def result() -> Result:
            self.lock.release()
            try:
                return work()
            finally:
                self.lock.acquire()

        return result
