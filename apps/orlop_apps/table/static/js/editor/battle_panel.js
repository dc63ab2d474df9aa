// The editor's panel for the scenario as a whole: its title, its sides, and its game's own keys.

import { h } from "../ui/render.js";
import { titled } from "../ui/words.js";
import { fields } from "./fields.js";
import { slug } from "./units.js";

const HEADING = [{ path: ["title"], label: "Title", kind: "text" }, { path: ["about"], label: "About", kind: "lines" }];

export function battlePanel(units, fault) {
  const { draft } = units;
  const source = { data: draft.data ?? draft.charted.data, path: [], fault, edit: (...given) => draft.edit(...given) };
  return [
    fields(HEADING, source),
    units.form && h("div", { class: "seating key-form" }, draft.sides.map((side, index) => sideName(units, side, index))),
    fields(draft.charted.keys, source),
    h("small", {}, "Terrain, set-up areas and special rules are written under Text."),
  ];
}

/** It changes only when the box is left, as a half-typed name could be the other side's. */
function sideName(units, side, index) {
  function onchange({ target }) {
    const name = slug(target.value);
    if (name && !units.draft.sides.includes(name)) units.renameSide(side, name);
    else target.value = titled(side);
  }
  return h("label", {}, `Side ${index + 1}`, h("input", { value: titled(side), maxlength: 40, onchange }));
}
