// Plays an agent's notes up to a tick, to learn what it knew and meant to do then.

/** `entries` are the starts and ends of its plans, its failed searches, its events and its warnings, oldest first. */
export function storyOf(track, tick) {
  const story = { order: { detail: "none" }, keys: new Map(), plans: [], entries: [] };
  // The orders of a brain would only repeat its plans.
  const hasNoBrain = !track.notes.some((note) => note.kind === "plan");
  let search = null;
  const takeSearch = () => [search, (search = null)][0];
  const readers = {
    order(note) {
      story.order = note;
      if (hasNoBrain && note.detail !== "none") story.entries.push({ ...note, text: `order: ${note.detail}` });
    },
    key: (note) => story.keys.set(note.text, note),
    search: (note) => (search = { rejections: note.text ? note.text.split("\n") : [], tree: note.detail }),
    plan(note) {
      const steps = note.text ? note.text.split("\n").map((name) => ({ name, state: "" })) : [];
      const title = steps.map((step) => step.name).join(" → ") || "nothing";
      story.plans.push({ title, steps, cost: +note.detail });
      story.entries.push({ ...note, text: `plan: ${title}`, search: takeSearch() });
    },
    step(note) {
      const [plan, step] = note.detail.split(" ");
      story.plans[plan].steps[step].state = note.text;
    },
    end(note) {
      const plan = Object.assign(story.plans[note.detail], { hasEnded: true });
      story.entries.push({ ...note, kind: note.text.split(":")[0], text: `plan ${note.text}`, aside: plan.title });
    },
    failure: (note) => story.entries.push({ ...note, text: `no plan: ${note.text}`, search: takeSearch() }),
    dropped: (note) => story.entries.push({ ...note, text: `dropped: ${note.text}`, search: takeSearch() }),
    event: (note) => story.entries.push({ ...note, otherTrack: note.detail }),
    warning: (note) => story.entries.push(note),
  };
  for (const note of track.notes) if (note.tick <= tick) readers[note.kind](note);
  return story;
}

/** How the timeline marks a note: as a "plan", an "event" or a "problem", or with undefined not at all. */
export function markOf({ kind, text }) {
  if (kind === "end") return text.startsWith("succeeded") ? undefined : "problem";
  return { plan: "plan", event: "event", failure: "problem", warning: "problem" }[kind];
}
