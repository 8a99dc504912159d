"""Drawing lines, zones, masks and their running totals, and the grid that helps to place them."""

import cv2
import numpy as np

from mot.counting.counter import Counter
from mot.counting.places import PlacedLine
from mot.records import Array
from mot.video.drawing import Colour, draw_label, pen_width

_LINE: Colour = (0, 220, 255)
_ZONE: Colour = (255, 220, 120)
_MASK: Colour = (170, 170, 170)
_WHITE: Colour = (255, 255, 255)


def draw_counting(image: Array, counter: Counter, totals: bool = True) -> None:
    size, pen, settings = (image.shape[1], image.shape[0]), pen_width(image), counter.settings
    occupancy = counter.zone_occupancy()
    for polygons, colour in ((settings.masks, _MASK), (settings.zones, _ZONE)):
        for polygon in polygons:
            corners = (np.array(polygon.points) * size).astype(np.int32)
            cv2.polylines(image, [corners], True, colour, pen, cv2.LINE_AA)
            text = f"{polygon.name}: {occupancy[polygon.name]}" if totals and colour == _ZONE else polygon.name
            draw_label(image, text, corners[0, 0], corners[0, 1], colour)
    for line in settings.lines:
        start, end = np.array([line.start, line.end]) * size
        middle = (start + end) / 2
        tip = middle + np.array(PlacedLine(line, size).inward) * max(size) / 22
        cv2.line(image, _pixel(start), _pixel(end), _LINE, pen + 1, cv2.LINE_AA)
        cv2.arrowedLine(image, _pixel(middle), _pixel(tip), _LINE, pen + 1, cv2.LINE_AA, tipLength=0.3)
        tally = counter.lines[line.name]
        text = f"{line.name}: {tally.entered} in, {tally.left} out" if totals else line.name
        draw_label(image, text, start[0], start[1] - pen, _LINE)
        if not totals:
            draw_label(image, "in", tip[0] + 3 * pen, tip[1], _LINE)
    if totals and any(line.entrance for line in settings.lines):
        site = counter.site
        draw_label(image, f"in {site.entered}   out {site.left}   inside {site.occupancy}", 0, size[1], _WHITE)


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
