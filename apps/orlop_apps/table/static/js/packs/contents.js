// Showing what a pack or a spreadsheet holds, and what is wrong with it.

import { placeOf } from "../api.js";
import { downloadFrom } from "../files.js";
import { h } from "../ui/render.js";
import { button } from "../ui/widgets.js";
import { counted } from "../ui/words.js";

const MOST_CHANGES_ON_SHOW = 6;

const faultItem = (fault) => h("li", {}, h("span", { class: "faded" }, placeOf(fault)), fault.message);

export const faultList = (heading, faults, kind = "fault") => faults.length > 0 &&
  h("div", { class: `${kind} fault-list`, role: kind === "fault" ? "alert" : null },
    h("b", {}, heading),
    h("ul", {}, faults.map(faultItem)));

export function uploadCard(contents, remove) {
  const { name, is_pack: isPack, stored } = contents;
  const path = `uploads/${encodeURIComponent(name)}`;
  return h("article", { key: `${stored} ${name}`, class: "panel stack upload", "aria-label": name },
    h("div", { class: "row" },
      h("div", { class: "grow" },
        h("h3", {}, name),
        h("small", {}, isPack ? (stored ? "A pack" : "A pack that this table was started with") : "Figures")),
      button("Download", () => downloadFrom(path)),
      stored && button("Remove", remove)),
    faultList("It is not being offered", contents.faults),
    faultList("Worth checking", contents.warnings, "note"),
    group("Scenarios", contents.scenarios.map(heldItem)),
    group("Presets", contents.presets.map(heldItem)),
    group("Rules", contents.rules.map(heldItem)),
    group("Figures", contents.figures.map((figures) => figuresItem(figures, isPack))));
}

const group = (title, items) => items.length > 0 &&
  h("div", { class: "held" }, h("span", { class: "faded" }, title), h("ul", {}, items));

const heldItem = ({ title, game, about }) =>
  h("li", {}, h("b", {}, title), h("span", { class: "faded" }, ` · ${game}`), about && h("small", {}, about));

function figuresItem({ name, game, changes }, inPack) {
  const summary = [
    inPack && h("b", {}, `${name.split("/").at(-1)} · `),
    changes.length ? `${counted(changes.length, "change")} to ${game}` : `The same as ${game}'s own`,
  ];
  return h("li", {},
    changes.length
      ? h("details", { open: changes.length <= MOST_CHANGES_ON_SHOW },
        h("summary", {}, summary), changes.map((change) => h("small", {}, change)))
      : summary);
}
