// The editor's panel for adding units, and for changing the one that is selected.

import { h } from "../ui/render.js";
import { button, flag, select } from "../ui/widgets.js";
import { titled } from "../ui/words.js";
import { fields, isFaultAt } from "./fields.js";
import { slug } from "./units.js";

export class UnitPanel {
  /** A place in the list of units, or null. */
  #selected = null;
  #model = null;
  #side = null;
  #showsMore = false;
  /** Whether a click on open water adds a unit. Until that is chosen, it does on a bare map. */
  #adding = null;

  constructor(units, draw) {
    Object.assign(this, { units, draft: units.draft, draw });
  }

  get selected() {
    return this.units.entries[this.#selected] ? this.#selected : null;
  }

  get adding() {
    return Boolean(this.units.form) && (this.#adding ?? !this.units.entries.length);
  }

  get #models() {
    const { keys, model } = this.units.form;
    return keys.find(({ path }) => path[0] === model);
  }

  get #next() {
    const { choices } = this.#models;
    const called = (id) => choices.find(({ value }) => String(value) === String(id));
    const model = called(this.#model) ?? called(this.units.chart.pieces[0]?.model) ?? choices[0];
    return { model: model.value, side: this.draft.sides.includes(this.#side) ? this.#side : this.draft.sides[0] };
  }

  /** For another scenario. */
  reset() {
    this.#selected = this.#adding = null;
  }

  select(index) {
    this.#selected = index;
    this.draw();
  }

  /** Open water takes a new unit, or the selected one if she has no place yet. */
  clickWater(position) {
    const { units, selected } = this;
    if (this.adding) {
      this.#adding = true;
      this.#selected = units.entries.length;
      units.add(this.#next.model, this.#next.side, position);
    } else if (selected !== null && !units.chart.pieces[selected]?.at) {
      units.move(selected, position);
    } else {
      this.select(null);
    }
  }

  copy() {
    const original = this.selected;
    this.#selected = this.units.entries.length;
    this.units.copy(original);
  }

  remove() {
    const index = this.selected;
    this.#selected = null;
    this.units.remove(index);
  }

  /** The buttons for the selected unit, which stand under the map. */
  tools() {
    const disabled = this.selected === null || !this.draft.data;
    const turning = (label) => ({ disabled, "aria-label": label, title: label });
    return [
      button("↺", () => this.units.turn(this.selected, -1), turning("Turn left")),
      button("↻", () => this.units.turn(this.selected, 1), turning("Turn right")),
      button("Copy", () => this.copy(), { disabled }),
      button("Delete", () => this.remove(), { disabled }),
    ];
  }

  describe(fault) {
    return [this.#adder(), this.selected !== null && this.#unit(fault), this.#fleets(fault)];
  }

  #adder() {
    const { noun } = this.units.form;
    const { label, choices } = this.#models;
    const choosing = (choose) => (value) => {
      this.#adding = true;
      choose(value);
      this.draw();
    };
    const wasAdding = this.adding;
    const hasPale = this.units.chart.pieces.some(({ at, placed }) => at && !placed);
    return h("section", { class: wasAdding ? "adder stack on" : "adder stack", "aria-label": `Add a ${noun}` },
      wasAdding && h("div", { class: "row" },
        select(choices.map((each) => [String(each.value), titled(each.label)]), this.#next.model,
          choosing((model) => (this.#model = model)), { class: "grow", "aria-label": `${label} to add` }),
        select(this.draft.sides.map((side) => [side, titled(side)]), this.#next.side,
          choosing((side) => (this.#side = side)), { "aria-label": "Side to add to" })),
      h("div", { class: "row" },
        h("small", { class: "grow" },
          wasAdding ? `Each click on open water adds a ${noun}.` : `Drag a ${noun} to move her.`,
          !wasAdding && hasPale && " A pale one is left to her player to set up."),
        button(wasAdding ? "Stop adding" : `Add ${noun}s`, choosing(() => (this.#adding = !wasAdding)))));
  }

  #unit(fault) {
    const { units, selected } = this;
    const { form } = units;
    const path = [form.units, selected];
    const named = (name) => form.keys.find((key) => key.path[0] === name);
    const main = ["name", "side", form.model, "at", form.heading].map(named);
    const rest = form.keys.filter((key) => !main.includes(key));
    const entry = units.entries[selected];
    const source = { data: entry, path, fault, edit: (change, typingIn) => units.change(selected, change, typingIn) };
    const isFaulty = (key) => isFaultAt(fault, [...path, ...key.path]);
    const extras = { at: { label: "Position" }, [form.model]: { usual: units.chart.pieces[selected]?.model } };
    const ontoggle = ({ target }) => (this.#showsMore = target.open);
    return h("section", { class: "stack", "aria-label": `The selected ${form.noun}` },
      isFaultAt(fault, path) && !form.keys.some(isFaulty) && h("p", { class: "fault" }, fault.message),
      fields(main.map((key) => ({ ...key, ...extras[key.path[0]] })), source),
      entry.at == null && h("small", {}, "With no position, her player sets her up. Put her on the map to settle it."),
      h("details", { open: this.#showsMore || rest.some(isFaulty), ontoggle },
        h("summary", {}, "More about her"), fields(rest, source)));
  }

  #fleets(fault) {
    const { entries, form, chart } = this.units;
    const numbered = entries.map((entry, index) => ({ entry, index }));
    const sides = [...new Set([...this.draft.sides, ...entries.map(({ side }) => slug(side))])];
    const choose = (index) => () => {
      this.#adding = false;
      this.select(index);
    };
    return sides.map((side) => {
      const own = numbered.filter(({ entry }) => slug(entry.side) === side);
      return h("section", { key: side, class: "fleet" },
        h("h3", {}, side ? flag(chart, side) : "With no side"),
        h("div", { class: "row" },
          own.map(({ entry, index }) => button(String(entry.name ?? "No name"), choose(index), {
            key: index,
            "aria-pressed": index === this.selected,
            class: isFaultAt(fault, [form.units, index]) && "warning",
          })),
          !own.length && h("small", {}, `No ${form.noun}s yet.`)));
    });
  }
}
