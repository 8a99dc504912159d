// Drawing and moving shapes on a picture, by mouse or by finger, with undo.

import { drawShapes, pointsOf, setSide, sideOf } from "./shapes.js";

export const KINDS = { lines: "line", zones: "zone", masks: "mask" };
const REACH = 22; // pixels: a fingertip
const TAP = 6; // a press that moves further is a drag

export class Sketch {
  // `items` holds every shape in the order it was made, with its `kind`. A deleted one stays, marked `deleted`.
  items = [];
  draft = [];
  tool = null;
  past = [];

  constructor(svg, onChange) {
    [this.svg, this.onChange] = [svg, onChange];
    svg.onpointerdown = (event) => event.isPrimary && this.press(event);
    svg.onpointermove = (event) => event.isPrimary && this.drag(event);
    svg.onpointerup = (event) => event.isPrimary && this.release(event);
    svg.onpointercancel = () => (this.pressed = this.held = null);
    new ResizeObserver(() => this.draw()).observe(svg);
  }

  get shapes() {
    const of = (wanted) => this.items.filter(({ kind, deleted }) => kind === wanted && !deleted).map(({ kind, ...shape }) => shape);
    return Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, of(kind)]));
  }

  set shapes(shapes) {
    this.items = Object.keys(KINDS).flatMap((kind) => (shapes[kind] ?? []).map((shape) => ({ ...structuredClone(shape), kind })));
    [this.past, this.draft, this.tool] = [[], [], null];
    this.changed();
  }

  remember() {
    this.past.push(structuredClone({ items: this.items, draft: this.draft, tool: this.tool }));
  }

  change(action) {
    this.remember();
    action();
    this.changed();
  }

  undo() {
    Object.assign(this, this.past.pop());
    this.changed();
  }

  choose(tool) {
    [this.tool, this.draft] = [tool, []];
    this.changed();
  }

  changed() {
    this.draw();
    this.onChange();
  }

  draw(preview = this.draft) {
    const shapes = this.shapes;
    if (preview.length) shapes[this.tool === "masks" ? "masks" : "zones"].push({ name: "", points: preview });
    drawShapes(this.svg, shapes, true);
  }

  pointAt(event) {
    const box = this.svg.getBoundingClientRect();
    return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height].map(tidy);
  }

  pixels([x, y]) {
    const { width, height } = this.svg.getBoundingClientRect();
    return [x * width, y * height];
  }

  apart(first, second) {
    return Math.hypot(...this.pixels([first[0] - second[0], first[1] - second[1]]));
  }

  press(event) {
    event.preventDefault(); // or the browser may begin to drag selected text
    this.svg.setPointerCapture(event.pointerId);
    this.pressed = this.pointAt(event);
    this.held = this.tool ? null : this.grab(this.pressed);
  }

  // The nearest handle, unless the press is nearer to the middle of its shape; otherwise a whole shape.
  grab(at) {
    const present = this.items.filter((item) => !item.deleted);
    const handles = present.flatMap((item) => [
      ...pointsOf(item).map((point) => ({ item, points: [point], distance: this.apart(point, at) })),
      { item, points: pointsOf(item), distance: this.apart(middleOf(pointsOf(item)), at) },
    ]);
    const nearest = handles.sort((a, b) => a.distance - b.distance)[0];
    const under = present.sort((a, b) => (a.kind === "lines") - (b.kind === "lines")).findLast((item) => this.touches(item, at));
    const held = nearest?.distance < REACH ? nearest : under && { item: under, points: pointsOf(under) };
    return held && { ...held, from: structuredClone(held.points), side: held.item.inside && sideOf(held.item) };
  }

  touches(item, at) {
    const context = document.createElement("canvas").getContext("2d");
    const outline = new Path2D(`M${pointsOf(item).map((point) => this.pixels(point)).join("L")}Z`);
    context.lineWidth = REACH;
    return context.isPointInPath(outline, ...this.pixels(at)) || context.isPointInStroke(outline, ...this.pixels(at));
  }

  drag(event) {
    if (!this.pressed) return;
    const [at, held] = [this.pointAt(event), this.held];
    if (this.tool && !this.draft.length) this.draw(this.dragged(at));
    if (!held || (!held.moved && this.apart(at, this.pressed) < TAP / 2)) return;
    if (!held.moved) this.remember();
    held.moved = true;
    for (const axis of [0, 1]) {
      const values = held.from.map((point) => point[axis]);
      const shift = Math.min(Math.max(at[axis] - this.pressed[axis], -Math.min(...values)), 1 - Math.max(...values));
      held.points.forEach((point, index) => (point[axis] = tidy(values[index] + shift)));
    }
    if (held.side) setSide(held.item, held.side);
    this.draw();
  }

  // The line or rectangle from the press to here.
  dragged([x, y]) {
    const [left, top] = this.pressed;
    return this.tool === "lines" ? [[left, top], [x, y]] : [[left, top], [x, top], [x, y], [left, y]];
  }

  release(event) {
    const at = this.pointAt(event);
    if (this.pressed && this.tool) this.change(() => this.extend(at));
    else if (this.held?.moved) this.changed();
    this.pressed = this.held = null;
  }

  extend(at) {
    const [first, ...others] = this.draft;
    if (!first && this.apart(at, this.pressed) > TAP) {
      this.draft = this.dragged(at);
      return this.finish();
    }
    // In a small shape every corner is within a fingertip of the first, so the reach shrinks with it.
    const reach = Math.min(REACH, ...others.map((point) => this.apart(point, first) / 2));
    if (others.length > 1 && this.apart(at, first) < reach) return this.finish();
    if (!first || this.apart(at, this.draft.at(-1)) > TAP / 2) this.draft.push(at);
    if (this.tool === "lines" && this.draft.length === 2) this.finish();
  }

  finish() {
    const [kind, [start, end]] = [this.tool, this.draft];
    let number = 1;
    while (this.items.some((item) => item.name === `${KINDS[kind]} ${number}`)) number++;
    const item = { kind, name: `${KINDS[kind]} ${number}`, ...(kind === "lines" ? { start, end, entrance: true } : { points: this.draft }) };
    if (kind === "lines") setSide(item, 1);
    this.items.push(item);
    [this.tool, this.draft] = [null, []];
  }
}

const tidy = (share) => Math.round(Math.min(Math.max(share, 0), 1) * 1000) / 1000;
const middleOf = (points) => [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
