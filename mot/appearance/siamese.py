"""The shipped Siamese embedder."""

from mot.crops import cut_crops
from mot.networks.files import sha256_of, weights_file
from mot.networks.runtime import load_network
from mot.records import Array

CROP_SIZE = (32, 64)


class SiameseEmbedder:
    def __init__(self, device: str = "cpu", weights: str | None = None) -> None:
        path = weights_file(weights, "embedder")
        self.name = weights or "siamese"
        self.sha256 = sha256_of(path)
        self._network = load_network("embedder", path, device)

    def embed(self, image: Array, boxes: Array) -> Array:
        return self._network(cut_crops(image, boxes, CROP_SIZE))
