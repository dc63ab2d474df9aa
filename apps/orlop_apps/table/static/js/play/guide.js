// The rules of one game as a seat reads them, and the explaining of their terms in any text.

import { get } from "../api.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/render.js";
import { inlineButton } from "../ui/widgets.js";

const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const escaped = (word) => word.replaceAll(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** It fires "change" when it has read something new. Until then `book` is null. */
export class Guide extends EventTarget {
  book = null;
  #terms = new Map();
  #pattern = /(?!)/g;

  constructor(token) {
    super();
    this.token = token;
  }

  async read() {
    const book = await get(`seats/${this.token}/guide`);
    if (JSON.stringify(book) === JSON.stringify(this.book)) return;
    this.book = book;
    this.#terms = new Map(book.terms.flatMap((term) => term.words.map((word) => [word.toLowerCase(), term])));
    const longestFirst = [...this.#terms.keys()].sort((one, other) => other.length - one.length);
    const anyTerm = longestFirst.map(escaped).join("|") || "(?!)";
    this.#pattern = new RegExp(`(?<![\\p{L}-])(${anyTerm})(?![\\p{L}-])`, "giu");
    this.dispatchEvent(new Event("change"));
  }

  /** The text in pieces. The first mention of each term is a button that gives its meaning. */
  explained = (text, mentioned = new Set()) =>
    (text ?? "").split(this.#pattern).map((piece, index) => {
      const term = index % 2 && this.#terms.get(piece.toLowerCase());
      if (!term || mentioned.has(term)) return piece;
      mentioned.add(term);
      return inlineButton(piece, () => this.#define(term), { class: "term", title: term.meaning, tabindex: -1 });
    });

  /** For a text that cannot hold buttons, such as an option: its terms, in a line of their own. */
  describeTerms(text) {
    const terms = new Map((text.match(this.#pattern) ?? []).map((word) => [this.#terms.get(word.toLowerCase()), word]));
    return terms.size > 0 && h("p", {}, "Terms: ", this.explained([...terms.values()].join(", ")));
  }

  #define(term) {
    return dialog(capitalised(term.words[0]), h("p", {}, this.explained(term.meaning, new Set([term]))));
  }

  /** All of it, as sections that open. */
  describe() {
    if (!this.book) return h("p", { class: "faded" }, "Fetching the rules…");
    const { title, about, scenario, goal, sections, rules, terms } = this.book;
    const section = (heading, content, open) =>
      h("details", { key: heading, open }, h("summary", {}, heading), h("div", { class: "stack" }, content));
    return [
      section("How to win", [h("p", {}, this.explained(goal)), scenario && h("p", { class: "faded" }, scenario)], true),
      sections.length ? sections.map((each) => section(each.title, this.#blocks(each.blocks))) : section(title, about),
      rules.length > 0 && section(`Optional and special rules (${rules.length})`, rules.map((rule) => this.describeRule(rule))),
      terms.length > 0 && section("Terms", h("dl", {}, terms.map(({ words, meaning }) =>
        [h("dt", {}, capitalised(words[0])), h("dd", {}, meaning)]))),
    ];
  }

  describeRule({ title, about, settings }) {
    return h("div", {},
      h("h3", {}, title),
      h("p", {}, this.explained(about)),
      settings.map(({ name, value, about }) => h("p", { class: "faded" }, h("b", {}, `${name}: ${value}. `), about)));
  }

  #blocks(blocks) {
    const mentioned = new Set();
    return blocks.map(({ text, items, headings, rows }) => {
      if (text) return h("p", {}, this.explained(text, mentioned));
      if (items) return h("ul", { class: "points" }, items.map((item) => h("li", {}, this.explained(item, mentioned))));
      return h("div", { class: "wide" }, h("table", {},
        h("tr", {}, headings.map((heading) => h("th", {}, heading))),
        rows.map((row) => h("tr", {}, row.map((cell) => h("td", {}, cell))))));
    });
  }
}
