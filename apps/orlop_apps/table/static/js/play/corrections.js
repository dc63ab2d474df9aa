// The umpire's changes to a unit, or to the game itself.

import { get, post } from "../api.js";
import { dialog, h, titled } from "../dom.js";

export async function correct(game, unit, typed = {}, fault = null) {
  const path = `games/${game}`;
  const fields = await get(`${path}/corrections${unit ? `?unit=${encodeURIComponent(unit)}` : ""}`);
  const inputs = Object.entries(fields).map(([name, value]) => h("input", { name, value: typed[name] ?? value }));
  const content = [
    h("p", {}, "Each change is logged, and holds from the start of the present step."),
    fault && h("p", { class: "fault" }, fault),
    h("div", { class: "correction" }, inputs.map((input) => h("label", {}, titled(input.name), input))),
  ];
  if (await dialog(`Correct ${unit ?? "the game"}`, content, ["Correct", "Cancel"]) !== "Correct") return;
  try {
    for (const { name, value } of inputs.filter(({ name, value }) => value !== fields[name])) {
      await post(`${path}/corrections`, { unit, field: name, value, revision: (await get(path)).revision });
    }
  } catch (error) {
    await correct(game, unit, Object.fromEntries(inputs.map(({ name, value }) => [name, value])), error.message);
  }
}
