// Ticking rules, and setting their figures.

import { button, h, refill, select, titled } from "./dom.js";

export class RulePicker {
  /** `files` are the table's house rules. `changed` is called after each choice. */
  constructor(ruleset, files, changed) {
    Object.assign(this, { ruleset, changed });
    this.files = files.filter((file) => file.games.includes(ruleset.id));
    this.element = h("div", { class: "stack" });
    this.settings = {};
    this.reset();
  }

  reset() {
    this.on = new Set();
    this.off = new Set();
    this.filesOn = new Set();
    this.params = {};
  }

  get choices() {
    return {
      rules: [...this.on],
      without: [...this.off],
      rule_files: this.files.filter(({ name }) => this.filesOn.has(name)).map(({ name, text }) => ({ name, text })),
      params: this.params,
    };
  }

  /** `settings` say what the choices came to. With none, they were refused for this `fault`. */
  show(settings, notices, fault) {
    this.settings = settings ?? this.settings;
    this.remarks = [
      ...notices.map((notice) => h("p", { class: "note" }, notice)),
      fault && h("p", { class: "fault" }, fault),
    ];
    const { presets, rules, params, id, title } = this.ruleset;
    const shared = (rule) => rule.ruleset !== id;
    refill(this.element,
      h("div", { class: "row" },
        presets.filter((preset) => preset.id !== "basic").map((preset) => this.#preset(preset)),
        button("As the scenario has it", () => this.#change(null, () => this.reset()), { "data-keep": "reset" })),
      h("div", {},
        this.files.map((file) => this.#file(file)),
        rules.filter((rule) => !shared(rule)).map((rule) => this.#rule(rule)),
        rules.filter(shared).map((rule) => this.#rule(rule, rule.ruleset)),
        params.length > 0 && h("div", { class: "toggle" }, h("label", {}, title), this.#params(id, params))));
  }

  #change(subject, change) {
    this.subject = subject;
    change();
    return this.changed();
  }

  #preset({ id, title, about }) {
    const toggle = () => {
      this.off.clear();
      this.on.has(id) ? this.on.delete(id) : this.on.add(id);
    };
    const on = this.on.has(id);
    return button([on && "✓ ", title], () => this.#change(null, toggle),
      { title: about, "aria-pressed": on, class: on && "primary", "data-keep": `preset ${id}` });
  }

  #rule(rule, family) {
    const on = !this.off.has(rule.id) && (this.on.has(rule.id) || rule.id in this.settings);
    return this.#toggle(rule.id, [rule.title || titled(rule.id), family && h("small", {}, family)], [rule], on, () => {
      if (on) {
        this.on.delete(rule.id);
        this.off.add(rule.id);
      } else {
        this.on.add(rule.id);
        for (const id of [rule.id, ...rule.requires]) this.off.delete(id);
      }
    });
  }

  #file({ name, rules }) {
    const on = this.filesOn.has(name);
    const title = [rules.length === 1 && rules[0].title || name, h("small", {}, "house rule")];
    return this.#toggle(name, title, rules, on, () => on ? this.filesOn.delete(name) : this.filesOn.add(name));
  }

  #toggle(key, title, rules, on, flip) {
    const onchange = () => this.#change(key, () => {
      flip();
      const ours = (name) => rules.some(({ id }) => name.startsWith(`${id}.`));
      for (const name of Object.keys(this.params).filter(ours)) delete this.params[name];
    });
    return h("div", { class: "toggle" },
      h("label", {}, h("input", { type: "checkbox", checked: on, onchange, "data-keep": key }), title),
      rules.map((rule) => [
        h("p", { class: "faded" }, rule.about, this.#ties(" Needs", rule.requires), this.#ties(" Clashes with", rule.conflicts)),
        on && this.#params(rule.id, rule.params, key),
      ]),
      key === this.subject && this.remarks);
  }

  #ties(words, ids) {
    const titles = ids.map((id) => this.ruleset.rules.find((rule) => rule.id === id)?.title || id);
    return ids.length > 0 && h("i", {}, `${words} ${titles.join(", ")}.`);
  }

  #params(owner, params, subject = null) {
    return h("div", { class: "params" }, params.map((param) => {
      const key = `${owner}.${param.name}`;
      const value = this.params[key] ?? this.settings[owner]?.[param.name] ?? param.default;
      const set = (chosen) => this.#change(subject, () => (this.params[key] = chosen));
      return h("label", {}, titled(param.name), control(param, value, set, { "data-keep": key }), h("small", {}, param.about));
    }));
  }
}

function control({ choices, bounds, default: usual }, value, set, more) {
  if (choices.length) return select(choices.map((choice) => [choice]), value, set, more);
  if (typeof usual === "boolean") {
    return h("input", { type: "checkbox", checked: value, onchange: (event) => set(event.target.checked), ...more });
  }
  const number = typeof usual === "number" && {
    type: "number", min: bounds?.[0], max: bounds?.[1], step: Number.isInteger(usual) ? 1 : "any",
  };
  return h("input", { value, onchange: (event) => set(event.target.value), ...number, ...more });
}
