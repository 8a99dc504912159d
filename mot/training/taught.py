"""Fine-tuning the people detector on one camera's labelled frames."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.utils.data import default_collate

from mot.config.settings import DetectorSettings
from mot.core.files import write_whole
from mot.core.geometry import sizes
from mot.core.records import Array, Frame
from mot.core.view import View
from mot.detection.people import PeopleDetector
from mot.detection.taught import NOTE, Lesson
from mot.networks.people_format import INPUT_MULTIPLE
from mot.networks.people_runtime import SHIPPED_WEIGHTS
from mot.networks.people_weights import load_people_network
from mot.networks.stored import serialise
from mot.training.camera_examples import CameraExamples
from mot.training.camera_frames import LabelledFrame, background_of
from mot.training.people.recipe import batch_loss
from mot.training.trial import box_f1

_BATCH = 16
_USUAL_PIXELS, _LEAST_PIXELS = 32.0, 19.0  # the root of a box's area, for the usual and for the small targets
_LEAST_SIZE, _MOST_SIZE = 128, 1120
_HEAD_ZOOMS = (0.8, 0.65, 1.0, 1.25)
_SCENE_SIZE = (128, 96)


class TaughtTraining:
    """`scenes` are frames from all over the footage, as they arrived."""

    steps, learning_rate = 500, 5e-4

    def __init__(
        self, frames: Sequence[LabelledFrame], scenes: Sequence[Frame], view: View, name: str, seed: int, device: str
    ) -> None:
        torch.manual_seed(seed)
        self._device, self._random = device, np.random.default_rng(seed)
        pictures = [LabelledFrame.of(frame, frame, view).image for frame in scenes]
        self.background = background_of([cv2.resize(each, frames[0].image.shape[1::-1]) for each in pictures])
        self.lesson = Lesson(
            class_name=name,
            **vars(view),
            size=_input_size(frames, self.background, view.above),
            scene=background_of([cv2.resize(f.picture.thumbnail, _SCENE_SIZE) for f in scenes if f.picture]),
            from_head_network=False,
        )
        self.network = load_people_network(SHIPPED_WEIGHTS)
        self.identities: Sequence[object] = ()
        self.network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.learn_from(frames)

    def learn_from(self, frames: Sequence[LabelledFrame]) -> None:
        resized = [frame.resized(self.lesson.size) for frame in frames]
        background = cv2.resize(self.background, resized[0].image.shape[1::-1], interpolation=cv2.INTER_AREA)
        self._examples = CameraExamples(resized, background, self.lesson.above, self._random)

    def next_loss(self) -> Tensor:
        scenes = default_collate([self._examples.example() for _ in range(_BATCH)])
        return batch_loss(self.network, scenes, self._device, turned_share=0)

    def score(self) -> dict[str, float]:
        """It is judged by whole runs, beside the general detector."""
        return {}

    def save(self, path: Path) -> None:
        write_whole(path, serialise(self.network, {NOTE: self.lesson.model_dump_json()}))


def f1_of(detector: PeopleDetector, frames: Sequence[LabelledFrame], background: Array, size: int) -> float:
    """Returns the F1 of its boxes on those frames, in percent."""
    return box_f1((detector.detect_with(frame.image, frame.earlier, background, size) for frame in frames), frames)


def _input_size(frames: Sequence[LabelledFrame], background: Array, above: bool) -> int:
    extents = np.sqrt(sizes(np.concatenate([frame.boxes for frame in frames])).prod(axis=1)) / max(background.shape)
    size = max(_USUAL_PIXELS / np.median(extents), _LEAST_PIXELS / np.quantile(extents, 0.1))
    if above:  # labels box a head tightly or with its shoulders, so take the scale at which these are known already
        heads, sample = PeopleDetector(DetectorSettings(), "cpu", by_head=True), frames[:: -(-len(frames) // 12)]
        size *= max(_HEAD_ZOOMS, key=lambda zoom: f1_of(heads, sample, background, round(min(size * zoom, _MOST_SIZE))))
    return int(np.clip(round(size / INPUT_MULTIPLE) * INPUT_MULTIPLE, _LEAST_SIZE, _MOST_SIZE))
