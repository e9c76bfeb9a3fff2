// Paints the lines and marks of a drawing, and the platforms that move.
import { cornersOf, prismOf } from "./level.js";
import { cssColor } from "./tape.js";

export function disc(pen, [x, y], radius) {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function polyline(pen, points) {
  points.forEach((point, index) => (index ? pen.lineTo(...point) : pen.moveTo(...point)));
}

/** Seen from the side, a convex block is its bottom and the upper hull of its tops. */
function profile(bottom, tops) {
  const hull = [];
  const bulges = (a, b, c) => (b[0] - a[0]) * (c[2] - a[2]) < (b[2] - a[2]) * (c[0] - a[0]);
  for (const corner of [...tops].sort((a, b) => a[0] - b[0] || a[2] - b[2])) {
    while (hull.length > 1 && !bulges(hull.at(-2), hull.at(-1), corner)) hull.pop();
    hull.push(corner);
  }
  return [[hull[0][0], 0, bottom], ...hull, [hull.at(-1)[0], 0, bottom]];
}

function tracePrism(pen, view, shape) {
  const [bottom, tops] = prismOf(shape);
  polyline(
    pen,
    (view.isSide ? profile(bottom, tops) : tops).map((corner) => view.project(...corner)),
  );
  return 0;
}

function traceCorners(pen, view, { form, numbers, ink }) {
  polyline(
    pen,
    cornersOf(numbers).map((corner) => view.project(...corner)),
  );
  if (form === "polygon") pen.closePath();
  return ink === "SHOT" ? 2 : 1.2;
}

// Each traces a shape, and returns the width of its line, or 0 if it is filled.
const tracers = {
  block: tracePrism,
  pillar: tracePrism,
  line: traceCorners,
  polygon: traceCorners,
  arrow(pen, view, { numbers: [x, y, z, dx, dy] }) {
    const [from, tip] = [view.project(x, y, z), view.project(x + dx, y + dy, z)];
    const [across, down] = [tip[0] - from[0], tip[1] - from[1]];
    const head = Math.min(0.4, 8 / Math.hypot(across, down));
    const barb = (side) => [tip[0] - head * (across + side * down), tip[1] - head * (down - side * across)];
    polyline(pen, [from, tip, barb(0.6), tip, barb(-0.6)]);
    return 2;
  },
  // What cannot be reached is a cross, so that colour is not all that tells it from a sample.
  point(pen, view, { numbers, ink }) {
    const [x, y] = view.project(...numbers);
    if (ink !== "BARRED") {
      disc(pen, [x, y], ink === "SAMPLE" ? 2.5 : ink === "GOAL" ? 3 : 5);
      return 0;
    }
    for (const lean of [-3, 3]) {
      pen.moveTo(x - lean, y - 3);
      pen.lineTo(x + lean, y + 3);
    }
    return 1.5;
  },
  circle(pen, view, { numbers: [x, y, z, radius], ink }) {
    const pixels = Math.max(ink === "CONGESTION" ? 1 : 5, radius * view.scale);
    pen.ellipse(...view.project(x, y, z), pixels, view.isSide ? 1 : pixels, 0, 0, 2 * Math.PI);
    return 1.5;
  },
};

export function paintShape(pen, view, shape, opacity) {
  pen.beginPath();
  const width = tracers[shape.form](pen, view, shape);
  pen.globalAlpha = opacity;
  pen.fillStyle = pen.strokeStyle = cssColor(shape.rgb);
  pen.lineWidth = width || 1;
  if (width) pen.stroke();
  else pen.fill();
  pen.globalAlpha = 1;
}
