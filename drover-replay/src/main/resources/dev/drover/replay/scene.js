// Paints one moment.
import { bodyAt, COVERED_OPACITY, figureOf, isOnCanvas, middleOf, paintFigures, traceFigure } from "./bodies.js";
import { freshContext } from "./dom.js";
import { cornersOf, isLevel, Level } from "./level.js";
import { paintShape, polyline } from "./shapes.js";
import { indexAt } from "./tape.js";
import { pointsOf } from "./view.js";

const [OUTSIDE, GROUND, EARTH, DARK] = ["#dfe2e7", "#f4efe2", "#ddd2b4", "#23262e"];
const TRAIL_SECONDS = 6;

/** In metres: how far above an agent's feet the level is cut for it, and the steps in which such a cut moves. */
const [CUT_ABOVE_FEET, CUT_STEP] = [1.25, 0.5];

/** The marks of a search stay until the next one. After this many seconds they are faint, as a thing of the past. */
const FRESH_SECONDS = 0.3;
const PAST_OPACITY = 0.3;
const SEARCH_INKS = new Set(["SIGHT", "SAMPLE", "BARRED", "CHOSEN"]);

/**
 * The drawing of one agent, in three parts: what holds at present, its latest search, and its latest probes. The last
 * two have the `tick` at which they were made.
 */
export function reasonsOf(track, tick) {
  const shapes = track.layers.flatMap((layer) => layer.shownAt(tick));
  const dated = (marks) => ({ shapes: marks, tick: marks.reduce((newest, mark) => Math.max(newest, mark.from), 0) });
  return {
    present: shapes.filter(({ ink }) => !SEARCH_INKS.has(ink) && ink !== "PROBE"),
    search: dated(shapes.filter(({ ink }) => SEARCH_INKS.has(ink))),
    probes: dated(shapes.filter(({ ink }) => ink === "PROBE")),
  };
}

export class Scene {
  /** The inks that the reader has switched off, and the layer of influence that is shown, if any. */
  hiddenInks = new Set();
  influence;

  /** Whatever is nearer than this is cut away. With null, that is what would hide the chosen agent. */
  chosenCut = null;

  /** The cut of the last picture. */
  cut = Infinity;

  #figures = [];

  constructor(view, tape) {
    Object.assign(this, { view, tape });
    this.level = new Level(view, tape);
    [this.influence] = tape.influences;
  }

  /** `chosen` is one of the bodies, if any. */
  paint(tick, bodies, chosen) {
    const { view, tape, level } = this;
    const pen = freshContext(view.canvas);
    const isShown = (body) => body.status !== "away" && view.toView(body.x, body.y, body.z)[2] <= this.cut;
    this.cut = this.chosenCut ?? this.#cutFor(tick, chosen);
    this.#paintGround(pen);
    level.paint(pen, tick, this.cut, this.influence);
    for (const shape of this.#marksAt(tick, chosen)) paintShape(pen, view, shape, this.#opacityOf(shape));
    this.#figures = bodies
      .filter(isShown)
      .map((body) => figureOf(view, body))
      .filter((figure) => isOnCanvas(view, figure));
    for (const figure of this.#figures) figure.isCovered = !view.isSide && level.hides(...middleOf(figure.body));
    paintFigures(pen, view, tape, this.#figures);
    if (chosen) this.#paintChosen(pen, tick, chosen);
  }

  bodyAt(x, y, chosen) {
    return bodyAt(this.#figures, x, y, chosen);
  }

  #cutFor(tick, chosen) {
    if (!chosen || !this.level.wouldHide(tick, ...middleOf(chosen))) return Infinity;
    const { x, y, z, look } = chosen;
    const step = CUT_STEP * this.tape.metre;
    if (this.view.isSide) return -y + look.radius;
    const lift = look.body === "flyer" ? 0 : Math.min(look.height / 2, CUT_ABOVE_FEET * this.tape.metre);
    return Math.ceil((this.view.toView(x, y, z)[2] + lift) / step) * step;
  }

  #paintGround(pen) {
    const { view, tape } = this;
    const [x0, y0, x1, y1] = tape.map;
    pen.fillStyle = x1 > x0 && !view.isSide ? OUTSIDE : GROUND;
    pen.fillRect(0, 0, view.width, view.height);
    if (!tape.hasGround) return;
    const [left, top] = view.project(x0, y0, 0);
    pen.fillStyle = view.isSide ? EARTH : GROUND;
    pen.fillRect(left, top, (x1 - x0) * view.scale, view.isSide ? view.height - top : (y1 - y0) * view.scale);
  }

  /** The links of the level, the shapes of the scene, and the routes of all but the chosen agent. */
  #marksAt(tick, chosen) {
    const shownOf = (layers) => layers.flatMap((layer) => layer.shownAt(tick));
    const others = this.tape.layersOf("route", "reasons").filter((layer) => layer.owner !== chosen?.track.number);
    const isUncut = (shape) => cornersOf(pointsOf(shape)).some((point) => this.view.toView(...point)[2] <= this.cut);
    return [
      ...shownOf(this.level.layers).filter((shape) => !isLevel(shape)),
      ...shownOf(this.tape.layersOf("scene")),
      ...shownOf(others).filter((shape) => shape.ink === "PATH"),
    ].filter((shape) => !this.hiddenInks.has(shape.ink) && isUncut(shape));
  }

  #opacityOf(shape) {
    const isCovered = ([x, y, z]) => this.level.hides(x, y, z + CUT_STEP * this.tape.metre);
    return !this.view.isSide && cornersOf(pointsOf(shape)).every(isCovered) ? COVERED_OPACITY : 1;
  }

  #paintChosen(pen, tick, chosen) {
    const { view } = this;
    const { present, search, probes } = reasonsOf(chosen.track, tick);
    this.#paintTrail(pen, tick, chosen);
    for (const past of [search, probes]) {
      const opacity = tick - past.tick > FRESH_SECONDS * this.tape.rate ? PAST_OPACITY : 1;
      for (const shape of past.shapes) paintShape(pen, view, shape, opacity);
    }
    // Arrows start at the agent, which has moved on since they were recorded.
    const anchored = (shape) => ({ ...shape, numbers: [chosen.x, chosen.y, chosen.z, ...shape.numbers.slice(3)] });
    for (const shape of present) paintShape(pen, view, shape.form === "arrow" ? anchored(shape) : shape, 1);
    pen.beginPath();
    traceFigure(pen, figureOf(view, chosen), 5);
    [pen.strokeStyle, pen.lineWidth] = ["#fff", 4];
    pen.stroke();
    [pen.strokeStyle, pen.lineWidth] = [DARK, 1.8];
    pen.stroke();
  }

  #paintTrail(pen, tick, body) {
    const { frames, rate } = this.tape;
    const recent = frames.slice(indexAt(frames, tick - TRAIL_SECONDS * rate), indexAt(frames, tick) + 1);
    const past = recent.flatMap(({ living, columns }) => {
      const place = living.indexOf(body.track.number);
      return place < 0 ? [] : [{ x: columns[0][place], y: columns[1][place], z: columns[2][place], look: body.look }];
    });
    pen.beginPath();
    polyline(
      pen,
      [...past, body].map((pose) => this.view.project(...middleOf(pose))),
    );
    [pen.strokeStyle, pen.lineWidth] = [`${DARK}70`, 1.5];
    pen.setLineDash([2, 4]);
    pen.stroke();
    pen.setLineDash([]);
  }
}
