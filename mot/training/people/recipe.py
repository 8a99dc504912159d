"""The people detector's recipe: batches are drawn from a pool of the latest scenes."""

import os
from collections.abc import Callable, Iterable, Iterator
from importlib.util import find_spec
from typing import Any

import cv2
import torch
from torch import Tensor
from torch.utils.data import DataLoader

from mot.errors import ModelError, first_line
from mot.networks.people import TRUNK, PeopleNetwork
from mot.networks.people_format import BODY_SCORE, HEAD_SCORE
from mot.training.datasets import Footage
from mot.training.loop import half_precision
from mot.training.people.augmentation import augmented
from mot.training.people.example import SIDE, Example
from mot.training.people.loss import detection_loss, targets_for
from mot.training.people.scenes import ANY_VIEW, FROM_ABOVE, Scenes

_FRESH = 8  # scenes that join the pool together
_FIRST_TRAINING_SCENE = 1_000_000  # those before it are held back


class PeopleTraining:
    """A GPU takes 256 crops a step, and new scenes at every step. A CPU takes 16, and new scenes at every fourth."""

    steps, learning_rate = 40_000, 1.5e-3
    shares = ANY_VIEW

    def __init__(self, footage: Iterable[Footage], seed: int, device: str, start: PeopleNetwork | None = None) -> None:
        """`start` is a network to carry on from. Without it, only the trunk is pretrained."""
        self.network, self.identities = start or _from_trunk(), ()
        self._device, self._scenes, self._step = device, Scenes(footage, seed, self.shares), 0
        self._batch, self._steps_a_delivery, capacity = 16, 4, 2000
        self.learning_rate = 4e-4 if start and device == "cpu" else self.learning_rate  # small batches would undo it
        self._loss_of: Callable[..., Tensor] = batch_loss
        if device.startswith("cuda"):
            memory = torch.cuda.get_device_properties(device).total_memory
            self._batch, self._steps_a_delivery, capacity = 256, 1, int(0.55 * memory / (9.3 * SIDE**2))
            torch.backends.cudnn.benchmark = True
            self._loss_of = torch.compile(batch_loss, disable=not find_spec("triton"))
        self.network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._scenes[0]  # which compiles the renderer once, before the workers fork
        self._deliveries = self._load(range(_FIRST_TRAINING_SCENE, 2**31))
        self._pool = _Pool(capacity // _FRESH * _FRESH, device)
        while len(self._pool) < 2 * self._batch:
            self._pool.add(next(self._deliveries))

    def next_loss(self) -> Tensor:
        self._step += 1
        if self._step % self._steps_a_delivery == 0:
            self._pool.add(next(self._deliveries))
        return self._loss_of(self.network, self._pool.sample(self._batch), self._device)

    def score(self) -> dict[str, float]:
        counts = torch.zeros(2, 3)
        with torch.inference_mode():
            for scenes in self._load(range(4 * self._batch)):
                output, people, maps = _run_batch(self.network, scenes, self._device)
                for row, channel, taught in zip(
                    counts, (HEAD_SCORE, BODY_SCORE), targets_for(people, maps), strict=True
                ):
                    found = output[..., channel].flatten(1) > 0
                    row += (
                        torch.stack([found & taught.positive, found & taught.negative, taught.positive])
                        .sum((1, 2))
                        .cpu()
                    )
        scores = {}
        for part, (hits, false, true) in zip(("head", "body"), counts.tolist(), strict=True):
            scores[f"precision of {part} cells, in new scenes"] = hits / max(hits + false, 1)
            scores[f"recall of {part} cells, in new scenes"] = hits / max(true, 1)
        return scores

    def _load(self, numbers: range) -> Iterator[Example]:
        """The scenes come in order, so the number of workers does not change the result."""
        pinned = self._device.startswith("cuda")
        workers = (os.cpu_count() or 1) - 1 if pinned else 0  # a CPU needs its cores for the network
        scenes: Any = self._scenes
        loader = DataLoader(
            scenes,
            _FRESH,
            sampler=numbers,
            num_workers=workers,
            pin_memory=pinned,
            worker_init_fn=_use_one_thread,
            prefetch_factor=8 if workers else None,
        )
        return iter(loader)


class OverheadTraining(PeopleTraining):
    """The same network, shown mostly scenes from above."""

    steps, shares = 14_000, FROM_ABOVE


class _Pool:
    """The latest scenes, on the device. Making one costs far more than learning from it, so each is used often."""

    def __init__(self, capacity: int, device: str) -> None:
        self._capacity, self._device, self._added = capacity, device, 0
        self._parts: list[Tensor] = []

    def __len__(self) -> int:
        return min(self._added, self._capacity)

    def add(self, scenes: Example) -> None:
        self._parts = self._parts or [
            torch.empty(self._capacity, *part.shape[1:], dtype=part.dtype, device=self._device) for part in scenes
        ]
        start = self._added % self._capacity
        for kept, part in zip(self._parts, scenes, strict=True):
            kept[start : start + len(part)].copy_(part, non_blocking=True)
        self._added += len(scenes.people)

    def sample(self, count: int) -> Example:
        rows = torch.randint(len(self), (count,), device=self._device)
        return Example(*(part[rows] for part in self._parts))


def batch_loss(network: PeopleNetwork, scenes: Example, device: str, **options: float) -> Tensor:
    return detection_loss(*_run_batch(network, scenes, device, **options))


def _run_batch(network: PeopleNetwork, scenes: Example, device: str, **options: float) -> tuple[Tensor, Tensor, Tensor]:
    """Returns the network's output for crops of the scenes, and the crops' people and maps."""
    planes, people, maps = augmented(Example(*(part.to(device) for part in scenes)), **options)
    with half_precision(device):
        return network(planes), people, maps


def _use_one_thread(worker: int) -> None:
    cv2.setNumThreads(0)


def _from_trunk() -> PeopleNetwork:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")  # the client reads it at import
    import timm

    try:
        pretrained = timm.create_model(TRUNK, pretrained=True)
    except Exception as error:  # the client and its HTTP library each have their own types
        raise ModelError(f"training needs timm/{TRUNK} from Hugging Face: {first_line(error)}") from error
    network = PeopleNetwork()
    network.start_from(pretrained)
    return network
