"""The settings under which heads are tracked."""

from mot.config.loading import load_settings
from mot.config.settings import Settings

# A head's box is a fifth of a body's, so it moves and errs by more of its own size.
_MOTION = {
    "position_noise": 0.06,
    "size_noise": 0.1,
    "wobble": 0.16,
    "size_wobble": 0.15,
    "acceleration": 1.1,
    "size_acceleration": 0.1,
    "initial_speed": 2.5,
}
_FOLLOWER = {"position_noise": 0.05}


def for_heads(settings: Settings) -> Settings:
    heads = settings.heads
    return load_settings(
        settings,
        {
            "detector": {"interval": heads.interval, "urgent_interval": heads.interval, "max_share": 1},
            "tracker": heads.model_dump(exclude={"weights", "size", "interval"}) | {"adaptive": False},
            "motion": _MOTION | {"camera": False},  # near heads leave too little background to measure it on
            "follower": _FOLLOWER,
            # Heads look too much alike: matching them by appearance makes tracks jump between neighbours.
            "embedder": {"weight": 0, "same": 1, "different": 0} if settings.embedder.keep else "none",
        },
    )
