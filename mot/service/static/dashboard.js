// The page: totals, cameras, the chart, the export and signing in.

import { CameraCard, figure } from "./camera.js";
import { Refused, element, find, getJson, repeat, request } from "./common.js";
import { Editor } from "./editor.js";

const STATUS = { ok: "All running", degraded: "Needs attention", failing: "Not recording", away: "No connection" };

class Dashboard {
  cards = new Map();
  editor = new Editor();

  constructor() {
    find("#sign-in").onsubmit = (event) => this.signIn(event);
    find("#download").onsubmit = (event) => this.download(event);
    find("#day").onchange = () => this.drawChart();
    find("#sign-out").onclick = () => {
      localStorage.removeItem("mot-token");
      location.reload();
    };
    repeat(1000, () => (find("#sign-in").hidden ? this.refresh() : Promise.resolve()));
    repeat(5000, () => this.drawChart());
  }

  async refresh() {
    try {
      this.show(...(await Promise.all([getJson("health"), getJson("api/today")])));
    } catch (error) {
      if (error instanceof Refused) [find("#sign-in").hidden, find("main").hidden] = [false, true];
      else this.showStatus("away", `The service does not answer, so these figures are old. (${error.message})`);
    }
  }

  showStatus(status, alert) {
    Object.assign(find("#site-status"), { className: `badge ${status}`, textContent: STATUS[status] });
    Object.assign(find("#alert"), { hidden: !alert, textContent: alert });
  }

  show(health, today) {
    if ([...this.cards.keys()].some((name) => !Object.hasOwn(today.cameras, name))) location.reload();
    [find("#sign-in").hidden, find("main").hidden] = [true, false];
    find("#sign-out").hidden = !localStorage.getItem("mot-token");
    document.title = find("#site-name").textContent = today.name;
    const date = new Date(`${today.day}T12:00`).toLocaleDateString(undefined, { dateStyle: "full" });
    find("#site-day").textContent = `${date} · ${today.timezone}`;
    const problems = [
      health.store_problem && `${health.store_problem}. ${health.waiting_events} events wait in memory.`,
      health.mqtt_problem && `MQTT: ${health.mqtt_problem}. Events will be sent later.`,
    ];
    this.showStatus(health.status, problems.filter(Boolean).join(" "));
    for (const [id, key] of Object.entries({ occupancy: "occupancy", entered: "in", left: "out", peak: "peak" })) {
      find(`#${id}`).textContent = figure(today.site?.[key]);
    }
    for (const camera of health.cameras) {
      if (!this.cards.has(camera.name)) {
        this.cards.set(camera.name, new CameraCard(camera.name, this.editor));
        find("#cameras").append(this.cards.get(camera.name).root);
      }
      this.cards.get(camera.name).show(camera, today.cameras[camera.name]);
    }
    if (today.day !== this.day) {
      for (const input of document.querySelectorAll("[type=date]")) input.value = input.max = today.day;
      this.day = today.day;
      this.drawChart();
    }
  }

  async drawChart() {
    const [chart, day] = [find("#chart"), find("#day").value];
    if (!day || find("main").hidden) return;
    const width = Math.min(Math.max(chart.clientWidth, 240), 4000);
    const drawing = await (await request(`api/chart.svg?last=${day}&width=${width}`)).text();
    chart.innerHTML = drawing || "<p>The chart begins once a line is an entrance.</p>"; // the server escapes its text
  }

  async download(event) {
    event.preventDefault();
    const choice = new URLSearchParams(new FormData(event.target));
    try {
      const href = URL.createObjectURL(await (await request(`api/counts.csv?${choice}`)).blob());
      element("a", { href, download: `counts-${choice.get("first")}-to-${choice.get("last")}.csv` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60000);
      find("#download .error").textContent = "";
    } catch (error) {
      find("#download .error").textContent = error.message;
    }
  }

  async signIn(event) {
    event.preventDefault();
    localStorage.setItem("mot-token", event.target.token.value.replace(/[^!-~]/g, ""));
    await this.refresh();
    find("#sign-in .error").textContent = find("#sign-in").hidden ? "" : "That token is not the right one.";
  }
}

new Dashboard();
