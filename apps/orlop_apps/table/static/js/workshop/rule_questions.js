// What Balance can be asked about a rule file.

import { usualScenario } from "../api.js";
import { spaced } from "../ui/words.js";

/** `games` are those that it can be played in, and `rules` are its own. */
export function balanceOffer({ name, text }, games, rules, obstacle) {
  const settings = rules.flatMap(({ id, title, params }) => params.filter(valuesOf).map((param) => ({
    even: `${id}.${param.name}=${valuesOf(param)}`,
    label: `Which ${spaced(param.name)} is fairest${rules.length > 1 ? `, in ${title || id}` : ""}?`,
  })));
  return {
    subject: `rule file ${name}`,
    choices: { rule_files: [{ name, text }] },
    questions: [{ label: "Whom does this file favour?" }, ...settings],
    scenarios: games.flatMap((game) =>
      game.scenarios.map(({ id, title }) => [id, games.length > 1 ? `${game.title}: ${title}` : title])),
    usual: games[0] && usualScenario(games[0]),
    players: games[0]?.players ?? [],
    obstacle,
  };
}

/** What a parameter can be, as `even` takes it, or null if there is no telling. */
export function valuesOf({ choices, bounds, default: usual }) {
  if (choices.length > 1) return choices.join(",");
  if (typeof usual === "boolean") return "false,true";
  return bounds && bounds[0] < bounds[1] ? bounds.join("..") : null;
}
