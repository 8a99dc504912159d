"""A shop front, with people who enter, leave and pass by."""

from collections.abc import Iterator

import cv2
import numpy as np

from mot.config.counting import Line
from mot.core.records import Array
from mot.demo.cutouts import cut_out_people

WIDTH, HEIGHT, FPS, SECONDS = 960, 540, 25, 12
WALL_FOOT, DOOR_TOP, DOOR_LEFT, DOOR_RIGHT = 330, 70, 350, 610

# For each person, points of (seconds, x, y) that the feet pass through.
WALKS = (
    ((0.0, -60, 470), (2.5, 330, 450), (4.5, 450, 295), (6.0, 280, 280)),
    ((0.0, 1020, 520), (7.0, -70, 505)),
    ((4.0, 680, 280), (5.5, 520, 295), (7.5, 580, 440), (10.5, 1030, 470)),
    ((5.5, -70, 490), (8.5, 400, 460), (10.5, 490, 295), (12.0, 680, 280)),
)
_THRESHOLD = 350
DOOR = Line(name="door", start=(0.3, _THRESHOLD / HEIGHT), end=(0.7, _THRESHOLD / HEIGHT), inside=(0.5, 0.3))


def true_counts() -> tuple[int, int]:
    """How many of the walks go in through the door, and how many come out."""
    moves = [(walk[0][2] < _THRESHOLD, walk[-1][2] < _THRESHOLD) for walk in WALKS]
    return moves.count((False, True)), moves.count((True, False))


def frames() -> Iterator[Array]:
    empty, people = backdrop(), cut_out_people()
    for index in range(FPS * SECONDS):
        time, image, present = index / FPS, empty.copy(), []
        for person, walk in zip(people, WALKS, strict=True):
            times, xs, ys = np.array(walk).T
            if times[0] <= time <= times[-1]:
                x, y = float(np.interp(time, times, xs)), float(np.interp(time, times, ys))
                present.append((y, x, person[:, ::-1] if np.interp(time + 0.1, times, xs) < x else person))
        for y, x, person in sorted(present, key=lambda item: item[0]):
            _paste(image, person, x, y + 2 * np.sin(12 * time), indoors=y < WALL_FOOT)
        yield image


def backdrop() -> Array:
    image = np.full((HEIGHT, WIDTH, 3), (170, 185, 200), np.uint8)
    image[WALL_FOOT:] = (160, 162, 165)
    for x in range(-1440, 2400, 160):
        cv2.line(image, (WIDTH // 2 + (x - WIDTH // 2) // 2, WALL_FOOT), (x, HEIGHT), (135, 137, 140), 1, cv2.LINE_AA)
    image[[355, 388, 430, 482]] = (135, 137, 140)
    image[DOOR_TOP:WALL_FOOT, DOOR_LEFT:DOOR_RIGHT] = (205, 228, 238)
    image[250:WALL_FOOT, DOOR_LEFT:DOOR_RIGHT] = (140, 175, 200)
    door_frame = [(DOOR_LEFT, WALL_FOOT), (DOOR_LEFT, DOOR_TOP), (DOOR_RIGHT, DOOR_TOP), (DOOR_RIGHT, WALL_FOOT)]
    cv2.polylines(image, [np.array(door_frame, np.int32)], False, (60, 70, 85), 6)
    for left in (60, 690):
        cv2.rectangle(image, (left, 90), (left + 210, 260), (200, 180, 150), cv2.FILLED)
        cv2.rectangle(image, (left, 90), (left + 210, 260), (60, 70, 85), 5)
    cv2.putText(image, "SHOP", (425, 52), cv2.FONT_HERSHEY_DUPLEX, 1.3, (60, 70, 85), 2, cv2.LINE_AA)
    return image


def _paste(image: Array, person: Array, x: float, y: float, indoors: bool) -> None:
    height = round(20 + 0.52 * y)
    width = round(height * person.shape[1] / person.shape[0])
    figure = cv2.resize(person, (width, height), interpolation=cv2.INTER_AREA)
    left, top = round(x - width / 2), round(y - height)
    first, last = (DOOR_LEFT + 3, DOOR_RIGHT - 3) if indoors else (0, WIDTH)
    first, last = max(first, left), min(last, left + width)
    if first < last:
        part, area = figure[:, first - left : last - left], image[top : top + height, first:last]
        opacity = part[..., 3:] / 255
        area[:] = part[..., :3] * opacity + area * (1 - opacity)
