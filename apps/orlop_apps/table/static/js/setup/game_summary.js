// A stored game in a line, which tells it from others of the same battle.

import { spaced, titled } from "../ui/words.js";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export function summary({ players, over, round, winner, updated }) {
  const sides = Object.entries(players).map(([side, player]) =>
    titled(side) + (player === "human" ? "" : ` (computer: ${spaced(player.split(":")[0])})`));
  const ending = winner ? `won by ${titled(winner)} in round ${round}` : `drawn in round ${round}`;
  const stage = over ? ending : round ? `round ${round}` : "setting up";
  const parts = [sides.join(" against "), sides.length && stage, updated && WHEN.format(updated * 1000)];
  return parts.filter(Boolean).join(" · ");
}
