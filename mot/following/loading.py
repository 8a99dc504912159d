"""Making the follower that the settings name."""

from mot.config import FollowerSettings
from mot.errors import SettingsError
from mot.following import Follower
from mot.following.siamfc import SiamFCFollower
from mot.networks.runtime import choose_device


def load_follower(settings: FollowerSettings, device: str) -> Follower | None:
    name = settings.name.lower()
    if name == "none":
        return None
    if name == "siamfc" or name.endswith(".safetensors"):
        return SiamFCFollower(choose_device(device), None if name == "siamfc" else settings.name)
    raise SettingsError(f"unknown follower '{settings.name}'; use siamfc, none or a .safetensors file")
