"""Making the embedder that the settings name."""

from mot.appearance import Embedder
from mot.appearance.onnx import OnnxEmbedder
from mot.appearance.siamese import SiameseEmbedder
from mot.config.settings import EmbedderSettings
from mot.errors import SettingsError
from mot.networks.runtime import choose_device


def load_embedder(settings: EmbedderSettings, device: str) -> Embedder | None:
    name = settings.name.lower()
    if name == "none":
        return None
    if name.endswith(".onnx"):
        return OnnxEmbedder(settings.name)
    if name == "siamese" or name.endswith(".safetensors"):
        return SiameseEmbedder(choose_device(device), None if name == "siamese" else settings.name)
    raise SettingsError(f"unknown embedder '{settings.name}'; use siamese, none, or a .safetensors or .onnx file")
