"""Training the embedder with a contrastive loss and a batch-hard triplet loss (Hermans and others, 2017)."""

from collections.abc import Iterable

import numpy as np
import torch
from torch import Tensor

from mot.core.crops import cut_crops
from mot.core.geometry import grown
from mot.core.records import Array
from mot.networks.embedder import EmbedderNetwork
from mot.networks.sizes import EMBEDDER_CROP
from mot.training.augmentation import blend, dressed, random_outfit, random_palette, relight, silhouette, view
from mot.training.datasets import Footage
from mot.training.patches import Identity, collect_identities, draw_weights, hold_back, only_clips

_CONTEXT = 1.4
_PATCH_SIZE = (56, 112)
_BOX_PIXELS = np.array(_PATCH_SIZE) / _CONTEXT
_SCENES, _PEOPLE_PER_SCENE, _VIEWS = 4, 12, 3
_SHARES = {"sequence": 0.65, "single": 0.03, "stills": 0.12, "clip": 0.23}
_TEMPERATURE, _MARGIN = 0.1, 0.25
_SPREAD = 2.0  # seconds between views, about as long as an occlusion


class EmbedderTraining:
    steps, learning_rate = 5000, 4e-3

    def __init__(self, footage: Iterable[Footage], seed: int, device: str) -> None:
        identities = collect_identities(
            footage, lambda image, boxes: cut_crops(image, grown(boxes, _CONTEXT), _PATCH_SIZE), 0.45
        )
        self.identities, self._held_back = hold_back(identities)
        self._only_clips = only_clips(identities)
        self._random, self._device = np.random.default_rng(seed), device
        self._weights = draw_weights(self.identities, _SHARES)
        self._footage = np.array([identity.footage for identity in self.identities])
        self.network = EmbedderNetwork().to(device)

    def next_loss(self) -> Tensor:
        crops, people = self._batch()
        vectors = self.network(torch.from_numpy(crops).to(self._device))
        similarity = vectors @ vectors.T
        same, different = (torch.from_numpy(mask).to(self._device) for mask in self._pair_masks(people))
        logits = similarity / _TEMPERATURE
        rivals = logits.masked_fill(~different, -1e4).logsumexp(dim=1, keepdim=True)
        contrastive = (torch.logaddexp(logits, rivals) - logits)[same].mean()
        farthest_same = similarity.masked_fill(~same, 1).amin(dim=1)
        nearest_other = similarity.masked_fill(~different, -1).amax(dim=1)
        return contrastive + (nearest_other - farthest_same + _MARGIN).relu().mean()

    def score(self) -> dict[str, float]:
        views = [(person, moment) for person in self._held_back for moment in person.clear[:120:3]]
        crops = np.stack(
            [view(person.patches[moment], np.zeros(2), _BOX_PIXELS, EMBEDDER_CROP) for person, moment in views]
        )
        with torch.inference_mode():
            vectors = self.network(torch.from_numpy(crops).to(self._device)).cpu().numpy()
        similarity = vectors @ vectors.T
        who, where, when = np.array([(id(p), p.footage, p.times[moment]) for p, moment in views]).T
        gap, one_person = np.abs(when[:, None] - when), who[:, None] == who
        strangers = ~one_person & (where[:, None] == where)
        if self._only_clips:  # only those seen at once are known to differ
            begins, ends = np.array([person.times[[0, -1]] for person, _ in views]).T
            strangers &= (begins[:, None] < ends) & (begins < ends[:, None])
        threshold = np.quantile(similarity[strangers if strangers.any() else ~one_person], 0.99)
        pairs = one_person & (gap >= 1) & (gap <= 3)
        accepted = (similarity[pairs] > threshold).sum() / max(pairs.sum(), 1)
        return {"same-target pairs 1 to 3 s apart accepted, at 1% false matches in one video": float(accepted)}

    def _batch(self) -> tuple[Array, Array]:
        """Views of people, and each view's scene and identity. A scene has one palette, so colour alone fails."""
        random, crops, people = self._random, [], []
        for scene in range(_SCENES):
            footage = self._footage[random.choice(len(self._footage), p=self._weights)]
            weights = self._weights * np.where(self._footage == footage, 1, 1e-3)
            count = min(_PEOPLE_PER_SCENE, len(weights))
            cast = random.choice(len(weights), count, replace=False, p=weights / weights.sum())
            palette = random_palette(random)
            for index in cast:
                person = self.identities[index]
                around = random.choice(person.times) + random.normal(0, _SPREAD, _VIEWS)
                # Clips hold few people, and cannot say which tracks are one person. So each is dressed as someone new.
                outfit = random_outfit(random) if person.kind == "clip" else None
                for moment in np.abs(person.times[:, None] - around).argmin(axis=0):
                    patch = (
                        person.patches[moment]
                        if outfit is None
                        else dressed(person.patches[moment], outfit, _BOX_PIXELS)
                    )
                    crop = self._disturbed(patch, self.identities[cast[random.integers(count)]], person)
                    crops.append(relight(crop, palette, 1.0, random))
                    people.append((scene, index))
        return np.stack(crops), np.array(people)

    @staticmethod
    def _pair_masks(people: Array) -> tuple[Array, Array]:
        scene, who = people.T
        same = (who[:, None] == who) & (scene[:, None] == scene) & ~np.eye(len(who), dtype=bool)
        return same, who[:, None] != who

    def _disturbed(self, patch: Array, other: Identity, person: Identity) -> Array:
        """A loosely framed view, sometimes on another's background or behind them."""
        random, size = self._random, np.array(EMBEDDER_CROP)
        shift, extent = (
            random.normal(0, (0.06, 0.025)) * _BOX_PIXELS,
            np.exp(random.normal(0, (0.12, 0.05))) * _BOX_PIXELS,
        )
        if random.random() < 0.12:  # a detector boxes only the top of someone whose legs are hidden
            cut = random.uniform(0.1, 0.4) * extent[1]
            shift, extent = shift - (0, cut / 2), extent - (0, cut)
        crop = view(patch, shift, extent, EMBEDDER_CROP)
        foreign = other.patches[random.integers(len(other.patches))]
        if random.random() < (0.9 if len(person.patches) == 1 or person.kind == "clip" else 0.4):
            beside = _BOX_PIXELS * (random.choice((-0.55, 0.55)), 0)
            background = view(foreign, beside, _BOX_PIXELS * (0.3, 1.3), EMBEDDER_CROP)
            outline = silhouette(
                EMBEDDER_CROP, size / 2 - shift * size / extent, size * (0.8, 1.05) * _BOX_PIXELS / extent
            )
            crop = blend(crop, background, outline)
        if other is not person and random.random() < 0.25:
            position = random.normal((random.choice((-0.55, 0.55)), 0.2), (0.12, 0.2))
            front = view(foreign, -position * _BOX_PIXELS, _BOX_PIXELS, EMBEDDER_CROP)
            crop = blend(front, crop, silhouette(EMBEDDER_CROP, (position + 0.5) * size, size * (0.85, 1.0)))
        return crop[:, ::-1].copy() if random.random() < 0.5 else crop
