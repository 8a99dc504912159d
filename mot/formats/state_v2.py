"""Reading version 2 of the saved state, which held a vote on the view in place of a profile."""

from typing import Any

from mot.networks.people_format import HEAD_PIXELS


def from_version_2(old: dict[str, Any]) -> dict[str, Any]:
    """The chosen view becomes a profile that is not frozen, so calibration goes on from it."""
    if "settings" in old:  # a tracker alone is saved as before
        return old
    profile = {"taught": old.get("on_taught", False)}
    if view := old.get("view"):
        profile |= {key: view["chosen"][key] for key in ("above", "rotate", "pixel_aspect")}
        profile["small"] = HEAD_PIXELS / view["head_size"] if profile["above"] else None
    schedule = old["scheduler"]["schedule"]
    return {key: old[key] for key in ("next_time", "next_index", "ends", "tracker", "counter")} | {
        "profile": profile,
        "schedule": {
            key: schedule[key] for key in ("detected_index", "detected_at", "credit", "time") if key in schedule
        },
    }
