"""The report page's drawings, as inline SVG."""

import base64
import math
from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import Any

import cv2
import numpy as np

from mot.config.counting import CountingSettings
from mot.core.records import Array
from mot.counting.floor import on_floor
from mot.counting.places import PlacedLine
from mot.drawing.tracks import colour_of
from mot.reporting.footprints import Footprints
from mot.reporting.periods import Length
from mot.reporting.report import ReportRow
from mot.reporting.tables import percent, problems, title
from mot.reporting.wording import period_name

_HEIGHT, _LEFT, _TOP, _FLOOR = 250, 44, 12, 220
_MAP_WIDTH = 640


def counts_chart(rows: Sequence[ReportRow], length: Length, width: int) -> str:
    """Bars for in and out and a line for occupancy, over a shade that is the darker the less was observed."""
    within_days = length in (Length.QUARTER, Length.HOUR)  # over longer periods, occupancy only ever shows the night
    highest = max([4, *(value or 0 for row in rows for value in (row.entered, row.left, row.occupancy))])
    magnitude = 10 ** math.floor(math.log10(highest / 4))
    tick = next(step * magnitude for step in (1, 2, 5, 10) if step * magnitude * 4 >= highest)
    slot = (width - _LEFT) / len(rows)
    bar = min(slot * 0.38, 40)

    def height(value: float) -> float:
        return (_FLOOR - _TOP) * value / (4 * tick)

    parts, path, pen = [], "", "M"
    for level in range(0, 5 * tick, tick):
        y = _FLOOR - height(level)
        parts.append(f'<path class="grid" d="M{_LEFT} {y:.1f}H{width}"/>')
        parts.append(f'<text x="{_LEFT - 6}" y="{y + 4:.1f}" text-anchor="end">{level}</text>')
    one_day = within_days and (rows[-1].period - rows[0].period).days == 0
    for index, row in enumerate(rows):
        x = _LEFT + slot * (index + 0.5)
        unseen = 0 if row.coverage is None else 1 - row.coverage
        counts = "no figures" if row.entered is None else f"{row.entered:,} in, {row.left:,} out"
        counts += f", {row.occupancy:,} inside" if within_days and row.occupancy is not None else ""
        counts += f", {percent(row.coverage)} watched" if unseen else ""
        counts += f" ({problems(row.doubtful, row.reasons)})" if row.reasons else ""
        parts.append(
            f"<g><title>{period_name(row.period, length)}: {escape(counts)}</title>"
            f'<rect class="unseen" x="{x - slot / 2:.1f}" y="{_TOP}" width="{slot:.1f}" height="{_FLOOR - _TOP}" '
            f'fill-opacity="{0.2 * unseen:.2f}"/>'
        )
        if row.doubtful:
            strip = f'x="{x - slot / 2:.1f}" y="{_TOP}" width="{slot:.1f}" height="{_FLOOR - _TOP}"'
            parts.append(f'<rect class="doubtful" {strip} fill-opacity="{0.05 + 0.2 * row.doubtful:.2f}"/>')
        for kind, value, left in (("in", row.entered, x - bar), ("out", row.left, x)):
            if value:
                size = f'y="{_FLOOR - height(value):.1f}" width="{bar:.1f}" height="{height(value):.1f}"'
                parts.append(f'<rect class="{kind}" x="{left:.1f}" {size}/>')
        parts.append("</g>")
        if within_days and row.occupancy is not None:
            path += f"{pen}{x:.1f} {_FLOOR - height(row.occupancy):.1f}h0"
        pen = "M" if row.occupancy is None else "L"
        if index % math.ceil(len(rows) / min(8, width // 100)) == 0:
            label = format(row.period, "%H:%M" if one_day else "%d %b %H:%M" if within_days else "%a %d %b")
            x = min(x, width - 3.6 * len(label))  # or the last one would be cut off
            parts.append(f'<text x="{x:.1f}" y="{_FLOOR + 20}" text-anchor="middle">{label}</text>')
    parts.append(f'<path class="occupancy" d="{path}"/>')
    return _svg(width, _HEIGHT, f"In, out and occupancy. {title(rows[0])}", parts)


def paths_map(views: Sequence[Footprints], background: Array | None) -> str:
    size = _map_size(views[0])
    parts = [_backdrop(size, background), *_paths(views, size, np.array), *_shapes(views[0].settings, size)]
    return _svg(*size, "A sample of the paths walked", parts)


def floor_plan(views: Sequence[Footprints]) -> str:
    """The paths from above, with y upward. Empty if the floor is not calibrated."""
    settings = views[0].settings
    if not settings.floor:
        return ""
    walked = on_floor(
        np.array([point for view in views for path in view.paths.values() for point in path]).reshape(-1, 2), settings
    )
    known, walked = np.array([point.metres for point in settings.floor]), walked[np.isfinite(walked).all(axis=1)]
    corners = np.vstack([known, *([np.quantile(walked, (0.03, 0.97), axis=0)] if len(walked) else [])])
    low, extent = corners.min(axis=0) - 1, np.ptp(corners, axis=0) + 2
    size = tuple(np.maximum((extent * _MAP_WIDTH / extent.max()).round(), 1).astype(int).tolist())

    def placed(points: object) -> Array:
        shares = (on_floor(np.array(points), settings) - low) / extent * (1, -1) + (0, 1)
        return shares[np.isfinite(shares).all(axis=1)]

    step, parts = next(s for s in (1, 2, 5, 10, 50, 1e3, math.inf) if extent.max() / s <= 14), [_backdrop(size, None)]
    for axis in (0, 1) if math.isfinite(step) else ():
        for metres in np.arange(math.ceil(low[axis] / step) * step, low[axis] + extent[axis], step):
            at = abs(axis - (metres - low[axis]) / extent[axis]) * size[axis]
            rule, x, y = (
                (f"M0 {at:.0f}H{size[0]}", 3, at - 3) if axis else (f"M{at:.0f} 0V{size[1]}", at + 3, size[1] - 4)
            )
            parts += (
                f'<path stroke="#46506a" d="{rule}"/>',
                f'<text class="name" x="{x:.0f}" y="{y:.0f}">{metres:g}</text>',
            )
    outlines = [*((line.start, line.end) for line in settings.lines), *(zone.points for zone in settings.zones)]
    parts += _paths(views, size, placed) + [
        f'<polygon class="shape" points="{_points(placed(each), size)}"/>' for each in outlines
    ]
    return _svg(size[0], size[1], "The paths on the floor", parts)


def _paths(views: Sequence[Footprints], size: tuple[int, int], placed: Callable[[Any], Array]) -> list[str]:
    paths = [item for view in views for item in view.paths.items() if len(item[1]) > 1]
    return [
        f'<polyline class="path" stroke="rgb{colour_of(identity)[::-1]}" points="{_points(placed(path), size)}"/>'
        for identity, path in paths[:: 1 + len(paths) // 300]
    ]


def heat_map(views: Sequence[Footprints], background: Array | None) -> str:
    size = _map_size(views[0])
    seconds = cv2.GaussianBlur(np.sum([view.seconds for view in views], axis=0), (0, 0), 1.5)
    level = np.sqrt(seconds / max(seconds.max(), 1e-9))  # or one spot where people wait would hide the rest
    colours = cv2.applyColorMap((level * 255).astype(np.uint8), cv2.COLORMAP_INFERNO)
    picture = np.dstack([colours, np.minimum(level * 900, 230).astype(np.uint8)])
    parts = [_backdrop(size, background), _image(picture, ".png", size), *_shapes(views[0].settings, size)]
    return _svg(*size, "Where time was spent", parts)


def _svg(width: int, height: int, label: str, parts: Sequence[str]) -> str:
    return f'<svg viewBox="0 0 {width} {height}" role="img" aria-label="{escape(label)}">{"".join(parts)}</svg>'


def _map_size(view: Footprints) -> tuple[int, int]:
    return _MAP_WIDTH, max(1, round(_MAP_WIDTH * view.size[1] / view.size[0]))


def _points(points: Iterable[Any], size: tuple[int, int]) -> str:
    return " ".join(f"{x * size[0]:.0f},{y * size[1]:.0f}" for x, y in points)


def _image(picture: Array, ending: str, size: tuple[int, int]) -> str:
    data = f"data:image/{ending[1:]};base64,{base64.b64encode(cv2.imencode(ending, picture)[1].tobytes()).decode()}"
    return f'<image width="{size[0]}" height="{size[1]}" preserveAspectRatio="none" href="{data}"/>'


def _backdrop(size: tuple[int, int], background: Array | None) -> str:
    if background is None:
        return f'<rect width="{size[0]}" height="{size[1]}" fill="#1c2230"/>'
    return _image(cv2.resize(background, size, interpolation=cv2.INTER_AREA) // 2, ".jpeg", size)


def _shapes(settings: CountingSettings, size: tuple[int, int]) -> list[str]:
    parts, labels = [], []
    for zone in settings.zones:
        parts.append(f'<polygon class="shape" stroke-dasharray="6 4" points="{_points(zone.points, size)}"/>')
        labels.append((zone.name, zone.points[0]))
    for line in settings.lines:
        x, y = (np.add(line.start, line.end) / 2 * size).round()
        dx, dy = PlacedLine(line, size).inward
        arrow = (
            f"M{x + 6 * dy:.1f} {y - 6 * dx:.1f}L{x + 12 * dx:.1f} {y + 12 * dy:.1f}L{x - 6 * dy:.1f} {y + 6 * dx:.1f}z"
        )
        parts.append(
            f'<polyline class="shape" points="{_points((line.start, line.end), size)}"/><path fill="#fff" d="{arrow}"/>'
        )
        labels.append((line.name, line.start))
    for name, (x, y) in labels:
        place = f'x="{x * size[0] + (4 if x < 0.9 else -4):.0f}" y="{max(14, y * size[1] - 5):.0f}"'
        parts.append(f'<text class="name" {place} text-anchor="{"start" if x < 0.9 else "end"}">{escape(name)}</text>')
    return parts
