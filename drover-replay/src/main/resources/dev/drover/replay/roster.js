// The list of agents, and the search that narrows it.
import { element } from "./dom.js";

/** A browser takes seconds to make a list that is much longer. */
const MOST_LISTED = 10_000;

export class Roster {
  /** The tracks that match the search, the watched ones first. */
  matches = [];
  #chosen;

  /** `choose` is called with the track that the reader picks, if any. */
  constructor(list, search, tape, choose) {
    Object.assign(this, { list, search, tape });
    list.onchange = () => choose(tape.tracks[list.value]);
    search.oninput = () => this.#narrow();
    search.onkeydown = ({ key }) => {
      if (key !== "Enter" || !this.matches.length) return;
      choose(this.matches[0]);
      search.blur();
    };
    this.#narrow();
  }

  show(track) {
    this.#chosen = track;
    if (track && !this.list.querySelector(`[value="${track.number}"]`)) this.list.append(this.#optionOf(track));
    this.list.value = track?.number ?? "";
  }

  /** The match after the chosen one in that direction, which is 1 or -1. */
  next(direction) {
    const at = this.matches.indexOf(this.#chosen);
    return this.matches.at(at < 0 ? Math.min(0, direction) : (at + direction) % this.matches.length);
  }

  /** Every word must be in the agent's name, team or body. Parts of words count only if no agent has the whole ones. */
  #narrow() {
    const wordsOf = (text) =>
      text
        .toLowerCase()
        .split(/[\s,()]+/)
        .filter(Boolean);
    const words = wordsOf(this.search.value);
    const teamOf = ({ team }) => `team ${this.tape.teamNames.get(team) ?? ""}`;
    const known = ({ name, looks }) => wordsOf([name, ...looks.flatMap((look) => [look.body, teamOf(look)])].join(" "));
    const findBy = (fits) =>
      this.tape.tracks.filter((track) => words.every((word) => known(track).some((own) => fits(own, word))));
    const exact = findBy((own, word) => own === word);
    const found = exact.length ? exact : findBy((own, word) => own.includes(word));
    this.matches = [...found.filter((track) => track.isWatched), ...found.filter((track) => !track.isWatched)];
    const unlisted = found.length - MOST_LISTED;
    this.list.replaceChildren(
      element("option", { value: "" }, words.length ? `${found.length} found` : "none: click one"),
      ...this.matches.slice(0, MOST_LISTED).map((track) => this.#optionOf(track)),
      ...(unlisted > 0 ? [element("option", { disabled: "" }, `Search for the other ${unlisted}.`)] : []),
    );
    if (!words.length) this.show(this.#chosen);
  }

  #optionOf({ number, name, isWatched }) {
    return element("option", { value: number }, isWatched ? `★ ${name}` : name);
  }
}
