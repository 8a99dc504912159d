// The dialog in which lines, zones and masks are edited. No part of it moves or changes size while it is open.

import { cameraPath, element, find, request } from "./common.js";
import { setSide, sideOf } from "./shapes.js";
import { KINDS, Sketch } from "./sketch.js";

const HINTS = {
  lines: "Tap the two ends of the line, from wall to wall.",
  zones: "Drag a rectangle, or tap each corner and then the first again.",
  masks: "Cover the feet of what is to be ignored: drag a rectangle, or tap each corner and then the first again.",
  none: "Drag a handle, or a whole shape. Each arrow should point inside.",
};

const DIALOG = `
<dialog id="editor" aria-labelledby="editor-title">
  <div class="bar"><h2 id="editor-title"></h2><button id="undo">Undo</button></div>
  <div class="bar tools">
    <button data-tool="lines">Add line</button>
    <button data-tool="zones">Add zone</button>
    <button data-tool="masks">Add mask</button>
  </div>
  <p id="hint"></p>
  <div class="stage"><div class="view"><img alt="The camera's picture"><svg></svg></div></div>
  <ul id="shape-list"></ul>
  <div class="bar">
    <p class="error" role="alert"></p>
    <button id="cancel">Cancel</button>
    <button id="save" class="primary">Save</button>
  </div>
</dialog>`;
document.body.insertAdjacentHTML("beforeend", DIALOG);

export class Editor {
  dialog = find("#editor");
  picture = find("#editor img");
  sketch = new Sketch(find("#editor svg"), () => this.show());

  constructor() {
    for (const button of this.dialog.querySelectorAll("[data-tool]")) {
      const tool = button.dataset.tool;
      button.onclick = () => this.mayDropDraft() && this.sketch.choose(this.sketch.tool === tool ? null : tool);
    }
    find("#undo").onclick = () => this.sketch.undo();
    find("#cancel").onclick = () => this.cancel();
    find("#save").onclick = () => this.save();
    // A browser closes a dialog at the second Escape, whatever its cancel event says.
    addEventListener("keydown", (event) => event.key === "Escape" && this.dialog.open && this.cancel(event));
    this.dialog.oncancel = (event) => this.cancel(event);
    addEventListener("beforeunload", (event) => this.dialog.open && this.unsaved && event.preventDefault());
  }

  get unsaved() {
    return this.sketch.draft.length > 0 || JSON.stringify(this.sketch.shapes) !== this.saved;
  }

  // `camera` has a name, shapes, their version, a picture and `setShapes`.
  open(camera) {
    [this.camera, this.version] = [camera, camera.version];
    const { naturalWidth, naturalHeight } = camera.picture;
    const [width, height] = naturalWidth ? [naturalWidth, naturalHeight] : (camera.health?.size ?? [16, 9]);
    this.dialog.style.setProperty("--shape", width / height);
    find("#editor-title").textContent = camera.name;
    this.say("");
    this.showPicture();
    this.dialog.showModal();
    this.sketch.shapes = camera.shapes;
    this.saved = JSON.stringify(this.sketch.shapes);
    if (!this.sketch.items.length) this.sketch.choose("lines");
  }

  showPicture() {
    this.picture.hidden = this.camera.picture.hidden;
    if (!this.picture.hidden) this.picture.src = this.camera.picture.src;
  }

  say(text) {
    find("#editor .error").textContent = text;
  }

  mayDropDraft() {
    return !this.sketch.draft.length || confirm("Drop the shape that you have begun?");
  }

  cancel(event) {
    event?.preventDefault();
    if (!this.busy && (!this.unsaved || confirm("Close without saving your changes?"))) this.dialog.close();
  }

  show() {
    const { tool, items, past } = this.sketch;
    for (const button of this.dialog.querySelectorAll("[data-tool]")) button.ariaPressed = button.dataset.tool === tool;
    find("#hint").textContent = HINTS[tool ?? "none"];
    find("#undo").disabled = !past.length;
    find("#shape-list").replaceChildren(...items.map((item) => this.row(item)));
  }

  // A deleted shape keeps its row, so that no other slides under the pointer.
  row(item) {
    const [sketch, disabled] = [this.sketch, Boolean(item.deleted)];
    const button = (text, action) => element("button", { disabled, onclick: () => sketch.change(action) }, text);
    const name = element("input", { value: item.name, maxLength: 200, ariaLabel: `Name of the ${KINDS[item.kind]}`, disabled });
    name.oninput = () => {
      if (sketch.past.length !== this.typingSince || this.typingIn !== item) sketch.remember();
      [this.typingSince, this.typingIn, item.name, find("#undo").disabled] = [sketch.past.length, item, name.value, false];
      sketch.draw();
    };
    const row = element("li", { className: disabled ? "deleted" : "" }, element("span", { className: `swatch ${item.kind}` }), name);
    if (item.kind === "lines") {
      const entrance = element("input", { type: "checkbox", checked: item.entrance, disabled });
      entrance.onchange = () => sketch.change(() => (item.entrance = entrance.checked));
      const label = element("label", { title: "Counts towards the site's totals" }, entrance, "Entrance");
      row.append(label, button("Flip", () => setSide(item, -sideOf(item))));
    }
    row.append(button(disabled ? "Gone" : "Delete", () => (item.deleted = true)));
    return row;
  }

  async save() {
    const sketch = this.sketch;
    if (sketch.draft.length > 2) sketch.change(() => sketch.finish());
    if (!this.mayDropDraft()) return;
    const mistake = mistakeIn(sketch.shapes);
    if (mistake) return this.say(`Not saved: ${mistake}.`);
    this.setBusy(true);
    try {
      await this.send(sketch.shapes);
    } catch (error) {
      this.say(`Not saved: ${error.message}.`);
    } finally {
      this.setBusy(false);
    }
  }

  async send(shapes) {
    const options = { method: "PUT", body: JSON.stringify(shapes), headers: { "If-Match": this.version }, accepted: [409] };
    const response = await request(cameraPath(this.camera.name, "shapes"), options);
    const answer = await response.json();
    if (response.ok) {
      this.camera.setShapes(answer);
      return this.dialog.close();
    }
    [this.version, this.sketch.shapes] = [response.headers.get("ETag"), answer.merged];
    this.say("Someone else saved first. Both edits are shown; check them and save again.");
  }

  setBusy(busy) {
    this.dialog.ariaBusy = this.busy = find("#save").disabled = find("#cancel").disabled = busy;
    for (const part of this.dialog.querySelectorAll(".stage, .tools, #undo, #shape-list")) part.inert = busy;
    find("#save").textContent = busy ? "Saving…" : "Save";
    if (busy) this.say("");
  }
}

function mistakeIn(shapes) {
  for (const [kind, word] of Object.entries(KINDS)) {
    const names = shapes[kind].map(({ name }) => name.trim().toLowerCase());
    const twice = kind !== "masks" && names.find((name, index) => names.indexOf(name) < index);
    if (names.includes("")) return `a ${word} has no name`;
    if (twice) return `two ${word}s are called “${twice}”`;
  }
  const point = shapes.lines.find(({ start, end }) => String(start) === String(end));
  return point && `the two ends of “${point.name}” are at one spot`;
}
