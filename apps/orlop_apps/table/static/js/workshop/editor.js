// A text area over a coloured copy of itself, with a line below that explains the word at the caret.

import { latestOnly, post } from "../api.js";
import { element, h, render } from "../ui/render.js";
import { button } from "../ui/widgets.js";
import { Completions } from "./completions.js";

const INDENT = "    ";

export class Editor {
  #copy = element("pre", { "aria-hidden": true });
  #strip = element("div", { class: "meaning" });
  /** The pieces of each line that has been coloured, so that it keeps them while others change. */
  #coloured = new Map();
  #checked = { faults: [], meanings: [] };
  #pointedAt = null;
  #highlight = latestOnly((text) => post("highlights", { name: "draft.rules", text }));

  constructor(changed) {
    this.area = element("textarea", {
      "aria-label": "Rule text. Tab indents; Escape and then Tab leaves.",
      "aria-autocomplete": "list", "aria-controls": "completions",
      spellcheck: "false", autocapitalize: "off", autocorrect: "off", wrap: "off",
      oninput: (event) => Promise.all([changed(this.text), this.#colour(), this.completions.typed(event)]),
      onkeydown: (event) => this.#pressed(event),
      onkeyup: () => this.#point(null),
      onclick: () => Promise.all([this.completions.close(), this.#point(null)]),
      onblur: () => this.completions.close(),
      onmousemove: (event) => this.#point(this.#offsetAt(event)),
      onmouseleave: () => this.#point(null),
    });
    this.completions = new Completions(this.area, () => this.#showCompletions());
    this.element = element("div", { class: "rule-editor" },
      h("div", { class: "sheet" }, h("div", {}, this.#copy, this.area)), this.completions.element, this.#strip);
  }

  get text() {
    return this.area.value;
  }

  load(text) {
    this.area.value = text;
    this.area.setSelectionRange(0, 0);
    this.#checked = { faults: [], meanings: [] };
    this.completions.close();
    return this.#colour();
  }

  /** As if it were typed, so that it can be undone. */
  replace(text) {
    this.area.focus();
    this.area.select();
    document.execCommand("insertText", false, text);
  }

  /** The faults and meanings that the table found in a text. */
  mark(text, faults, meanings) {
    this.#checked = { text, faults, meanings };
    this.#draw();
  }

  goTo({ line, column = 1, width = 0 }) {
    const start = this.#startOf(line - 1) + column - 1;
    this.area.focus();
    this.area.setSelectionRange(start, start + width);
    this.#copy.children[line - 1]?.scrollIntoView({ block: "nearest" });
  }

  #startOf(row) {
    return this.text.split("\n").slice(0, row).reduce((sum, text) => sum + text.length + 1, 0);
  }

  async #colour() {
    this.#draw();
    const lines = [[]];
    // Colour can wait: the page says elsewhere if the table is down.
    for (const [kind, text] of await this.#highlight(this.text).catch(() => [])) {
      text.split("\n").forEach((piece, index) => {
        if (index) lines.push([]);
        lines.at(-1).push([kind, piece]);
      });
    }
    if (lines.length < 2) return;
    this.#coloured = new Map(lines.map((pieces) => [pieces.map(([, text]) => text).join(""), pieces]));
    this.#draw();
  }

  #draw() {
    render(this.#copy, this.text.split("\n").map((row, index) => {
      const faults = this.#checked.faults.filter((fault) => fault.line === index + 1);
      return h("span", { class: faults.length ? "line faulty" : "line" },
        (this.#coloured.get(row) ?? [["", row]]).map(([kind, text]) => h("span", { class: kind }, text)),
        faults.map(({ column, width }) =>
          h("span", { class: "squiggle" }, " ".repeat(column - 1), h("u", {}, " ".repeat(width || 1)))));
    }));
    this.#explain();
  }

  #point(offset) {
    this.#pointedAt = offset;
    this.#explain();
  }

  #explain() {
    const word = this.completions.marked ?? this.#meaningAt(this.#pointedAt) ?? this.#meaningAt(this.area.selectionStart);
    const suggest = () => {
      this.area.focus();
      return this.completions.open();
    };
    render(this.#strip,
      h("p", { class: "grow" }, word
        ? [h("code", {}, word.usage || word.text), " ", word.about]
        : h("span", { class: "faded" }, "Put the caret on a word to see what it means.")),
      button("Suggest", suggest, { title: "Ctrl+Space", onmousedown: (event) => event.preventDefault() }));
  }

  /** The table counts characters, of which JavaScript takes some to be two. */
  #meaningAt(offset) {
    if (offset === null || this.#checked.text !== this.text) return null;
    const place = [...this.text.slice(0, offset)].length;
    return this.#checked.meanings.find(({ start, end }) => start <= place && place <= end);
  }

  /** Where the first character is on the screen, and the size of each. */
  get #grid() {
    const { left, top, height } = this.#copy.firstChild.getBoundingClientRect();
    // The number beside a line is a box four characters wide.
    return { left, top, height, width: parseFloat(getComputedStyle(this.#copy.firstChild, "::before").width) / 4 };
  }

  #offsetAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#grid;
    const [row, column] = [Math.floor((clientY - top) / height), Math.floor((clientX - left) / width)];
    return column >= 0 && column < this.text.split("\n")[row]?.length ? this.#startOf(row) + column : null;
  }

  #showCompletions() {
    const { element: list, markedId } = this.completions;
    if (markedId) {
      const rows = this.text.slice(0, this.area.selectionStart).split("\n");
      const [grid, frame] = [this.#grid, this.element.getBoundingClientRect()];
      const x = grid.left - frame.left + rows.at(-1).replace(/\w*$/, "").length * grid.width;
      list.style.left = `${Math.max(0, Math.min(x, frame.width - list.offsetWidth))}px`;
      list.style.top = `${grid.top - frame.top + rows.length * grid.height}px`;
      this.area.setAttribute("aria-activedescendant", markedId);
    } else this.area.removeAttribute("aria-activedescendant");
    this.#explain();
  }

  #pressed(event) {
    if (event.isComposing) return;
    const isSummons = event.ctrlKey && event.code === "Space";
    const inList = isSummons ? () => this.completions.open() : this.completions.action(event.key);
    const action = inList || this.#typing(event);
    this.leaving = event.key === "Escape" && !inList;
    if (/^(Arrow|Home|End|Page)/.test(event.key) && !inList) this.completions.close();
    if (!action) return;
    event.preventDefault();
    return action();
  }

  #typing({ key, shiftKey }) {
    const line = this.text.slice(0, this.area.selectionStart).split("\n").at(-1);
    const text = {
      Tab: !shiftKey && !this.leaving && INDENT,
      Enter: `\n${line.match(/^ */)[0]}${line.trimEnd().endsWith(":") ? INDENT : ""}`,
    }[key];
    return text && (() => document.execCommand("insertText", false, text));
  }
}
