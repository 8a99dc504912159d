// The page of mot teach: check, teach, train.

import { download, element, find, getJson, repeat, request } from "../static/common.js";
import { Editor } from "../static/editor.js";
import { drawShapes } from "../static/shapes.js";
import { Labeller } from "./labeller.js";
import { Player } from "./player.js";

const LEAD_IN = 2; // seconds shown before a disagreement
const share = (value) => (value === null ? "–" : `${value.toFixed(0)}%`);

function auditTable(audits) {
  const row = (tag, ...cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, String(cell))));
  const total = ({ error, margin }) => `${error > 0 ? "+" : ""}${error.toFixed(0)}% ± ${margin.toFixed(0)}%`;
  const figures = {
    Tallied: (audit) => audit.tallied,
    Counted: (audit) => audit.counted,
    "Found (recall)": (audit) => share(audit.recall),
    "Right (precision)": (audit) => share(audit.precision),
    "Error in the total": (audit) => (audit.tallied ? total(audit) : "–"),
  };
  const rows = Object.entries(figures).map(([name, figure]) => row("td", name, ...Object.values(audits).map(figure)));
  return element("table", {}, element("thead", {}, row("th", "", ...Object.keys(audits))), ...rows);
}

class Page {
  editor = new Editor();
  saving = Promise.resolve();
  unsaved = new Map();
  labeller = new Labeller(({ index, boxes }) => this.save(`api/labels/${index}`, { boxes }), () => this.go("train"));

  constructor({ name, times, shapes, tally }) {
    Object.assign(this, { name, tally });
    this.player = new Player(times, tally.watched, () => this.save("api/tally", tally));
    this.picture = this.player.picture;
    find("#recording").textContent = name;
    for (const button of document.querySelectorAll("[data-step]")) button.onclick = () => this.go(button.dataset.step);
    for (const direction of ["in", "out"]) find(`#${direction}`).onclick = () => this.mark(direction);
    find("#take-back").onclick = () => this.takeBack();
    find("#line").onchange = () => this.showTally();
    find("#edit").onclick = () => (this.player.pause(), this.editor.open(this));
    find("#compare").onclick = () => this.attempt(() => this.compare());
    find("#start").onclick = () => this.attempt(() => request("api/training", { method: "POST" }));
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("beforeunload", (event) => this.unsaved.size && event.preventDefault());
    new ResizeObserver(() => drawShapes(find("#check svg"), this.shapes)).observe(find("#check svg"));
    this.setShapes(shapes);
    this.go("check");
    repeat(700, () => this.refresh());
    if (!shapes.lines.length) this.picture.decode().then(() => this.editor.open(this));
  }

  setShapes(shapes) {
    this.shapes = shapes;
    drawShapes(find("#check svg"), shapes);
    find("#line").replaceChildren(...shapes.lines.map((line) => element("option", { value: line.id }, line.name)));
    find("#line").hidden = shapes.lines.length < 2;
    for (const id of ["in", "out", "compare"]) find(`#${id}`).disabled = !shapes.lines.length;
    find("#audit").replaceChildren();
    this.showTally();
  }

  say(problem) {
    Object.assign(find("#alert"), { hidden: !problem, textContent: problem });
  }

  async attempt(action) {
    this.say("");
    await this.saving;
    await action().catch((error) => this.say(`That did not work: ${error.message}.`));
  }

  // In order, and again later if it fails.
  save(path, body) {
    const content = JSON.stringify(body);
    this.unsaved.set(path, content);
    this.saving = this.saving.then(async () => {
      try {
        await request(path, { method: "PUT", body: content });
        if (this.unsaved.get(path) === content) this.unsaved.delete(path);
      } catch (error) {
        this.say(`Not saved yet: ${error.message}.`);
      }
    });
  }

  async whenCounted(path) {
    for (await this.refresh(); !this.status.ready && !this.status.problem; await this.refresh()) {
      await new Promise((resolve) => setTimeout(resolve, 300));
    }
    return getJson(path, { method: "POST" });
  }

  go(step) {
    this.step = step;
    this.player.pause();
    for (const section of document.querySelectorAll(".step")) section.hidden = section.id !== step;
    for (const button of document.querySelectorAll("[data-step]")) button.ariaPressed = button.dataset.step === step;
    if (step !== "teach" || this.labeller.picks.length) return;
    find("#teach").inert = true;
    find("#pick").textContent = "Choosing the frames…";
    this.attempt(async () => {
      this.labeller.open(await this.whenCounted("api/picks"));
      find("#teach").inert = false;
    });
  }

  press(event) {
    const player = this.player;
    const keys = { i: () => this.mark("in"), o: () => this.mark("out"), z: () => this.takeBack(), " ": () => player.toggle() };
    const steps = { arrowleft: () => player.step(-1), arrowright: () => player.step(1) };
    const key = event.key.toLowerCase();
    if (this.step !== "check" || this.editor.dialog.open || event.ctrlKey || event.metaKey || !(keys[key] ?? steps[key])) return;
    event.preventDefault();
    document.activeElement.blur(); // or Space would also press the button last clicked
    if (steps[key] || !event.repeat) (keys[key] ?? steps[key])();
  }

  mark(direction) {
    if (!this.shapes.lines.length) return;
    this.tally.marks.push({ time: this.player.time, line: find("#line").value, direction });
    this.save("api/tally", this.tally);
    this.showTally();
  }

  // The mark nearest to the present position.
  takeBack() {
    const [{ marks }, distance] = [this.tally, (mark) => Math.abs(mark.time - this.player.time)];
    const nearest = marks.filter((mark) => mark.line === find("#line").value).reverse().sort((a, b) => distance(a) - distance(b))[0];
    if (nearest) marks.splice(marks.indexOf(nearest), 1);
    this.save("api/tally", this.tally);
    this.showTally();
  }

  showTally() {
    const own = this.tally.marks.filter((mark) => mark.line === find("#line").value);
    for (const way of ["in", "out"]) find(`#${way} span`).textContent = own.filter((mark) => mark.direction === way).length;
  }

  async compare() {
    this.player.pause();
    find("#audit").replaceChildren(element("p", {}, "Counting…"));
    await this.saving;
    const audit = await this.whenCounted("api/audit");
    const jump = ({ time, position, line, direction, kind }) => {
      const onclick = () => {
        this.player.pause();
        this.player.show(this.player.indexAt(time - LEAD_IN));
        this.picture.scrollIntoView({ block: "nearest" });
      };
      return element("button", { onclick, title: line }, `${position}, ${kind} ${direction}`);
    };
    const words = audit.disagreements.length ? "Each button goes to just before a disagreement." : "There is no disagreement.";
    find("#audit").replaceChildren(
      auditTable({ [`In ${audit.watched} watched`]: audit }),
      element("p", {}, words),
      element("div", { className: "disagreements" }, ...audit.disagreements.map(jump)),
      this.reportButton(),
    );
  }

  reportButton() {
    return element("button", { onclick: () => this.attempt(() => download("api/accuracy.html", "accuracy.html")) }, "Download the report");
  }

  async refresh() {
    const before = this.status;
    const status = await getJson("api/status").catch((error) => ({ problem: error.message, away: true }));
    this.status = status;
    if (before?.away && !status.away) for (const [path, content] of this.unsaved) this.save(path, JSON.parse(content));
    if (status.problem !== before?.problem) this.say(status.problem && `That did not work: ${status.problem}.`);
    find("#work").hidden = !status.doing;
    [find("#work span").textContent, find("#work progress").value] = [status.doing ?? "", status.share ?? 0];
    find("#start").disabled = status.training;
    if (JSON.stringify(status.comparison) !== JSON.stringify(before?.comparison)) this.showOutcome(status.comparison);
  }

  showOutcome(comparison) {
    if (!comparison) return find("#outcome").replaceChildren();
    const { before, after, adopted, reason, config } = comparison;
    find("#outcome").replaceChildren(
      element("h3", {}, adopted ? "The taught detector is better, and is adopted" : "The taught detector is no better, and is not adopted"),
      auditTable({ Before: before, After: after }),
      element("p", {}, `These are for ${after.watched} of footage that was not taught from. The decision rests on ${reason}.`),
      element("p", {}, adopted ? `Give ${config} as a --config, or as this camera's config in site.yaml.` : "Nothing needs to change."),
      this.reportButton(),
    );
  }
}

new Page(await getJson("api/recording"));
