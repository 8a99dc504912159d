"""A camera's profile as a run's summary and the service's page show it."""

from typing import Any

from mot.core.identity import name_of
from mot.pipeline.stages import Stages


def view_summary(stages: Stages) -> dict[str, Any]:
    """Returns the summary's `view`."""
    profile, window, view = stages.profile, stages.gateway.window, stages.profile.view
    anchor = view.anchor.name.lower()
    centred = anchor not in ("head", "centre") and stages.gateway.settings.counting.anchor == "centre"
    return {
        "from": "above" if view.above else "side",
        "rotate": view.rotate,
        "pixel_aspect": view.aspect_of(stages.tracker.frame),
        "decided": bool(
            profile.small or profile.taught or (stages.schedule.detections and not stages.calibration.count)
        ),
        "description": view.describe(),
        "of_people": stages.gateway.detectors.surveyor is not None or view.above,
        "detector": name_of(stages.detector),
        "input_size": list(window.size) if window else None,
        "region": list(window.box) if window else None,
        "counting_point": "centre" if centred else anchor if anchor in ("head", "centre") else "feet",
        "frozen": profile.frozen,
        "calibrations": stages.calibration.count,
    }


def describe_profile(view: dict[str, Any]) -> str:
    """Takes a `view_summary`, and returns the words that follow 'People are seen'."""
    size = " at {}x{}".format(*view["input_size"]) if view["input_size"] else ""
    point = {"head": "heads", "centre": "middles", "feet": "feet"}[view["counting_point"]]
    return f"{view['description']}, by the detector '{view['detector']}'{size}, and counted at their {point}"
