// Who can play a side, in words.

import { spaced } from "../ui/words.js";

/** A computer player's id can end in a budget, as in `search:5000`. */
function playerName(id) {
  const [name, budget] = id.split(":");
  if (id === "human") return "A person";
  return `Computer: ${spaced(name)}${budget ? `, imagining ${Number(budget).toLocaleString("en")} games` : ""}`;
}

export const playerChoices = (ids) => [...new Set(["human", ...ids])].map((id) => [id, playerName(id)]);
