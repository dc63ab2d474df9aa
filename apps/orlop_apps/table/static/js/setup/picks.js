// What has been picked on top of a scenario's own rules: `rules` to add, those to go `without`, and
// `params`. These hold only the differences, so ticking a rule and unticking it leaves nothing behind.
//
// Whether a rule would be on anyway is for the table to say. So a tick is also noted as `wanted`,
// and `reconcile` sees to it once the table has answered.

export const noPicks = () => ({ rules: [], without: [], params: {}, wanted: {} });

const except = (list, ...dropped) => list.filter((each) => !dropped.includes(each));
const ownerOf = (setting) => setting.slice(0, setting.lastIndexOf("."));

export function tick(picks, { id, requires }, on) {
  const [undone, list] = on ? ["without", "rules"] : ["rules", "without"];
  if (!picks[undone].includes(id)) picks[list] = [...except(picks[list], id), id];
  picks[undone] = except(picks[undone], id, ...(on ? requires : []));
  picks.wanted[id] = on;
  if (!on) dropFigures(picks, (owner) => owner === id);
}

export function tickPreset(picks, { id, rules }, on) {
  picks.rules = [...except(picks.rules, id), ...(on ? [id] : [])];
  if (on) picks.without = except(picks.without, ...rules);
}

/** An empty box means the usual value. */
export function setFigure(picks, setting, value) {
  if (value === "") delete picks.params[setting];
  else picks.params[setting] = value;
}

/** `settings` are those of the rules in force. It says whether the picks had to change. */
export function reconcile(picks, settings) {
  const unmet = Object.entries(picks.wanted)
    .filter(([id, on]) => on !== id in settings && !picks[on ? "rules" : "without"].includes(id));
  for (const [id, on] of unmet) picks[on ? "rules" : "without"].push(id);
  picks.wanted = {};
  return unmet.length > 0;
}

/** It says whether there were any. */
export function dropFigures(picks, isUnwanted) {
  const dropped = Object.keys(picks.params).filter((setting) => isUnwanted(ownerOf(setting)));
  for (const setting of dropped) delete picks.params[setting];
  return dropped.length > 0;
}

/** The rules that the chosen presets hold, with those that are on in every game. */
export const heldByPresets = (picks, presets) =>
  presets.filter(({ id }) => id === "basic" || picks.rules.includes(id)).flatMap(({ rules }) => rules);
