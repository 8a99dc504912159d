// The dialog in which lines, zones and masks are drawn.

import { cameraPath, element, find, request } from "./common.js";
import { drawShapes, pointsOf, setSide, sideOf } from "./shapes.js";

const KINDS = { lines: "line", zones: "zone", masks: "mask" };
const HINTS = {
  lines: "Tap the two ends of the line, on the floor, from wall to wall.",
  zones: "Tap each corner of the zone, on the floor, then the first one again.",
  masks: "Tap each corner around the feet of what is to be ignored, then the first one again.",
  none: "Drag a handle to move it. Each arrow should point inside.",
};
const REACH = 22; // pixels: a fingertip

export class Editor {
  dialog = find("#editor");
  picture = find("#editor img");
  svg = find("#editor svg");
  shapes = { lines: [], zones: [], masks: [] };
  draft = [];

  constructor() {
    for (const button of this.dialog.querySelectorAll("[data-tool]")) {
      button.onclick = () => this.choose(this.tool === button.dataset.tool ? null : button.dataset.tool);
    }
    this.svg.onpointerdown = (event) => this.press(event);
    this.svg.onpointermove = (event) => this.drag(event);
    this.svg.onpointerup = this.svg.onpointercancel = (event) => this.release(event);
    find("#cancel").onclick = () => this.dialog.close();
    find("#save").onclick = () => this.save();
    new ResizeObserver(() => this.draw()).observe(this.svg);
  }

  open(camera) {
    this.camera = camera;
    this.shapes = structuredClone(camera.shapes);
    this.picture.src = camera.picture.src;
    find("#editor-title").textContent = camera.name;
    find("#editor .error").textContent = "";
    this.dialog.showModal();
    this.choose(Object.values(this.shapes).flat().length ? null : "lines");
  }

  choose(tool) {
    [this.tool, this.draft] = [tool, []];
    for (const button of this.dialog.querySelectorAll("[data-tool]")) button.ariaPressed = button.dataset.tool === tool;
    find("#hint").textContent = HINTS[tool ?? "none"];
    this.list();
    this.draw();
  }

  pointAt(event) {
    const box = this.svg.getBoundingClientRect();
    const shares = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    return shares.map((share) => Math.round(Math.min(Math.max(share, 0), 1) * 1000) / 1000);
  }

  near(first, second) {
    const { width, height } = this.svg.getBoundingClientRect();
    return Math.hypot((first[0] - second[0]) * width, (first[1] - second[1]) * height) < REACH;
  }

  press(event) {
    const at = this.pointAt(event);
    this.svg.setPointerCapture(event.pointerId);
    if (!this.tool) {
      const handles = Object.values(this.shapes).flat().flatMap((item) => pointsOf(item).map((point) => ({ item, point })));
      this.held = handles.find(({ point }) => this.near(point, at));
      if (this.held?.item.inside) this.held.side = sideOf(this.held.item);
    } else if (this.draft.length && this.near(this.draft[0], at)) {
      if (this.draft.length > 2) this.finish();
    } else {
      this.draft.push(at);
      if (this.tool === "lines" && this.draft.length === 2) this.finish();
    }
    this.draw();
  }

  drag(event) {
    if (!this.held) return;
    this.held.point.splice(0, 2, ...this.pointAt(event));
    if (this.held.side) setSide(this.held.item, this.held.side);
    this.draw();
  }

  release(event) {
    this.held = null;
    const dragged = this.tool === "lines" && this.draft.length && !this.near(this.draft[0], this.pointAt(event));
    if (dragged && event.type === "pointerup") this.press(event);
  }

  finish() {
    const items = this.shapes[this.tool];
    let number = 1;
    while (items.some((item) => item.name === `${KINDS[this.tool]} ${number}`)) number++;
    const name = `${KINDS[this.tool]} ${number}`;
    const [start, end] = this.draft;
    items.push(this.tool === "lines" ? { name, start, end, entrance: true } : { name, points: this.draft });
    if (this.tool === "lines") setSide(items.at(-1), 1);
    this.choose(null);
  }

  draw() {
    const draft = this.draft.length ? [{ name: "", points: this.draft }] : [];
    drawShapes(this.svg, { ...this.shapes, zones: [...this.shapes.zones, ...draft] }, true);
  }

  list() {
    const rows = Object.keys(KINDS).flatMap((kind) => this.shapes[kind].map((item) => this.row(kind, item)));
    find("#shape-list").replaceChildren(...rows);
  }

  row(kind, item) {
    const edit = (change) => (event) => {
      change(event.target);
      this.draw();
    };
    const name = element("input", { value: item.name, maxLength: 200, ariaLabel: `Name of the ${KINDS[kind]}` });
    name.oninput = edit((input) => (item.name = input.value));
    const row = element("li", { className: "row" }, element("span", { className: `swatch ${kind}` }), name);
    if (kind === "lines") {
      const entrance = element("input", { type: "checkbox", checked: item.entrance });
      entrance.onchange = edit((input) => (item.entrance = input.checked));
      const flip = element("button", { onclick: edit(() => setSide(item, -sideOf(item))) }, "Flip");
      row.append(element("label", { title: "Counts towards the site's totals" }, entrance, " Entrance"), flip);
    }
    const remove = () => {
      this.shapes[kind] = this.shapes[kind].filter((other) => other !== item);
      this.choose(null);
    };
    row.append(element("button", { onclick: remove }, "Delete"));
    return row;
  }

  async save() {
    if (this.draft.length > 2) this.finish();
    try {
      const options = { method: "PUT", body: JSON.stringify(this.shapes) };
      this.camera.setShapes(await (await request(cameraPath(this.camera.name, "shapes"), options)).json());
      this.dialog.close();
    } catch (error) {
      find("#editor .error").textContent = `Not saved: ${error.message}`;
    }
  }
}
