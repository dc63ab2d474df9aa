// Having the table make up a battle.

import { post } from "../api.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/render.js";
import { select } from "../ui/widgets.js";
import { spaced, titled } from "../ui/words.js";

/** Asks which steps to settle. It gives the scenario's file, or nothing if that is cancelled. */
export async function generated({ id, generator_steps: steps }) {
  const wishes = {};
  const content = [
    h("p", {}, "The dice choose the map, the forces and the rest.",
      steps.length > 0 && " You can settle these yourself."),
    steps.map((step) => h("div", { class: "field" },
      h("label", {}, titled(step.name), control(step, (value) => (wishes[step.name] = value))),
      h("small", {}, step.about))),
  ];
  if (await dialog("Generate a battle", content, ["Generate", "Cancel"]) !== "Generate") return null;
  const settled = Object.entries(wishes).filter(([, wish]) => wish);
  return post(`rulesets/${id}/scenarios`, { wishes: Object.fromEntries(settled) });
}

function control({ choices, bounds, default: example }, set) {
  const offered = typeof example === "boolean" ? ["yes", "no"] : choices;
  if (offered.length) return select([["", "Roll for it"], ...offered.map((each) => [each, spaced(each)])], "", set);
  const number = typeof example === "number" && { type: "number", min: bounds?.[0], max: bounds?.[1] };
  return h("input", { placeholder: "Roll for it", oninput: (event) => set(event.target.value), ...number });
}
