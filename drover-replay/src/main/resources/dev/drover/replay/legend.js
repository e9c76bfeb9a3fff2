// Says what the colours and marks stand for, and lets the reader switch the marks off.
import { element, swatch } from "./dom.js";
import { cssColor } from "./tape.js";
import { MARKS } from "./timeline.js";

const INK_NAMES = {
  WALL: "wall",
  WATER: "water or pit",
  UNEVEN: "raised or sunken ground",
  COSTLY: "slow or costly ground",
  CHEAP: "fast or cheap ground",
  GATE: "gate",
  SOLID: "solid",
  RAMP: "ramp",
  MESH: "mesh",
  LINK: "link",
  RAIL: "rail",
  PLATFORM: "moving platform",
  GOAL: "goal, slot or target",
  THREAT: "threat or hazard",
  CONGESTION: "queue",
  SHOT: "shot or blast",
  PATH: "path ahead",
  ROUTE: "route",
  STEERING: "neighbours' pull",
  WISH: "wished velocity",
  SIGHT: "threat's sight",
  SAMPLE: "sample",
  BARRED: "out of reach",
  CHOSEN: "chosen place",
  PROBE: "probe",
};

/** The classes of page.css that make a swatch look like a form. */
const SWATCHES = { line: "line", arrow: "line", polygon: "frame", circle: "ring", point: "dot" };

/** The swatches and the name of an ink, given shapes that have it. */
export function inkLabel(shapes) {
  const [{ ink, rgb }] = shapes;
  const looks = new Set(shapes.map(({ form }) => (ink === "BARRED" ? "cross" : SWATCHES[form])));
  return [...[...looks].map((look) => swatch(cssColor(rgb), look)), INK_NAMES[ink] ?? ink.toLowerCase()];
}

/** The items in groups of the same key, in order of appearance. */
export function groupsOf(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(keyOf(item))) groups.set(keyOf(item), []);
    groups.get(keyOf(item)).push(item);
  }
  return [...groups.values()];
}

export const byInk = (shapes) => groupsOf(shapes, (shape) => shape.ink);

export const legendRow = (labels) =>
  element("p", { class: "legend" }, ...labels.map((label) => element("span", {}, ...label)));

export class Legend {
  /** Each checkbox, and what tells whether it is on. */
  #switches = [];

  /** `onChange` is called when a switch has changed the scene. */
  constructor(root, tape, scene, onChange) {
    Object.assign(this, { tape, scene, onChange });
    const shapesOf = (...roles) => tape.layersOf(...roles).flatMap((layer) => layer.shapes);
    const paths = shapesOf("route", "reasons").filter((shape) => shape.ink === "PATH");
    root.append(
      legendRow(byInk(shapesOf("level")).map(inkLabel)),
      legendRow([
        ...byInk([...shapesOf("scene"), ...paths]).map((shapes) => [this.#inkSwitch(shapes)]),
        ...tape.influences.map((layer) => [this.#influenceSwitch(layer)]),
      ]),
      element(
        "p",
        { class: "quiet" },
        "A flyer has a ring, and a faint agent is under a roof. Where the level is cut away, it is dark. The dotted line is the chosen agent's trail.",
      ),
      tape.influences.length
        ? element(
            "p",
            { class: "quiet" },
            "Influence is red above 0 and blue below, and its stripes are wider the stronger it is.",
          )
        : "",
      element("p", {}, "Above the time slider:"),
      legendRow(Object.values(MARKS).map(({ color, meaning }) => [swatch(color, "bar"), meaning])),
    );
  }

  show() {
    for (const [box, isOn] of this.#switches) box.checked = isOn();
  }

  #inkSwitch(shapes) {
    const [{ ink }] = shapes;
    const { scene } = this;
    const toggle = () => scene.hiddenInks.delete(ink) || scene.hiddenInks.add(ink);
    return this.#switch(inkLabel(shapes), () => !scene.hiddenInks.has(ink), toggle);
  }

  /** One layer of influence shows at a time. */
  #influenceSwitch(layer) {
    const { scene, tape } = this;
    const label = [
      ...byInk(layer.shapes).map(([{ rgb }]) => swatch(cssColor(rgb))),
      `influence “${layer.name}” of ${tape.nameOf(layer.owner)}`,
    ];
    const isOn = () => scene.influence === layer;
    return this.#switch(label, isOn, () => (scene.influence = isOn() ? undefined : layer));
  }

  #switch(label, isOn, toggle) {
    const box = element("input", { type: "checkbox" });
    box.onchange = () => {
      toggle();
      this.onChange();
    };
    this.#switches.push([box, isOn]);
    return element("label", {}, box, ...label);
  }
}
