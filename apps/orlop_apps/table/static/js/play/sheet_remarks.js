// What a player should know before sending a sheet. It is shown just above Send.

import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/render.js";
import { button, fault } from "../ui/widgets.js";
import { counted, listing } from "../ui/words.js";

const MOST_NAMED = 3;

export function remarksOn(lines, nameOf, { marked, copied }) {
  function named(test) {
    const names = [...new Set(lines.filter(test).map(nameOf))];
    return names.length > MOST_NAMED ? counted(names.length, "ship") : listing(names);
  }
  const lost = lines.length > 1 && named((line) => line.forecast?.loss);
  const changed = named((line) => line.refusal);
  const leaving = named((line) => line.overrides);
  const ordered = lines.length === 1 && lines[0].fleet_order;
  return [
    lost && h("p", { class: "warning" }, `These orders risk losing ${lost}.`),
    changed && h("p", { class: "warning" }, `What you wrote for ${changed} no longer fits, and has been replaced.`),
    leaving && h("p", {}, `Sending this takes ${leaving} out of a fleet order.`),
    ordered && h("p", {}, ordered === "follow" ? "This follows her leader." : "This fires at the fleet's target."),
    copied ? copyReport(copied) : marked > 1 && h("p", {}, `Your next choice goes to all ${marked} marked lines.`),
  ];
}

/** `mend` opens the game's rules, if this device may change them. */
export function refused({ message, inRule }, mend) {
  if (!inRule) return fault(`That was not done. ${message}`);
  return fault([
    "Nothing was sent, because a rule fails in the play that would follow. ",
    mend ? button("Change the rules", mend, { class: "plain" }) : "Ask the host to mend it, or to switch it off.",
    h("br"),
    h("small", {}, message),
  ]);
}

function copyReport({ taken, left }) {
  if (!left.length) return h("p", {}, `Given to all ${taken} that are marked.`);
  const who = left.length > MOST_NAMED ? `The other ${left.length}` : listing(left);
  const keep = left.length === 1 ? "keeps her order" : "keep their orders";
  return h("p", { class: "warning" }, `Given to ${taken} of ${taken + left.length}. ${who} cannot take it, and ${keep}.`);
}

/** True at once if no order is likely to lose a ship. */
export async function lossesAccepted(lines) {
  const losses = [...new Set(lines.map((line) => line.forecast?.loss).filter(Boolean))];
  const more = losses.length - MOST_NAMED;
  const text = [...losses.slice(0, MOST_NAMED), ...more > 0 ? [`There are ${more} more like these.`] : []].join(" ");
  return !losses.length || confirmed("Send it, even so?", text, "Send anyway");
}
