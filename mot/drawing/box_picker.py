"""Letting the user draw boxes on a frame with the mouse."""

from contextlib import closing

import cv2
import numpy as np

from mot.core.records import Array
from mot.drawing.tracks import colour_of, draw_label, pen_width
from mot.errors import SettingsError
from mot.video.window import Window

_ACCEPT_KEYS, _UNDO_KEYS = (10, 13, ord(" ")), (8, 127)
_HELP = "Drag boxes. Enter starts, Backspace undoes"
_LEAST_DRAG = 4  # pixels; anything less is a stray click


def choose_boxes(image: Array) -> Array:
    boxes: list[list[int]] = []
    dragged: list[int] = []

    def on_mouse(event: int, x: int, y: int, *_: object) -> None:
        if event == cv2.EVENT_LBUTTONDOWN:
            dragged[:] = x, y, x, y
        elif dragged:
            dragged[2:] = x, y
            if event == cv2.EVENT_LBUTTONUP:
                corners = np.sort(np.reshape(dragged, (2, 2)), axis=0)
                if (corners[1] - corners[0]).min() >= _LEAST_DRAG:
                    boxes.append(corners.ravel().tolist())
                dragged.clear()

    with closing(Window(on_mouse)) as window:
        while True:
            canvas = image.copy()
            draw_label(canvas, _HELP, 0, 0, (255, 255, 255))
            for number, box in enumerate(filter(None, [*boxes, dragged]), start=1):
                cv2.rectangle(canvas, box[:2], box[2:], colour_of(number), pen_width(image) + 1)
            if not window.show(canvas, wait=20):
                raise SettingsError("no box was chosen; drag one and press Enter, or give --box x,y,w,h")
            if boxes and window.key in _ACCEPT_KEYS:
                return np.array(boxes)
            if boxes and window.key in _UNDO_KEYS:
                boxes.pop()
