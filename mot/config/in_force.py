"""The settings in force for what a camera's profile tracks. They replace defaults and presets, never a user's own."""

from typing import Any, NamedTuple

from mot.config.loading import load_settings, with_defaults
from mot.config.settings import Settings

_NOT_THE_TRACKERS = {"weights", "size", "interval"}  # of the keys in `heads`
# The schedule does not hurry for a new track, whose second detection may therefore be a while coming.
_WHILE_SCHEDULED = {"tracker": {"sure_score": 0.55}}
# The people detector's scores run higher than YOLO's, its boxes are less steady, and it needs fewer pixels.
_FOR_WHOLE_PEOPLE = {
    "detector": {"min_score": 0.3, "target_pixels": 52},
    "tracker": {"confident_score": 0.5, "start_score": 0.8, "confirm_credit": 0.75},
    "motion": {"position_noise": 0.04, "size_wobble": 0.04, "acceleration": 0.18},
}
# No body adds to the score of a head that a taught detector found, or that was saved.
_FOR_HEADS_ALONE = {
    "tracker": {"confident_score": 0.25, "start_score": 0.25, "lost_seconds": 0.5},
    "motion": {"acceleration": 1.1, "initial_speed": 2.5},
}


class BoxSource(NamedTuple):
    """Where a tracker's boxes come from."""

    heads: bool
    people_detector: bool  # as it is shipped, and not as a camera has taught it
    recorded: bool


def settings_in_force(settings: Settings, source: BoxSource) -> Settings:
    layers: list[dict[str, Any]] = [] if settings.detector.every else [_WHILE_SCHEDULED]
    if source.people_detector and (settings.counting.lines or settings.counting.zones):
        layers.append({"motion": {"camera": False}})  # lines need a fixed camera, and a crowd passes for its motion
    if source.heads:
        chosen = settings.heads.model_dump(exclude=_NOT_THE_TRACKERS, exclude_unset=True)
        layers += [_for_heads(settings), {} if source.people_detector else _FOR_HEADS_ALONE, {"tracker": chosen}]
    elif source.people_detector:
        layers.append(_FOR_WHOLE_PEOPLE)
    in_force = with_defaults(settings, layers)
    if source.recorded and not in_force.detector.every:  # skipping recorded boxes would save nothing
        return load_settings(in_force, {"detector": {"every": 1}})
    return in_force


def _for_heads(settings: Settings) -> dict[str, Any]:
    heads = settings.heads
    return {
        "detector": {"interval": heads.interval, "urgent_interval": heads.interval, "max_share": 1},
        "tracker": heads.model_dump(exclude=_NOT_THE_TRACKERS) | {"adaptive": False},
        # A head's box is a fifth of a body's, so it moves and errs by more of its own size.
        "motion": {
            "position_noise": 0.06,
            "size_noise": 0.1,
            "wobble": 0.16,
            "size_wobble": 0.15,
            "acceleration": 2.0,
            "size_acceleration": 0.1,
            "initial_speed": 3.5,
            "camera": False,  # near heads leave too little background to measure it on
        },
        "follower": {"position_noise": 0.05},
        # Heads look too much alike: matching them by appearance makes tracks jump between neighbours.
        "embedder": {"weight": 0, "same": 1, "different": 0} if settings.embedder.keep else {"name": "none"},
    }
