"""A camera's latest frame with its tracks, as a JPEG. It is made only when someone asks, and never stored."""

import threading

import cv2
import numpy as np

from mot.core.records import Detections, Frame, Step, Tracks
from mot.drawing.privacy import Veil
from mot.drawing.tracks import Annotator
from mot.service.camera import CameraWorker

_LONG_SIDE = 960


class Preview:
    def __init__(self, camera: CameraWorker) -> None:
        self._camera, self._annotator = camera, Annotator(camera.stages.class_names)
        self._veil = Veil(camera.settings.privacy)
        self._drawn: tuple[Step, bytes] | None = None
        self._lock = threading.Lock()

    def jpeg(self) -> bytes | None:
        with self._lock:
            step = self._camera.latest
            if step is None or step.frame.image is None:
                return None
            if self._drawn is None or self._drawn[0] is not step:
                scale = _LONG_SIDE / max(step.frame.image.shape)
                frame = Frame(cv2.resize(step.frame.image, None, fx=scale, fy=scale), step.frame.time)
                tracks = Tracks(
                    step.tracks.ids, step.tracks.boxes * scale, classes=step.tracks.classes, anchor=step.tracks.anchor
                )
                found = Detections(self._camera.detected.boxes * scale)
                shift, masks = self._camera.stages.health.shift, self._camera.stages.tracker.counting.masks
                frame = Frame(self._veil.picture_of(Step(frame, tracks, found), masks), frame.time)
                picture = self._annotator.draw(
                    Step(frame, tracks), self._camera.stages.profile.view.aspect_of(step.frame)
                )
                if shift.across or shift.down:  # it is moved back under the lines, which are drawn and edited on it
                    back = np.array([[1, 0, -shift.across * picture.shape[1]], [0, 1, -shift.down * len(picture)]])
                    picture = cv2.warpAffine(picture, back, picture.shape[1::-1])
                self._drawn = step, cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, 75))[1].tobytes()
            return self._drawn[1]
