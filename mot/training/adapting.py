"""Fitting the people detector, the follower and the embedder to one camera, and adopting only what passes a check."""

import itertools
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from mot.config.loading import load_settings
from mot.config.settings import Settings
from mot.core.files import check_outputs, write_whole, writing
from mot.core.geometry import sizes
from mot.core.identity import Labelled
from mot.core.records import Array, Frame, labels_of
from mot.core.view import View
from mot.detection import ResizableDetector
from mot.detection.classes import UnknownClassError
from mot.detection.loading import load_detector
from mot.detection.people import PeopleDetector
from mot.detection.taught import TaughtDetector
from mot.errors import SourceError
from mot.following.loading import load_follower
from mot.networks.files import weights_file
from mot.networks.stored import load_weights
from mot.pipeline.models import load_models
from mot.training.camera_footage import check_enough, frames_from, keeping_scenes, open_videos, sample_stretches
from mot.training.camera_frames import LabelledFrame, with_earlier, with_neighbours
from mot.training.cards import save_with_card
from mot.training.datasets import Footage, frames_of
from mot.training.loop import Recipe, optimise
from mot.training.recipes import Progress, start_recipe
from mot.training.taught import TaughtTraining, f1_of
from mot.training.teacher import Taught, label_by_teacher
from mot.training.trial import LEAST_CROSSINGS, RunScore, box_f1, score_run

CONFIG_FILE, DETECTOR_FILE = "adapted.yaml", "detector.safetensors"
LEAST_LABELLED = 4
_MOST_LABELLED, _FEW_LABELLED = 200, 40
_MOST_SECONDS = 240.0  # of footage without labels
_MOST_FRAMES_KEPT = 240
_HELD_BACK = 0.3
_MAX_BOXES = 60_000  # a sample of the stretches keeps memory within a few gigabytes
_TUNING_STEPS = {"detector": 1000, "follower": 400, "embedder": 200}
_NEW_STEPS = {"follower": 4000, "embedder": 2000}
_TUNING_RATE = 0.15  # of the recipe's learning rate
_LEAST_BOX_F1, _LEAST_GAIN = 50.0, 2.0
_UPRIGHT = 1.7  # the height over the width of a person from the side


@dataclass(frozen=True)
class Verdict:
    network: str
    finding: str  # what the check showed, in words
    adopted: bool


@dataclass(frozen=True)
class Adaptation:
    """It works in `folder`, a scratch one. `settings` are those of the general pipeline, and of the teacher."""

    folder: Path
    settings: Settings
    device: str
    progress: Progress
    steps: int | None = None
    seed: int = 0

    def from_labels(
        self, video: Path, class_name: str, labels: Mapping[int, Array], view: View | None = None
    ) -> Verdict:
        """A quarter of the labelled frames check the detector before it learns from them too."""
        if sum(len(boxes) > 0 for boxes in labels.values()) < LEAST_LABELLED:
            raise SourceError(f"teaching needs at least {LEAST_LABELLED} labelled frames with a box; ten are better")
        labels = dict(list(labels.items())[:: -(-len(labels) // _MOST_LABELLED)])
        width, height = sizes(np.concatenate(list(labels.values()))).T
        view = view or View(above=class_name == "person" and bool(np.median(height / width) < _UPRIGHT))
        follower = load_follower(self.settings.follower, self.device) if len(labels) <= _FEW_LABELLED else None
        scenes: list[Frame] = []
        frames = keeping_scenes(self.progress(frames_of(video), "Reading the frames", None), scenes, max(labels))
        groups = list(with_neighbours(frames, labels, view, follower).values())
        held = groups[-max(len(groups) // 4, 1) :]
        learned = list(itertools.chain(*groups[: -len(held)]))
        training = TaughtTraining(learned, scenes, view, class_name, self.seed, self.device)
        steps, checks = self.steps or training.steps, [group[0] for group in held]
        self._optimise(training, "detector", steps, training.learning_rate)
        training.save(self.folder / DETECTOR_FILE)
        taught = TaughtDetector(self.settings.detector, self.device, str(self.folder / DETECTOR_FILE))
        after = f1_of(taught, checks, training.background, training.lesson.size)
        before = self._general_f1(checks, training)
        training.learn_from(list(itertools.chain(*groups)))
        self._optimise(training, "detector, on all frames", max(steps // 2, 1), training.learning_rate / 2)
        finding = (
            f"on {len(checks)} held-back frames, F1 of the boxes {after:.0f}, against the general one's {before:.0f}"
        )
        verdict = Verdict("detector", finding, after >= max(before + _LEAST_GAIN, _LEAST_BOX_F1))
        self._save_detector(training, verdict, f"{len(labels)} labelled frames of {video.name}")
        return verdict

    def unaided(self, inputs: Sequence[Path], from_nothing: bool = False) -> list[Verdict]:
        """The last part of each video is held back, and whole runs on it decide."""
        videos, models = open_videos(inputs), load_models(self.settings)
        taught, seconds = {}, _MOST_SECONDS / len(videos)
        for video, length in videos.items():
            frames = itertools.takewhile(lambda frame: frame.time < seconds, frames_of(video))
            taught[video] = label_by_teacher(
                self.progress(frames, f"Labelling {video.name}", length), self.settings, models
            )
        check_enough(taught)
        cuts = {
            video: each.steps[int(len(each.steps) * (1 - _HELD_BACK))].frame.index for video, each in taught.items()
        }
        general, teacher = models.detectors.general, next(iter(taught.values())).detector
        names = general.names if isinstance(general, Labelled) else {}
        kinds = {
            names.get(kind, "person")
            for each in taught.values()
            for s in each.steps
            for kind in s.tracks.classes.tolist()
        }

        def trial(changes: Mapping[str, object]) -> RunScore:
            settings = load_settings("entrance", self.settings, changes)
            tried = load_models(settings, counting=True)
            scores = [
                score_run(
                    frames_from(video, cut),
                    settings,
                    tried,
                    [s for s in taught[video].steps if s.frame.index >= cut],
                    taught[video].doubtful,
                )
                for video, cut in self.progress(cuts.items(), "Checking", len(cuts))
            ]
            crossings, identities = np.mean([(s.crossings, s.identities) for s in scores], axis=0)
            return RunScore(crossings, identities, sum(s.true_crossings for s in scores))

        best, verdicts = trial({}), list[Verdict]()
        for network in _TUNING_STEPS:
            if network == "detector" and (len(kinds) > 1 or from_nothing):
                continue
            origin = f"{', '.join(video.name for video in videos)}, model-labelled by `{teacher}`"
            try:
                training = self._train_detector(taught, cuts, *kinds) if network == "detector" else None
                if training is None:
                    self._train_siamese(network, taught, cuts, from_nothing, teacher)
            except SourceError as error:
                if from_nothing:
                    raise
                verdicts.append(Verdict(network, f"not trained, as {error}", False))
                continue
            score = trial(
                self._changes([*(v.network for v in verdicts if v.adopted), network], self.folder, self.folder)
            )
            verdicts.append(Verdict(network, _compared(score, best), from_nothing or score.beats(best, _LEAST_GAIN)))
            best = score if verdicts[-1].adopted else best
            if training:
                self._save_detector(training, verdicts[-1], origin)
        return verdicts

    def publish(self, verdicts: Sequence[Verdict], folder: Path) -> Path:
        """Copies the result into the user's folder. An earlier one there is kept, unless something new was adopted."""
        changes = self._changes([verdict.network for verdict in verdicts if verdict.adopted], Path(), folder)
        if changes or not (folder / CONFIG_FILE).exists():
            for file in sorted(self.folder.iterdir()):
                write_whole(folder / file.name, file.read_bytes())
            lines = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in changes.items()]
            write_whole(folder / CONFIG_FILE, "\n".join(["version: 1", *lines, ""]).encode())
        return folder / CONFIG_FILE

    def _changes(self, networks: Sequence[str], detector_folder: Path, folder: Path) -> dict[str, object]:
        return {
            network: {"taught": str(detector_folder / DETECTOR_FILE)}
            if network == "detector"
            else str((folder / f"{network}.safetensors").resolve())
            for network in networks
        }

    def _optimise(self, recipe: Recipe, title: str, steps: int, rate: float) -> None:
        optimise(recipe, rate, steps, self.progress(range(steps), f"Training the {title}", steps))

    def _train_detector(
        self, taught: Mapping[Path, Taught], cuts: Mapping[Path, int], class_name: str
    ) -> TaughtTraining:
        view, frames, scenes = next(iter(taught.values())).view, [], list[Frame]()
        for video, each in taught.items():
            known = [index for index in each.doubtful if index < cuts[video]]
            chosen = set(known[:: -(-len(known) * len(taught) // _MOST_FRAMES_KEPT) or 1])
            pairs = with_earlier(keeping_scenes(frames_of(video), scenes, cuts[video]))
            for (frame, earlier), step in zip(pairs, each.steps, strict=False):
                if frame.index in chosen:
                    frames.append(LabelledFrame.of(frame, earlier, view, step.tracks.boxes, each.doubtful[frame.index]))
        frames = [frame for frame in frames if frame.image.shape == frames[0].image.shape]
        if not any(len(frame.boxes) for frame in frames):
            raise SourceError("nobody moves before the held-back part")
        training = TaughtTraining(frames, scenes, view, class_name, self.seed, self.device)
        self._optimise(training, "detector", self.steps or _TUNING_STEPS["detector"], 2 * training.learning_rate)
        training.save(self.folder / DETECTOR_FILE)
        return training

    def _train_siamese(
        self, network: str, taught: Mapping[Path, Taught], cuts: Mapping[Path, int], from_nothing: bool, teacher: str
    ) -> None:
        footage = []
        for video, each in taught.items():
            steps = [
                step for step in each.steps if step.frame.index in each.doubtful and step.frame.index < cuts[video]
            ]
            parts = [labels_of(step.frame.index, step.tracks.ids, step.tracks.boxes) for step in steps]
            labels = sample_stretches(
                np.concatenate([labels_of((), (), np.empty((0, 4))), *parts]), _MAX_BOXES // len(taught)
            )
            footage.append(Footage(video.name, "clip", partial(frames_of, video), labels.copy))
        recipe = start_recipe(network, footage, self.seed, self.device, self.progress)
        if not from_nothing:
            load_weights(recipe.network, weights_file(None, network))
        count = self.steps or (_NEW_STEPS if from_nothing else _TUNING_STEPS)[network]
        self._optimise(recipe, network, count, recipe.learning_rate * (1 if from_nothing else _TUNING_RATE))
        origin = "trained from nothing" if from_nothing else "fine-tuned from the shipped one, whose terms still apply,"
        history = f"The {network}, {origin} for {count:,} steps with seed {self.seed}."
        save_with_card(self.folder / f"{network}.safetensors", recipe, history, footage, teacher, recipe.score())

    def _general_f1(self, frames: Sequence[LabelledFrame], training: TaughtTraining) -> float:
        """The best of the general detectors, each at the size that suits it best."""
        scores, lesson = [0.0], training.lesson
        wanted = self.settings.detector.model_copy(update={"classes": (lesson.class_name,)})
        if lesson.class_name == "person":
            weights = self.settings.heads.weights if lesson.above else None
            people = PeopleDetector(wanted, self.device, weights, by_head=lesson.above)
            scores += [f1_of(people, frames, training.background, size) for size in (lesson.size, 2 * lesson.size)]
        try:
            detector = load_detector(wanted, self.settings.device)
        except UnknownClassError:
            return max(scores)
        scores.append(box_f1((detector.detect(frame.image) for frame in frames), frames))
        if isinstance(detector, ResizableDetector):
            scores.append(box_f1((detector.detect_at(frame.image, wanted.max_size) for frame in frames), frames))
        return max(scores)

    def _save_detector(self, training: TaughtTraining, verdict: Verdict, data: str) -> None:
        training.save(self.folder / DETECTOR_FILE)
        card = (
            f"# {DETECTOR_FILE}\n\nThe people detector, fine-tuned with seed {self.seed} from the shipped one, whose "
            f"terms still apply.\n\n## Data\n\n- {data}\n\nThe terms of this data apply to these weights. They also "
            f"hold a small grey picture of the empty scene.\n\n## Check\n\n- {verdict.finding}\n"
        )
        write_whole((self.folder / DETECTOR_FILE).with_suffix(".md"), card.encode())


def prepare_folder(folder: Path) -> None:
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    check_outputs([folder / DETECTOR_FILE, folder / CONFIG_FILE], inputs=[])


def _compared(score: RunScore, before: RunScore) -> str:
    figures = (
        f"on held-back footage, crossing F1 {score.crossings:.0f} against {before.crossings:.0f}, "
        f"and IDF1 {score.identities:.0f} against {before.identities:.0f}"
    )
    return figures + f", but from only {score.true_crossings} crossings" * (score.true_crossings < LEAST_CROSSINGS)
