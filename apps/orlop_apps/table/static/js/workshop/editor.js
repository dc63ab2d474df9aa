// A text area over a coloured copy of itself.

import { latestOnly, post } from "../api.js";
import { h, refill } from "../dom.js";

const INDENT = "    ";

export class Editor {
  #copy = h("pre", { "aria-hidden": true });
  /** The pieces of each line that has been coloured, so that it keeps them while others change. */
  #coloured = new Map();
  #faults = [];
  #highlight = latestOnly((text) => post("highlights", { name: "draft.rules", text }));

  constructor(changed) {
    this.area = h("textarea", {
      "aria-label": "Rule text. Tab indents; Escape and then Tab leaves.",
      spellcheck: "false", autocapitalize: "off", autocorrect: "off", wrap: "off",
      oninput: () => Promise.all([changed(), this.#colour()]),
      onkeydown: (event) => this.#pressed(event),
    });
    this.element = h("div", { class: "editor" }, h("div", {}, this.#copy, this.area));
  }

  get text() {
    return this.area.value;
  }

  load(text) {
    this.area.value = text;
    this.#faults = [];
    return this.#colour();
  }

  /** As if it were typed, so that it can be undone. */
  replace(text) {
    this.area.focus();
    this.area.select();
    document.execCommand("insertText", false, text);
  }

  mark(faults) {
    this.#faults = faults;
    this.#draw();
  }

  goTo({ line, column = 1, width = 0 }) {
    const start = this.text.split("\n").slice(0, line - 1).reduce((sum, row) => sum + row.length + 1, column - 1);
    this.area.focus();
    this.area.setSelectionRange(start, start + width);
    this.#copy.children[line - 1]?.scrollIntoView({ block: "nearest" });
  }

  async #colour() {
    this.#draw();
    const lines = [[]];
    for (const [kind, text] of await this.#highlight(this.text)) {
      text.split("\n").forEach((piece, index) => {
        if (index) lines.push([]);
        lines.at(-1).push([kind, piece]);
      });
    }
    this.#coloured = new Map(lines.map((pieces) => [pieces.map(([, text]) => text).join(""), pieces]));
    this.#draw();
  }

  #draw() {
    refill(this.#copy, this.text.split("\n").map((row, index) => {
      const faults = this.#faults.filter((fault) => fault.line === index + 1);
      return h("span", { class: faults.length ? "line faulty" : "line" },
        (this.#coloured.get(row) ?? [["", row]]).map(([kind, text]) => h("span", { class: kind }, text)),
        faults.map(({ column, width }) => h("span", { class: "squiggle", style: `left: ${column - 1}ch; width: ${width}ch` })));
    }));
  }

  #pressed(event) {
    const line = this.text.slice(0, this.area.selectionStart).split("\n").at(-1);
    const typed = {
      Tab: !event.shiftKey && !this.leaving && INDENT,
      Enter: `\n${line.match(/^ */)[0]}${line.trimEnd().endsWith(":") ? INDENT : ""}`,
    }[event.key];
    this.leaving = event.key === "Escape";
    if (typed) {
      event.preventDefault();
      document.execCommand("insertText", false, typed);
    }
  }
}
