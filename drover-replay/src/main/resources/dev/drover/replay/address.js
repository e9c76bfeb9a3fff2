// Keeps the moment, the agent and the view in the page's address, so that a link shows what its sender saw.

/** Safari allows a hundred changes of address in thirty seconds. */
const ADDRESS_MILLISECONDS = 400;

const short = (number) => +number.toPrecision(7);

function addressOf({ tape, tick, track, view, scene, isFollowing }) {
  const influence = tape.influences.indexOf(scene.influence);
  const parts = {
    tick: Math.floor(tick),
    track: track?.number,
    side: view.isSide === view.startsFromTheSide ? undefined : +view.isSide,
    view: view.isFitted ? undefined : view.frame.map(short).join(),
    follow: isFollowing ? 1 : undefined,
    cut: scene.chosenCut === null ? undefined : short(scene.chosenCut),
    hide: [...scene.hiddenInks].join() || undefined,
    influence: influence && tape.influences.length ? influence : undefined,
  };
  const given = Object.entries(parts).filter(([, value]) => value !== undefined);
  return `#${given.map((pair) => pair.join("=")).join("&")}`;
}

/** Whatever the address leaves out, or has wrong, is as it is in a fresh page. */
function goToAddress(player) {
  const { tape, view, scene } = player;
  const parts = new URLSearchParams(location.hash.slice(1));
  const numberOf = (name) => (Number.isFinite(parseFloat(parts.get(name))) ? parseFloat(parts.get(name)) : null);
  const frame = (parts.get("view") ?? "").split(",").map(parseFloat);
  view.isSide = Boolean(numberOf("side") ?? view.startsFromTheSide);
  if (frame.length === 4 && frame.every(Number.isFinite) && frame[2] > 0 && frame[3] > 0) view.frame = frame;
  else view.fit();
  player.isFollowing = numberOf("follow") === 1;
  scene.chosenCut = numberOf("cut");
  scene.hiddenInks = new Set(parts.get("hide")?.match(/[A-Z]+/g));
  scene.influence = tape.influences[numberOf("influence") ?? 0];
  player.seek(numberOf("tick") ?? 0);
  player.choose(tape.tracks[numberOf("track")]);
}

export function bindAddress(player) {
  let [written, timer] = [null, 0];
  // A change is written at once, and those that follow it closely are written together.
  const write = () => {
    const hasBeenPasted = written !== null && location.hash !== written;
    if (timer || hasBeenPasted || location.hash === addressOf(player)) return;
    history.replaceState(null, "", addressOf(player));
    written = location.hash;
    timer = setTimeout(() => {
      timer = 0;
      write();
    }, ADDRESS_MILLISECONDS);
  };
  const read = () => {
    player.onDraw = () => {};
    goToAddress(player);
    written = location.hash;
    player.onDraw = write;
  };
  addEventListener("hashchange", read);
  read();
}
