// What the keys, the pointers and the controls do.
import { byId } from "./dom.js";

const PAN_PIXELS = 60;
const ZOOM_FACTOR = 1.5;
const CUT_METRES = 0.5;

/** A pointer that has moved further is dragging, and does not click. A finger is less steady than a mouse. */
const SLACK_PIXELS = { mouse: 4, touch: 10, pen: 10 };

function actionsOf(player) {
  const { view, tape, timeline, roster } = player;
  return {
    " ": () => player.togglePlay(),
    arrowleft: (event) => player.step(-1, event.shiftKey),
    arrowright: (event) => player.step(1, event.shiftKey),
    home: () => player.seek(tape.start),
    end: () => player.seek(tape.end),
    "[": () => player.seek(timeline.beyond(player.tick, -1)),
    "]": () => player.seek(timeline.beyond(player.tick, 1)),
    n: () => player.choose(roster.next(1)),
    p: () => player.choose(roster.next(-1)),
    escape: () => player.choose(undefined),
    "/": () => byId("search").select(),
    "+": () => view.zoom(ZOOM_FACTOR),
    "=": () => view.zoom(ZOOM_FACTOR),
    "-": () => view.zoom(1 / ZOOM_FACTOR),
    w: () => player.pan(0, -PAN_PIXELS),
    a: () => player.pan(-PAN_PIXELS, 0),
    s: () => player.pan(0, PAN_PIXELS),
    d: () => player.pan(PAN_PIXELS, 0),
    0: () => player.seeAll(),
    f: () => (player.isFollowing = !player.isFollowing),
    v: () => player.toggleSide(),
    pageup: () => player.moveCut(CUT_METRES),
    pagedown: () => player.moveCut(-CUT_METRES),
    c: () => (player.scene.chosenCut = player.scene.chosenCut === null ? player.view.extent[2][1] : null),
  };
}

/** Whether the browser, or the control that has the focus, has a use of its own for the key. */
function isTaken({ target, ctrlKey, metaKey, altKey }, key) {
  const movesAControl = key.startsWith("arrow") || key === "home" || key === "end";
  return (
    ((ctrlKey || metaKey) && !altKey) ||
    (altKey && key.startsWith("arrow")) ||
    target.matches("#search") ||
    (key === " " && target.matches("button, summary, select, [type=checkbox]")) ||
    (movesAControl && target.matches("select, #cut"))
  );
}

function bindKeysAndButtons(player) {
  const actions = actionsOf(player);
  const press = (key, event) => {
    actions[key](event);
    player.draw();
  };
  document.onkeydown = (event) => {
    const key = event.key.toLowerCase();
    if (!Object.hasOwn(actions, key) || isTaken(event, key)) return;
    event.preventDefault();
    press(key, event);
  };
  const buttons = { play: " ", side: "v", follow: "f", fit: "0", zoomIn: "+", zoomOut: "-", autoCut: "c" };
  for (const [id, key] of Object.entries(buttons)) byId(id).onclick = () => press(key);
}

/** One pointer pans, two pinch, and one that does not move chooses. */
function bindPointers(player) {
  const canvas = byId("scene");
  const pointers = new Map();
  let pressedAt = null;
  const pixelOf = (event) => [event.offsetX, event.offsetY];
  const grip = () => {
    const [one, other = one] = pointers.values();
    return {
      x: (one[0] + other[0]) / 2,
      y: (one[1] + other[1]) / 2,
      span: Math.hypot(one[0] - other[0], one[1] - other[1]),
    };
  };
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    pressedAt = pointers.size === 1 ? pixelOf(event) : null;
  };
  canvas.onpointermove = (event) => {
    const slack = SLACK_PIXELS[event.pointerType] ?? SLACK_PIXELS.mouse;
    const isStill = pressedAt && Math.hypot(event.offsetX - pressedAt[0], event.offsetY - pressedAt[1]) < slack;
    if (!pointers.has(event.pointerId) || isStill) return;
    pressedAt = null;
    const before = grip();
    pointers.set(event.pointerId, pixelOf(event));
    const after = grip();
    if (!before.span || !player.isFollowing) player.pan(before.x - after.x, before.y - after.y);
    if (before.span && after.span) player.view.zoom(after.span / before.span, after.x, after.y);
    player.redraw();
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (pressedAt && event.type === "pointerup") player.choose(player.scene.bodyAt(...pressedAt, player.track)?.track);
    pointers.delete(event.pointerId);
    pressedAt = null;
  };
  canvas.onwheel = (event) => {
    event.preventDefault();
    player.view.zoom(Math.exp(-event.deltaY / 400), event.offsetX, event.offsetY);
    player.redraw();
  };
}

export function bindInput(player) {
  bindKeysAndButtons(player);
  bindPointers(player);
  byId("seek").oninput = (event) => player.seek(+event.target.value);
  byId("marks").onclick = (event) => player.seek(player.timeline.nearest(event.offsetX)?.tick ?? player.tick);
  byId("cut").oninput = (event) => {
    player.scene.chosenCut = +event.target.value;
    player.redraw();
  };
  const sizes = new ResizeObserver(() => player.resize());
  for (const id of ["scene", "marks"]) sizes.observe(byId(id));
}
