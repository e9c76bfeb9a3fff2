// A picture with a depth buffer, for levels whose parts overlap at any slant. Corners are [right, down, near] in view.

/** How much of its colour a pixel keeps at the edge of a step. */
const EDGE_LIGHT = 0.55;

/** The pixel, as a canvas stores it, of a colour 0xRRGGBB. */
const opaque = (rgb) => 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);

export function mix(from, to, share) {
  const channel = (shift) =>
    Math.round(((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** The normal of a polygon, of any length, by Newell's method. */
export function normalOf(corners) {
  const normal = [0, 0, 0];
  corners.forEach((from, index) => {
    const to = corners[(index + 1) % corners.length];
    normal[0] += (from[1] - to[1]) * (from[2] + to[2]);
    normal[1] += (from[2] - to[2]) * (from[0] + to[0]);
    normal[2] += (from[0] - to[0]) * (from[1] + to[1]);
  });
  return normal;
}

export class Raster {
  /** It covers `columns` by `rows` pixels from that corner, `scale` to a world unit. Nothing nearer than `cut` shows. */
  constructor(left, top, columns, rows, scale, cut) {
    Object.assign(this, { left, top, columns, rows, scale, cut });
    this.right = left + columns / scale;
    this.bottom = top + rows / scale;
    this.pixels = new Int32Array(columns * rows);
    this.depths = new Float32Array(columns * rows).fill(-Infinity);
  }

  /** How near the picture is at that place. It is negative infinity where there is nothing. */
  nearAt(right, down) {
    const at = this.#indexOf(right, down);
    return at < 0 ? -Infinity : this.depths[at];
  }

  /** Fills a convex face. Its part beyond the cut is left out, or with `cutRgb` is shown as the solid's section. */
  fill(corners, normal, rgb, cutRgb) {
    const { pixels, depths, cut } = this;
    const [color, section] = [opaque(rgb), opaque(cutRgb)];
    this.#scan(corners, normal, (first, last, near, slope) => {
      for (let at = first; at <= last; at++, near += slope) {
        const shown = Math.fround(Math.min(near, cut));
        if (shown >= depths[at] && (near <= cut || cutRgb !== undefined)) {
          depths[at] = shown;
          pixels[at] = near <= cut ? color : section;
        }
      }
    });
  }

  /** Colours the floor that lies within `tolerance` of a level face, wherever that floor is in sight. */
  stain(corners, rgb, tolerance) {
    const { pixels, depths, cut } = this;
    this.#scan(corners, [0, 0, 1], (first, last, near) => {
      for (let at = first; at <= last && near <= cut; at++)
        if (depths[at] <= near + tolerance) pixels[at] = opaque(rgb);
    });
  }

  /** A line that is `width` pixels wide. */
  line(from, to, rgb, width) {
    let [start, end] = [0, 1];
    for (const [axis, low, high] of [
      [0, this.left, this.right],
      [1, this.top, this.bottom],
    ]) {
      const [one, other] = [low, high].map((edge) => (edge - from[axis]) / (to[axis] - from[axis]));
      [start, end] = [Math.max(start, Math.min(one, other)), Math.min(end, Math.max(one, other))];
    }
    const step = 1 / (this.scale * Math.hypot(to[0] - from[0], to[1] - from[1]));
    for (let share = start; share <= end; share += step) {
      const [right, down, near] = from.map((value, axis) => value + share * (to[axis] - value));
      for (let dot = 0; dot < width * width && near <= this.cut; dot++) {
        const at = this.#indexOf(right + (dot % width) / this.scale, down + Math.floor(dot / width) / this.scale);
        if (at >= 0 && Math.fround(near) > this.depths[at]) this.pixels[at] = opaque(rgb);
      }
    }
  }

  /** Darkens the upper edge of every step of more than `height`. Empty pixels count as being at `floor`. */
  outlineSteps(height, floor) {
    const { pixels, depths, columns } = this;
    const nearAt = (at) => (depths[at] === -Infinity ? floor : depths[at]);
    for (let at = columns; at < pixels.length - columns; at++) {
      if (depths[at] === -Infinity) continue;
      const lowestPair = Math.min(nearAt(at - 1) + nearAt(at + 1), nearAt(at - columns) + nearAt(at + columns));
      if (2 * depths[at] - lowestPair > height) pixels[at] = 0xff000000 | mix(0, pixels[at], EDGE_LIGHT);
    }
  }

  toCanvas() {
    const canvas = Object.assign(document.createElement("canvas"), { width: this.columns, height: this.rows });
    canvas.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(this.pixels.buffer), this.columns), 0, 0);
    return canvas;
  }

  #indexOf(right, down) {
    const column = Math.floor((right - this.left) * this.scale);
    const row = Math.floor((down - this.top) * this.scale);
    return column >= 0 && column < this.columns && row >= 0 && row < this.rows ? row * this.columns + column : -1;
  }

  /** Gives `span` each row's first and last pixel, how near the first is, and how much nearer each next one is. */
  #scan(corners, normal, span) {
    const { left, top, scale, columns } = this;
    const [alongRight, alongDown] = [-normal[0] / normal[2], -normal[1] / normal[2]];
    let [highest, lowest] = [Infinity, -Infinity];
    for (const corner of corners) [highest, lowest] = [Math.min(highest, corner[1]), Math.max(lowest, corner[1])];
    const lastRow = Math.min(this.rows - 1, Math.floor((lowest - top) * scale - 0.5));
    for (let row = Math.max(0, Math.ceil((highest - top) * scale - 0.5)); row <= lastRow; row++) {
      const down = top + (row + 0.5) / scale;
      let [start, end] = [Infinity, -Infinity];
      for (let index = 0, from = corners.at(-1); index < corners.length; from = corners[index++]) {
        const to = corners[index];
        if (from[1] <= down === to[1] <= down) continue;
        const crossing = from[0] + ((down - from[1]) / (to[1] - from[1])) * (to[0] - from[0]);
        start = Math.min(start, crossing);
        end = Math.max(end, crossing);
      }
      const first = Math.max(0, Math.ceil((start - left) * scale - 0.5));
      const last = Math.min(columns - 1, Math.floor((end - left) * scale - 0.5));
      const right = left + (first + 0.5) / scale;
      const near = corners[0][2] + alongRight * (right - corners[0][0]) + alongDown * (down - corners[0][1]);
      if (first <= last) span(row * columns + first, row * columns + last, near, alongRight / scale);
    }
  }
}
