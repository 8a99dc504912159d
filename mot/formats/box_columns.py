"""What the columns of a table of boxes mean, from their names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from mot.core.geometry import boxes_around, from_xywh
from mot.core.records import Array
from mot.errors import SourceError
from mot.formats.table import COLUMNS

# For each meaning, its names without underscores. Of two groups in one table, the earlier one is meant.
_NAMES: dict[str, tuple[str, ...]] = {
    "frame": ("frame frameindex frameidx frameid framenumber framenum frameno framenr", "imageid"),
    "id": ("trackid trackerid objectid targetid personid trackingid track identity objid", "id"),
    "class": ("class classname label category categoryname", "name", "classid cls categoryid labelid"),
    "score": ("score conf confidence probability",),
    "time": ("time seconds",),
    "left": ("x1 xmin left bbleft bboxleft bboxx1 xtl tlx", "x bboxx boxx"),
    "top": ("y1 ymin top bbtop bboxtop bboxy1 ytl tly", "y bboxy boxy"),
    "right": ("x2 xmax right bbright bboxright bboxx2 xbr brx",),
    "bottom": ("y2 ymax bottom bbbottom bboxbottom bboxy2 ybr bry",),
    "centre_x": ("cx xc xcenter xcentre centerx centrex",),
    "centre_y": ("cy yc ycenter ycentre centery centrey",),
    "width": ("w width bbwidth bboxwidth bboxw boxw boxwidth",),
    "height": ("h height bbheight bboxheight bboxh boxh boxheight",),
    "considered": ("notignored considered flag active",),
    "detector_run": ("detectorrun",),
    "visibility": ("visibility vis",),
}
_NAMES |= {name: (name.replace("_", ""),) for name in COLUMNS if name not in (*_NAMES, "x1", "y1", "x2", "y2")}
_FORMS = (
    ("left", "top", "right", "bottom"),
    ("centre_x", "centre_y", "width", "height"),
    ("left", "top", "width", "height"),
)
_SIDES = {meaning for form in _FORMS for meaning in form}
# Where a table has these, its frames count from 0.
_FROM_ZERO = ("frame_index", "frame_idx", "format_version", "origin", "time")


@dataclass(frozen=True)
class Layout:
    columns: dict[str, str]  # the table's name for each meaning that it has
    form: tuple[str, ...]  # the four meanings that make the box
    from_zero: bool

    def boxes(self, values: Mapping[str, Array]) -> Array:
        numbers = np.column_stack([values[meaning] for meaning in self.form])
        if self.form[0] == "centre_x":
            return boxes_around(numbers[:, :2], numbers[:, 2:])
        return numbers if self.form[2] == "right" else from_xywh(numbers)


def is_header(names: Sequence[str]) -> bool:
    """Whether a row names a table's columns, and is no title."""
    known = {word for groups in _NAMES.values() for group in groups for word in group.split()}
    return sum(name.replace("_", "") in known for name in names) >= 2 and len(names) >= 5


def layout_of(names: Sequence[str], origin: object) -> Layout:
    """`names` are in lower case. Raises `SourceError` unless they give the frame and the box in just one way."""
    columns = {}
    for meaning, groups in _NAMES.items():
        for group in groups:
            if found := [name for name in names if name.replace("_", "") in group.split()]:
                if len(found) > 1:
                    raise SourceError(f"{origin} has more than one column for the {meaning}: {', '.join(found)}")
                columns[meaning] = found[0]
                break
    form = next((form for form in _FORMS if set(form) <= columns.keys()), None)
    if form is None or "frame" not in columns:
        wanted = "the frame" if form else "the box; name them x1, y1, x2, y2, or left, top, width, height"
        raise SourceError(f"{origin}: the columns {', '.join(filter(None, names))} do not tell {wanted}")
    used = {meaning: name for meaning, name in columns.items() if meaning in form or meaning not in _SIDES}
    return Layout(used, form, from_zero=any(name in _FROM_ZERO for name in names))
