"""What happens to each frame of one camera: detect if it is due, track, count."""

from collections.abc import Mapping

from mot.config import Settings
from mot.counting.counter import Counter, Events
from mot.counting.settings import CountingSettings
from mot.detection.scout import Scout
from mot.models import Models
from mot.records import Frame, Step
from mot.tracking.tracker import Tracker

_BEHIND_SECONDS = 0.25


class Stages:
    SAVED = ("scout", "tracker", "_occupied")

    def __init__(self, settings: Settings, models: Models) -> None:
        self.class_names: Mapping[int, str] = getattr(models.detector, "names", {})
        self.scout = Scout(models.detector, settings.detector)
        self.tracker = Tracker(settings, follower=models.follower, embedder=models.embedder)
        self.counter = Counter(settings)
        self._occupied = False

    def process(self, frame: Frame, waited: float = 0.0) -> Step:
        """`waited` is how long a live frame lay in the queue."""
        detections = self.scout.look(frame, self._urgent, self._occupied, behind=waited > _BEHIND_SECONDS)
        tracks = self.tracker.update(frame, detections)
        self._occupied = len(tracks) > 0
        return Step(frame, tracks, detections, *self.counter.update(tracks, frame.time, frame.size))

    def change_shapes(self, counting: CountingSettings) -> Events:
        """Count against other lines from now on. Returns what the old ones still held."""
        self.tracker.settings = self.tracker.settings.model_copy(update={"counting": counting})
        retired, self.counter = self.counter, Counter(self.tracker.settings)
        return retired.finish()

    def _urgent(self) -> bool:
        return self.tracker.uncertain() or self.counter.someone_near_a_line()
