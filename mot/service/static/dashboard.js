// The page: today's totals, the cameras, and signing in.

import { CameraCard, figure } from "./camera.js";
import { Refused, find, getJson, repeat } from "./common.js";
import { Editor } from "./editor.js";
import { Figures } from "./figures.js";

const STATUS = { ok: "All running", degraded: "Needs attention", failing: "Not recording", away: "No connection" };
const TOTALS = { occupancy: "occupancy", entered: "in", left: "out", peak: "peak" };

class Dashboard {
  cards = new Map();
  editor = new Editor();
  figures = new Figures();

  constructor() {
    find("#sign-in").onsubmit = (event) => this.signIn(event);
    find("#sign-out").onclick = () => {
      localStorage.removeItem("mot-token");
      this.signedOut();
    };
    addEventListener("storage", () => (localStorage.getItem("mot-token") ? this.refresh() : this.signedOut()));
    repeat(1000, async () => (find("#sign-in").hidden || this.away) && this.refresh());
  }

  // Returns what went wrong, if anything.
  async refresh() {
    try {
      const asked = [getJson("health", { accepted: [503], seconds: 8 }), getJson("api/today", { seconds: 8 })];
      const token = localStorage.getItem("mot-token");
      const answers = await Promise.all(asked);
      if (token === localStorage.getItem("mot-token")) this.show(...answers);
    } catch (error) {
      if (error instanceof Refused) this.signedOut();
      else this.showAway(error);
      return error;
    }
  }

  signedOut() {
    find("#sign-in").reset();
    [find("#sign-in").hidden, find("main").hidden, this.away] = [false, true, false];
    find("#sign-in .error").textContent = "";
    this.showStatus("", "");
    for (const card of this.cards.values()) card.forget();
    this.figures.say("Loading…", "");
  }

  showStatus(status, alert) {
    Object.assign(find("#site-status"), { className: `badge ${status}`, textContent: STATUS[status] ?? "" });
    Object.assign(find("#alert"), { hidden: !alert, textContent: alert });
  }

  showAway(error) {
    this.away = true;
    this.showStatus("away", `There are no current figures: ${error.message}.`);
    for (const id of Object.keys(TOTALS)) find(`#${id}`).textContent = figure(null);
    find("#corrections").hidden = find("#quality").hidden = true;
    for (const card of this.cards.values()) card.forget();
  }

  show(health, today) {
    const wasHidden = find("main").hidden;
    [find("#sign-in").hidden, find("main").hidden, this.away] = [true, false, false];
    find("#sign-in").reset();
    find("#sign-out").hidden = !localStorage.getItem("mot-token");
    document.title = find("#site-name").textContent = today.name;
    const date = new Date(`${today.day}T12:00`).toLocaleDateString(undefined, { dateStyle: "full" });
    find("#site-day").textContent = `${date} · ${today.timezone}`;
    const problems = [
      ...outages(health.cameras, today.timezone),
      health.store_problem && `${health.store_problem}. ${health.waiting_events} events wait in memory.`,
      health.store_notice,
      health.mqtt_problem && `MQTT: ${health.mqtt_problem}. Events will be sent later.`,
    ];
    this.showStatus(health.status, problems.filter(Boolean).join(" "));
    for (const [id, key] of Object.entries(TOTALS)) find(`#${id}`).textContent = figure(today.site?.[key]);
    const corrections = today.site?.corrections;
    find("#corrections").hidden = !corrections;
    find("#corrections").textContent = `${figure(corrections)} left who had come in unseen. The number inside never goes below 0.`;
    const { quality, coverage, doubtful } = today.site ?? {};
    const well = Math.min(Math.floor(100 * (coverage - doubtful)), 99);
    find("#quality").hidden = !quality || quality === "good";
    find("#quality").textContent = `${well ? `Only ${well}` : "Under 1"}% of today was watched well, so these figures are probably too low.`;
    this.showCameras(health.cameras, today.cameras);
    this.figures.setToday(today.day);
    if (wasHidden) this.figures.load();
  }

  showCameras(cameras, counts) {
    for (const [name, card] of this.cards) {
      if (Object.hasOwn(counts, name)) continue;
      card.forget();
      card.root.remove();
      this.cards.delete(name);
    }
    for (const camera of cameras) {
      if (!this.cards.has(camera.name)) {
        this.cards.set(camera.name, new CameraCard(camera.name, this.editor));
        find("#cameras").append(this.cards.get(camera.name).root);
      }
      this.cards.get(camera.name).show(camera, counts[camera.name]);
    }
  }

  async signIn(event) {
    event.preventDefault();
    localStorage.setItem("mot-token", event.target.token.value.replace(/[^!-~]/g, ""));
    const error = await this.refresh();
    if (error instanceof Refused) localStorage.removeItem("mot-token");
    const unchecked = error ? "The token could not be checked. The page keeps trying." : "";
    find("#sign-in .error").textContent = error instanceof Refused ? "That token is not the right one." : unchecked;
  }
}

// Cameras that failed together, as when a switch loses power, share one sentence.
function outages(cameras, timeZone) {
  const groups = new Map();
  for (const { name, state, last_seen, problem } of cameras) {
    if (state === "online" || state === "connecting") continue;
    const since = new Date(1000 * last_seen).toLocaleString(undefined, { timeZone, dateStyle: "medium", timeStyle: "short" });
    const away = last_seen ? `been ${state} since ${since}, so nobody is counted there` : "given no picture yet";
    const what = state === "unwatched" ? `stopped counting reliably: ${problem}` : away;
    groups.set(what, [...(groups.get(what) ?? []), name]);
  }
  const list = new Intl.ListFormat("en");
  return [...groups].map(
    ([what, names]) => `${list.format(names)} ${names.length > 1 ? "have" : "has"} ${what}.`,
  );
}

new Dashboard();
