// Tells about the chosen agent, or counts all of them.
import { element, section, swatch, update } from "./dom.js";
import { byInk, groupsOf, inkLabel, legendRow } from "./legend.js";
import { reasonsOf } from "./scene.js";
import { storyOf } from "./story.js";

const MOST_ENTRIES = 100;

/** In radii: the length of a force's arrow at full strength. */
const FULL_ARROW = 4;

const table = (pairs) =>
  element(
    "dl",
    {},
    ...pairs.flatMap(([name, value]) => [element("dt", {}, ...[name].flat()), element("dd", {}, ...[value].flat())]),
  );
const quiet = (...content) => element("p", { class: "quiet" }, ...content);
const fold = (summary, content) => element("details", {}, element("summary", { class: "quiet" }, summary), content);
const trackLink = (track, text) => element("button", { class: "link", "data-track": track.number }, text);

export class Panel {
  #present = element("div", {});
  #story = element("div", {});
  #told = null;

  /** A click on a time calls `seek` with its tick, and one on an agent's name calls `choose` with its track. */
  constructor(root, tape, seek, choose) {
    this.tape = tape;
    root.append(this.#present, this.#story);
    root.onclick = ({ target: { dataset } }) => {
      if (dataset.tick) seek(+dataset.tick);
      if (dataset.track) choose(tape.tracks[dataset.track]);
    };
  }

  /** `body` is missing if the agent is not there at this tick. */
  show(tick, bodies, track, body) {
    const story = track && storyOf(track, tick);
    update(this.#present, track ? this.#agent(tick, track, body, story) : [this.#census(bodies)]);
    const told = `${track?.number} ${story?.entries.length}`;
    if (told !== this.#told) update(this.#story, story?.entries.length ? [this.#history(track, story.entries)] : []);
    this.#told = told;
  }

  #teamLabel(team, lead = "") {
    return [swatch(this.tape.colorOf(team)), lead + this.tape.nameOf(team)];
  }

  #census(bodies) {
    const teams = groupsOf(bodies, (body) => body.look.team).sort(([a], [b]) => a.look.team - b.look.team);
    const counts = (members) =>
      groupsOf(members, (body) => body.status)
        .sort(([a], [b]) => a.status.localeCompare(b.status))
        .map((group) => `${group.length} ${group[0].status}`);
    const rows = teams.map((members) => [this.#teamLabel(members[0].look.team), counts(members).join(", ")]);
    return section(bodies.length === 1 ? "1 agent" : `${bodies.length} agents`, table(rows));
  }

  #agent(tick, track, body, story) {
    if (!body) {
      const last = track.statuses.at(-1);
      const [what, when] =
        last?.status === "removed" && last.tick <= tick ? ["was removed", last.tick] : ["enters", track.tick];
      const reason = [`It is not there at this time. It ${what} at `, this.#timeLink(when), "."];
      return [section(track.name, quiet(...reason))];
    }
    const decimals = Math.max(0, Math.ceil(-Math.log10(this.tape.unit)));
    const facts = [
      ["status", body.status],
      ["order", this.#linked(story.order.detail, story.order.tick)],
      ["body", this.#teamLabel(body.look.team, `${body.look.body} of `)],
      ["at", `[${[body.x, body.y, body.z].map((value) => value.toFixed(decimals)).join(", ")}]`],
      ["speed", body.speed.toFixed(Math.max(0, body.look.speedDecimals))],
    ];
    const keys = [...story.keys].map(([name, note]) => [name, this.#linked(note.detail, note.tick)]);
    return [
      section(track.name, table(facts)),
      section("Forces, probes and samples", ...this.#reasons(tick, track, body)),
      ...story.plans.filter((plan) => !plan.hasEnded).map((plan, depth) => this.#plan(plan, depth)),
      ...(keys.length ? [section("Blackboard", table(keys))] : []),
    ];
  }

  #plan({ steps, cost }, depth) {
    const items = steps.map(({ name, state }) => element("li", { class: state }, state ? `${name} (${state})` : name));
    return section(`${depth ? "Subplan" : "Plan"}, at cost ${cost}`, element("ol", {}, ...items));
  }

  #reasons(tick, track, body) {
    const { present, search, probes } = reasonsOf(track, tick);
    const strength = ({ numbers }) => (Math.hypot(numbers[3], numbers[4]) / (FULL_ARROW * body.look.radius)).toFixed(1);
    const amount = (shapes) =>
      shapes[0].form === "arrow"
        ? ` ${strength(shapes[0])}`
        : shapes[0].form === "point" && shapes.length > 1 && ` (${shapes.length})`;
    const row = (shapes) =>
      shapes.length && legendRow(byInk(shapes).map((group) => [...inkLabel(group), amount(group)]));
    const dated = (what, past) => {
      const age = `, ${((tick - past.tick) / this.tape.rate).toFixed(1)} s ago:`;
      return past.shapes.length
        ? [quiet(`Its latest ${what} at `, this.#timeLink(past.tick), age), row(past.shapes)]
        : [];
    };
    const rows = [row(present), ...dated("search was", search), ...dated("probes were", probes)].filter(Boolean);
    if (!track.isWatched)
      return [...rows, quiet("These are kept only for watched agents, which the list marks with ★.")];
    return rows.length ? rows : [quiet("None at the moment.")];
  }

  #history(track, entries) {
    const older = entries.length - MOST_ENTRIES;
    const newestFirst = entries.slice(-MOST_ENTRIES).reverse();
    const rest = older > 0 && quiet(`Go back in time for the ${older} before these.`);
    return section("Story, newest first", ...newestFirst.map((entry) => this.#entry(track, entry)), rest);
  }

  #entry(track, { number, tick, kind, text, aside, otherTrack, search }) {
    const other = otherTrack && this.tape.tracks[otherTrack];
    const rejections = (search?.rejections ?? []).map((line) => element("li", {}, ...this.#linked(line, tick)));
    return element(
      "div",
      { class: `entry ${kind}`, "data-key": `${track.number} ${number}` },
      this.#timeLink(tick),
      " ",
      ...this.#linked(text, tick),
      ...(other ? [" ", trackLink(other, other.name)] : []),
      aside && element("div", { class: "quiet" }, aside),
      rejections.length && fold("Why not the others", element("ul", {}, ...rejections)),
      search?.tree && fold("The whole search", element("pre", {}, search.tree)),
    );
  }

  #timeLink(tick) {
    return element("button", { class: "link time", "data-tick": tick }, this.tape.timeOf(tick));
  }

  /** The parts of a text that was noted at the tick, with each "agent 5" in it as a link. */
  #linked(text, tick) {
    return text.split(/\b(agent \d+)\b/).map((part, index) => {
      const track = index % 2 && this.tape.trackOf(+part.split(" ")[1], tick);
      return track ? trackLink(track, part) : part;
    });
  }
}
