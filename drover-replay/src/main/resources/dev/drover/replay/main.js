// Starts the page.
import { bindAddress } from "./address.js";
import { byId } from "./dom.js";
import { bindInput } from "./input.js";
import { Player } from "./player.js";
import { unpack } from "./tape.js";

// Without its last element the file has been cut short, which the page's first script reports.
if (byId("end")) {
  try {
    const player = new Player(await unpack(byId("tape").textContent));
    byId("message").textContent = player.tape.isCut
      ? "The recording reached its limit, and ends before the run did."
      : "";
    bindInput(player);
    bindAddress(player);
  } catch (error) {
    byId("message").textContent = `The file is damaged, or this browser is older than 2023. ${error}`;
  }
}
