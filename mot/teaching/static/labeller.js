// Correcting the boxes on the picked frames.

import { find } from "../static/common.js";

const TAP = 0.012; // of the picture; a press that moves further draws a box
const middle = ([x1, y1, x2, y2]) => [(x1 + x2) / 2, (y1 + y2) / 2];
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export class Labeller {
  svg = find("#teach svg");
  picks = [];
  at = 0;

  // `save` takes a pick, and `onDone` is called after the last.
  constructor(save, onDone) {
    this.save = save;
    this.svg.onpointerdown = (event) => {
      event.preventDefault();
      this.svg.setPointerCapture(event.pointerId);
      this.pressed = this.pointAt(event);
    };
    this.svg.onpointermove = (event) => this.pressed && this.draw(this.dragged(event));
    this.svg.onpointerup = (event) => this.pressed && this.release(event);
    find("#previous").onclick = () => this.show(this.at - 1);
    find("#confirm").onclick = () => {
      this.keep();
      if (this.at + 1 < this.picks.length) this.show(this.at + 1);
      else onDone();
    };
  }

  open(picks) {
    this.picks = picks;
    this.show(Math.max(picks.findIndex((pick) => !pick.done), 0));
  }

  show(at) {
    this.at = at;
    find("#teach img").src = `api/frames/${this.picks[at].index}.jpg`;
    find("#previous").disabled = !at;
    this.draw();
  }

  keep() {
    this.picks[this.at].done = true;
    this.save(this.picks[this.at]);
  }

  draw(extra) {
    const done = this.picks.filter((pick) => pick.done).length;
    find("#pick").textContent = `Frame ${this.at + 1} of ${this.picks.length} · ${done} saved`;
    const rectangles = [...this.picks[this.at].boxes, ...(extra ? [extra] : [])].map(([x1, y1, x2, y2]) => {
      const made = document.createElementNS("http://www.w3.org/2000/svg", "rect");
      for (const [key, share] of Object.entries({ x: x1, y: y1, width: x2 - x1, height: y2 - y1 })) made.setAttribute(key, `${100 * share}%`);
      return made;
    });
    this.svg.replaceChildren(...rectangles);
  }

  pointAt(event) {
    const box = this.svg.getBoundingClientRect();
    return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height].map((share) => Math.min(Math.max(share, 0), 1));
  }

  dragged(event) {
    const [[x1, y1], [x2, y2]] = [this.pressed, this.pointAt(event)];
    return Math.min(Math.abs(x2 - x1), Math.abs(y2 - y1)) > TAP && [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
  }

  release(event) {
    if (!this.picks.length) return;
    const [{ boxes }, [x, y], drawn] = [this.picks[this.at], this.pressed, this.dragged(event)];
    const nearestFirst = (all) => [...all].sort((a, b) => apart(middle(a), [x, y]) - apart(middle(b), [x, y]));
    const [hit] = nearestFirst(boxes.filter(([x1, y1, x2, y2]) => x1 <= x && x <= x2 && y1 <= y && y <= y2));
    if (drawn) boxes.push(drawn);
    else if (hit) boxes.splice(boxes.indexOf(hit), 1);
    else {
      // A new box is as large as those around that place, in any frame.
      const near = nearestFirst(this.picks.flatMap((pick) => pick.boxes)).slice(0, 5);
      const [width, height] = [0, 1].map((k) => near.map((box) => box[k + 2] - box[k]).sort((a, b) => a - b)[near.length >> 1] ?? 0.1);
      boxes.push([x - width / 2, y - height / 2, x + width / 2, y + height / 2]);
    }
    this.pressed = null;
    this.keep();
    this.draw();
  }
}
