"""What happens to each frame of one camera: detect if it is due, track, count."""

from collections.abc import Callable, Mapping

from mot.config.counting import CountingSettings
from mot.config.settings import Settings
from mot.core.identity import Labelled
from mot.core.records import Frame, Step
from mot.counting.counter import Counter, Events
from mot.detection.scheduler import DetectorScheduler
from mot.pipeline.models import Models
from mot.tracking.tracker import Tracker

_BEHIND_SECONDS = 0.25


class Stages:
    def __init__(self, settings: Settings, models: Models) -> None:
        self.class_names: Mapping[int, str] = models.detector.names if isinstance(models.detector, Labelled) else {}
        self.scheduler = DetectorScheduler(models.detector, settings.detector)
        self.tracker = Tracker(settings, follower=models.follower, embedder=models.embedder, affinity=models.affinity)
        self.counter = Counter(settings)
        self.occupied = False

    def process(self, frame: Frame, waited: float = 0.0, is_last: Callable[[], bool] = lambda: False) -> Step:
        """`waited` is how long a live frame lay in the queue. `is_last` tells whether the source ends here."""
        detections = self.scheduler.detect_if_due(frame, self._urgent, self.occupied, behind=waited > _BEHIND_SECONDS)
        tracks = self.tracker.update(frame, detections)
        self.occupied = len(tracks) > 0
        return self.counter.count(Step(frame, tracks, detections), is_last)

    def change_shapes(self, counting: CountingSettings) -> Events:
        """Count against other lines from now on. Returns what the old ones still held."""
        self.tracker.settings = self.tracker.settings.model_copy(update={"counting": counting})
        retired, self.counter = self.counter, Counter(self.tracker.settings)
        return retired.finish()

    def _urgent(self) -> bool:
        return self.tracker.has_tentative() or self.counter.someone_near_a_line()
