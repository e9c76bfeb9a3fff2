// Paints the cells, solids and meshes of the level, with whatever is nearer than the cut left out.
import { mix, normalOf, Raster } from "./raster.js";
import { pointsOf } from "./view.js";

const [PALE, SHADOW, SECTION] = [0xf4efe2, 0x23262e, 0x4b5263];
const LIGHT = [-0.36, -0.48, 0.8];

/** How much of the shadow a face has that is turned from the light, and how pale a face may get. */
const [DARKEST, PALEST] = [0.45, 0.6];

const LEVEL_FORMS = new Set(["block", "pillar", "mesh"]);
const SHADED_INKS = new Set(["SOLID", "RAMP", "MESH", "UNEVEN"]);
const PILLAR_SIDES = 32;

/** The picture is this much larger than the canvas, so that a view which moves a little can use it again. */
const OVERSIZE = 1.3;
const MOST_PIXELS = 3e6;

/** In metres: a step that gets an edge, and how far a layer of influence may lie below its floor. */
const [LOWEST_STEP, FLOOR_TOLERANCE] = [0.1, 0.5];

export const isLevel = (shape) => LEVEL_FORMS.has(shape.form);

export function cornersOf(numbers) {
  return Array.from({ length: Math.floor(numbers.length / 3) }, (_, corner) =>
    numbers.slice(3 * corner, 3 * corner + 3),
  );
}

/** The bottom of a block or a pillar, and the corners of its top. */
export function prismOf({ form, numbers }) {
  if (form === "block") return [numbers.at(-1), cornersOf(numbers)];
  const [x, y, top, bottom, radius] = numbers;
  const angles = Array.from({ length: PILLAR_SIDES }, (_, side) => (2 * Math.PI * side) / PILLAR_SIDES);
  return [bottom, angles.map((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle), top])];
}

/** The lowest and the highest corner of a box round the shape. */
function boxOf(shape) {
  const [low, high] = [Array(3).fill(Infinity), Array(3).fill(-Infinity)];
  pointsOf(shape).forEach((value, at) => {
    low[at % 3] = Math.min(low[at % 3], value);
    high[at % 3] = Math.max(high[at % 3], value);
  });
  return [low, high];
}

export class Level {
  #raster = null;
  #image = null;

  /** What the picture was made of, and so what must be the same for it to serve again. */
  #madeOf = [];

  constructor(view, tape) {
    Object.assign(this, { view, tape });
    this.layers = tape.layersOf("level");
  }

  /** `influence` is a layer to show on the floors, if any. */
  paint(pen, tick, cut, influence) {
    const { view } = this;
    const stains = view.isSide ? undefined : influence?.shownAt(tick);
    const madeOf = [view.isSide, view.scale, cut, stains, ...this.layers.map((layer) => layer.shownAt(tick))];
    if (madeOf.some((part, index) => part !== this.#madeOf[index]) || !this.#coversTheCanvas()) {
      this.#madeOf = madeOf;
      this.#render(tick, cut, stains ?? []);
    }
    const { left, top, right, bottom } = this.#raster;
    pen.drawImage(this.#image, ...view.pixelOf(left, top), (right - left) * view.scale, (bottom - top) * view.scale);
  }

  /** Whether the last picture has something in front of that point of the world. */
  hides(x, y, z) {
    const [right, down, near] = this.view.toView(x, y, z);
    return this.#raster.nearAt(right, down) > near;
  }

  /** Whether something would be in front of that point with nothing cut away. */
  wouldHide(tick, x, y, z) {
    const [right, down, near] = this.view.toView(x, y, z);
    const { unit } = this.tape;
    const probe = new Raster(right - unit / 2, down - unit / 2, 1, 1, 1 / unit, Infinity);
    this.#drawLevel(probe, tick);
    return probe.nearAt(right, down) > near;
  }

  #coversTheCanvas() {
    const [x, y, width, height] = this.view.frame;
    const { left, top, right, bottom } = this.#raster;
    return left <= x - width / 2 && top <= y - height / 2 && right >= x + width / 2 && bottom >= y + height / 2;
  }

  #render(tick, cut, stains) {
    const { view, tape } = this;
    const [width, height] = [OVERSIZE * view.width, OVERSIZE * view.height];
    // More pixels than the screen has make slanting edges smooth.
    const density = Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)));
    const [left, top] = [view.middle[0] - width / 2 / view.scale, view.middle[1] - height / 2 / view.scale];
    const raster = new Raster(
      left,
      top,
      Math.ceil(width * density),
      Math.ceil(height * density),
      view.scale * density,
      cut,
    );
    this.#drawLevel(raster, tick);
    for (const { numbers, rgb } of stains)
      raster.stain(this.#inView(cornersOf(numbers)), rgb, FLOOR_TOLERANCE * tape.metre);
    raster.outlineSteps(
      Math.max(LOWEST_STEP * tape.metre, 2 / raster.scale),
      tape.hasGround && !view.isSide ? 0 : -Infinity,
    );
    [this.#raster, this.#image] = [raster, raster.toCanvas()];
  }

  #drawLevel(raster, tick) {
    // From above the high floors are pale, and from the side the far walls.
    const paleRange = this.view.isSide ? this.view.extent[2].reverse() : this.view.extent[2];
    const lines = [];
    for (const shape of this.layers.flatMap((layer) => layer.shownAt(tick))) {
      if (!isLevel(shape) || !this.#reaches(shape, raster)) continue;
      if (shape.form === "mesh") this.#drawMesh(raster, shape, paleRange, lines);
      else this.#drawPrism(raster, shape, paleRange);
    }
    // Lines leave no depth behind, so they come last.
    for (const [from, to, width] of lines) raster.line(from, to, SECTION, width);
  }

  #reaches(shape, { left, top, right, bottom, cut }) {
    const [one, other] = this.#inView((shape.box ??= boxOf(shape)));
    const overlaps = (axis, low, high) =>
      Math.max(one[axis], other[axis]) >= low && Math.min(one[axis], other[axis]) <= high;
    return overlaps(0, left, right) && overlaps(1, top, bottom) && overlaps(2, -Infinity, cut);
  }

  #drawPrism(raster, shape, paleRange) {
    const [bottom, tops] = prismOf(shape);
    const sides = () =>
      tops.map((from, index) => {
        const to = tops[(index + 1) % tops.length];
        return [from, to, [to[0], to[1], bottom], [from[0], from[1], bottom]];
      });
    for (const face of this.view.isSide ? [tops, ...sides()] : [tops]) {
      const corners = this.#inView(face);
      const normal = normalOf(corners);
      if (normal[2]) raster.fill(corners, normal, shade(shape, corners, normal, paleRange), SECTION);
    }
  }

  /** A mesh is hollow, so the cut shows as a line. So does a face that is seen edge on, such as a thin wall. */
  #drawMesh(raster, shape, paleRange, lines) {
    const points = this.#inView(cornersOf(shape.numbers));
    for (let first = 0; first < points.length; first += 3) {
      const corners = points.slice(first, first + 3);
      const edges = corners.map((from, index) => [from, corners[(index + 1) % 3]]);
      const normal = normalOf(corners);
      if (Math.abs(normal[2]) > 1e-3 * Math.hypot(...normal))
        raster.fill(corners, normal, shade(shape, corners, normal, paleRange));
      else lines.push(...edges.map((edge) => [...edge, 1]));
      const crossed = edges.filter(([from, to]) => from[2] <= raster.cut !== to[2] <= raster.cut);
      if (crossed.length) lines.push([...crossed.map((edge) => crossingOf(edge, raster.cut)), 3]);
    }
  }

  #inView(points) {
    return points.map(([x, y, z]) => this.view.toView(x, y, z));
  }
}

function crossingOf([from, to], near) {
  const share = (near - from[2]) / (to[2] - from[2]);
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1]), near];
}

/** A face gets paler from one end of the range to the other, so that it stands out from those behind it. */
function shade({ ink, rgb }, corners, normal, [plain, palest]) {
  if (!SHADED_INKS.has(ink)) return rgb;
  const near = corners.reduce((sum, corner) => sum + corner[2], 0) / corners.length;
  const lit =
    (Math.sign(normal[2]) * normal.reduce((sum, part, axis) => sum + part * LIGHT[axis], 0)) / Math.hypot(...normal);
  const paled = mix(rgb, PALE, PALEST * Math.min(1, Math.max(0, (near - plain) / (palest - plain || 1))));
  return mix(paled, SHADOW, (DARKEST * Math.max(0, LIGHT[2] - lit)) / (1 + LIGHT[2]));
}
