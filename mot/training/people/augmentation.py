"""Turning a batch of scenes into the network's input, on its own device: cropped, recoloured, and with spoilt cues."""

import torch
from torch import Tensor
from torch.nn.functional import affine_grid, avg_pool2d, grid_sample, interpolate

from mot.networks.people_format import STRIDE
from mot.training.people.example import BODY, HEAD, PERSON_KNOWN, PERSON_MAP, Example

MARGIN = 32  # pixels by which a crop is smaller than its scene
_TURNED_SHARE = 0.12  # of upright scenes, so that a camera on its side is still understood


class _Dice:
    """Random values, one for each scene, that broadcast over its pictures."""

    def __init__(self, count: int, side: int, device: torch.device) -> None:
        self._count, self._side, self._device = count, side, device

    def uniform(self, channels: int = 1) -> Tensor:
        return torch.rand(self._count, channels, 1, 1, device=self._device)

    def normal(self, deviation: float, channels: int = 1) -> Tensor:
        return deviation * torch.randn(self._count, channels, 1, 1, device=self._device)

    def chance(self, share: float) -> Tensor:
        return self.uniform() < share

    def field(self, cells: int) -> Tensor:
        """Returns smooth noise."""
        coarse = torch.randn(self._count, 1, cells, cells, device=self._device)
        return interpolate(coarse, (self._side, self._side), mode="bilinear")

    def patch(self, share: float) -> Tensor:
        """Returns a mask with one rectangle in that share of the scenes."""
        line = torch.linspace(0, 1, self._side, device=self._device)
        across, down = ((line - self.uniform()).abs() < 0.04 + 0.3 * self.uniform() for _ in range(2))
        return across & (down & self.chance(share)).transpose(2, 3)


def augmented(batch: Example, turned_share: float = _TURNED_SHARE) -> tuple[Tensor, Tensor, Tensor]:
    """Returns the crops' planes, their people, and their maps from 0 to 1 with a value for each output cell."""
    count, side = batch.pictures.shape[:2]
    crop = side - MARGIN
    dice = _Dice(count, crop, batch.pictures.device)
    warp = _random_warps(dice, batch.any_way_up.view(-1, 1, 1, 1) | dice.chance(turned_share), crop / side)

    def cropped(values: Tensor, size: int) -> Tensor:
        grid = affine_grid(warp, [count, 1, size, size], align_corners=False)
        return grid_sample(values.permute(0, 3, 1, 2).float(), grid, padding_mode="border", align_corners=False)

    now, earlier, empty = cropped(batch.pictures, crop).split(3, dim=1)
    maps = cropped(batch.maps, 2 * crop // STRIDE) / 255
    on_person = interpolate(maps[:, [PERSON_MAP]] * maps[:, [PERSON_KNOWN]], (crop, crop), mode="bilinear")
    pictures = torch.stack([now, _spoilt_earlier(dice, now, earlier), _spoilt_empty(dice, now, empty, on_person)])
    now, earlier, empty = _recoloured(dice, pictures)
    planes = torch.cat([now, 128 + (now - earlier).mean(dim=1, keepdim=True) / 2, 128 + (now - empty) / 2], dim=1)
    return planes.permute(0, 2, 3, 1).contiguous(), _moved(batch.people, warp, side, crop), avg_pool2d(maps, 2)


def _random_warps(dice: _Dice, turned: Tensor, share: float) -> Tensor:
    """Returns matrices from each crop to its scene, in coordinates from -1 to 1. They keep the axes parallel."""
    reach = (share / (dice.normal(0.12) + dice.normal(0.06, 2)).exp()).clamp(max=1)
    mirrored = torch.cat([dice.chance(0.5), turned & dice.chance(0.5)], dim=1)
    straight = torch.diag_embed(torch.where(mirrored, -reach, reach).flatten(1))
    linear = torch.where((turned & dice.chance(0.5))[..., 0], straight.flip(2), straight)
    return torch.cat([linear, ((2 * dice.uniform(2) - 1) * (1 - reach))[..., 0]], dim=2)


def _moved(people: Tensor, warp: Tensor, side: int, crop: int) -> Tensor:
    linear, moved = warp[:, :, :2], people.clone()
    inverse = linear / linear.square().sum(dim=2, keepdim=True)  # transposed, as the points are rows
    for box in (HEAD, BODY):
        corners = people[..., box].reshape(len(people), -1, 2) * 2 / side - 1 - warp[:, None, :, 2]
        corners = ((corners @ inverse + 1) * crop / 2).view(len(people), -1, 2, 2)
        moved[..., box] = torch.cat([corners.amin(dim=2), corners.amax(dim=2)], dim=2)
    return moved


def _spoilt_earlier(dice: _Dice, now: Tensor, earlier: Tensor) -> Tensor:
    """Things other than people move, the exposure changes, and codecs copy the blocks that change little."""
    earlier = torch.where(dice.patch(0.25) | dice.chance(0.05), earlier.roll((2, -3), (2, 3)), earlier)
    earlier = torch.where(dice.chance(0.1), now, earlier * dice.normal(0.012).exp())
    copied = avg_pool2d((now - earlier).abs().mean(dim=1, keepdim=True), 8) < 12 * dice.uniform() - 7
    return torch.where(interpolate(copied.float(), scale_factor=8) > 0, now, earlier)


def _spoilt_empty(dice: _Dice, now: Tensor, empty: Tensor, on_person: Tensor) -> Tensor:
    """The background may hold others who stood there, a crowd's blur, a door that was shut, or another light."""
    ghosts = (on_person * dice.chance(0.4) * (0.3 + dice.uniform()).clamp(max=1)).roll(1, 0)
    spoilt = empty.lerp(now.roll(1, 0), ghosts)
    spoilt = spoilt.lerp(now.roll((11, 13), (2, 3)), (0.4 + 0.4 * dice.field(7)).clamp(0, 1) * dice.chance(0.12))
    spoilt = torch.where(dice.patch(0.35) | dice.chance(0.05), empty.roll(2, 0), spoilt)
    spoilt = torch.where(dice.chance(0.12), spoilt.roll((1, 2), (2, 3)), spoilt)
    spoilt = torch.where(dice.chance(0.25), interpolate(avg_pool2d(spoilt, 2), scale_factor=2, mode="bilinear"), spoilt)
    light = 0.3 * dice.field(4) * dice.uniform() ** 2 + dice.normal(0.07) + dice.normal(0.015, 3)
    return torch.where(dice.chance(0.12), now, spoilt * light.exp())


def _recoloured(dice: _Dice, pictures: Tensor) -> Tensor:
    pictures = pictures.mean(dim=2, keepdim=True).lerp(pictures, dice.normal(0.3).exp())
    pictures = pictures * ((dice.normal(0.12) + dice.normal(0.04, 3)).exp() / 255)
    return 255 * pictures.clamp(1e-4, 1) ** dice.normal(0.18).exp()
