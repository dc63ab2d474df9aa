// The dice tray, where an umpire enters real dice and names the cards or counters that were drawn.

import { get, post } from "../api.js";
import { element, h, render } from "../ui/render.js";
import { PlainError, explain } from "../ui/toast.js";
import { button, fault } from "../ui/widgets.js";

const MOST_FACE_BUTTONS = 20;
const MOST_NAMES_WITHOUT_SEARCH = 8;
const DOUBLE_CLICK_TIME = 1000;

const trays = new WeakMap();

/** The tray for a seat's line of kind `die`. `detail` has the line's options, once they have come. */
export function diceTray(seat, line, detail) {
  if (!trays.has(seat)) trays.set(seat, new DiceTray(seat));
  const tray = trays.get(seat);
  tray.show(detail);
  return tray.element;
}

/** The faces in some typed text. A ten-sided die may be marked 0 for its 10. */
function facesIn(text, sides) {
  return text.split(/[\s,.;]+/).filter(Boolean).map((word) => {
    if (!/^\d{1,6}$/.test(word)) throw new PlainError(`“${word}” is not a die's face. Nothing was entered.`);
    return Number(word) === 0 && sides === 10 ? 10 : Number(word);
  });
}

/** What could have been drawn. Options of one family are the same thing, so the first stands for all. */
function thingsIn({ options, previews }) {
  const things = new Map();
  previews.forEach(({ family, label }, index) => {
    if (!things.has(family || label)) things.set(family || label, { label, face: options[index] });
  });
  return [...things.values()].sort((one, other) => one.label.localeCompare(other.label, "en", { numeric: true }));
}

class DiceTray {
  // Its keys are its own, so that Enter and the letters do not also work the screen around it.
  element = element("div", { class: "dice-tray", onkeydown: (event) => event.stopPropagation() });
  #typed = "";
  #fault = "";
  #busy = false;
  #clickedAt = -Infinity;

  constructor(seat) {
    this.seat = seat;
    this.element.addEventListener("click", (event) => this.#ignoreStrayClick(event), { capture: true });
  }

  /** Quick clicks here are dice that fell alike. The end of a double click on Send is not a die. */
  #ignoreStrayClick(event) {
    if (event.detail > 1 && event.timeStamp - this.#clickedAt > DOUBLE_CLICK_TIME) event.stopPropagation();
    else this.#clickedAt = event.timeStamp;
  }

  get #path() {
    return `seats/${this.seat.token}/dice`;
  }

  /** Whether what is on show is still what the table is asking for. */
  get #isCurrent() {
    return !this.#busy && this.roll?.turn === this.seat.state.turn;
  }

  show(detail) {
    this.detail = detail;
    if (this.asked !== this.seat.state.turn) this.#load();
    this.#draw();
    if (!this.element.isConnected) queueMicrotask(() => this.#takeFocus());
  }

  /** Not on a touch screen, where a keyboard would cover the faces. */
  #takeFocus() {
    if (matchMedia("(pointer: fine)").matches) this.element.querySelector("input")?.focus();
  }

  async #load() {
    const turn = (this.asked = this.seat.state.turn);
    try {
      const roll = await get(this.#path);
      if (turn !== this.asked) return;
      this.roll = { ...roll, turn };
    } catch (error) {
      this.asked = null;
      if (error.status !== 409) this.#fault = explain(error);
    }
    this.#draw();
    this.#takeFocus();
  }

  /** `request` is made only once, however often it is clicked. If it is refused, the text stays. */
  async #act(request) {
    if (!this.#isCurrent) return;
    const sent = this.#typed;
    this.#busy = true;
    this.#draw();
    try {
      await request(this.roll.turn);
      this.#fault = "";
      this.#setText(this.#typed.startsWith(sent) ? this.#typed.slice(sent.length) : this.#typed);
      await this.seat.refresh();
    } catch (error) {
      this.#fault = explain(error);
    }
    this.#busy = false;
    this.#draw();
  }

  #setText(text) {
    this.#typed = text;
    for (const input of this.element.querySelectorAll("input")) input.value = text;
  }

  #enter(faces) {
    return this.#act((turn) => post(this.#path, { turn, faces }));
  }

  #enterTyped() {
    if (!this.#typed.trim()) return;
    this.#act((turn) => post(this.#path, { turn, faces: facesIn(this.#typed, this.roll.sides) }));
  }

  #draw() {
    const { roll } = this;
    this.element.setAttribute("aria-busy", !this.#isCurrent);
    render(this.element,
      roll && (roll.is_draw ? this.#drawing() : this.#rolling(roll)),
      fault(this.#fault),
      roll && h("div", { class: "row aside" },
        button(roll.is_draw ? "Draw it for me" : "Roll for me", () => this.#enter(), { class: "plain" }),
        roll.can_undo && button(roll.is_draw ? "Undo the last one" : "Undo the last die",
          () => this.#act((turn) => post(`${this.#path}/undo`, { turn })), { class: "plain" })));
  }

  #rolling({ sides, count, entered }) {
    const faces = Array.from({ length: sides }, (_, index) => index + 1);
    const wanted = count - entered.length;
    const need = `${wanted} ${entered.length ? "more " : ""}${wanted === 1 ? "die" : "dice"} to enter`;
    return h("div", { key: "roll", class: "stack" },
      h("div", { class: "row" },
        h("ol", { class: "rolled", "aria-label": "Dice entered" }, Array.from({ length: count }, (_, place) =>
          h("li", { class: place < entered.length ? "entered" : place === entered.length && "next" }, entered[place]))),
        h("span", { class: "faded", role: "status" }, need)),
      sides <= MOST_FACE_BUTTONS && h("div", { class: "faces", role: "group", "aria-label": "Faces" },
        faces.map((face) => button(face === 10 && sides === 10 ? "10 or 0" : face, () => this.#enter([face])))),
      h("div", { class: "row" },
        this.#input("Faces rolled", wanted > 1 ? "Or type them, as in 3 1 2" : "Or type it", () => this.#enterTyped(),
          { inputmode: "decimal" }),
        button("Enter", () => this.#enterTyped(), { class: "primary" })));
  }

  #drawing() {
    const things = this.detail ? thingsIn(this.detail) : [];
    const words = this.#typed.toLowerCase().split(/\s+/);
    const found = things.filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));
    const takeTheOnlyOne = () => found.length === 1 && this.#enter([found[0].face]);
    return h("div", { key: "draw", class: "stack" },
      (things.length > MOST_NAMES_WITHOUT_SEARCH || this.#typed) &&
        h("div", { class: "row" }, this.#input("Find what was drawn", "Type to find it", takeTheOnlyOne)),
      h("div", { class: "drawn", role: "group", "aria-label": "What could be drawn" },
        found.map(({ label, face }) => button(label, () => this.#enter([face]), { key: label })),
        things.length > 0 && !found.length && h("p", { class: "faded" }, "Nothing that is left has that name.")));
  }

  #input(label, placeholder, submit, more = {}) {
    return h("input", {
      "aria-label": label, placeholder, class: "grow", autocomplete: "off", value: this.#typed, ...more,
      oninput: (event) => {
        this.#typed = event.target.value;
        this.#draw();
      },
      onkeydown: (event) => event.key === "Enter" && !event.repeat && submit(),
    });
  }
}
