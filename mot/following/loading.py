"""Making the follower that the settings name."""

from importlib import import_module

from safetensors import SafetensorError, safe_open

from mot.config import FollowerSettings
from mot.errors import ModelError, SettingsError, first_line
from mot.following import Follower
from mot.networks.files import CHECKPOINT_ENDINGS, require_file
from mot.networks.runtime import choose_device

# The module, the class, and the network in its weights.
METHODS = {
    "siamfc": ("siamfc", "SiamFCFollower", "FollowerNetwork"),
    "siamfc-alexnet": ("alexnet", "AlexNetFollower", "AlexNetNetwork"),
    "goturn": ("goturn", "GoturnFollower", "GoturnNetwork"),
    "mdnet": ("mdnet", "MDNetFollower", "MDNetNetwork"),
    "kcf": ("kcf", "KcfFollower", "FollowerNetwork"),
    "flow": ("flow", "FlowFollower", None),
    "meanshift": ("meanshift", "MeanShiftFollower", None),
}


def load_follower(settings: FollowerSettings, device: str) -> Follower | None:
    if settings.name.lower() == "none":
        return None
    method, weights = method_and_weights(settings.name)
    module, name, network = METHODS[method or _method_for(str(weights))]
    if weights and not network:
        raise SettingsError(f"the follower {method} takes no weights")
    kind = getattr(import_module(f"mot.following.{module}"), name)
    return kind(choose_device(device), weights) if network else kind()


def method_and_weights(name: str) -> tuple[str | None, str | None]:
    """The parts of METHOD, FILE or METHOD:FILE."""
    method, _, weights = name.partition(":")
    if (method := method.lower().replace("_", "-")) in METHODS:
        return method, weights or None
    if name.lower().endswith((".safetensors", *CHECKPOINT_ENDINGS)):
        return None, name
    raise SettingsError(f"unknown follower '{name}'; use {', '.join(METHODS)}, or a .safetensors or .pth file")


def _method_for(weights: str) -> str:
    if weights.lower().endswith(CHECKPOINT_ENDINGS):
        return "siamfc-alexnet"
    path = require_file(weights, "follower")
    try:
        with safe_open(path, "np") as file:
            stored = (file.metadata() or {}).get("format", "")
    except SafetensorError as error:
        raise ModelError(f"cannot read the weights in {path}: {first_line(error)}") from error
    return next((method for method, (*_, network) in METHODS.items() if f"/{network}/" in stored), "siamfc")
