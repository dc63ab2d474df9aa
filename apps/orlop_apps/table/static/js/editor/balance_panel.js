// Evening a scenario out: choosing what Balance may vary, and taking back what it finds.

import { h } from "../ui/render.js";
import { select } from "../ui/widgets.js";
import { spaced, titled } from "../ui/words.js";
import { Balance } from "../workshop/balance.js";
import { valuesOf } from "../workshop/rule_questions.js";

/** Each choice is played many times, so a long list of them would take too long. */
const MOST_CHOICES = 20;

export class BalancePanel {
  #unit = "";
  #range = [0, 4];

  constructor(units, draw, signal) {
    Object.assign(this, { units, draft: units.draft, draw, balance: new Balance(signal) });
  }

  /** `file` is the scenario, and `rules` those that it could have. */
  describe(ruleset, file, rules) {
    const { draft, units } = this;
    const entry = units.entries[this.#unit];
    this.balance.offer({
      subject: `scenario:${ruleset.id}`,
      choices: { scenario: file },
      players: ruleset.players,
      questions: [{ label: "How fair is it?" }, ...(entry ? this.#ofUnit(entry) : this.#ofRules(rules))],
      obstacle: draft.answer.fault && "The scenario has to be playable first.",
      adopt: ({ text }) => draft.replace(text),
    });
    const vary = (unit) => {
      this.#unit = unit;
      this.draw();
    };
    const ofUnits = units.entries.map(({ name }, index) => [String(index), `A figure of ${name}`]);
    const subjects = [["", "A rule's figure"], ...ofUnits];
    const range = h("div", { class: "row" }, "from", this.#bound(0, "Lowest"), "to", this.#bound(1, "Highest"));
    return [
      h("div", { class: "seating" },
        h("label", {}, "Vary", select(subjects, entry ? this.#unit : "", vary, { "aria-label": "Vary" })),
        entry && [h("span", {}, "If it is a number"), range]),
      this.balance.element,
    ];
  }

  #bound(end, which) {
    const oninput = ({ target }) => {
      this.#range[end] = target.value;
      this.draw();
    };
    return h("input", { type: "number", value: this.#range[end], "aria-label": `${which} number to try`, oninput });
  }

  #ofUnit(entry) {
    const { id, name } = entry;
    const { keys, heading } = this.units.form;
    const figures = keys.filter(({ path, excludes }) =>
      path.length === 1 && ![heading, "status"].includes(path[0]) && !excludes.some((rival) => rival in entry));
    return figures.flatMap(({ path, label, kind, choices }) => {
      const values = {
        whole: this.#range.join(".."),
        decimal: this.#range.join(".."),
        flag: "false,true",
        choice: choices.length > 1 && choices.length <= MOST_CHOICES && choices.map(({ value }) => value).join(","),
      }[kind];
      const even = `${id ?? name}.${path[0]}=${values}`;
      return values ? [{ label: `The fairest “${label}” for ${name}`, even }] : [];
    });
  }

  #ofRules(rules) {
    const inForce = rules.filter(({ id }) => id in this.draft.charted.settings);
    return inForce.flatMap(({ id, title, params }) => params.filter(valuesOf).map((param) => ({
      label: `The fairest ${spaced(param.name)} in “${title || titled(id)}”`,
      even: `${id}.${param.name}=${valuesOf(param)}`,
    })));
  }
}
