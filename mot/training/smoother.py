"""Training both LSTMs on the pipeline's own tracks, matched to labels."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial

import numpy as np
import torch
from numpy.random import Generator
from scipy.ndimage import gaussian_filter1d
from torch import Tensor

from mot.appearance.loading import load_embedder
from mot.config.loading import load_settings
from mot.core.records import Array, Step
from mot.detection.choice import Detectors
from mot.detection.loading import load_detector
from mot.errors import SourceError
from mot.evaluation.jitter import label_trajectories
from mot.following.loading import load_follower
from mot.networks.sizes import LSTM_FEATURES, LSTM_MOTION_FEATURES
from mot.networks.smoother import SmootherNetwork
from mot.pipeline.models import Models
from mot.pipeline.replay import ReplayedDetections
from mot.pipeline.stages import Stages
from mot.refining.bidirectional import WINDOW, offline_features
from mot.refining.filling import fill
from mot.refining.refiner import Refiner
from mot.refining.rts import smooth_with_rts
from mot.refining.track_log import TrackLog
from mot.refining.trajectories import Trajectory
from mot.smoothing.causal import FORGET_SECONDS
from mot.smoothing.features import scale_of
from mot.tracking.tracker import Tracker
from mot.training.datasets import Footage

_BATCH, _LEAST_STEPS = 48, 12
_DROPPED = 0.2  # the share of detections that the second tracker never gets
_SHAKEN, _BLIND = 0.3, 0.25  # shares of the tracks with camera shake, and of the windows without visual features
_JITTER_WEIGHTS = {True: 0.6, False: 2.0}  # the causal network pays for steadiness with lag
_CAUTION = {True: 0.25, False: 0.0}  # a cost on any change, or it learns each data set's habits of framing


@dataclass(frozen=True)
class Example:
    """One unbroken stretch of track. `labelled` has rows of identity, centre and size."""

    kind = "sequence"
    footage: int
    features: Array
    values: Array
    smoothed: Array
    seconds: Array
    labelled: Array

    @cached_property
    def held_back(self) -> bool:
        return bool(np.nanmedian(self.labelled[:, 0]).round() % 10 == 0)


class SmootherTraining:
    steps, learning_rate = 1000, 4e-3

    def __init__(self, footage: Iterable[Footage], seed: int, device: str) -> None:
        self._random, self._device = np.random.default_rng(seed), device
        self._causal: list[Example] = []
        self._offline: list[Example] = []
        refiner = Refiner(load_settings({"refine": {"smoother": "rts"}}))
        settings = load_settings()
        follower, embedder = load_follower(settings.follower, device), load_embedder(settings.embedder, device)
        default_detector = cache(partial(load_detector, settings.detector, device))
        for number, item in enumerate(item for item in footage if item.kind == "sequence"):
            detector = ReplayedDetections(item.detections) if item.detections else default_detector()
            for log in record_tracks(item, Models(Detectors(detector), follower, embedder), self._random):
                as_reported = [part for track in log.trajectories() for part in fill(track, log.timeline(), 0)]
                self._causal += self._examples(number, as_reported, item.labels())
                self._offline += self._examples(number, list(itertools.chain(*refiner.repair(log))), item.labels())
        self.identities = [example for example in self._offline if not example.held_back]
        if not (self.identities and any(not example.held_back for example in self._causal)):
            raise SourceError("the smoother needs sequences with gt/gt.txt, in which the detector finds the targets")
        self.network = SmootherNetwork().to(device)

    def next_loss(self) -> Tensor:
        losses = []
        for causal in (True, False):
            before, after, labelled = self._run(causal, held_back=False, blind=_BLIND)
            box, jitter = _against(after, labelled)
            change = (after - before)[labelled[..., 0].isfinite()].abs().mean()
            losses += [box, _JITTER_WEIGHTS[causal] * jitter, _CAUTION[causal] * change]
        return torch.stack(losses).sum()

    def score(self) -> dict[str, float]:
        scores = {}
        for causal, name in ((True, "causal, over the tracker's"), (False, "bidirectional, over RTS's")):
            with torch.inference_mode():
                runs = [self._run(causal, held_back=True, blind=0) for _ in range(10)]
                before, after = (
                    np.mean([list(map(float, _against(r[k], r[2]))) for r in runs], axis=0) for k in (0, 1)
                )
            scores[f"box error, {name}"], scores[f"jitter, {name}"] = (after / before).tolist()
        return scores

    def _examples(self, footage: int, tracks: list[Trajectory], labels: Array) -> Iterator[Example]:
        for track, labelled in zip(tracks, label_trajectories(tracks, labels), strict=True):
            if np.isfinite(labelled[:, 0]).sum() >= _LEAST_STEPS:
                if self._random.random() < _SHAKEN:
                    track, labelled = _shaken(track, labelled, self._random)
                smoothed, seconds = (
                    smooth_with_rts(track),
                    np.diff(track.times, prepend=track.times[0] - FORGET_SECONDS),
                )
                yield Example(footage, offline_features(track, smoothed), track.values, smoothed, seconds, labelled)

    def _run(self, causal: bool, held_back: bool, blind: float) -> tuple[Tensor, Tensor, Tensor]:
        """A random batch before and after the network, and its labels."""
        every = self._causal if causal else self._offline
        batch = _batch([example for example in every if example.held_back == held_back] or every, blind, self._random)
        features, values, smoothed, seconds, labelled = (torch.from_numpy(part).to(self._device) for part in batch)
        if causal:
            before, after = values, self.network.run_causal(features[..., :LSTM_FEATURES], values, seconds)
        else:
            before, after = smoothed, self.network.run_offline(features, smoothed)
        return before, after, labelled


def record_tracks(footage: Footage, models: Models, random: Generator) -> list[TrackLog]:
    """The default pipeline's tracks, and those of a tracker that loses some of its detections."""
    settings = load_settings()
    if footage.detections:  # replayed ones would otherwise come on every frame
        first, second = itertools.islice(footage.frames(), 2)
        every = max(3, round(settings.detector.interval / (second.time - first.time)))
        settings = load_settings({"detector": {"every": every}})
    stages, degraded = Stages(settings, models), Tracker(settings, follower=models.follower, embedder=models.embedder)
    logs = [TrackLog(), TrackLog()]
    for frame in footage.frames():
        step = stages.process(frame)
        logs[0].add_tracked(step, stages.tracker)
        kept = step.detections and step.detections.select(random.random(len(step.detections)) > _DROPPED)
        logs[1].add_tracked(Step(frame, degraded.update(frame, kept)), degraded)
    return logs


def _shaken(track: Trajectory, labelled: Array, random: Generator) -> tuple[Trajectory, Array]:
    """The camera sways under the track and its label alike."""
    sway = gaussian_filter1d(random.normal(size=(len(track), 2)), 0.15 / np.diff(track.times).mean(), axis=0)
    sway *= random.uniform(0, 0.04) * scale_of(track.values).mean() / sway.std()
    values, evidence, labelled = track.values.copy(), track.evidence.copy(), labelled.copy()
    values[:, :2] += sway
    labelled[:, 1:3] += sway
    evidence["box"] += np.tile(sway, 2)
    return replace(track, values=values, evidence=evidence), labelled


def _batch(examples: list[Example], blind: float, random: Generator) -> list[Array]:
    """Windows in units of their own box's size. A short one is padded with unlabelled steps."""
    footage, lengths = np.array([(example.footage, len(example.values)) for example in examples]).T
    chances = lengths / np.sqrt(np.bincount(footage, lengths)[footage])  # or one crowd would drown out the rest
    windows = []
    for index in random.choice(len(examples), _BATCH, p=chances / chances.sum()):
        example, spare = examples[index], lengths[index] - WINDOW
        wanted = np.clip(random.integers(-WINDOW // 2, max(spare, 0) + WINDOW // 2), 0, max(spare, 0)) + np.arange(
            WINDOW
        )
        rows = np.minimum(wanted, lengths[index] - 1)
        features, labelled = example.features[rows], example.labelled[rows]
        features[wanted != rows], labelled[wanted != rows] = 0, np.nan
        if random.random() < blind:
            features[:, LSTM_MOTION_FEATURES:LSTM_FEATURES] = 0
        origin, unit = example.values[rows[0]] * (1, 1, 0, 0), scale_of(example.values[rows]).mean()
        labelled[:, 1:] = (labelled[:, 1:] - origin) / unit
        boxes = ((values[rows] - origin) / unit for values in (example.values, example.smoothed))
        windows.append((features, *boxes, example.seconds[rows, None], labelled))
    return [np.stack(part).astype(np.float32) for part in zip(*windows, strict=True)]


def _against(values: Tensor, labelled: Tensor) -> tuple[Tensor, Tensor]:
    """The box error and the jitter."""
    identity, error = labelled[..., 0], values - labelled[..., 1:].nan_to_num()
    corners = torch.cat([error[..., :2] - error[..., 2:] / 2, error[..., :2] + error[..., 2:] / 2], dim=-1)
    steady = (identity[:, 2:] == identity[:, 1:-1]) & (identity[:, 1:-1] == identity[:, :-2])
    return corners[identity.isfinite()].abs().mean(), corners.diff(n=2, dim=1)[steady].abs().mean()
