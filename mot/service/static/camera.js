// One camera's card: its live view, health and counts.

import { cameraPath, element, repeat, request } from "./common.js";
import { drawShapes } from "./shapes.js";

export const figure = (value) => value?.toLocaleString() ?? "–";
const hasPictures = (health) => health.state === "online" || health.state === "unwatched";

export class CameraCard {
  shapes = { lines: [], zones: [], masks: [] };

  constructor(name, editor) {
    [this.name, this.editor] = [name, editor];
    this.badge = element("span");
    this.picture = element("img", { alt: `Live view of ${name}`, hidden: true });
    this.svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    this.notice = element("p", { className: "notice" });
    this.counts = element("table");
    this.pace = element("p");
    this.seen = element("p", { className: "seen" });
    this.warning = element("p", { className: "alert", role: "status", hidden: true });
    const edit = async () => {
      await this.loadShapes().catch(() => {}); // someone else may have changed them
      editor.open(this);
    };
    this.edit = element("button", { disabled: true, onclick: edit }, "Edit lines");
    this.accept = element("button", { hidden: true, onclick: () => this.acceptView() }, "The lines are right: count again");
    this.root = element(
      "section",
      { className: "card camera" },
      element("div", { className: "row" }, element("h2", {}, name), this.badge),
      element("div", { className: "view" }, this.picture, this.svg, this.notice),
      this.warning,
      this.accept,
      this.counts,
      this.seen,
      element("div", { className: "row foot" }, this.pace, this.edit),
    );
    new ResizeObserver(() => drawShapes(this.svg, this.shapes)).observe(this.svg);
    repeat(150, () => this.loadPicture());
    repeat(10000, async () => this.health && this.loadShapes());
  }

  async acceptView() {
    await request(cameraPath(this.name, "accept-view"), { method: "POST" }).catch((error) => {
      this.warning.textContent = `Not accepted: ${error.message}.`;
    });
  }

  setShapes(shapes) {
    this.shapes = shapes;
    drawShapes(this.svg, shapes);
  }

  async loadShapes() {
    const response = await request(cameraPath(this.name, "shapes"));
    this.setShapes(await response.json());
    [this.version, this.edit.disabled] = [response.headers.get("ETag"), false];
  }

  async loadPicture() {
    const { top, bottom } = this.root.getBoundingClientRect();
    const editing = this.editor.dialog.open && this.editor.camera === this;
    const inView = editing || this.picture.hidden || (bottom > 0 && top < innerHeight && !this.editor.dialog.open);
    const health = this.health;
    if (!health?.size || !health.pictures || !inView || (!hasPictures(health) && !this.picture.hidden)) return;
    const picture = await (await request(cameraPath(this.name, "picture.jpg"))).blob();
    if (!this.health) return;
    URL.revokeObjectURL(this.picture.src);
    Object.assign(this.picture, { src: URL.createObjectURL(picture), hidden: false });
    if (editing) this.editor.showPicture();
  }

  // The service is away, or the user has signed out: nothing that the card showed is known to hold.
  forget() {
    this.health = null;
    Object.assign(this.badge, { className: "badge", textContent: "unknown" });
    Object.assign(this.notice, { hidden: false, textContent: "No connection to the service" });
    this.picture.hidden = this.warning.hidden = this.accept.hidden = true;
    if (this.editor.camera === this) this.editor.showPicture();
    this.pace.textContent = "";
    for (const cell of this.counts.querySelectorAll("td")) cell.textContent = figure(null);
  }

  show(health, today) {
    if (!this.health) this.loadShapes().catch(() => {});
    this.health = health;
    const pictured = hasPictures(health);
    const trouble = health.overloaded ? "overloaded" : health.quality === "doubtful" && "doubtful";
    const state = (health.state === "online" && trouble) || health.state;
    Object.assign(this.badge, { className: `badge ${state}`, textContent: state === "unwatched" ? "not watching" : state });
    const notice = pictured ? "Pictures are turned off" : health.problem || "Connecting…";
    Object.assign(this.notice, { hidden: pictured && health.pictures, textContent: notice });
    const waiting = pictured ? "Waiting for the first people, to choose the view." : "";
    this.seen.textContent = health.view ? `People are seen ${health.view}.` : waiting;
    this.accept.hidden = health.reason !== "moved";
    Object.assign(this.warning, { hidden: !health.warnings.length, textContent: health.warnings.join(" ") });
    const rates = `${health.fps.toFixed(0)} frames/s · ${health.detections_per_second} detections/s`;
    const dropped = health.dropped_frames ? ` · ${figure(health.dropped_frames)} dropped` : "";
    this.pace.textContent = pictured ? `${rates} · lag ${health.lag.toFixed(1)} s${dropped}` : "";
    const row = (name, ...cells) =>
      element("tr", {}, element("th", {}, name), ...cells.map(([className, text]) => element("td", { className }, text)));
    const rows = [
      ...Object.entries(today.lines).map(([name, line]) =>
        row(name, ["in", `${figure(line.in)} in`], ["out", `${figure(line.out)} out`]),
      ),
      ...Object.entries(today.zones).map(([name, zone]) =>
        row(name, ["", `${figure(zone.occupancy)} now`], ["", `${figure(zone.out)} visits`]),
      ),
    ];
    this.counts.replaceChildren(...(rows.length ? rows : [row("Nothing is counted yet. Draw a line.")]));
  }
}
