"""Drawing lines, zones, masks and their running totals, and the grid that helps to place them."""

import cv2
import numpy as np

from mot.config.counting import CountingSettings
from mot.core.records import Array
from mot.counting.counter import Counter
from mot.counting.places import PlacedLine
from mot.counting.shifts import Shift, moved_by
from mot.drawing.tracks import Colour, draw_label, pen_width

_LINES: tuple[Colour, ...] = ((0, 220, 255), (140, 255, 120), (220, 150, 255), (80, 150, 255), (255, 170, 190))
_ZONE: Colour = (255, 220, 120)
_MASK: Colour = (170, 170, 170)
_WHITE: Colour = (255, 255, 255)


def draw_shapes(image: Array, settings: CountingSettings, named: bool = True) -> None:
    size, pen = (image.shape[1], image.shape[0]), pen_width(image)
    for polygons, colour in ((settings.masks, _MASK), (settings.zones, _ZONE)):
        for polygon in polygons:
            corners = (np.array(polygon.points) * size).astype(np.int32)
            cv2.polylines(image, [corners], True, colour, pen, cv2.LINE_AA)
            if named:
                draw_label(image, polygon.name, corners[0, 0], corners[0, 1], colour)
    for number, line in enumerate(settings.lines):
        start, end = np.array([line.start, line.end]) * size
        middle, colour = (start + end) / 2, _LINES[number % len(_LINES)]
        tip = middle + np.array(PlacedLine(line, size).inward) * max(size) / 22
        cv2.line(image, _pixel(start), _pixel(end), colour, pen + 1, cv2.LINE_AA)
        cv2.arrowedLine(image, _pixel(middle), _pixel(tip), colour, pen + 1, cv2.LINE_AA, tipLength=0.3)
        if named:
            draw_label(image, line.name, start[0], start[1] - pen, colour)
            draw_label(image, "in", tip[0] + 3 * pen, tip[1], colour)


def draw_counting(image: Array, counter: Counter, shift: Shift) -> None:
    """The totals stand in a corner, in each line's colour: on the line they would hide the people who cross it."""
    draw_shapes(image, moved_by(counter.settings, shift), named=False)
    site = counter.site
    legend = [(f"{name}: {count}", _ZONE) for name, count in counter.zone_occupancy().items()]
    for number, (name, tally) in enumerate(counter.lines.items()):
        legend.append((f"{name}: {tally.entered} in, {tally.left} out", _LINES[number % len(_LINES)]))
    if any(line.entrance for line in counter.settings.lines):
        legend.append((f"in {site.entered}   out {site.left}   inside {site.occupancy}", _WHITE))
    bottom = image.shape[0]
    for text, colour in reversed(legend):
        bottom = draw_label(image, text, 0, bottom, colour)


def draw_grid(image: Array) -> None:
    """Tenths of the frame, labelled as the settings want them."""
    height, width = image.shape[:2]
    ruled = image.copy()
    for tenth in range(1, 10):
        x, y = width * tenth // 10, height * tenth // 10
        for colour, pen in (((0, 0, 0), pen_width(image) + 1), (_WHITE, pen_width(image))):
            cv2.line(ruled, (x, 0), (x, height), colour, pen)
            cv2.line(ruled, (0, y), (width, y), colour, pen)
    cv2.addWeighted(ruled, 0.45, image, 0.55, 0, image)
    for tenth in range(1, 10):
        draw_label(image, f"x {tenth / 10}", width * tenth / 10, height, _WHITE)
        draw_label(image, f"y {tenth / 10}", width, height * tenth / 10, _WHITE)


def _pixel(point: Array) -> tuple[int, int]:
    return round(point[0]), round(point[1])
