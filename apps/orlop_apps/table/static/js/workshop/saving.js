// Telling the author whether a file is saved, and letting them choose between two texts of it.

import { h } from "../ui/render.js";
import { button, fault } from "../ui/widgets.js";

export function savingState({ state, version }) {
  const words = { saved: version ? "Saved" : "An example to start from", saving: "Saving…" }[state];
  return h("span", { class: words ? "faded" : "warning", role: "status" }, words ?? "Not saved");
}

/** `settle` is told whether to keep this tab's text, and `drop` gives up a file that was deleted. */
export function savingTrouble(file, settle, drop) {
  if (file.state === "refused") return fault(`This text is not saved. ${file.refusal}`);
  if (file.state === "waiting") {
    return fault("The table is not answering. Your text is held in this browser, and will be saved when it is back.");
  }
  if (file.state !== "conflict") return null;
  if (!file.theirs) {
    return h("div", { class: "fault stack", role: "alert" },
      h("p", {}, `${file.name} was deleted in another tab or on another device.`),
      h("div", { class: "row" }, button("Save it again", () => settle(true)), button("Let it go", drop)));
  }
  return h("div", { class: "fault stack", role: "alert" },
    h("p", {}, `${file.name} was changed in another tab or on another device. Which text is it to have? `,
      "The other will be kept as a copy."),
    h("details", {}, h("summary", {}, "The other text"), h("pre", {}, differences(file.theirs.text, file.text))),
    h("div", { class: "row" }, button("Keep this one", () => settle(true)), button("Take the other", () => settle(false))));
}

function differences(theirs, mine) {
  const shared = new Set(mine.split("\n"));
  return theirs.split("\n").map((row) => h(shared.has(row) ? "span" : "mark", {}, `${row}\n`));
}
