"""What each output cell of the people detector is taught, and the loss."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, softplus

from mot.networks import people_format as cells
from mot.networks.people_format import BODY_PIXELS, HEAD_PIXELS, STRIDE
from mot.training.people import example as ex

_VISIBLE, _HIDDEN = 0.3, 0.09  # shares; whoever shows less than the first and more than the second is not taught
_HEAD_WIDTHS, _SILENT_HEAD_WIDTH = (7.5, 46), 64  # larger heads are taught as background, to keep a wrong scale silent
_LEAST_BODY = 16
_RIM = 1.6  # cells this near a centre, in reaches, are taught nothing


class Targets(NamedTuple):
    """For one part, with a row for each cell. The boxes are those of the cell's nearest person, from its centre."""

    positive: Tensor
    negative: Tensor
    own: Tensor
    other: Tensor  # of no size where it is unknown


def targets_for(people: Tensor, maps: Tensor) -> tuple[Targets, Targets]:
    """Returns those of the heads and those of the bodies."""
    side = maps.shape[2] * STRIDE
    heads, bodies = people[..., ex.HEAD], people[..., ex.BODY].clamp(0, side)
    head_seen = torch.minimum(people[..., ex.HEAD_VISIBLE], _area(heads.clamp(0, side)) / (_area(heads) + 1e-6))
    body_seen = torch.minimum(people[..., ex.BODY_VISIBLE], _area(bodies) / (_area(people[..., ex.BODY]) + 1e-6))
    width, complete = _size(heads).mean(dim=2), maps.flatten(2) > 0.9
    wanted = (head_seen >= _VISIBLE) & (width >= _HEAD_WIDTHS[0]) & (width <= _HEAD_WIDTHS[1])
    present = (head_seen >= _HIDDEN) & (width > 3) & (width < _SILENT_HEAD_WIDTH)
    of_heads = _nearest(heads, bodies, 0.3 * width[..., None], wanted, present, complete[:, ex.HEADS_KNOWN], side)
    wanted = (body_seen >= _VISIBLE) & (_size(bodies).amax(dim=2) >= _LEAST_BODY)
    reach = 0.17 * _size(bodies)
    return of_heads, _nearest(bodies, heads, reach, wanted, body_seen >= _HIDDEN, complete[:, ex.BODIES_KNOWN], side)


def detection_loss(output: Tensor, people: Tensor, maps: Tensor) -> Tensor:
    values, (heads, bodies) = output.float().flatten(1, 2), targets_for(people, maps)
    on_person, known = maps[:, ex.PERSON_MAP].flatten(1).clamp(0, 1), maps[:, ex.PERSON_KNOWN].flatten(1)
    outline = binary_cross_entropy_with_logits(values[..., cells.ON_PERSON], on_person, known)
    return _head_loss(values, heads) + _body_loss(values, bodies) + outline


def _head_loss(values: Tensor, taught: Targets) -> Tensor:
    errors = 0.35 * _error(values[..., cells.HEAD_OFFSET], _centre(taught.own) / STRIDE)
    errors += 0.7 * _error(values[..., cells.HEAD_SIZE], _log_size(taught.own, HEAD_PIXELS))
    unit = _size(taught.other).clamp(min=24)
    body = 3 * _error(values[..., cells.HEADS_BODY_OFFSET] * BODY_PIXELS / unit, _centre(taught.other) / unit)
    body += _error(values[..., cells.HEADS_BODY_SIZE], _log_size(taught.other, BODY_PIXELS))
    errors += 0.4 * body * (_size(taught.other).amin(dim=2) > 4)
    return _mean_loss(values[..., cells.HEAD_SCORE], errors, taught.positive.float(), taught.negative)


def _body_loss(values: Tensor, taught: Targets) -> Tensor:
    unit = _size(taught.own).clamp(min=_LEAST_BODY)
    errors = 4 * _error(values[..., cells.BODY_OFFSET] * STRIDE / unit, _centre(taught.own) / unit)
    errors += 2 * _error(values[..., cells.BODY_SIZE], _log_size(taught.own, BODY_PIXELS))
    head = _error(values[..., cells.BODYS_HEAD_OFFSET] * BODY_PIXELS, _centre(taught.other))
    errors += 1.5 * head / unit.amax(dim=2).clamp(min=24) * (_size(taught.other).amin(dim=2) > 0.5)
    weights = taught.positive * (50 / unit.prod(dim=2).sqrt()).clamp(0.25, 1.3)  # large people have many more cells
    return _mean_loss(values[..., cells.BODY_SCORE], errors, weights, taught.negative)


def _mean_loss(logits: Tensor, box_errors: Tensor, positive: Tensor, negative: Tensor) -> Tensor:
    """A focal loss (Lin and others, 2017) of a mild kind, so that scores stay close to probabilities."""
    scores = logits.sigmoid()
    total = ((1 - scores) * softplus(-logits) + box_errors) * positive + scores * softplus(logits) * negative
    return total.sum() / positive.sum().clamp(min=len(logits))


def _nearest(
    own: Tensor, other: Tensor, reach: Tensor, wanted: Tensor, present: Tensor, complete: Tensor, side: int
) -> Targets:
    """The cells within `reach` of a wanted box's centre are taught that box."""
    line = torch.arange(STRIDE / 2, side, STRIDE, device=own.device)
    places = torch.stack(torch.meshgrid(line, line, indexing="xy"), dim=2).view(1, -1, 2)
    middles = _centre(own).clamp(STRIDE / 2, side - STRIDE / 2)
    apart = (places[:, :, None] - middles[:, None]) / reach.clamp(min=0.72 * STRIDE)[:, None]
    distance, person = apart.square().sum(dim=3).masked_fill(~present[:, None], torch.inf).min(dim=2)
    own, other = (
        boxes.gather(1, person[..., None].expand(-1, -1, 4)) - places.repeat(1, 1, 2) for boxes in (own, other)
    )
    return Targets((distance < 1) & wanted.gather(1, person), (distance >= _RIM**2) & complete, own, other)


def _size(boxes: Tensor) -> Tensor:
    return boxes[..., 2:] - boxes[..., :2]


def _centre(boxes: Tensor) -> Tensor:
    return (boxes[..., 2:] + boxes[..., :2]) / 2


def _area(boxes: Tensor) -> Tensor:
    return _size(boxes).prod(dim=-1)


def _log_size(boxes: Tensor, unit: float) -> Tensor:
    return (_size(boxes).clamp(min=1) / unit).log()


def _error(values: Tensor, wanted: Tensor) -> Tensor:
    return (values - wanted).abs().sum(dim=-1)
