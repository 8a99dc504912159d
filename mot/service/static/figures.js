// The figures of a day, week or month, and their downloads. The service writes the HTML, and escapes its text.

import { download, element, find, getJson, repeat } from "./common.js";

const shifted = (day, days) => new Date(Date.parse(day) + days * 86400000).toISOString().slice(0, 10);

export class Figures {
  root = find("#figures");
  readout = element("p", { id: "readout", role: "status" });

  constructor() {
    const remembered = new URLSearchParams(location.hash.slice(1));
    if (["week", "month"].includes(remembered.get("span"))) find("#span").value = remembered.get("span");
    find("#day").value = remembered.get("day") ?? "";
    find("#day").onchange = find("#span").onchange = () => this.load();
    find("#earlier").onclick = () => this.step(-1);
    find("#later").onclick = () => this.step(1);
    find("#download").onsubmit = (event) => this.downloadRows(event);
    find("#printable").onclick = () => this.save("api/report.html?", "report", "html");
    this.root.onclick = this.root.onpointermove = (event) => {
      const words = event.target.closest(".chart g")?.querySelector("title");
      if (words) this.readout.textContent = words.textContent;
    };
    repeat(5000, () => this.load());
  }

  // The page follows midnight only if it shows today.
  setToday(today) {
    const day = find("#day");
    if (today === day.max) return;
    if (day.value === day.max) day.value = today;
    day.max = today;
    this.load();
  }

  step(direction) {
    const [day, span] = [find("#day"), find("#span").value];
    if (!day.value) return;
    const middle = `${day.value.slice(0, 8)}15`;
    const next = span === "month" ? shifted(middle, 30 * direction) : shifted(day.value, (span === "week" ? 7 : 1) * direction);
    day.value = next < day.max ? next : day.max;
    this.load();
  }

  async load() {
    if (find("main").hidden) return;
    const query = `span=${find("#span").value}&day=${find("#day").value}`;
    if (query !== this.query) this.say("Loading…", "");
    this.query = query;
    // A reload comes back to this period. Today is not named, so that it stays today.
    const [span, day] = [find("#span").value, find("#day")];
    if (day.max) history.replaceState(null, "", `#span=${span}${day.value === day.max ? "" : `&day=${day.value}`}`);
    if (!find("#day").value) return this.say("Choose a day.", "");
    try {
      const width = Math.min(Math.max(this.root.clientWidth, 240), 4000);
      const answer = await getJson(`api/overview?${query}&width=${width}`);
      if (query === this.query) this.show(answer);
    } catch (error) {
      if (query === this.query) this.say(`These figures cannot be shown: ${error.message}.`, "error");
    }
  }

  say(text, className) {
    this.root.style.minHeight = `${this.root.offsetHeight}px`;
    this.root.replaceChildren(element("p", { className }, text));
    this.readout.textContent = "Tap a bar for its figures.";
    this.shown = null;
    for (const button of find("#download").querySelectorAll("button")) button.disabled = true;
  }

  show(answer) {
    if (answer.html === this.shown?.html) return;
    const open = this.root.querySelector("details")?.open;
    const scrolled = [...this.root.querySelectorAll(".scroll")].map((part) => part.scrollLeft);
    [this.shown, this.root.innerHTML, this.root.style.minHeight] = [answer, answer.html, ""];
    this.root.querySelector(".chart")?.after(this.readout);
    if (open) this.root.querySelector("details")?.setAttribute("open", "");
    this.root.querySelectorAll(".scroll").forEach((part, index) => (part.scrollLeft = scrolled[index] ?? 0));
    find("#later").disabled = answer.last >= find("#day").max;
    for (const button of find("#download").querySelectorAll("button")) button.disabled = false;
  }

  downloadRows(event) {
    event.preventDefault();
    const { by, doors } = event.target;
    this.save(`api/counts.csv?by=${by.value}&rows=${doors.checked ? "doors" : "site"}&`, "counts", "csv");
  }

  async save(path, name, ending) {
    const [{ first, last }, error] = [this.shown, find("#download .error")];
    error.textContent = "";
    await download(`${path}first=${first}&last=${last}`, `${name}-${first}-to-${last}.${ending}`).catch((failure) => {
      error.textContent = `Not downloaded: ${failure.message}.`;
    });
  }
}
