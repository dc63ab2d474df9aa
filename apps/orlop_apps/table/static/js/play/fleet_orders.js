// Fleet orders, which fill in several ships' lines on sheet after sheet.

import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/render.js";
import { explain } from "../ui/toast.js";
import { button, fault, select } from "../ui/widgets.js";
import { counted } from "../ui/words.js";

const MOST_TARGET_BUTTONS = 6;
const MOST_LINE_BUTTONS = 3;

export function hasFleet({ state: { view, turn } }) {
  const ships = view.scene.counters.filter((counter) => counter.side === view.side);
  return Boolean(turn) && view.round > 0 && ships.length > 1;
}

/** `selected` and `marked` are units. With several marked, an order is for those and not for all. */
export async function editFleetOrders(seat, { selected = null, marked = [] } = {}) {
  const choices = await seat.read("/fleet-orders");
  const picked = new Set(choices.units.filter((unit) => marked.includes(unit)));
  const form = { leader: choices.units.includes(selected) ? selected : choices.units[0], picked, refusal: "" };
  const startsPicking = picked.size > 0;

  return dialog("Fleet orders", ({ redraw, close }) => {
    async function attempt(requests, then) {
      try {
        for (const request of requests) await seat.act(...request);
        form.refusal = "";
        then();
      } catch (error) {
        form.refusal = explain(error);
        redraw();
      }
    }
    const give = (...orders) => attempt(orders.map((order) => ["POST", "/fleet-orders", order]), close);
    const cancel = (orders) => attempt(orders.map(({ id }) => ["DELETE", `/fleet-orders/${id}`]), redraw);
    const nameOf = (unit) => seat.nameOf(unit);
    const units = picked.size ? [...picked] : choices.units;
    return h("div", { class: "fleet-orders stack" },
      inForce(seat.state.fleet_orders, cancel),
      shipPicker(choices.units, picked, nameOf, redraw, startsPicking),
      following({ ...choices, units, columns: picked.size ? [] : choices.columns }, form, nameOf, give, redraw),
      concentrating(choices.targets, units, form, nameOf, give),
      h("small", {}, "An order fills in these ships' lines on every sheet, until you cancel it. "
        + "A ship leaves it when you send her another move or target."),
      fault(form.refusal));
  });
}

function inForce(orders, cancel) {
  return orders.length > 0 && h("section", {},
    h("div", { class: "row" },
      h("h3", { class: "grow" }, "In force"),
      orders.length > 1 && button("Cancel them all", () => cancel(orders), { class: "plain" })),
    h("ul", { class: "in-force" }, orders.map((order) => h("li", { key: order.id },
      h("span", {}, order.words),
      button("Cancel", () => cancel([order]), { class: "plain", "aria-label": `Cancel: ${order.words}` })))));
}

function shipPicker(units, picked, nameOf, redraw, open) {
  function toggle(unit) {
    if (!picked.delete(unit)) picked.add(unit);
    redraw();
  }
  const whom = picked.size ? `the ${counted(picked.size, "ship")} ticked` : `all ${units.length} ships`;
  return h("details", { open },
    h("summary", {}, `A new order is for ${whom}`),
    h("div", { class: "ships" }, units.map((unit) => h("label", { key: unit },
      h("input", { type: "checkbox", checked: picked.has(unit), onchange: () => toggle(unit) }), nameOf(unit)))));
}

function following({ units, columns }, form, nameOf, give, redraw) {
  const follow = (line) => ({ kind: "follow", units: line });
  const leader = units.includes(form.leader) ? form.leader : units[0];
  const ownFirst = columns.toSorted((one, other) => other.includes(leader) - one.includes(leader));
  function lead(unit) {
    form.leader = unit;
    redraw();
  }
  return h("section", {},
    h("h3", {}, "Follow the leader"),
    h("p", {}, "You steer the leader, and the rest keep in her wake."),
    h("div", { class: "row" },
      columns.length > 1 && button(`Each of the ${columns.length} lines follows its leader`, () => give(...columns.map(follow))),
      ownFirst.slice(0, MOST_LINE_BUTTONS).map((line) => button(
        `${nameOf(line[0])} leads ${line.length > 2 ? counted(line.length - 1, "ship") : nameOf(line[1])}`,
        () => give(follow(line))))),
    h("div", { class: "row" },
      select(units.map((unit) => [unit, nameOf(unit)]), leader, lead, { "aria-label": "Leader" }),
      button("Form one line on her", () => give(follow([leader, ...units])), { disabled: units.length < 2 })));
}

function concentrating(targets, units, form, nameOf, give) {
  const concentrate = (target) => give({ kind: "concentrate", units, target });
  const others = targets.slice(MOST_TARGET_BUTTONS).map((unit) => [unit, nameOf(unit)]);
  return h("section", {},
    h("h3", {}, "Concentrate on"),
    h("p", {}, targets.length ? "Each ship that can fires her best shot at her. The nearest come first." : "No enemy is in sight."),
    h("div", { class: "row" },
      targets.slice(0, MOST_TARGET_BUTTONS).map((unit) =>
        button(nameOf(unit), () => concentrate(unit), { key: unit, "aria-label": `Concentrate on ${nameOf(unit)}` }))),
    others.length > 0 && h("div", { class: "row" },
      select(others, form.target ??= others[0][0], (unit) => (form.target = unit), { "aria-label": "Another target" }),
      button("Concentrate on her", () => concentrate(form.target))));
}
