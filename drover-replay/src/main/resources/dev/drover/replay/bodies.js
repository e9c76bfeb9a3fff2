// Paints the agents, and finds the one under a pointer.
import { disc, polyline } from "./shapes.js";

const SMALLEST_BODY_PIXELS = 1.3;
const HEADING_PIXELS = 3;
const FLYER_RING_PIXELS = 2.5;

/** A click that is on no body takes the nearest within this many pixels. */
const REACH_PIXELS = 16;

/** The opacity of what lies under a roof or a bridge. */
export const COVERED_OPACITY = 0.35;

/** A path of many more parts than this takes longer to fill than several short ones. */
const BATCH = 32;

const flies = (body) => body.look.body === "flyer";

/** The point of the world at a body's middle. */
export const middleOf = (body) => [body.x, body.y, flies(body) ? body.z : body.z + body.look.height / 2];

/** A body as the canvas shows it. Its outline is an upright box with round corners, which from above is a circle. */
export function figureOf(view, body) {
  const halfWidth = Math.max(SMALLEST_BODY_PIXELS, body.look.radius * view.scale);
  const isUpright = view.isSide && !flies(body);
  return {
    body,
    at: view.project(...middleOf(body)),
    near: view.toView(body.x, body.y, body.z)[2],
    halfWidth,
    halfHeight: isUpright ? Math.max(SMALLEST_BODY_PIXELS, (body.look.height * view.scale) / 2) : halfWidth,
    isUpright,
    isCovered: false,
  };
}

export function isOnCanvas(view, { at, halfWidth, halfHeight }) {
  const within = (value, size, half) => value > -half - FLYER_RING_PIXELS && value < size + half + FLYER_RING_PIXELS;
  return within(at[0], view.width, halfWidth) && within(at[1], view.height, halfHeight);
}

/** Figures of a higher rank are painted over those of a lower one. */
const rankOf = ({ body, isCovered }) => (isCovered ? 0 : flies(body) ? 2 : 1);

/** `margin` grows the outline by so many pixels. */
export function traceFigure(pen, { at, halfWidth, halfHeight, isUpright }, margin = 0) {
  const [across, up] = [halfWidth + margin, halfHeight + margin];
  if (isUpright) pen.roundRect(at[0] - across, at[1] - up, 2 * across, 2 * up, across / 2);
  else disc(pen, at, across);
}

function traceHeading(pen, view, { body, at, halfWidth, halfHeight, isUpright }) {
  const angle = (body.heading * Math.PI) / 180;
  const [from, to] = [view.toView(0, 0, body.z), view.toView(Math.cos(angle), Math.sin(angle), body.z)];
  const eye = [at[0], isUpright ? at[1] - 0.6 * halfHeight : at[1]];
  polyline(pen, [eye, eye.map((pixel, axis) => pixel + 0.85 * halfWidth * (to[axis] - from[axis]))]);
}

function paintEach(pen, figures, trace, finish) {
  for (let first = 0; first < figures.length; first += BATCH) {
    pen.beginPath();
    for (const figure of figures.slice(first, first + BATCH)) trace(figure);
    finish.call(pen);
  }
}

export function paintFigures(pen, view, tape, figures) {
  for (const rank of [0, 1, 2]) {
    const ranked = figures.filter((figure) => rankOf(figure) === rank);
    pen.globalAlpha = rank ? 1 : COVERED_OPACITY;
    for (const color of tape.colors) {
      const team = ranked.filter(({ body }) => tape.colorOf(body.look.team) === color);
      const flyers = team.filter(({ body }) => flies(body));
      [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [color, color, 1];
      paintEach(pen, team, (figure) => traceFigure(pen, figure), pen.fill);
      paintEach(pen, flyers, (figure) => traceFigure(pen, figure, FLYER_RING_PIXELS), pen.stroke);
    }
    const large = ranked.filter(({ halfWidth }) => halfWidth >= HEADING_PIXELS);
    [pen.strokeStyle, pen.lineWidth] = ["#f4efe2", 1.4];
    paintEach(pen, large, (figure) => traceHeading(pen, view, figure), pen.stroke);
  }
}

/** In pixels: how far the point is outside the figure, or 0. */
function gapTo({ body, at, halfWidth, halfHeight, isUpright }, x, y) {
  const [across, up] = [Math.abs(x - at[0]), Math.abs(y - at[1])];
  if (isUpright) return Math.hypot(Math.max(0, across - halfWidth), Math.max(0, up - halfHeight));
  return Math.max(0, Math.hypot(across, up) - halfWidth - (flies(body) ? FLYER_RING_PIXELS : 0));
}

/**
 * The body that is on top at that pixel, or else the nearest one in reach, if any. If `chosen` is the track of one of
 * several at that pixel, it is the next of those, so that clicks go down through a stack.
 */
export function bodyAt(figures, x, y, chosen) {
  const offCenter = ({ at }) => Math.hypot(x - at[0], y - at[1]);
  const inReach = figures.filter((figure) => gapTo(figure, x, y) < REACH_PIXELS);
  inReach.sort(
    (a, b) =>
      gapTo(a, x, y) - gapTo(b, x, y) || rankOf(b) - rankOf(a) || b.near - a.near || offCenter(a) - offCenter(b),
  );
  const stack = inReach.filter((figure) => gapTo(figure, x, y) === 0);
  const next = stack.findIndex(({ body }) => body.track === chosen) + 1;
  return (stack[next] ?? inReach[0])?.body;
}
