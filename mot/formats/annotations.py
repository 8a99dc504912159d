"""Tracks as annotations to correct or train on: COCO's JSON, and CVAT's XML for video. Both are written at the end."""

import json
from abc import ABC, abstractmethod
from dataclasses import replace
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from mot.core.files import write_whole
from mot.core.geometry import areas, clip, to_xywh
from mot.core.records import Origin, Step
from mot.core.rows import TrackRows, run_starts, runs_of
from mot.formats.table import Described


class _AnnotationWriter(ABC):
    def __init__(self, path: Path, run: Described) -> None:
        self._path, self._run, self._parts, self._last_frame = path, run, list[TrackRows](), 0

    def write(self, step: Step) -> None:
        self._last_frame = step.frame.index
        self.write_rows(TrackRows.of(step))

    def write_rows(self, rows: TrackRows) -> None:
        for part, size, _ in rows.stretches():
            boxes = clip(part.boxes, size) if size else part.boxes
            self._parts.append(replace(part, boxes=boxes.round(2)).select(areas(boxes) > 0))

    def close(self) -> None:
        rows = TrackRows.joined(self._parts)
        names = {kind: self._run.class_names.get(kind, str(kind)) for kind in np.unique(rows.classes).tolist()}
        write_whole(self._path, self._content(rows, names))

    @abstractmethod
    def _content(self, rows: TrackRows, names: dict[int, str]) -> bytes: ...


class CocoWriter(_AnnotationWriter):
    """Images are named as CVAT names a video's frames. Each annotation also has its `track_id` and `score`."""

    def _content(self, rows: TrackRows, names: dict[int, str]) -> bytes:
        frames = rows.select(run_starts(rows.frames))
        columns = (
            rows.frames + 1,
            rows.classes + 1,
            to_xywh(rows.boxes).round(2),
            areas(rows.boxes).round(2),
            rows.ids,
            rows.scores.round(3),
        )
        keys = "image_id", "category_id", "bbox", "area", "track_id", "score"
        content = {
            "info": {"description": self._run.source_name},
            "licenses": [],
            "categories": [{"id": kind + 1, "name": name, "supercategory": ""} for kind, name in names.items()],
            "images": [
                {"id": index + 1, "file_name": f"frame_{index:06}.jpg", "width": width, "height": height}
                for index, (width, height) in zip(frames.frames.tolist(), frames.frame_sizes.tolist(), strict=True)
            ],
            "annotations": [
                {"id": number, "iscrowd": 0, "segmentation": [], **dict(zip(keys, row, strict=True))}
                for number, row in enumerate(zip(*(column.tolist() for column in columns), strict=True), start=1)
            ],
        }
        return json.dumps(content).encode()


class CvatWriter(_AnnotationWriter):
    def _content(self, rows: TrackRows, names: dict[int, str]) -> bytes:
        def add(parent: Element, tag: str, **children: Any) -> Element:
            element = SubElement(parent, tag)
            for name, text in children.items():
                SubElement(element, name).text = str(text)
            return element

        root, last = Element("annotations"), int(rows.frames.max(initial=self._last_frame))
        SubElement(root, "version").text = "1.1"
        task = add(add(root, "meta"), "task", size=last + 1, mode="interpolation", start_frame=0, stop_frame=last)
        labels = add(task, "labels")
        for name in names.values():
            add(add(labels, "label", name=name), "attributes")
        if len(rows):
            add(task, "original_size", width=rows.frame_sizes[0, 0], height=rows.frame_sizes[0, 1])
        rows = rows.select(np.argsort(rows.ids, kind="stable"))
        for own in map(rows.select, runs_of(rows.ids)):
            track, frames = (
                SubElement(root, "track", id=str(own.ids[0]), label=names[own.classes[-1]]),
                own.frames.tolist(),
            )
            for frame, following, box, origin in zip(
                frames, [*frames[1:], last + 1], own.boxes.tolist(), own.origins, strict=True
            ):
                corners = dict(zip(("xtl", "ytl", "xbr", "ybr"), map(str, box), strict=True))
                # CVAT carries a box on until one says that it is gone.
                for outside in range(1 + (following > frame + 1)):
                    flags = {"outside": str(outside), "occluded": str(int(origin > Origin.FOLLOWED)), "keyframe": "1"}
                    SubElement(track, "box", corners | flags, frame=str(frame + outside))
        return ElementTree.tostring(root, "utf-8", xml_declaration=True)
