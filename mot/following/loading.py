"""Making the follower that the settings name."""

import logging
from importlib import import_module
from typing import NamedTuple

from mot.config.settings import FollowerSettings
from mot.errors import SettingsError
from mot.following import Follower
from mot.networks.files import CHECKPOINT_ENDINGS, require_file
from mot.networks.runtime import choose_device
from mot.networks.weights_file import network_in


class Method(NamedTuple):
    module: str
    follower_class: str
    network: str | None  # the one in its weights


METHODS = {
    "siamfc": Method("siamfc", "SiamFCFollower", "FollowerNetwork"),
    "siamfc-alexnet": Method("alexnet", "AlexNetFollower", "AlexNetNetwork"),
    "goturn": Method("goturn", "GoturnFollower", "GoturnNetwork"),
    "mdnet": Method("mdnet", "MDNetFollower", "MDNetNetwork"),
    "kcf": Method("kcf", "KcfFollower", "FollowerNetwork"),
    "flow": Method("flow", "FlowFollower", None),
    "meanshift": Method("meanshift", "MeanShiftFollower", None),
}

RESEARCH_ONLY = ("siamfc-alexnet", "goturn", "mdnet")  # their training footage is not for commercial use


def load_follower(settings: FollowerSettings, device: str) -> Follower | None:
    if settings.name.lower() == "none":
        return None
    method, weights = method_and_weights(settings.name)
    module, name, network = METHODS[method or _method_for(str(weights))]
    if weights and not network:
        raise SettingsError(f"the follower {method} takes no weights")
    if not weights and method in RESEARCH_ONLY:
        logging.getLogger("mot").warning("The weights of %s are for research only; mot train makes your own", method)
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
    stored = network_in(require_file(weights, "follower"))
    return next((name for name, method in METHODS.items() if stored and method.network == stored), "siamfc")
