// The game's log. Clicking a number shows how it was worked out. It is bold if a rule changed it.

import { get } from "../api.js";
import { button, dialog, h, titled } from "../dom.js";

export class Log {
  #rows = [];
  element = h("div", { class: "tab-panel log", role: "log", tabindex: 0, onopened: () => this.scrollToEnd() });

  constructor(token) {
    this.token = token;
  }

  /** The view's entries follow the first `from` of those that are shown. */
  show({ log }, from) {
    const { scrollHeight, scrollTop, clientHeight } = this.element;
    for (const { row } of this.#rows.splice(from)) row.remove();
    for (const entry of log) {
      const when = entry.round ? `Round ${entry.round}, ${entry.phase.replaceAll("-", " ")}` : "Set-up";
      const row = h("div", {}, when !== this.#rows.at(-1)?.when && h("h3", {}, when), this.#line(entry));
      this.#rows.push({ when, row: this.element.appendChild(row) });
    }
    if (scrollHeight - scrollTop - clientHeight < 60) this.scrollToEnd();
  }

  scrollToEnd() {
    this.element.scrollTop = this.element.scrollHeight;
  }

  #line(entry) {
    const ruled = entry.workings.length > 0;
    const explain = (label, number) => button(label, () => this.#explain(entry, number),
      { class: ruled || !number ? "plain" : "plain bare", title: "The rules behind this", tabindex: ruled || !number ? 0 : -1 });
    const pieces = entry.text.split(/(\b\d+(?:\.\d+)?\b)/);
    const unnumbered = entry.rule ?? (ruled && pieces.length === 1 && "why");
    return h("p", {},
      pieces.map((piece, index) => index % 2 ? explain(piece, piece) : piece),
      unnumbered && [" ", h("small", {}, explain(`(${unnumbered})`))]);
  }

  async #explain({ text, workings, rule: speaker }, number) {
    const inForce = await get(`seats/${this.token}/rules`);
    const terms = workings.flatMap((working) => working.terms);
    const cited = inForce.filter(({ id }) => id === speaker || terms.some((term) => term.rule === id));
    const lines = (id) => terms.filter((term) => term.rule === id).map((term) => Number(term.where.split(":").at(-1)));
    await dialog("The rules behind it", [
      h("p", {}, h("i", {}, text)),
      workings.map((working) => h("p", { class: working.total === Number(number) && "note" }, working.text)),
      !cited.length && h("p", {}, "No optional or house rule had a say in this. It follows from the game's own rules."),
      cited.map((rule) => ruleSummary(rule, lines(rule.id))),
    ]);
  }
}

/** With `marked` lines, the rule's text is open at them. */
export function ruleSummary({ id, title, about, settings, text }, marked) {
  const figures = Object.entries(settings).map(([name, value]) => `${titled(name)}: ${value}.`);
  const rows = text?.split("\n").map((row, index) => h(marked?.includes(index + 1) ? "mark" : "span", {}, `${row}\n`));
  return h("div", {},
    h("h3", {}, title || id),
    h("p", {}, about, " ", h("small", {}, figures.join(" "))),
    rows && h("details", { open: Boolean(marked) }, h("summary", {}, "Its text"), h("pre", { class: "source" }, rows)));
}
