// Each unit's record, with its damage struck off.

import { button, h, refill } from "../dom.js";

const MOST_BOXES = 24;

export class Cards {
  element = h("div", { class: "tab-panel", role: "tabpanel", onopened: () => this.select(this.selected) });

  constructor(picked, correct) {
    Object.assign(this, { picked, correct });
  }

  show({ scene, side }) {
    const rank = (card) => 2 * !card.active + (card.side !== side);
    const cards = [...scene.cards].sort((one, other) => rank(one) - rank(other));
    refill(this.element, cards.map((card) => this.#card(card, scene.liveries[card.side])));
  }

  select(unit) {
    this.selected = unit;
    for (const card of this.element.children) {
      card.setAttribute("aria-current", card.dataset.card === unit);
      if (card.dataset.card === unit) this.element.scrollTop = card.offsetTop - this.element.offsetTop - 6;
    }
  }

  #card({ unit, title, subtitle, gauges, notes, active }, livery) {
    return h("article", { class: `card side-${livery} ${active || !notes.length ? "" : "out"}`, "data-card": unit, "aria-current": unit === this.selected },
      h("div", { class: "row", style: "gap: 0 .5rem" },
        button(title, () => this.picked(unit), { class: "plain flag", "data-keep": unit }),
        h("small", { class: "grow" }, subtitle),
        this.correct && button("Correct", () => this.correct(unit), { class: "plain", "aria-label": `Correct ${title}` })),
      active && h("div", { class: "gauges" }, gauges.map(gauge)),
      h("small", {}, notes.join(" · ")));
  }
}

function gauge({ label, now, full }) {
  const boxes = Math.min(full, MOST_BOXES);
  const whole = Math.ceil(now * boxes / full);
  return [
    h("span", {}, label),
    h("span", { class: "boxes", "aria-hidden": true }, Array.from({ length: boxes }, (_, index) => h("i", { class: index >= whole && "lost" }))),
    h("span", {}, `${now}/${full}`),
  ];
}
