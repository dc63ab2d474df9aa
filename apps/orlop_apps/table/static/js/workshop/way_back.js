// Going from a game to the workshop, and remembering the way back. It lasts through a reload.

import { recall, remember } from "../memory.js";

/** The `address`, `title` and `ruleset` of the game that was left, and its `id` if this is its host. */
export const gameLeft = () => JSON.parse(recall("game left") ?? "null");

export const forgetGameLeft = () => remember("game left", null);

let wantedTab = null;

export function goToWorkshop({ id, title, ruleset }, { file, tab }) {
  if (!location.hash.startsWith("#/workshop")) {
    remember("game left", JSON.stringify({ address: location.hash, id, title, ruleset }));
  }
  wantedTab = tab;
  location.hash = file ? `#/workshop/${encodeURIComponent(file)}` : "#/workshop";
}

/** The tab that the workshop was asked to open at. It is given once. */
export function takeWantedTab() {
  const tab = wantedTab;
  wantedTab = null;
  return tab;
}
