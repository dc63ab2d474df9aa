// The list of words that could come next, under the editor's caret.

import { post } from "../api.js";
import { element, h, render } from "../ui/render.js";

const MOST_SHOWN = 60;

/** Typing any of these brings the list up unasked. */
const INVITING = /(\w|\.|"|\b(modify|on|forbid|allow|wrap|replace|may|requires) )$/;

/** An id in quotes, or after one of a few keywords, can have hyphens. Elsewhere they subtract. */
const ID = /(?<="|^ *(?:for|requires|conflicts|replaces|advise) +|despite +)[\w-]*$/;

export class Completions {
  element = element("ul", {
    id: "completions", class: "completions", role: "listbox", "aria-label": "Words", hidden: true,
  });
  /** What the table offered for one word, which is known by the text before and after it. */
  #offer = null;
  #isOpen = false;
  #index = 0;
  /** Whether the author asked for the list or moved in it. Only then does Enter take a word. */
  #isDeliberate = false;

  /** `changed` is called when the list, or the word that is marked in it, has changed. */
  constructor(area, changed) {
    Object.assign(this, { area, changed });
  }

  get marked() {
    return this.#matches[this.#index];
  }

  get markedId() {
    return this.marked && `completion-${this.#index}`;
  }

  typed({ inputType, data }) {
    const before = this.area.value.slice(0, this.area.selectionStart);
    const isOneKey = inputType === "insertCompositionText" || data?.length === 1;
    const goesOn = this.#isOpen && inputType === "deleteContentBackward" && /\w$/.test(before);
    return (isOneKey && INVITING.test(before.slice(-12))) || goesOn ? this.open(false) : this.close();
  }

  async open(isDeliberate = true) {
    const { before, after } = this.#word();
    this.#isDeliberate = isDeliberate;
    this.#isOpen = true;
    this.#index = 0;
    if (this.#offer?.before !== before || this.#offer.after !== after) {
      const offer = (this.#offer = { before, after, words: [] });
      const caret = { name: "draft.rules", text: before + after, offset: [...before].length };
      this.#draw();
      // The page says elsewhere if the table is down.
      offer.words = await post("completions", caret).catch(() => []);
    }
    this.#draw();
  }

  close() {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#draw();
  }

  /** What a key does in the list, if anything. */
  action(key) {
    if (!this.marked) return null;
    return {
      ArrowDown: () => this.#move(1),
      ArrowUp: () => this.#move(-1),
      Escape: () => this.close(),
      Tab: () => this.#take(this.marked),
      Enter: this.#isDeliberate && (() => this.#take(this.marked)),
    }[key];
  }

  #word() {
    const { value, selectionStart } = this.area;
    const line = value.slice(value.lastIndexOf("\n", selectionStart - 1) + 1, selectionStart);
    const [start] = line.match(ID) ?? line.match(/\w*$/);
    const [rest] = value.slice(selectionStart).match(/^\w*/);
    const before = value.slice(0, selectionStart - start.length);
    return { before, start, after: value.slice(selectionStart + rest.length) };
  }

  get #matches() {
    const { before, start } = this.#word();
    if (!this.#isOpen || before !== this.#offer.before) return [];
    const words = [...new Map(this.#offer.words.map((word) => [word.text, word])).values()];
    if (!this.#isDeliberate && words.some(({ text }) => text === start)) return [];
    const starting = words.filter(({ text }) => text.startsWith(start));
    const holding = start.length > 1 ? words.filter(({ text }) => text.indexOf(start) > 0) : [];
    return [...starting, ...holding].slice(0, MOST_SHOWN);
  }

  #move(step) {
    const count = this.#matches.length;
    this.#index = (this.#index + step + count) % count;
    this.#isDeliberate = true;
    this.#draw();
    this.element.children[this.#index].scrollIntoView({ block: "nearest" });
  }

  #take({ text }) {
    const { before, after } = this.#word();
    this.area.setSelectionRange(before.length, this.area.value.length - after.length);
    document.execCommand("insertText", false, text);
    this.close();
  }

  #draw() {
    const matches = this.#matches;
    this.element.hidden = !matches.length;
    render(this.element, matches.map((word, index) => h("li", {
      id: `completion-${index}`,
      role: "option",
      "aria-selected": index === this.#index,
      onmousedown: (event) => event.preventDefault(), // The caret, and a phone's keyboard, stay.
      onclick: () => this.#take(word),
    }, h("code", {}, word.text), h("small", {}, word.about || word.usage))));
    this.changed();
  }
}
