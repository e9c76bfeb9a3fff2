// Reads what Tape.java wrote. All times are ticks.

const DEGREES_PER_STEP = 3;
const [HEADING, SPEED] = [3, 4];

/** A body that is this many radii further on than its speed explains has been put there, and is not blended. */
const JUMP_RADII = 6;

class Cursor {
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
    this.texts = [];
  }

  // Multiplies, since a shift would cut it to 32 bits.
  number() {
    let bits = 0;
    for (let weight = 1, byte = 128; byte >= 128; weight *= 128) {
      byte = this.bytes[this.at++];
      bits += (byte & 127) * weight;
    }
    return bits % 2 ? -(bits + 1) / 2 : bits / 2;
  }

  text() {
    const known = this.number();
    if (known >= 0) return this.texts[known];
    const start = this.at;
    this.at += -1 - known;
    this.texts.push(new TextDecoder().decode(this.bytes.subarray(start, this.at)));
    return this.texts.at(-1);
  }

  list(read) {
    return Array.from({ length: this.number() }, read);
  }
}

export const cssColor = (rgb) => `#${rgb.toString(16).padStart(6, "0")}`;

/** The index of the last item that is not after the tick, or 0. The items are in order of time. */
export function indexAt(items, tick) {
  let [low, high] = [0, items.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    [low, high] = items[middle].tick <= tick ? [middle, high] : [low, middle - 1];
  }
  return low;
}

const itemAt = (items, tick) => items[indexAt(items, tick)];

/** A drawing that changes over time. */
class Layer {
  shapes = [];
  changes = [{ tick: -1 }];
  #shown = { since: null, shapes: [] };

  constructor(role, owner, name) {
    Object.assign(this, { role, owner, name });
  }

  noteChange(tick) {
    if (this.changes.at(-1).tick < tick) this.changes.push({ tick });
  }

  /** It gives the same array until the drawing changes. */
  shownAt(tick) {
    const since = itemAt(this.changes, tick);
    if (since !== this.#shown.since)
      this.#shown = { since, shapes: this.shapes.filter((shape) => shape.from <= tick && tick < shape.to) };
    return this.#shown.shapes;
  }
}

class Tape {
  frames = [];
  tracks = [];
  layers = [];
  #shapes = [];
  #byIndex = new Map();
  #living = new Int32Array();
  #started = [];
  #tick = 0;

  constructor(bytes) {
    const from = new Cursor(bytes);
    this.#head(from);
    from.texts = [];
    // In the order of Tape.Tag.
    const readers = [
      this.#track,
      this.#look,
      this.#time,
      this.#poses,
      this.#note,
      this.#show,
      this.#hide,
      this.#layer,
      this.#status,
    ];
    while (from.at < bytes.length) readers[from.number()].call(this, from);
    this.influences = [...this.layersOf("shown influence"), ...this.layersOf("influence")];
    this.start = this.frames[0].tick;
    this.end = this.frames.at(-1).tick;
  }

  #head(from) {
    [this.unit, this.rate, this.metre, ...this.map] = Array.from({ length: 7 }, () => +from.text());
    this.hasGround = from.number() === 1;
    this.isCut = from.number() === 1;
    this.colors = from.list(() => cssColor(from.number()));
    this.teamNames = new Map(from.list(() => [from.number(), from.text()]));
  }

  #track(from) {
    const [group, index] = [from.text(), from.number()];
    const track = {
      number: this.tracks.length,
      tick: this.#tick,
      index,
      name: group ? `${group}, agent ${index}` : `agent ${index}`,
      looks: [],
      statuses: [],
      notes: [],
      layers: [],
      pose: [0, 0, 0, 0, 0],
      change: [0, 0, 0],
    };
    this.#started.push(track.number);
    this.tracks.push(track);
    if (!this.#byIndex.has(index)) this.#byIndex.set(index, []);
    this.#byIndex.get(index).push(track);
  }

  #look(from) {
    this.tracks[from.number()].looks.push({
      tick: this.#tick,
      team: from.number(),
      radius: from.number() * this.unit,
      height: from.number() * this.unit,
      body: from.text(),
      speedDecimals: from.number(),
    });
  }

  #status(from) {
    this.tracks[from.number()].statuses.push({ tick: this.#tick, status: from.text() });
  }

  #time(from) {
    this.#tick = from.number();
  }

  // Frames share their list of living tracks, which is in order, until it changes.
  #poses(from) {
    const gone = new Set(from.list(() => from.number()));
    if (gone.size || this.#started.length) {
      this.#living = Int32Array.from([...this.#living, ...this.#started.splice(0)].filter((track) => !gone.has(track)));
    }
    const living = this.#living;
    const columns = [Float32Array, Float32Array, Float32Array, Int8Array, Int16Array].map((Column, column) => {
      const values = new Column(living.length);
      for (let place = 0; place < living.length; place++) {
        const { pose, change } = this.tracks[living[place]];
        pose[column] += column < HEADING ? (change[column] += from.number()) : from.number();
        values[place] = column < HEADING ? pose[column] * this.unit : pose[column];
      }
      return values;
    });
    this.frames.push({ tick: this.#tick, living, columns });
  }

  #note(from) {
    const { notes } = this.tracks[from.number()];
    notes.push({ number: notes.length, tick: this.#tick, kind: from.text(), text: from.text(), detail: from.text() });
  }

  #layer(from) {
    const layer = new Layer(from.text(), from.number(), from.text());
    this.layers.push(layer);
    if (layer.role === "route" || layer.role === "reasons") this.tracks[layer.owner].layers.push(layer);
    if (layer.role === "reasons") this.tracks[layer.owner].isWatched = true;
  }

  #show(from) {
    const layer = this.layers[from.number()];
    const shape = { layer, from: this.#tick, to: Infinity, form: from.text(), ink: from.text(), rgb: from.number() };
    const units = from.list(() => from.number());
    for (let at = 3; at < units.length; at++) units[at] += units[at - 3];
    shape.numbers = units.map((length) => length * this.unit);
    this.#shapes.push(shape);
    layer.shapes.push(shape);
    layer.noteChange(this.#tick);
  }

  #hide(from) {
    const shape = this.#shapes[from.number()];
    shape.to = this.#tick;
    shape.layer.noteChange(this.#tick);
  }

  layersOf(...roles) {
    return this.layers.filter((layer) => roles.includes(layer.role));
  }

  /** Whom "agent 5" meant at the tick. An index is used again after its agent is removed. */
  trackOf(index, tick) {
    const tracks = this.#byIndex.get(index);
    return tracks && itemAt(tracks, tick);
  }

  /** Every living agent, between the frames on either side of the tick. */
  bodiesAt(tick) {
    const index = indexAt(this.frames, tick);
    const before = this.frames[index];
    const after = this.frames[index + 1] ?? before;
    let later = 0;
    const bodies = Array.from(before.living, (number, place) => {
      while (after.living[later] < number) later++;
      const stays = after.living[later] === number;
      const from = before.columns.map((column) => column[place]);
      const to = stays ? after.columns.map((column) => column[later]) : from;
      return this.#blend(this.tracks[number], tick, from, to, before.tick, after.tick);
    });
    return bodies.filter((body) => body.status !== "removed");
  }

  #blend(track, tick, from, to, fromTick, toTick) {
    const look = itemAt(track.looks, tick);
    const speedStep = 10 ** -look.speedDecimals;
    const reach = (Math.max(from[SPEED], to[SPEED]) * speedStep * (toTick - fromTick)) / this.rate;
    const jumps = Math.hypot(to[0] - from[0], to[1] - from[1], to[2] - from[2]) > reach + JUMP_RADII * look.radius;
    const share = jumps || toTick === fromTick ? 0 : (tick - fromTick) / (toTick - fromTick);
    const between = (column) => from[column] + share * (to[column] - from[column]);
    const turn = (((to[HEADING] - from[HEADING]) * DEGREES_PER_STEP + 540) % 360) - 180;
    return {
      track,
      look,
      x: between(0),
      y: between(1),
      z: between(2),
      heading: from[HEADING] * DEGREES_PER_STEP + share * turn,
      speed: between(SPEED) * speedStep,
      status: itemAt(track.statuses, tick).status,
    };
  }

  colorOf(team) {
    return this.colors[team % this.colors.length];
  }

  nameOf(team) {
    return `team ${this.teamNames.get(team) ?? team}`;
  }

  /** A tick as seconds, for people. */
  timeOf(tick) {
    return `${(tick / this.rate).toFixed(2)} s`;
  }
}

export async function unpack(base64) {
  const letters = atob(base64);
  const packed = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) packed[at] = letters.charCodeAt(at);
  const plain = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Tape(new Uint8Array(await new Response(plain).arrayBuffer()));
}
