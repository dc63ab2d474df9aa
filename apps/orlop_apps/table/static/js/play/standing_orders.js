// Standing orders, which answer a kind of decision without the player being asked.

import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/render.js";
import { explain } from "../ui/toast.js";
import { button, fault } from "../ui/widgets.js";

const GENERAL = {
  routine: "Do not ask routine questions, such as whether to surrender",
  pointless: "Do not ask when there is only one thing worth doing",
};

/** Resolves to an order for that line's kind of decision, if the player gives one. */
export async function askForStandingOrder({ kind, topic, choice, preview }, lineCount) {
  const choices = { "Always this": choice, "Leave it to the captain": "suggested" };
  const answer = dialog("A standing order", [
    h("p", {}, h("b", {}, topic)),
    h("p", {}, `From now on this can be answered with “${preview.label.split(" → ")[0]}” whenever that is on offer, `
      + "or as the captain sees fit. You can cancel it in the menu."),
    h("p", {}, `Either way, ${lineCount > 1 ? "this sheet" : "this order"} is sent now, as it stands.`),
  ], [...Object.keys(choices), "Cancel"]);
  document.querySelector("dialog:last-of-type [value=Cancel]").focus();
  const label = await answer;
  return label in choices ? { kind, choose: [choices[label]] } : null;
}

export function editStandingOrders(seat) {
  let refusal = "";
  return dialog("Standing orders", ({ redraw }) => {
    const { standing_orders: orders, standing_words: words, gives_standing_orders: mayGive } = seat.state;
    async function change(changed) {
      refusal = await seat.act("PUT", "/standing-orders", changed).then(() => "", explain);
      redraw();
    }
    function general([kind, text]) {
      const others = orders.filter((order) => order.kind !== kind);
      const checked = others.length < orders.length;
      const onchange = () => change(checked ? others : [...orders, { kind }]);
      return h("label", {}, h("input", { type: "checkbox", checked, disabled: !mayGive, onchange }), text);
    }
    const particular = (order, index) => !GENERAL[order.kind] && h("div", { class: "row", key: words[index] + index },
      h("span", { class: "grow" }, words[index]),
      mayGive && button("Cancel it", () => change(orders.filter((each) => each !== order))));
    return [
      !mayGive && h("p", { class: "note" }, "These hold for your whole side, and only its first player can change them."),
      Object.entries(GENERAL).map(general),
      orders.map(particular),
      fault(refusal),
    ];
  });
}
