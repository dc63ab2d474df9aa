// Ticking rules and presets, and setting their figures.

import { h } from "../ui/render.js";
import { select } from "../ui/widgets.js";
import { counted, listing, spaced, titled } from "../ui/words.js";
import { heldByPresets, setFigure, tick, tickPreset } from "./picks.js";

const titleOf = (rule) => rule.title || titled(rule.id);

/** One of the engine's messages, with titles in place of the ids of these rules and presets. */
export function withTitles(message, rules) {
  const title = (id) => rules.filter((rule) => rule.id === id).map((rule) => `“${titleOf(rule)}”`)[0];
  const reworded = message
    .replaceAll(/([\w-]+)\.(?!(?:rules|orlop|yaml)\b)(\w+)/g, (whole, id, name) => title(id) ? `the ${spaced(name)} of ${title(id)}` : whole)
    .replaceAll(/'([\w-]+)'/g, (whole, id) => title(id) ?? whole);
  return reworded.replace(/^the /, "The ");
}

/**
 * `picker` has:
 * - `ruleset`, the scenario's `special` rules, and the `picks` to change;
 * - `settings`, of the rules in force, and whether the picks were `refused`, so that those are only a guide;
 * - whether it is a `campaign`, and any `files` of house rules, each with `on` and `tick(on)`;
 * - `changed(subject, typing)`, and the `remarks` to show by the `subject` that was last changed.
 */
export function rulePicker(picker) {
  const { ruleset, special, files = [] } = picker;
  const campaign = ruleset.rules.filter(({ id }) => id === ruleset.campaign_rule);
  const specialIds = special.map(({ id }) => id);
  const offered = ruleset.rules.filter((rule) => !campaign.includes(rule) && !specialIds.includes(rule.id));
  const optional = offered.filter(({ pack }) => !pack);
  const rows = (rules) => rules.map((rule) => ruleRow(picker, rule));
  return h("div", { class: "stack rule-picker" },
    group("The campaign", picker.campaign ? campaign.map((rule) => fixedRow(picker, rule)) : []),
    group("This scenario's own rules", rows(special)),
    group("House rules", files.map((file) => fileRow(picker, file))),
    group("From your packs", rows(offered.filter(({ pack }) => pack))),
    group("Presets", ruleset.presets.filter(({ id }) => id !== "basic").map((preset) => presetRow(picker, preset))),
    group(ruleset.title, [
      ...rows(optional.filter((rule) => rule.ruleset === ruleset.id)),
      ...(ruleset.params.length ? [fixedRow(picker, { ...ruleset, title: "The game's own figures", about: "" })] : []),
    ]),
    group("Shared with other games", rows(optional.filter((rule) => rule.ruleset !== ruleset.id))));
}

const group = (heading, rows) => rows.length > 0 && h("div", {}, h("h3", {}, heading), rows);

function isOn({ picks, settings, refused, ruleset }, id) {
  if (id in picks.wanted) return picks.wanted[id];
  if (!refused) return id in settings;
  const picked = [...picks.rules, ...heldByPresets(picks, ruleset.presets)];
  return !picks.without.includes(id) && (picked.includes(id) || id in settings);
}

function row(picker, subject, title, on, flip, ...details) {
  function onchange(event) {
    flip(event.target.checked);
    picker.changed(subject);
  }
  return h("div", { key: subject, class: on ? "toggle on" : "toggle" },
    flip ? h("label", {}, h("input", { type: "checkbox", checked: on, onchange }), title) : h("b", {}, title),
    details,
    subject === picker.subject && picker.remarks);
}

function ruleRow(picker, rule) {
  const on = isOn(picker, rule.id);
  return row(picker, rule.id, titleOf(rule), on, (now) => tick(picker.picks, rule, now),
    about(picker, rule), on && figures(picker, rule, rule.id));
}

const fixedRow = (picker, rule) =>
  row(picker, rule.id, titleOf(rule), true, null, h("p", { class: "faded" }, rule.about), figures(picker, rule, rule.id));

function fileRow(picker, { name, rules, on, tick }) {
  const title = rules.length === 1 ? titleOf(rules[0]) : titled(name.replace(/\.rules$/, ""));
  return row(picker, name, title, on, tick,
    rules.some(({ id }) => picker.ruleset.rules.some((rule) => rule.id === id && !rule.pack)) &&
      h("p", { class: "faded" }, h("i", {}, "This is your copy. If it is ticked, it takes the place of the game's own.")),
    rules.map((rule) => [about(picker, rule), on && figures(picker, rule, name)]));
}

function presetRow(picker, preset) {
  const { picks, ruleset } = picker;
  const held = preset.rules.filter((id) => id !== ruleset.campaign_rule);
  const figures = Object.entries(preset.params).map(([setting, value]) => `${setting} to ${value}`);
  return row(picker, preset.id, preset.title, picks.rules.includes(preset.id), (on) => tickPreset(picks, preset, on),
    preset.about && h("p", { class: "faded" }, preset.about),
    h("details", {},
      h("summary", {}, `It holds ${counted(held.length, "rule")}`),
      h("p", {}, titles(picker, "", held), titles(picker, " It switches off ", preset.without),
        figures.length > 0 && withTitles(` It sets ${listing(figures)}.`, ruleset.rules))));
}

const about = (picker, rule) =>
  h("p", { class: "faded" }, rule.about,
    h("i", {}, titles(picker, " Needs ", rule.requires), titles(picker, " Clashes with ", rule.conflicts)));

function titles({ ruleset }, opening, ids) {
  const known = [...ruleset.rules, ...ruleset.presets];
  const found = ids.map((id) => titleOf(known.find((rule) => rule.id === id) ?? { id }));
  return ids.length > 0 && `${opening}${listing(found)}.`;
}

function figures({ picks, settings, changed }, { id, params }, subject) {
  return params.length > 0 && h("div", { class: "params" }, params.map((param) => {
    const setting = `${id}.${param.name}`;
    function set(value, typing) {
      setFigure(picks, setting, value);
      changed(subject, typing);
    }
    const value = picks.params[setting] ?? settings[id]?.[param.name] ?? param.default;
    return h("div", { key: param.name, class: "row" },
      h("label", {}, titled(param.name), control(param, value, set)), h("small", {}, param.about));
  }));
}

function control({ choices, bounds, default: usual }, value, set) {
  if (choices.length) return select(choices.map((choice) => [choice, spaced(choice)]), value, set);
  if (typeof usual === "boolean") {
    return h("input", { type: "checkbox", checked: value, onchange: (event) => set(event.target.checked) });
  }
  const number = typeof usual === "number" && { type: "number", min: bounds?.[0], max: bounds?.[1], step: "any" };
  return h("input", { value, oninput: (event) => set(event.target.value, true), ...number });
}
