"""Fine-tuning the small detector on one camera's labelled frames."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor

from mot.core.change import covered
from mot.core.files import write_whole
from mot.core.geometry import grown, sizes
from mot.core.records import Frame
from mot.core.view import View
from mot.detection.head_scale import HeadScale
from mot.detection.heads import HeadDetector
from mot.detection.taught import NOTE, Lesson, scene_in
from mot.networks.files import weights_file
from mot.networks.heads import HeadNetwork
from mot.networks.stored import load_weights, serialise
from mot.training.camera_examples import CameraExamples
from mot.training.camera_frames import LabelledFrame, background_of
from mot.training.heads import detection_loss, run_batch

_BATCH = 16
_USUAL_PIXELS, _LEAST_PIXELS = 32.0, 19.0  # the root of a box's area, for the usual and for the small targets
_LEAST_SIZE, _MOST_SIZE = 128, 1120
_SURVEYED = 8


class TaughtTraining:
    steps, learning_rate = 500, 5e-4

    def __init__(self, frames: Sequence[LabelledFrame], lesson: Lesson, seed: int, device: str) -> None:
        torch.manual_seed(seed)
        self._lesson, self._device, self._random = lesson, device, np.random.default_rng(seed)
        self.network = HeadNetwork()
        self.identities: Sequence[object] = ()
        load_weights(self.network, weights_file(None, "heads"))
        self.network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.learn_from(frames)

    def learn_from(self, frames: Sequence[LabelledFrame]) -> None:
        resized = [frame.resized(self._lesson.size) for frame in frames]
        self._examples = CameraExamples(resized, self._lesson.above, self._random)

    def next_loss(self) -> Tensor:
        return detection_loss(*run_batch(self.network, self._examples.batch(_BATCH), self._device))

    def score(self) -> dict[str, float]:
        """It is judged by whole runs, beside the general detector."""
        return {}

    def save(self, path: Path) -> None:
        write_whole(path, serialise(self.network, {NOTE: self._lesson.model_dump_json()}))


def lesson_for(frames: Sequence[LabelledFrame], scenes: Sequence[Frame], view: View, class_name: str) -> Lesson:
    """`scenes` are frames from all over the footage, as they arrived."""
    side = max(frames[0].image.shape[:2])
    if view.above:  # at the scale at which it knows heads already
        scale, detector = HeadScale(None), HeadDetector()
        for frame in sorted(frames, key=lambda frame: -len(frame.boxes))[:_SURVEYED]:
            cells = cv2.resize(frame.image[..., 0], None, fx=160 / side, fy=160 / side)
            scale.survey(detector, frame.image, covered(cells, grown(frame.boxes, 0.7), frame.image.shape[1::-1]))
    extents = np.sqrt(sizes(np.concatenate([frame.boxes for frame in frames])).prod(axis=1)) / side
    size = max(_USUAL_PIXELS / np.median(extents), _LEAST_PIXELS / np.quantile(extents, 0.1))
    if view.above:
        size = np.clip(scale.size, 0.55 * size, 1.6 * size)
    return Lesson(
        class_name=class_name,
        above=view.above,
        rotate=view.rotate,
        pixel_aspect=view.pixel_aspect,
        size=int(np.clip(round(size / 32) * 32, _LEAST_SIZE, _MOST_SIZE)),
        scene=background_of(list(map(scene_in, scenes))),
    )
