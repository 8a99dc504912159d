"""Small scenes: 640x480 at 10 frames a second, with people of 40x100 pixels placed by their feet."""

from fractions import Fraction
from functools import cache
from pathlib import Path

import av
import cv2
import numpy as np

import mot
from mot.demo.cutouts import cut_out_people

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
DATA, MODELS = SHARED / "data", SHARED / "models"
TEN_FPS = {"source": {"fps": 10}}
DOOR = {"name": "door", "start": [200 / 640, 0.5], "end": [440 / 640, 0.5], "inside": [0.5, 1]}
SIZE = (640, 480)
GROUND = 150


def box(x, y, width=40, height=100):
    return [x - width / 2, y - height, x + width / 2, y]


def seen(*feet, score=0.9):
    return mot.Detections([box(*point) for point in feet], score)


@cache
def figure(who):
    return cv2.resize(cut_out_people()[who], (40, 100), interpolation=cv2.INTER_AREA)


def picture(people):
    """A frame with each figure of {who: (x, y)}, the nearest in front."""
    image = np.full((680, 840, 3), GROUND, np.uint8)
    for who, (x, y) in sorted(people.items(), key=lambda item: item[1][1]):
        area = image[round(y) : round(y) + 100, round(x) + 80 : round(x) + 120]
        opacity = figure(who)[..., 3:] / 255
        area[:] = figure(who)[..., :3] * opacity + area * (1 - opacity)
    return image[100:580, 100:740].copy()


def walk(frames=20):
    return [picture({1: (100 + 8 * index, 300)}) for index in range(frames)]


class BlobDetector:
    """A user's own detector: it boxes whatever differs from the plain ground."""

    def detect(self, image):
        grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
        mask = cv2.morphologyEx(np.uint8(np.abs(grey.astype(int) - GROUND) > 30), cv2.MORPH_CLOSE, np.ones((9, 9)))
        blobs = cv2.connectedComponentsWithStats(mask)[2][1:]
        return mot.Detections([[x, y, x + w, y + h] for x, y, w, h, area in blobs if area > 300], 0.9)


def write_video(path, images, times=None, pixel_format="yuv420p", rotation=0, title=None, created=None, **options):
    with av.open(f"file:{path}", "w", format={".h264": "h264"}.get(path.suffix), options=options) as container:
        if created:
            container.metadata["creation_time"] = created
        if title:
            container.metadata["title"] = title
        stream = container.add_stream("libx264", rate=10, options={"preset": "veryfast", "crf": "18", "g": "10"})
        stream.codec_context.height, stream.codec_context.width = images[0].shape[:2]
        stream.codec_context.pix_fmt = pixel_format
        tick = Fraction(1, 1000 if times else 10)
        stream.codec_context.time_base = tick
        if rotation:
            stream.set_display_rotation(rotation)
        for index, image in enumerate(images):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(image), format="bgr24")
            frame.pts, frame.time_base = round(times[index] * 1000) if times else index, tick
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return path


def write_detections(path, frames=20):
    """The boxes of `walk`, as a MOTChallenge det.txt."""
    path.write_text("".join(f"{index + 1},-1,{80 + 8 * index},200,40,100,0.9,-1,-1,-1\n" for index in range(frames)))
    return path


def rows(steps):
    return [(step.frame.index, step.tracks.ids.tolist(), step.tracks.boxes.tolist()) for step in steps]


@cache
def room(seed=0):
    """An empty scene with things in it."""
    image, random = np.full((480, 640, 3), GROUND, np.uint8), np.random.default_rng(seed)
    for corners in random.integers(0, (640, 480), (90, 1, 2)) + random.integers(-60, 60, (90, 4, 2)):
        cv2.fillPoly(image, [corners.astype(np.int32)], random.integers(30, 230, 3).tolist(), cv2.LINE_AA)
    return image
