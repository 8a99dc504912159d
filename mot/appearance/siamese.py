"""The shipped Siamese embedder."""

from mot.core.crops import cut_crops
from mot.core.records import Array
from mot.networks.files import sha256_of, weights_file
from mot.networks.runtime import load_network
from mot.networks.sizes import EMBEDDER_CROP


class SiameseEmbedder:
    def __init__(self, device: str = "cpu", weights: str | None = None) -> None:
        path = weights_file(weights, "embedder")
        self.name = weights or "siamese"
        self.sha256 = sha256_of(path)
        self._network = load_network("embedder", path, device)

    def embed(self, image: Array, boxes: Array) -> Array:
        return self._network(cut_crops(image, boxes, EMBEDDER_CROP))
