// Playing the recording from its single frames, at any speed. It remembers which stretches were watched.

import { find } from "../static/common.js";

const LONGEST_STEP = 1; // seconds of footage; a slow machine plays slower rather than skip a person

export class Player {
  picture = find("#check img");
  index = 0;
  playing = false;

  constructor(times, watched, onPause) {
    Object.assign(this, { times, watched, onPause });
    Object.assign(find("#position"), { max: times.length - 1, oninput: (event) => this.show(event.target.valueAsNumber) });
    find("#play").onclick = () => this.toggle();
    find("#back").onclick = () => this.step(-1);
    find("#ahead").onclick = () => this.step(1);
    this.show(0);
  }

  get time() {
    return this.times[this.index];
  }

  indexAt(time) {
    return Math.max(this.times.findLastIndex((each) => each <= time), 0);
  }

  async show(index) {
    this.index = find("#position").value = Math.min(Math.max(index, 0), this.times.length - 1);
    const clock = (seconds) => `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(1).padStart(4, "0")}`;
    find("#clock").textContent = `${clock(this.time)} / ${clock(this.times.at(-1))}`;
    this.picture.src = `api/frames/${this.index}.jpg`;
    await this.picture.decode().catch(() => {});
  }

  async advance(index) {
    const from = this.time;
    const shown = this.show(index);
    const spans = [...this.watched.splice(0), [from, Math.max(from, this.time)]].sort((a, b) => a[0] - b[0]);
    for (const [start, end] of spans) {
      const last = this.watched.at(-1);
      if (last && start <= last[1]) last[1] = Math.max(last[1], end);
      else this.watched.push([start, end]);
    }
    await shown;
  }

  step(frames) {
    this.pause();
    this.advance(this.index + frames).then(this.onPause);
  }

  pause() {
    if (this.playing) this.toggle();
  }

  async toggle() {
    const turn = (this.playing = !this.playing && {});
    find("#play").textContent = turn ? "Pause" : "Play";
    if (!turn) return this.onPause();
    if (this.index === this.times.length - 1) await this.show(0);
    for (let before = performance.now(), owed = 0; this.playing === turn; ) {
      await new Promise(requestAnimationFrame);
      if (this.playing !== turn) return;
      const [now, from] = [performance.now(), this.time];
      [owed, before] = [Math.min(owed + ((now - before) / 1000) * find("#speed").value, LONGEST_STEP), now];
      const next = Math.max(this.indexAt(from + owed), this.index + (owed >= LONGEST_STEP));
      if (next > this.index) await this.advance(next);
      owed = Math.max(owed - Math.abs(this.time - from), 0);
      if (this.index === this.times.length - 1) this.pause();
    }
  }
}
