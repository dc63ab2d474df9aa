// Each unit's record, with its damage struck off.

import { element, h, render } from "../ui/render.js";
import { button } from "../ui/widgets.js";

const MOST_BOXES = 24;

export class Cards {
  element = element("div", { class: "tab-panel", role: "tabpanel", "aria-label": "Ships" });
  #view = null;

  /** `correct` is given if there is an umpire. */
  constructor({ picked, explained, correct }) {
    Object.assign(this, { picked, explained, correct });
  }

  show(view) {
    const { scene, side } = (this.#view = view);
    const rank = (card) => 2 * !card.active + (card.side !== side);
    const cards = scene.cards.toSorted((one, other) => rank(one) - rank(other));
    render(this.element, cards.map((card) => this.#card(card, scene.liveries[card.side])));
  }

  select(unit) {
    this.selected = unit;
    if (this.#view) this.show(this.#view);
    this.scrollToSelected();
  }

  scrollToSelected() {
    const card = this.element.querySelector("[aria-current=true]");
    if (card) this.element.scrollTop = card.offsetTop - this.element.offsetTop - 6;
  }

  #card({ unit, title, subtitle, gauges, notes, own_notes: secrets = [], active }, livery) {
    const isOut = !active && notes.length > 0;
    return h("article", { key: unit, class: `card side-${livery} ${isOut ? "out" : ""}`, "data-card": unit, "aria-current": unit === this.selected },
      h("header", { class: "row" },
        button(title, () => this.picked(unit), { class: "plain flag" }),
        h("small", { class: "grow" }, this.explained(subtitle)),
        this.correct && button("Correct", () => this.correct(unit), { class: "plain", "aria-label": `Correct ${title}` })),
      active && h("div", { class: "gauges" }, gauges.map((gauge) => this.#gauge(gauge))),
      notes.length > 0 && h("small", {}, this.explained(notes.join(" · "))),
      secrets.length > 0 && h("div", { class: "secrets" },
        h("small", {}, h("i", {}, "Only your side knows")), secrets.map((note) => h("p", {}, this.explained(note)))));
  }

  #gauge(gauge) {
    return [
      h("span", {}, this.explained(gauge.label)),
      gauge.boxes?.length ? namedBoxes(gauge) : plainBoxes(gauge),
      h("span", {}, `${gauge.now}/${gauge.full}`),
    ];
  }
}

const namedBoxes = ({ boxes }) =>
  h("span", { class: "boxes named" }, boxes.map(({ label, name, lost }) =>
    h(lost ? "s" : "b", { title: lost ? `${name} (lost)` : name }, label)));

function plainBoxes({ now, full }) {
  const boxes = Math.min(full, MOST_BOXES);
  const whole = Math.ceil(now * boxes / full);
  return h("span", { class: "boxes", "aria-hidden": true },
    Array.from({ length: boxes }, (_, index) => h("i", { class: index >= whole && "lost" })));
}
