// A line of the log whose numbers open their workings.

import { get } from "../api.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/render.js";
import { button, inlineButton } from "../ui/widgets.js";
import { spaced } from "../ui/words.js";

/** The engine counts characters, and a string's own methods count some of those twice. */
const part = (text, start, end) => [...text].slice(start, end).join("");

export class Workings {
  /** `change` is given if this device may write a house rule. It takes a value's name and the entry. */
  constructor(guide, change) {
    Object.assign(this, { guide, change });
  }

  line(entry) {
    const { text, reasons, workings, rule } = entry;
    const mentioned = new Set();
    const between = (start, end) => this.guide.explained(part(text, start, end), mentioned);
    const opener = (label, reason) =>
      inlineButton(label, () => this.#open(entry, reason), { class: "number", title: "How this came about" });
    return [
      reasons.map((reason, index) =>
        [between(reasons[index - 1]?.end ?? 0, reason.start), opener(part(text, reason.start, reason.end), reason)]),
      between(reasons.at(-1)?.end ?? 0),
      !reasons.length && (rule || workings.length > 0) && [" ", opener("why?")],
    ];
  }

  async #open(entry, chosen) {
    const cited = await this.#cited(entry);
    await dialog("How it came about", ({ close }) => [
      h("p", {}, h("i", {}, entry.text)),
      [...new Set(entry.reasons.map(({ text }) => text))].map((text) => {
        const numbers = entry.reasons.filter((each) => each.text === text).map(({ start, end }) => part(entry.text, start, end));
        return h("div", { class: `working ${text === chosen?.text ? "note" : ""}` },
          h("p", {}, h("b", {}, `${numbers.join(" · ")}: `), this.guide.explained(text)),
          text === chosen?.text && this.change && this.#changes(entry, chosen.values, close));
      }),
      !chosen && entry.workings.map((working) => h("p", { class: "note" }, working.text)),
      cited,
    ]);
  }

  #changes(entry, [likeliest, ...others], close) {
    const change = (value) => () => {
      close();
      return this.change(value, entry);
    };
    return h("div", { class: "row" },
      button("Change this", change(likeliest)),
      h("small", { class: "grow" }, `This starts a house rule for the ${spaced(likeliest)}.`,
        others.map((value, index) =>
          [index ? ", or " : " Or start one for ", inlineButton(`the ${spaced(value)}`, change(value), { class: "number" })]),
        others.length > 0 && "."));
  }

  /** The optional and house rules that had a say, each with the lines of its text that did. */
  async #cited({ workings, rule: speaker }) {
    const terms = workings.flatMap((working) => working.terms);
    const hadASay = ({ id }) => id === speaker || terms.some((term) => term.rule === id);
    const rules = this.guide.book?.rules.filter(hadASay) ?? [];
    const files = rules.length ? await get(`seats/${this.guide.token}/rules`) : [];
    return rules.map((rule) => {
      const marked = terms.filter((term) => term.rule === rule.id).map((term) => Number(term.where.split(":").at(-1)));
      const rows = files.find(({ id }) => id === rule.id)?.text?.split("\n");
      return [
        this.guide.describeRule(rule),
        rows && h("details", {}, h("summary", {}, "Its text"), h("pre", { class: "source" },
          rows.map((row, index) => h(marked.includes(index + 1) ? "mark" : "span", {}, `${row}\n`)))),
      ];
    });
  }
}
