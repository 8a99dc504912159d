"""What a cheap camera and its recorder do to a picture."""

import cv2
import numpy as np
from numpy.random import Generator

from mot.core.records import Array


class Sensor:
    """One camera's exposure, colour, focus, noise and compression. `harshness` 0 is a perfect camera."""

    def __init__(self, random: Generator, harshness: float = 1.0) -> None:
        def sometimes(chance: float, low: float, high: float, otherwise: float = 0.0) -> float:
            return random.uniform(low, high) if random.random() < chance * harshness else otherwise

        self._random = random
        gain = np.exp(random.normal(0.05, 0.25 * harshness) + sometimes(0.15, 0.2, 0.7) - sometimes(0.1, 0.3, 1.1))
        black, haze = sometimes(0.2, 0.02, 0.25), sometimes(0.4, 0.03, 0.4)
        self._glare = sometimes(0.25, 0.15, 0.6)  # veiling: the brightest parts bleed over their surroundings
        self._combing = int(sometimes(0.08, 1, 4))  # pixels between two interlaced fields
        levels = ((np.arange(256) / 200 * gain - black) / (1 - black)).clip(0, 1) ** np.exp(
            random.normal(0, 0.2 * harshness)
        )
        self._curve = (255 * (haze + (1 - haze) * levels)).astype(np.uint8)
        saturation = 0.0 if sometimes(0.1, 1, 1) else np.exp((random.normal(-0.1, 0.4) - haze) * harshness)
        grey = np.full((3, 3), 1 / 3)
        self._colours = (grey + saturation * (np.eye(3) - grey)) * np.exp(random.normal(0, 0.07 * harshness, (3, 1)))
        self._blur, self._sharpening = sometimes(0.55, 0.4, 1.3), sometimes(0.35, 0.3, 2.0)
        self._smear, self._noise = _streak(sometimes(0.2, 2, 8), random), sometimes(0.4, 1, 5)
        self._quality = int(sometimes(0.7, 12, 75, 95))
        self._caption = "".join(random.choice(list("0123456789/: CAMINOUT"), 18)) if sometimes(0.1, 1, 1) else ""
        self._caption_place, self._caption_colour = random.random(2), (255 * random.integers(2, size=3)).tolist()

    def record(self, image: Array) -> Array:
        """`image` is 8-bit BGR in which white is 200, so that there is room for highlights."""
        image = cv2.LUT(cv2.transform(image, self._colours), self._curve)
        if self._glare:
            image = cv2.addWeighted(image, 1 - self._glare, cv2.max(image, cv2.blur(image, (41, 41))), self._glare, 0)
        if self._combing:
            image[::2] = np.roll(image[::2], self._combing, axis=1)
        if self._smear is not None:
            image = cv2.filter2D(image, -1, self._smear)
        if self._blur:
            image = cv2.GaussianBlur(image, (0, 0), self._blur)
        if self._noise:
            grain = self._random.standard_normal(image.shape[:2], np.float32) * self._noise
            image = cv2.add(image, cv2.merge([grain] * 3), dtype=cv2.CV_8U)
        if self._sharpening:
            image = cv2.addWeighted(
                image, 1 + self._sharpening, cv2.GaussianBlur(image, (0, 0), 1.3), -self._sharpening, 0
            )
        x, y = (self._caption_place * image.shape[1::-1]).astype(int).tolist()
        cv2.putText(image, self._caption, (x - 60, y), cv2.FONT_HERSHEY_SIMPLEX, 0.4, self._caption_colour)
        decoded = cv2.imdecode(
            cv2.imencode(".jpg", image, (cv2.IMWRITE_JPEG_QUALITY, self._quality))[1], cv2.IMREAD_COLOR
        )
        assert decoded is not None
        return decoded


def _streak(length: float, random: Generator) -> Array | None:
    """The kernel of a motion blur."""
    if not length:
        return None
    angle = random.uniform(0, np.pi)
    x, y = (np.array([np.cos(angle), np.sin(angle)]) * length / 2).round().astype(int).tolist()
    kernel = cv2.line(np.zeros((11, 11), np.float32), (5 - x, 5 - y), (5 + x, 5 + y), (1,))
    return kernel / kernel.sum()
