// A campaign on its host's page: the battles so far, what each side has, and what comes next.

import { h } from "./ui/render.js";
import { button } from "./ui/widgets.js";
import { counted, listing, titled } from "./ui/words.js";

/** `game` is the hosted game, and `goOn` begins the next battle. */
export function campaignPanel(game, goOn) {
  const { battles, accounts, fleets, prices, rules } = game.campaign;
  return h("section", { class: "campaign panel stack", "aria-label": "The campaign" },
    h("h2", {}, "The campaign"),
    whatNext(game, goOn),
    battles.length > 0 && h("ol", { class: "battles" }, battles.map(battle)),
    facts(accounts),
    fleets.length > 0 && h("div", { class: "fleets" }, fleets.map(fleet)),
    rules.length > 0 && h("details", {},
      h("summary", {}, "Between battles: repairs, refits and what they cost"),
      h("div", { class: "stack" },
        rules.map(rule),
        prices.length > 0 && [h("h3", {}, "Prices, in points"), facts(prices)])));
}

function whatNext({ campaign: { battles, over, winner }, over: battleIsOver }, goOn) {
  if (over) {
    const verdict = winner ? `${titled(winner)} won the campaign` : "The campaign was drawn";
    return h("p", { class: "note" }, h("b", {}, verdict), `, after ${counted(battles.length, "battle")}.`);
  }
  if (battleIsOver) return h("div", {}, button("Begin the next battle", goOn, { class: "primary" }));
  return h("p", {}, `Battle ${battles.length + 1} is under way.`);
}

function battle({ title, winner, score }) {
  const points = Object.entries(score).map(([side, each]) => `${titled(side)} ${+each.toFixed(2)}`);
  const hadFewer = winner && score[winner] < Math.max(...Object.values(score));
  return h("li", {}, `${title}: ${winner ? `won by ${titled(winner)}` : "drawn"}. `,
    h("small", {}, `Points: ${listing(points)}.`, hadFewer && " The battle was settled before it came to points."));
}

const facts = (list) =>
  list.length > 0 && h("dl", {}, list.map(({ title, text }) => [h("dt", {}, title), h("dd", {}, text)]));

const fleet = ({ side, units }) =>
  h("section", { key: side },
    h("h3", {}, `${titled(side)}, after the last battle`),
    units.length ? facts(units.map(unit)) : h("p", {}, "Nothing is left."));

const unit = ({ name, state }) => ({ title: name, text: state.join("; ") || "as she began" });

const rule = ({ id, title, about, settings }) =>
  h("section", { key: id },
    h("h3", {}, title),
    h("p", {}, about),
    facts(settings.map((each) => ({ title: `${each.name}: ${each.value}`, text: each.about }))));
