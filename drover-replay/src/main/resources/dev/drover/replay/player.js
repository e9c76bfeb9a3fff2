// Holds the moment and the chosen agent, and keeps the parts of the page in step with them.
import { byId } from "./dom.js";
import { Legend } from "./legend.js";
import { Panel } from "./panel.js";
import { Roster } from "./roster.js";
import { Scene } from "./scene.js";
import { indexAt } from "./tape.js";
import { Timeline } from "./timeline.js";
import { View } from "./view.js";

const LONG_STEP_SECONDS = 5;

/** Of a longer wait between two pictures, as in a hidden tab, the rest is not played. */
const LONGEST_FRAME_SECONDS = 0.25;

export class Player {
  /** The chosen agent, if any. */
  track;
  isPlaying = false;
  isFollowing = false;

  /** It is called after each picture. */
  onDraw = () => {};

  #isDue = false;
  #lastFrame = null;

  constructor(tape) {
    this.tape = tape;
    this.tick = tape.start;
    this.view = new View(byId("scene"), tape);
    this.scene = new Scene(this.view, tape);
    this.panel = new Panel(
      byId("panel"),
      tape,
      (tick) => this.seek(tick),
      (track) => this.choose(track),
    );
    this.legend = new Legend(byId("legend"), tape, this.scene, () => this.redraw());
    this.roster = new Roster(byId("agents"), byId("search"), tape, (track) => this.choose(track));
    this.timeline = new Timeline(byId("marks"), tape);
    Object.assign(byId("seek"), { min: tape.start, max: tape.end });
  }

  /** Asks for a picture in the browser's next frame. */
  redraw() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame((now) => {
      this.#isDue = false;
      if (this.isPlaying) this.#advance(now);
      this.draw();
    });
  }

  draw() {
    const bodies = this.tape.bodiesAt(this.tick);
    const chosen = bodies.find((body) => body.track === this.track);
    if (chosen && this.isFollowing) this.view.centerOn(chosen);
    this.scene.paint(this.tick, bodies, chosen);
    this.panel.show(this.tick, bodies, this.track, chosen);
    this.legend.show();
    this.#showControls();
    this.onDraw();
  }

  seek(tick) {
    this.tick = Math.min(Math.max(tick, this.tape.start), this.tape.end);
    this.isPlaying = false;
    this.draw();
  }

  togglePlay() {
    if (this.isPlaying) return this.seek(Math.floor(this.tick));
    this.tick = this.tick < this.tape.end ? this.tick : this.tape.start;
    this.isPlaying = true;
    this.#lastFrame = null;
    this.redraw();
  }

  /** To the next pose in that direction, which is 1 or -1, or by some seconds. */
  step(direction, isLong) {
    const { frames, rate, end } = this.tape;
    const index = indexAt(frames, direction < 0 ? Math.ceil(this.tick) - 1 : this.tick) + Math.max(0, direction);
    this.seek(isLong ? this.tick + LONG_STEP_SECONDS * direction * rate : (frames[index]?.tick ?? end));
  }

  choose(track) {
    this.track = track;
    this.roster.show(track);
    this.timeline.show(track);
    this.draw();
  }

  seeAll() {
    this.isFollowing = false;
    this.view.fit();
  }

  pan(right, down) {
    this.isFollowing = false;
    this.view.pan(right, down);
  }

  toggleSide() {
    this.view.isSide = !this.view.isSide;
    this.scene.chosenCut = null;
    this.view.fit();
  }

  /** Moves the cut towards the eye by that many metres. */
  moveCut(metres) {
    const [farthest, nearest] = this.view.extent[2];
    this.scene.chosenCut = Math.min(
      Math.max(Math.min(this.scene.cut, nearest) + metres * this.tape.metre, farthest),
      nearest,
    );
  }

  resize() {
    this.view.measure();
    this.timeline.show(this.track);
    this.draw();
  }

  #advance(now) {
    const seconds = Math.min((now - (this.#lastFrame ?? now)) / 1000, LONGEST_FRAME_SECONDS);
    this.#lastFrame = now;
    this.tick = Math.min(this.tick + seconds * this.tape.rate * byId("speed").value, this.tape.end);
    this.isPlaying = this.tick < this.tape.end;
    if (this.isPlaying) this.redraw();
  }

  #showControls() {
    const { view, scene } = this;
    const [min, max] = view.extent[2];
    const cutsAt = view.isSide ? `y < ${(-scene.cut).toFixed(1)}` : `z > ${scene.cut.toFixed(1)}`;
    Object.assign(byId("cut"), { min, max, value: Math.min(scene.cut, max) });
    byId("cutAt").value = scene.cut < max ? cutsAt : "nothing";
    byId("autoCut").ariaPressed = scene.chosenCut === null;
    byId("seek").value = this.tick;
    byId("clock").value = `${this.tape.timeOf(this.tick)}, tick ${Math.floor(this.tick)}`;
    byId("play").textContent = this.isPlaying ? "Pause" : "Play";
    byId("side").ariaPressed = view.isSide;
    byId("follow").ariaPressed = this.isFollowing;
  }
}
