"""A user's own re-identification network, such as OSNet, from an ONNX file."""

import numpy as np

from mot.core.crops import cut_crops
from mot.core.records import Array
from mot.errors import ModelError, first_line
from mot.networks.files import require_file, sha256_of
from mot.networks.openvino import compile_network, read_model

_USUAL_HEIGHT, _USUAL_WIDTH = 256, 128
_IMAGENET_MEAN = (123.675, 116.28, 103.53)
_IMAGENET_DEVIATION = (58.395, 57.12, 57.375)


class OnnxEmbedder:
    """Feeds the network ImageNet-normalised RGB crops of the shape (N, 3, height, width). It runs on the CPU."""

    def __init__(self, name: str) -> None:
        path = require_file(name, "embedder")
        self.name, self.sha256 = name, sha256_of(path)
        try:
            model = read_model(path)
            batch, channels, height, width = (
                side.get_length() if side.is_static else None for side in model.input().get_partial_shape()
            )
            self._batch, self._size = batch or 1, (width or _USUAL_WIDTH, height or _USUAL_HEIGHT)
            model.reshape([self._batch, channels or 3, self._size[1], self._size[0]])
            self._network = compile_network(model)
            self.embed(np.zeros((8, 8, 3), np.uint8), np.array([[0.0, 0, 8, 8]]))
        except (RuntimeError, ValueError) as error:
            raise ModelError(
                f"{path} is not an ONNX embedder with one input of (N, 3, height, width): {first_line(error)}"
            ) from error

    def embed(self, image: Array, boxes: Array) -> Array:
        vectors = []
        for start in range(0, len(boxes), self._batch):
            crops = cut_crops(image, boxes[start : start + self._batch], self._size)[..., ::-1]
            batch = np.zeros((self._batch, 3, *self._size[::-1]), np.float32)  # many exports fix the batch size
            batch[: len(crops)] = ((crops - np.array(_IMAGENET_MEAN)) / _IMAGENET_DEVIATION).transpose(0, 3, 1, 2)
            vectors.append(self._network(batch).reshape(self._batch, -1)[: len(crops)])
        return np.concatenate(vectors)
