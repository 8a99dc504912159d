"""Showing frames on the screen."""

import os
import sys
from collections.abc import Callable

import cv2

from mot.core.records import Array
from mot.errors import OutputError

_TITLE = "mot"
_QUIT_KEYS = (ord("q"), 27)


def check_screen(use: str = "--show", instead: str = "write a video with --output tracks.mp4") -> None:
    """Without a screen, OpenCV's toolkit aborts the whole process."""
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise OutputError(f"{use} needs a screen, and DISPLAY is not set; {instead}")


class Window:
    def __init__(self, on_mouse: Callable[..., None] | None = None) -> None:
        try:
            cv2.namedWindow(_TITLE, cv2.WINDOW_NORMAL | cv2.WINDOW_GUI_NORMAL)
        except cv2.error as error:
            raise OutputError("a window needs opencv-python; this OpenCV was built without windows") from error
        if on_mouse:
            cv2.setMouseCallback(_TITLE, on_mouse)
        self._was_visible = self._sized = False
        self.key = -1  # pressed during the last `show`

    def show(self, image: Array, wait: int = 1) -> bool:
        """False once the user has pressed q or Esc, or closed the window."""
        if not self._sized:
            scale = min(1.0, 1280 / max(image.shape))
            cv2.resizeWindow(_TITLE, round(image.shape[1] * scale), round(image.shape[0] * scale))
            self._sized = True
        cv2.imshow(_TITLE, image)
        self.key = cv2.waitKey(wait)
        if self.key in _QUIT_KEYS:
            return False
        try:
            visible = cv2.getWindowProperty(_TITLE, cv2.WND_PROP_VISIBLE) >= 1
        except cv2.error:
            visible = False
        closed, self._was_visible = self._was_visible and not visible, visible
        return not closed

    def close(self) -> None:
        cv2.destroyAllWindows()
