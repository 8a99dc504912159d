// Lines, zones and masks as SVG over a picture. Points are fractions of the picture.

function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.textContent = text;
  return made;
}

// 1 if the inside is to the right of someone going from start to end, otherwise -1.
export function sideOf({ start: [x1, y1], end: [x2, y2], inside: [x, y] }) {
  return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) > 0 ? 1 : -1;
}

export function setSide(line, side) {
  const [[x1, y1], [x2, y2]] = [line.start, line.end];
  const beside = [(x1 + x2) / 2 - side * (y2 - y1), (y1 + y2) / 2 + side * (x2 - x1)];
  line.inside = beside.map((value) => Math.min(Math.max(value, 0), 1));
}

export const pointsOf = (item) => item.points ?? [item.start, item.end];

export function drawShapes(svg, shapes, withHandles = false) {
  const { width, height } = svg.getBoundingClientRect();
  const pixels = ([x, y]) => [x * width, y * height];
  const parts = [];
  for (const kind of ["masks", "zones", "lines"]) {
    for (const item of shapes[kind]) {
      const corners = pointsOf(item).map(pixels);
      parts.push(shape("polygon", { class: kind, points: corners.join(" ") }));
      if (kind === "lines") parts.push(arrow(corners, sideOf(item)));
      const [x, y] = corners[0];
      const place = { x: Math.max(x, 4), y: Math.max(y - 12, 14), "text-anchor": x > 0.8 * width ? "end" : "start" };
      parts.push(shape("text", place, item.name));
      const r = Math.min(7, ...corners.slice(1).map(([cx, cy]) => 2 + Math.hypot(cx - x, cy - y) / 5)); // a small shape stays in sight
      if (withHandles) parts.push(...corners.map(([cx, cy]) => shape("circle", { cx, cy, r })));
    }
  }
  svg.replaceChildren(...parts);
}

function arrow([[x1, y1], [x2, y2]], side) {
  const angle = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI + 90 * side;
  const transform = `translate(${(x1 + x2) / 2} ${(y1 + y2) / 2}) rotate(${angle})`;
  return shape("path", { class: "lines", d: "M0 0H26m-8-7 8 7-8 7", transform });
}
