// The playing screen's menu.

import { get } from "../api.js";
import { print } from "../files.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/render.js";
import { button, link } from "../ui/widgets.js";
import { changeRules, makeExample } from "../workshop/from_game.js";
import { correct } from "./corrections.js";
import { editStandingOrders } from "./standing_orders.js";
import { editFleetOrders } from "./fleet_orders.js";
import { scores } from "./standings.js";

const KEYS = [
  ["↑ ↓", "The previous or next line of the sheet"],
  ["← →", "The previous or next option"],
  ["M, A", "Mark this line, or all lines, so that one choice goes to the whole squadron"],
  ["F", "Orders for the whole fleet"],
  ["Enter", "Send the orders"],
  ["U", "Undo"],
  ["+ − 0", "Zoom in, zoom out and fit"],
  ["C, L, R", "The ships' cards, the log and the rules"],
];

export function openMenu(seat, host) {
  const { view, turn } = seat.state;
  return dialog("Menu", ({ close }) => {
    const action = (label, act) => button(label, () => {
      close();
      return act();
    });
    return [
      h("div", { class: "row" }, h("b", { class: "grow" }, view.title), scores(view)),
      h("div", { class: "menu" },
        link("Replay", `#/seat/${seat.token}/replay`),
        turn && !view.result && [
          action("Standing orders", () => editStandingOrders(seat)),
          action("Fleet orders", () => editFleetOrders(seat)),
        ],
        action("Print the sheets", async () => print(await get(`seats/${seat.token}/printout`))),
        host && [
          link("Seats and saves", `#/game/${host.id}`),
          !view.result && action("Change the rules", () => changeRules(host)),
          action("Make an example of this", () => makeExample(seat, host)),
          host.game.umpired && !view.result && action("Correct the game", () => correct(host.id, null)),
        ]),
      h("table", { class: "keys" }, KEYS.map(([keys, what]) => h("tr", {}, h("td", {}, h("kbd", {}, keys)), h("td", {}, what)))),
    ];
  });
}
