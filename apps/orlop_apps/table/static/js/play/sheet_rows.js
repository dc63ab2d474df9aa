// The two lists of an order sheet: its lines, and the selected line's options.

import { h } from "../ui/render.js";
import { button, select } from "../ui/widgets.js";
import { dangerOf } from "./offers.js";

const FLEET_ORDERS = { follow: ["↳", "Follows her leader"], concentrate: ["◎", "Concentrates her fire"] };

export function lineRow(line, { name, repeatsName, selected, marked, onselect, onmark }) {
  const [sign, meaning] = FLEET_ORDERS[line.fleet_order] ?? [];
  const isOwn = line.drafted || line.fleet_order;
  return h("li", { key: line.key, class: line.forecast?.loss && "loss" },
    h("input", { type: "checkbox", checked: marked, "aria-label": `Mark ${name}`, tabindex: -1, onclick: onmark }),
    button([
      h("b", { class: repeatsName && "again" }, name),
      h("span", { class: !isOwn && "suggested" },
        sign && h("i", { class: "fleet-sign", role: "img", title: meaning, "aria-label": meaning }, sign),
        line.in_advance && "later: ",
        line.preview.label,
        outlook(line.preview, line.forecast),
        line.refusal && [" ", h("span", { class: "warning" }, "replaced")]),
    ], onselect, { "aria-current": selected, tabindex: selected ? 0 : -1, title: line.preview.about || null }));
}

export function optionRow(offer, { explained, onchoose, onpoint, onenter }) {
  const { key, option, preview, kin, chosen } = offer;
  return h("li", {
    key, class: preview.forecast?.loss && "loss",
    onpointerenter: () => onpoint(key), onpointerleave: () => onpoint(null),
  },
  button(h("span", {}, preview.label, outlook(preview, preview.forecast)), () => onchoose(option),
    { "aria-pressed": chosen, tabindex: chosen ? 0 : -1 }),
  chosen && kin.length > 1 && amounts(offer, onchoose, onenter),
  preview.about && h("small", { class: "about" }, explained(preview.about)));
}

function outlook(preview, forecast) {
  const danger = dangerOf(preview, forecast);
  return [
    forecast?.text && [" ", h("span", { class: "forecast" }, forecast.text)],
    danger && [" ", h("span", { class: "warning" }, danger)],
  ];
}

function amounts({ option, kin }, onchoose, onenter) {
  const amount = (each) => Object.values(each.option ?? {}).filter(Number.isFinite).join(" + ") || each.preview.label;
  const onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    return onenter();
  };
  return select(kin.map((each, index) => [index, amount(each)]), kin.findIndex((each) => each.option === option),
    (index) => onchoose(kin[index].option), { "aria-label": "How many", onkeydown });
}
