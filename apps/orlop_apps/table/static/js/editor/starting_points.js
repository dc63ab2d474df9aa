// Choosing the scenario that the editor starts from.

import { post } from "../api.js";
import { uploadButton } from "../files.js";
import { generated } from "../setup/generate.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/render.js";
import { button, select } from "../ui/widgets.js";

/** It gives the `text` and `ruleset` of a file, neither for a bare map, or null if it is cancelled. */
export async function chooseStartingPoint(ruleset) {
  let bundled = ruleset.scenarios[0]?.id;
  let obtain = async () => null;
  await dialog("Start from", ({ close }) => {
    const choose = (way) => (...given) => {
      obtain = () => way(...given);
      close();
    };
    const read = (scenario) => post("scenario-files", { scenario });
    return [
      h("p", {}, "Undo brings back the scenario that you have now."),
      h("div", { class: "row" },
        button("A bare map", choose(() => ({}))),
        ruleset.generates && button("A generated battle", choose(() => generated(ruleset))),
        uploadButton("A file of yours", ".yaml,.yml", choose(read))),
      bundled && h("div", { class: "row" },
        select(ruleset.scenarios.map(({ id, title }) => [id, title]), bundled, (id) => (bundled = id),
          { class: "grow", "aria-label": "Scenario" }),
        button("Open it", choose(() => read(bundled)))),
    ];
  }, ["Cancel"]);
  return obtain();
}
