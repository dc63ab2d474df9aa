// Starting the guided game.

import { hostedHere, post } from "../api.js";
import { remember } from "../memory.js";
import { h } from "../ui/render.js";
import { bar } from "../ui/widgets.js";

export async function lessonPage({ show, signal }) {
  show(bar(), h("main", { class: "page" }, h("p", { role: "status" }, "Making ready your ship…")));
  const { id } = await post("lessons");
  remember("games", JSON.stringify([id, ...hostedHere()]));
  // Replacing this address means that Back leads to the lobby, and does not start another.
  if (!signal.aborted) location.replace(`#/game/${id}/play`);
}
