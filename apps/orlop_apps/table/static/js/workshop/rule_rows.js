// The list in "Change the rules": a row for each rule, and the request that the host's choices come to.

import { h } from "../ui/render.js";
import { button, select } from "../ui/widgets.js";
import { titled } from "../ui/words.js";

export class RuleRow {
  /** The workshop's file that has the rule, and the rule as it is there. */
  file = null;
  #inFile = null;
  #usesFile = false;
  #figures = {};

  /** `known` is the rule as the game knows it. It has `settings` if it is on. */
  constructor(known) {
    Object.assign(this, { known, id: known.id, wasOn: Boolean(known.settings), on: Boolean(known.settings) });
  }

  /** A rule that is on keeps its text, unless the file `isWanted`. */
  offerFile(file, rule, isWanted) {
    [this.file, this.#inFile] = [file, rule];
    this.#usesFile = this.#fileDiffers && (isWanted || !this.wasOn);
    this.on ||= isWanted;
  }

  get #fileDiffers() {
    return Boolean(this.file) && this.file.text.trim() !== this.known.text?.trim();
  }

  get rule() {
    return this.#usesFile ? this.#inFile : this.known;
  }

  get title() {
    return this.rule.title || titled(this.id);
  }

  get fileToSend() {
    return this.on && this.#usesFile ? this.file : null;
  }

  get newFigures() {
    return this.rule.params
      .filter((param) => this.on && String(this.#figure(param)) !== String(this.#figureNow(param)))
      .map((param) => [`${this.id}.${param.name}`, this.#figure(param)]);
  }

  get isChanged() {
    return this.on !== this.wasOn || Boolean(this.fileToSend) || this.newFigures.length > 0;
  }

  #figure(param) {
    return this.#figures[param.name] ?? this.#figureNow(param);
  }

  /** A mended rule's new default takes the place of its old default, as it does in the engine. */
  #figureNow({ name, default: usual }) {
    const now = this.known.settings?.[name];
    const wasUsual = this.known.params.find((param) => param.name === name)?.default === now;
    return now === undefined || wasUsual ? usual : now;
  }

  draw(changed, mend) {
    const { known, on, wasOn, title } = this;
    const setting = (set) => (value) => {
      set(value);
      changed();
    };
    const figure = (param) => h("label", { key: param.name, title: param.about }, titled(param.name),
      figureInput(param, this.#figure(param), setting((value) => (this.#figures[param.name] = value))));
    return h("li", { key: this.id, class: this.isChanged && "changed" },
      h("div", { class: "row" },
        h("label", { class: "grow" }, tickBox(on, setting((value) => (this.on = value))), h("b", {}, title)),
        wasOn && known.text && button("Mend", mend, { "aria-label": `Mend ${title}` })),
      h("small", {}, this.rule.about),
      on && wasOn && this.#fileDiffers && h("label", {},
        tickBox(this.#usesFile, setting((value) => (this.#usesFile = value))),
        `Use the text in the workshop's ${this.file.name}`),
      on && !wasOn && known.acts_at_start && h("p", { class: "warning" }, "It will miss what it does as a game begins."),
      on && h("div", { class: "row" }, this.rule.params.map(figure)));
  }
}

const tickBox = (checked, set) =>
  h("input", { type: "checkbox", checked, onchange: (event) => set(event.target.checked) });

function figureInput({ default: usual, choices, bounds }, value, set) {
  if (choices.length) return select(choices.map((choice) => [choice, titled(choice)]), value, set);
  if (typeof usual === "boolean") return tickBox(value, set);
  const [min, max] = bounds ?? [];
  const type = typeof usual === "number" ? "number" : "text";
  return h("input", { type, value, min, max, step: "any", oninput: (event) => set(event.target.value) });
}

/** The game's rules and the workshop's. Those of the file called `wanted` come first, ticked. */
export function rowsOf({ ruleset, rules }, kept, wanted) {
  const rows = new Map(rules.map((rule) => [rule.id, new RuleRow(rule)]));
  const files = kept.filter(({ games }) => games.includes(ruleset));
  for (const file of files.sort((one, other) => (one.name === wanted) - (other.name === wanted))) {
    for (const rule of file.rules) {
      if (!rows.has(rule.id)) rows.set(rule.id, new RuleRow(rule));
      rows.get(rule.id).offerFile(file, rule, file.name === wanted);
    }
  }
  const rank = (row) => (row.isChanged ? 0 : row.file ? 1 : row.on ? 2 : 3);
  return [...rows.values()].sort((one, other) => rank(one) - rank(other) || one.title.localeCompare(other.title));
}

export function changesIn(rows) {
  const files = new Set(rows.map((row) => row.fileToSend).filter(Boolean));
  return {
    rule_files: [...files].map(({ name, text }) => ({ name, text })),
    rules: rows.filter((row) => row.on && row.isChanged).map(({ id }) => id),
    // A file switches on all its rules.
    without: rows.filter((row) => !row.on && (row.wasOn || files.has(row.file))).map(({ id }) => id),
    params: Object.fromEntries(rows.flatMap((row) => row.newFigures)),
  };
}
