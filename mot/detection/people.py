"""The shipped people detector, which finds heads and whole people from any angle."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from scipy.special import expit, logit

from mot.config.settings import DetectorSettings
from mot.core.assignment import assign, gated
from mot.core.geometry import boxes_around, centres, iou, sizes
from mot.core.pending import Pending, Starter, when_needed
from mot.core.records import Array, Detections
from mot.core.view import Window
from mot.detection.classes import class_numbers
from mot.detection.suppression import best_of_overlapping
from mot.networks import people_format as cells
from mot.networks.files import sha256_of, weights_file
from mot.networks.people_runtime import load_people, packed, upside_down
from mot.networks.runtime import choose_device
from mot.scene.planes import planes_of

NAME, HEADS = "people", "heads"
_STILL_SIZE = 640
_MIN_SCORE = 0.1
_MIN_LOGIT = float(logit(_MIN_SCORE))
_AROUND = np.ones((3, 3), np.uint8)
_OFFSETS = np.r_[cells.HEAD_OFFSET, cells.BODY_OFFSET, cells.HEADS_BODY_OFFSET, cells.BODYS_HEAD_OFFSET]
_TURNED_SIGNS = np.where(np.isin(np.arange(cells.CHANNELS), _OFFSETS), -1, 1).astype(np.float32)
_MAX_PEAKS = 1000
_HEAD_NMS_IOU, BODY_NMS_IOU = 0.15, 0.55
_SUPPORT = 0.4  # how much of a part's score counts toward the other part's
_NEIGHBOURS = np.stack(np.meshgrid((-1, 0, 1), (-1, 0, 1)), axis=-1).reshape(-1, 2)


@dataclass(frozen=True)
class People:
    """A row for each person. A part that was not seen has the score 0, and the box that the other part implies."""

    heads: Array
    head_scores: Array
    bodies: Array
    body_scores: Array

    def surveyed(self) -> Detections:
        """Returns the bodies, scored by both parts. A head that was not seen is NaN."""
        heads = np.where(self.head_scores[:, None] > self.body_scores[:, None] / 2, self.heads, np.nan)
        return Detections(
            self.bodies,
            (self.head_scores + self.body_scores + np.maximum(self.head_scores, self.body_scores)) / 3,
            companions=heads,
        )

    def doubting(self, rows: Array) -> "People":
        """Returns the same people, with those of a mask scored too low to be tracked. Privacy still blurs them."""
        factor = np.where(rows, _MIN_SCORE / 10, 1)
        return People(self.heads, self.head_scores * factor, self.bodies, self.body_scores * factor)

    def swapped(self) -> "People":
        return People(self.bodies, self.body_scores, self.heads, self.head_scores)

    def alone(self) -> "People":
        """Returns the same people with NaN for the part that was not seen."""
        heads = np.where(self.head_scores[:, None] > 0, self.heads, np.nan)
        bodies = np.where(self.body_scores[:, None] > 0, self.bodies, np.nan)
        return People(heads, self.head_scores, bodies, self.body_scores)

    def detections(self, by_head: bool, class_id: int = 0) -> Detections:
        """Returns one part as the boxes, with the other as their companions. Seeing both raises the score."""
        parts = (self.heads, self.head_scores), (self.bodies, self.body_scores)
        (boxes, scores), (companions, support) = parts if by_head else parts[::-1]
        return Detections(boxes, scores + _SUPPORT * support * (1 - scores), class_id, companions=companions)


class PeopleDetector:
    """Its boxes are whole people or, `by_head`, their heads. Their class is 'person', under the number `class_id`."""

    def __init__(
        self,
        settings: DetectorSettings,
        device: str,
        weights: str | None = None,
        by_head: bool = False,
        cameras: int = 1,
        class_id: int = 0,
    ) -> None:
        self.weights: Path = weights_file(weights, NAME)
        self.name, self.sha256 = weights or (HEADS if by_head else NAME), sha256_of(self.weights)
        self.names, self.class_id, self.by_head = {class_id: "person"}, class_id, by_head
        self._network = load_people(self.weights, choose_device(device), settings.precision, settings.threads, cameras)

    def detect(self, image: Array) -> Detections:
        return self.detect_at(image, _STILL_SIZE)

    def detect_at(self, image: Array, size: int) -> Detections:
        return self.detect_with(image, image, image, size)

    def detect_with(self, image: Array, earlier: Array, empty: Array, size: int) -> Detections:
        """As `detect_at`, helped by a frame from a moment earlier and by the empty scene."""
        window = Window.whole(image, size)
        people = self.find(planes_of(*map(window.cut, (image, earlier, empty))), self.by_head)()
        return people.detections(self.by_head, self.class_id).mapped(window.to_frame)

    def find(self, planes: Sequence[Array], above: bool, start: Starter = when_needed) -> Pending[People]:
        """Takes the planes of `mot.scene.planes`, and begins to find the people, in their pixels.

        From `above` no way is up, so a second pass shows the picture upside down. False heads seldom survive both.
        """
        batch, (rows, columns) = packed(planes), (-(-side // cells.STRIDE) for side in planes[0].shape)
        # Only the network is handed over: two threads that both run Python keep waiting for each other.
        upright = start(partial(self._network, batch))
        if not above:
            return lambda: self.people_in(upright()[0, :rows, :columns])
        turned = start(partial(self._network, upside_down(batch)))
        return lambda: self.people_in(_mean_of(upright()[0], turned()[0])[:rows, :columns])

    def people_in(self, output: Array) -> People:
        return _paired(heads_in(output), bodies_in(output))


def load(name: str, settings: DetectorSettings, device: str, cameras: int = 1) -> PeopleDetector:
    """`name` is 'people', 'heads', or a file from `mot train people`."""
    class_numbers(settings.classes, {0: "person"})  # any other class is an error
    shipped = name.lower() in (NAME, HEADS)
    return PeopleDetector(settings, device, None if shipped else name, name.lower() == HEADS, cameras)


def _mean_of(output: Array, second: Array) -> Array:
    turned = second[::-1, ::-1]
    mean = (output + turned * _TURNED_SIGNS) / 2
    for score in (cells.HEAD_SCORE, cells.BODY_SCORE):
        mean[..., score] = logit((expit(output[..., score]) + expit(turned[..., score])) / 2)
    return mean


def _peaks(output: Array, channel: int) -> tuple[Array, Array, Array]:
    """Returns the score, the place and the values of each peak. The cells around a peak vote on the last two."""
    logits = np.ascontiguousarray(output[..., channel])
    (height, width), flat = logits.shape, logits.ravel()
    peaks = np.flatnonzero(logits >= np.maximum(cv2.dilate(logits, _AROUND), _MIN_LOGIT))
    peaks = peaks[np.argsort(-flat[peaks], kind="stable")[:_MAX_PEAKS]]
    places = np.column_stack(np.divmod(peaks, width)[::-1])[:, None] + _NEIGHBOURS
    places = np.minimum(np.maximum(places, 0), (width - 1, height - 1))
    values = output[places[..., 1], places[..., 0]]
    votes = expit(values[:, None, :, channel]) ** 3
    votes /= votes.sum(axis=2, keepdims=True)
    return expit(flat[peaks]), ((votes @ places)[:, 0] + 0.5) * cells.STRIDE, (votes @ values)[:, 0]


def heads_in(output: Array, nms_iou: float = _HEAD_NMS_IOU) -> People:
    scores, places, values = _peaks(output, cells.HEAD_SCORE)
    heads = boxes_around(
        places + values[:, cells.HEAD_OFFSET] * cells.STRIDE, np.exp(values[:, cells.HEAD_SIZE]) * cells.HEAD_PIXELS
    )
    bodies = boxes_around(
        places + values[:, cells.HEADS_BODY_OFFSET] * cells.BODY_PIXELS,
        np.exp(values[:, cells.HEADS_BODY_SIZE]) * cells.BODY_PIXELS,
    )
    kept = best_of_overlapping(heads, scores, nms_iou)
    return People(heads[kept], scores[kept], bodies[kept], np.zeros(len(kept)))


def bodies_in(output: Array) -> People:
    scores, places, values = _peaks(output, cells.BODY_SCORE)
    extents = np.exp(values[:, cells.BODY_SIZE]) * cells.BODY_PIXELS
    bodies = boxes_around(places + values[:, cells.BODY_OFFSET] * cells.STRIDE, extents)
    head_sizes = 0.42 * extents.min(axis=1, keepdims=True)  # from any angle, a head is about this wide
    heads = boxes_around(places + values[:, cells.BODYS_HEAD_OFFSET] * cells.BODY_PIXELS, head_sizes)
    kept = best_of_overlapping(bodies, scores, BODY_NMS_IOU)
    return People(heads[kept], np.zeros(len(kept)), bodies[kept], scores[kept])


def _paired(by_head: People, by_body: People) -> People:
    """Joins each head to the body that it points at, and that points back at it."""
    if not len(by_head.heads) or not len(by_body.heads):
        return by_head if len(by_head.heads) else by_body
    reach = np.maximum(sizes(by_head.heads).max(axis=1)[:, None], sizes(by_body.heads).max(axis=1))
    apart = np.linalg.norm(centres(by_head.heads)[:, None] - centres(by_body.heads), axis=2) / reach
    fit = iou(by_head.bodies, by_body.bodies) + 0.5 - apart / 2
    rows, columns = assign(gated(fit + by_head.head_scores[:, None] + by_body.body_scores, fit > 0.4))
    bodies, body_scores = by_head.bodies.copy(), by_head.body_scores.copy()
    bodies[rows], body_scores[rows] = by_body.bodies[columns], by_body.body_scores[columns]
    joined = by_head.heads, by_head.head_scores, bodies, body_scores
    unpaired = np.bincount(columns, minlength=len(by_body.heads)) == 0
    alone = (column[unpaired] for column in vars(by_body).values())
    return People(*map(np.concatenate, zip(joined, alone, strict=True)))
