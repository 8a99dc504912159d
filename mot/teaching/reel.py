"""A recording as small pictures in a scratch folder, so that a browser can show any frame of any codec at once."""

import itertools
from contextlib import closing
from pathlib import Path

import cv2
import numpy as np

from mot.config.settings import SourceSettings
from mot.core.files import replacing
from mot.core.view import View, usual_pixel_aspect
from mot.errors import SourceError, TruncatedSourceError
from mot.training.recipes import Progress
from mot.video.encoding import VideoEncoder
from mot.video.sources import SourceName, open_source

MOST_SECONDS, _MOST_FRAMES = 1800.0, 54_000
_LONG_SIDE, _QUALITY = 800, 75


class Reel:
    def __init__(self, video: Path, folder: Path, settings: SourceSettings, progress: Progress) -> None:
        self._folder, self.times = folder, list[float]()
        with closing(open_source(video, settings.fps)) as source:
            try:
                for frame in progress(source.frames(), "Reading the recording", source.length):
                    if frame.time > MOST_SECONDS or frame.index >= _MOST_FRAMES:
                        raise SourceError(f"{video} is over the limit of 30 minutes; a few busy ones are enough")
                    aspect = View(pixel_aspect=settings.pixel_aspect or usual_pixel_aspect(frame)).aspect_of(frame)
                    self.size, shape = frame.size, (frame.size[0] * aspect, frame.size[1])
                    small = cv2.resize(frame.image, [round(side * _LONG_SIDE / max(shape)) for side in shape])
                    cv2.imencode(".jpg", small, (cv2.IMWRITE_JPEG_QUALITY, _QUALITY))[1].tofile(
                        self.path_of(frame.index)
                    )
                    self.times.append(frame.time)
            except TruncatedSourceError as error:
                raise SourceError(f"{error}; teach on a whole recording") from error

    def path_of(self, index: int) -> Path:
        return self._folder / f"{index}.jpg"


def record(source: SourceName, path: Path, seconds: float, progress: Progress) -> None:
    """A camera's next seconds, in their true shape."""
    with (
        closing(open_source(source)) as camera,
        replacing(path) as unfinished,
        closing(VideoEncoder(unfinished, quality=18)) as encoder,
    ):
        for frame in progress(itertools.takewhile(lambda f: f.time < seconds, camera.frames()), "Recording", None):
            encoder.write(np.asarray(View().upright(frame).image), frame.time)
