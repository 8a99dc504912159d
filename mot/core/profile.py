"""The camera profile: what calibration found out about one camera. It does not change until calibration is redone."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from mot.core.stored_model import Saved, StoredArray
from mot.core.view import View

Share = Annotated[float, Field(gt=0)]


class CameraProfile(Saved):
    """Sizes are those of what is tracked, which from above is the head, as shares of the frame's true long side."""

    model_config = ConfigDict(frozen=True)

    above: bool = False
    slanted: bool = False
    rotate: Literal[0, 90, 180, 270] = 0
    pixel_aspect: float | None = None  # in place of the one that the source states
    small: Share | None = None  # None until someone has been seen
    large: Share | None = None
    crowded: bool = False
    perspective: tuple[float, float] | None = None  # see `mot.detection.hidden_legs`; the offset is such a share
    taught: bool = False  # the detector that was taught on this camera is in use
    frozen: bool = False  # enough people have been seen, and calibration has ended
    places: list[list[tuple[float, float]]] = []  # the lines and zones near which they were seen
    outline: StoredArray | None = None  # of the empty scene at that time

    @property
    def view(self) -> View:
        return View(self.above, self.rotate, self.pixel_aspect, self.slanted)
