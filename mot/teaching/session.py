"""One recording's way from tally to adopted result. Slow work runs on one thread behind the page."""

import logging
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from mot.config.counting import Shapes
from mot.config.loading import load_settings
from mot.config.settings import Settings
from mot.core.files import write_whole
from mot.core.view import View
from mot.errors import MotError, SettingsError, first_line
from mot.networks.runtime import choose_device
from mot.pipeline.track import track
from mot.service.identities import with_ids
from mot.service.layouts import layout_id
from mot.teaching.accuracy import REPORT_FILE, audit_of, render_report
from mot.teaching.notes import Boxes, Notes, Tally
from mot.teaching.observation import Observation
from mot.teaching.reel import Reel
from mot.training.adapting import DETECTOR_FILE, LEAST_LABELLED, Adaptation, Verdict

_TAUGHT_SHARE, _GAP_SECONDS = 0.5, 1.0  # frames are picked from the first part, and the rest checks the result
_LEAST_TALLIED = 5


class _AbandonedError(Exception):
    pass


class Session:
    def __init__(
        self, video: Path, reel: Reel, notes: Notes, folder: Path, settings: Settings, steps: int | None = None
    ) -> None:
        self.video, self.reel, self.notes, self._folder, self._steps = video, reel, notes, folder, steps
        self._settings = load_settings(settings, {"detector": {"taught": None}, "counts_only": False})
        self._class_name = (settings.detector.classes or ("person",))[0]
        self._observed: tuple[str, Observation] | None = None  # with the layout that it counted
        self._picks: list[int] = []
        self._work: dict[str, Any] = {"doing": "", "share": 0.0, "problem": "", "training": False}
        self._comparison: dict[str, Any] | None = None
        self._worker, self._lock, self._closing = ThreadPoolExecutor(1, "mot-teach"), threading.Lock(), False
        self._split = _TAUGHT_SHARE * reel.times[-1]
        self.set_shapes(notes.shapes)

    def close(self) -> None:
        self._closing = True
        self._worker.shutdown(cancel_futures=True)

    def status(self) -> dict[str, Any]:
        """It holds nothing of our count, which the installer must not see while tallying."""
        return self._work | {"ready": self._observation is not None, "comparison": self._comparison}

    def set_shapes(self, shapes: Shapes) -> Shapes:
        self._change(shapes=with_ids(shapes, [self.notes.shapes], {}))
        self._worker.submit(self._guarded, self._observe)
        return self.notes.shapes

    def set_tally(self, tally: Tally) -> None:
        self._change(tally=tally)

    def set_labels(self, index: int, boxes: Boxes) -> None:
        if index not in self._picks or any(x2 <= x1 or y2 <= y1 for x1, y1, x2, y2 in boxes):
            raise SettingsError("give boxes with a width and a height, for one of the picked frames")
        self._change(labels=self.notes.labels | {index: boxes})

    def audit(self) -> dict[str, Any]:
        audit = audit_of(self._counted().crossings, self.notes)
        write_whole(self._folder / REPORT_FILE, render_report(self.video.name, audit, self._comparison))
        return audit

    def picks(self) -> list[dict[str, Any]]:
        observed, labels = self._counted(), self.notes.labels
        if not self._picks:
            wrong = audit_of(observed.crossings, self.notes)["disagreements"]
            fresh = observed.picks(self.reel.times, self._split, [each["time"] for each in wrong])
            self._picks = sorted(
                [*labels, *[index for index in fresh if index not in labels][: max(len(fresh) - len(labels), 0)]]
            )
        proposed = {index: observed.proposals.get(index, np.empty(0)).round(4).tolist() for index in self._picks}
        return [
            {"index": index, "done": index in labels, "boxes": labels.get(index, boxes)}
            for index, boxes in proposed.items()
        ]

    def train(self) -> None:
        if sum(map(bool, self.notes.labels.values())) < LEAST_LABELLED:
            raise SettingsError(f"confirm at least {LEAST_LABELLED} frames with someone in them first")
        if not self._work["training"]:
            self._work["training"], self._comparison = True, None
            self._worker.submit(self._guarded, self._train)

    @property
    def _observation(self) -> Observation | None:
        observed = self._observed
        return observed[1] if observed and observed[0] == layout_id(self.notes.shapes) else None

    def _counted(self) -> Observation:
        if self._observation is None:
            raise MotError(self._work["problem"] or "the recording is still being counted")
        return self._observation

    def _change(self, **changes: Any) -> None:
        with self._lock:
            (notes := self.notes.model_copy(update=changes)).save(self._folder)
            self.notes = notes

    def _guarded(self, job: Callable[[], None]) -> None:
        self._work["problem"] = ""
        try:
            job()
        except _AbandonedError:
            pass
        except Exception as error:  # the page must not wait for ever
            self._work["problem"] = str(error) if isinstance(error, MotError) else first_line(error)
            logging.getLogger("mot").error("%s", self._work["problem"])
        self._work |= {"doing": "", "training": self._work["training"] and job != self._train}

    def _progress(self, items: Iterable[Any], doing: str, total: int | None) -> Iterator[Any]:
        for done, item in enumerate(items):
            if self._closing:
                raise _AbandonedError
            self._work |= {"doing": doing, "share": done / (total or len(self.reel.times))}
            yield item

    def _run(self, doing: str, shapes: Shapes, changes: dict[str, Any] | None = None) -> Observation:
        observation = Observation()
        with track(self.video, [self._settings, {"counting": dict(shapes)}, changes]) as run:
            observation.take(self._progress(run, doing, None))
            if (view := run.summary()["view"])["decided"]:
                observation.view = View(
                    view["from"] == "above", view["rotate"], view["pixel_aspect"], view["counting_point"] == "centre"
                )
        return observation

    def _observe(self) -> None:
        if self._observation is None:
            shapes = self.notes.shapes
            self._observed = layout_id(shapes), self._run("Counting the recording", shapes)

    def _train(self) -> None:
        before, notes = self._counted(), self.notes
        labels = {
            index: np.array(boxes).reshape(-1, 4) * (self.reel.size * 2)
            for index, boxes in sorted(notes.labels.items())
        }
        with tempfile.TemporaryDirectory() as scratch:
            device = choose_device(self._settings.device)
            adaptation = Adaptation(Path(scratch), self._settings, device, self._progress, self._steps)
            verdict = adaptation.from_labels(self.video, self._class_name, labels, before.view)
            after = self._run(
                "Counting again", notes.shapes, {"detector": {"taught": str(Path(scratch, DETECTOR_FILE))}}
            )
            begins = max(self._split, self.reel.times[max(labels)]) + _GAP_SECONDS
            old, new = (audit_of(each.crossings, notes, begins) for each in (before, after))
            by_tally = old["tallied"] >= _LEAST_TALLIED and old["F1"] != new["F1"]
            adopted = new["F1"] > old["F1"] if by_tally else verdict.adopted
            config = adaptation.publish([Verdict("detector", verdict.finding, adopted)], self._folder)
        reason = "your tally" if by_tally else f"the held-back frames: {verdict.finding}"
        self._comparison = {"before": old, "after": new, "adopted": adopted, "reason": reason, "config": str(config)}
        self.audit()
