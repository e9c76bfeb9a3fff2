// From the world to the canvas. A point in view is [right, down, near], in world units.
// From above, y runs down on a map of cells, as in its editor, and up on a 3D level. From the side, z runs up.

/** A height beyond this many of the tape's units belongs to a wall with no top, or to a solid with no bottom. */
const ENDLESS = 1e11;

/** In the tape's units: the room round the whole scene, and how far a wall with no top rises above all else. */
const [MARGIN, HEADROOM] = [120, 150];

/** The points of a shape, as x, y and z of each. */
export function pointsOf({ form, numbers }) {
  if (form === "block") return [...numbers.slice(0, -1), numbers[0], numbers[1], numbers.at(-1)];
  if (form === "pillar") {
    const [x, y, top, bottom, radius] = numbers;
    return [x - radius, y - radius, bottom, x + radius, y + radius, top];
  }
  return form === "arrow" || form === "circle" ? numbers.slice(0, 3) : numbers;
}

/** The corners of a box round the map, the level, the agents and the heights of all shots. */
function boundsOf(tape) {
  const [low, high] = [Array(3).fill(Infinity), Array(3).fill(-Infinity)];
  const include = (axis, value) => {
    if (Math.abs(value) > ENDLESS * tape.unit) return;
    low[axis] = Math.min(low[axis], value);
    high[axis] = Math.max(high[axis], value);
  };
  if (tape.map[2] > tape.map[0]) tape.map.forEach((value, at) => include(at % 2, value));
  if (tape.hasGround) include(2, 0);
  for (const { columns } of tape.frames)
    [0, 1, 2].forEach((axis) => columns[axis].forEach((value) => include(axis, value)));
  const shapes = tape.layersOf("level", "scene").flatMap((layer) => layer.shapes);
  for (const shape of shapes) pointsOf(shape).forEach((value, at) => at % 3 === 2 && include(2, value));
  return [low, high].map((corner) => corner.map((value) => (Number.isFinite(value) ? value : 0)));
}

export class View {
  /** Pixels to a world unit. */
  scale = 1;
  middle = [0, 0];

  /** Whether it shows all, and so goes on doing that when the window changes. */
  isFitted = true;

  constructor(canvas, tape) {
    Object.assign(this, { canvas, tape });
    this.isSide = this.startsFromTheSide = tape.tracks.some((track) => track.looks[0]?.body === "runner");
    [this.low, this.high] = boundsOf(tape);
    this.high[2] += HEADROOM * tape.unit;
    this.measure();
  }

  /** Call it when the canvas has changed its size. */
  measure() {
    this.width = Math.max(1, this.canvas.clientWidth);
    this.height = Math.max(1, this.canvas.clientHeight);
    if (this.isFitted) this.fit();
  }

  toView(x, y, z) {
    const height = Math.min(Math.max(z, this.low[2]), this.high[2]);
    return this.isSide ? [x, -height, -y] : [x, this.tape.hasGround ? y : -y, height];
  }

  /** The least and the most that each coordinate in view can be. */
  get extent() {
    const [one, other] = [this.toView(...this.low), this.toView(...this.high)];
    return one.map((value, axis) => [Math.min(value, other[axis]), Math.max(value, other[axis])]);
  }

  get #fittingScale() {
    const [width, height] = this.extent.map(([low, high]) => high - low + MARGIN * this.tape.unit);
    return Math.min(this.width / width, this.height / height);
  }

  fit() {
    this.scale = this.#fittingScale;
    this.middle = this.extent.slice(0, 2).map(([low, high]) => (low + high) / 2);
    this.isFitted = true;
  }

  /** The middle, the width and the height of what is on the canvas, in world units. */
  get frame() {
    return [...this.middle, this.width / this.scale, this.height / this.scale];
  }

  /** A canvas of another shape shows all of that, and more. */
  set frame([right, down, width, height]) {
    this.middle = [right, down];
    this.#setScale(Math.min(this.width / width, this.height / height));
  }

  centerOn({ x, y, z }) {
    this.middle = this.toView(x, y, z).slice(0, 2);
    this.isFitted = false;
  }

  /** The pixel of a point of the world. */
  project(x, y, z) {
    const [right, down] = this.toView(x, y, z);
    return this.pixelOf(right, down);
  }

  pixelOf(right, down) {
    return [
      this.width / 2 + (right - this.middle[0]) * this.scale,
      this.height / 2 + (down - this.middle[1]) * this.scale,
    ];
  }

  pan(right, down) {
    this.middle = [this.middle[0] + right / this.scale, this.middle[1] + down / this.scale];
    this.isFitted = false;
  }

  /** What is at that pixel stays there. */
  zoom(factor, x = this.width / 2, y = this.height / 2) {
    this.pan(x - this.width / 2, y - this.height / 2);
    this.#setScale(this.scale * factor);
    this.pan(this.width / 2 - x, this.height / 2 - y);
  }

  #setScale(scale) {
    this.scale = Math.min(Math.max(scale, this.#fittingScale / 4), 10 / this.tape.unit);
    this.isFitted = false;
  }
}
