// Typing in real dice.

import { button, h, refill } from "../dom.js";

const MOST_BUTTONS = 20;

/** Several faces can be typed at once. They go in turn, for as long as the same roll is asked for. */
export function diceTray(tray, seat, { key, prompt, choice }, faces) {
  async function enter(typed) {
    for (const [index, face] of typed.entries()) {
      if (seat.state.lines[0]?.prompt !== prompt) {
        throw new Error(`That roll needed fewer dice, so ${typed.slice(index).join(" ")} were not used.`);
      }
      await seat.act("POST", "/orders", { turn: seat.state.turn, orders: { [key]: face } });
    }
  }
  const input = h("input", {
    "aria-label": "Faces rolled",
    placeholder: "or type several, as in 3 5 6",
    inputmode: "numeric",
    class: "grow",
    onkeydown: (event) => event.key === "Enter" && enter(input.value.match(/\d+/g) ?? []),
  });
  refill(tray,
    faces.length <= MOST_BUTTONS && h("div", { class: "row faces" }, faces.map((face) => button(face, () => enter([face])))),
    h("div", { class: "row" }, input, button("Roll it for me", () => enter([choice]))));
  if (matchMedia("(pointer: fine)").matches) input.focus();
}
