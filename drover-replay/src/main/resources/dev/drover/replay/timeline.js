// The marks over the slider: one agent's, or how many events all of them had.
import { freshContext } from "./dom.js";
import { markOf } from "./story.js";

/** Each has its own share of the height, so that colour is not all that tells them apart. */
export const MARKS = {
  plan: { color: "#0072b2", top: 0, height: 0.45, meaning: "a plan starts (upper)" },
  event: { color: "#23262e", top: 0.55, height: 0.45, meaning: "an event (lower)" },
  problem: { color: "#d55e00", top: 0, height: 1, meaning: "a plan or a search fails or is aborted" },
  all: { color: "#7f8899", meaning: "everyone's events, while no agent is chosen" },
};

const MARK_REACH_PIXELS = 6;

export class Timeline {
  #notes = [];

  constructor(canvas, tape) {
    Object.assign(this, { canvas, tape });
    canvas.onpointermove = (event) => (canvas.title = this.nearest(event.offsetX)?.text ?? "");
  }

  show(track) {
    const eventsOf = ({ notes }) => notes.filter((note) => note.kind === "event");
    this.#notes = track ? track.notes.filter(markOf) : this.tape.tracks.flatMap(eventsOf);
    this.canvas.dataset.marks = this.#notes.length;
    const pen = freshContext(this.canvas);
    if (track) this.#paintMarks(pen, this.canvas.clientHeight);
    else this.#paintCounts(pen, this.canvas.clientHeight);
  }

  /** The marked note that is within a few pixels, if any. */
  nearest(x) {
    const distance = (note) => Math.abs(this.#pixelOf(note.tick) - x);
    return this.#notes.reduce(
      (best, note) => (distance(note) < (best ? distance(best) : MARK_REACH_PIXELS) ? note : best),
      null,
    );
  }

  /** The tick of the next mark in that direction, which is 1 or -1. */
  beyond(tick, direction) {
    const ahead = this.#notes.map((note) => (note.tick - tick) * direction).filter((distance) => distance > 0);
    return tick + (ahead.length ? direction * ahead.reduce((a, b) => Math.min(a, b)) : 0);
  }

  #paintMarks(pen, fullHeight) {
    for (const note of this.#notes) {
      const { color, top, height } = MARKS[markOf(note)];
      pen.fillStyle = color;
      pen.fillRect(Math.round(this.#pixelOf(note.tick)) - 1, top * fullHeight, 2, height * fullHeight);
    }
  }

  #paintCounts(pen, fullHeight) {
    const counts = [];
    for (const note of this.#notes) {
      const x = Math.round(this.#pixelOf(note.tick));
      counts[x] = 1 + (counts[x] ?? 0);
    }
    const most = Math.max(...counts.filter(Boolean));
    pen.fillStyle = MARKS.all.color;
    counts.forEach((count, x) => pen.fillRect(x - 1, fullHeight, 2, -fullHeight * Math.sqrt(count / most)));
  }

  #pixelOf(tick) {
    return ((tick - this.tape.start) / (this.tape.end - this.tape.start || 1)) * this.canvas.clientWidth;
  }
}
