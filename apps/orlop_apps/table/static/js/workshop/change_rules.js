// The host's dialog for switching rules on and off, changing their figures and mending them, in play.

import { call, get, post } from "../api.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/render.js";
import { explain } from "../ui/toast.js";
import { button, fault, select } from "../ui/widgets.js";
import { titled } from "../ui/words.js";
import { goToWorkshop } from "./way_back.js";

/** Resolves to whether the rules were changed. The rules of the workshop's `file` start ticked. */
export async function changeRules(host, { file } = {}) {
  const [game, offered, kept] = await Promise.all([get(`games/${host.id}`), get(`games/${host.id}/rules`), keptFilesOrNone()]);
  if (game.over) return dialog("Change the rules", h("p", {}, "The game is over, so its rules cannot change.")).then(() => false);
  const rows = rowsOf(offered, kept, file);
  const state = { sought: "", refusal: null, isSending: false };

  async function apply({ redraw, close }) {
    state.isSending = true;
    redraw();
    try {
      // The choices are of rules and not of a position, so play may have gone on meanwhile.
      const { revision } = await get(`games/${host.id}`);
      await post(`games/${host.id}/rule-changes`, { revision, ...changesIn(rows) });
      close("changed");
    } catch (error) {
      Object.assign(state, { isSending: false, refusal: `Nothing has changed. ${explain(error)}` });
      redraw();
    }
  }

  async function mend(row, close) {
    const { name } = row.file ?? await copyToMend(row.rule);
    close();
    goToWorkshop({ id: host.id, title: game.title, ruleset: offered.ruleset }, { file: name });
  }

  const answer = await dialog("Change the rules", (controls) => {
    const change = (target, values) => {
      Object.assign(target, values);
      state.refusal = null;
      controls.redraw();
    };
    const isSought = ({ rule }) => `${rule.title} ${rule.about}`.toLowerCase().includes(state.sought.toLowerCase());
    return [
      h("p", {}, "A change holds from the start of this phase, and goes in the log. Earlier orders can then not be taken back."),
      h("input", {
        type: "search", placeholder: "Search the rules", "aria-label": "Search the rules", onkeydown: stayOpen,
        oninput: (event) => change(state, { sought: event.target.value }),
      }),
      h("ul", { class: "rules-in-play", onkeydown: stayOpen }, rows.filter(isSought).map((row) =>
        ruleRow(row, (values) => change(row, values), () => mend(row, controls.close)))),
      fault(state.refusal),
      h("div", { class: "row" },
        button("Change them", () => apply(controls), { class: "primary", disabled: state.isSending || !rows.some(isChanged) }),
        button("Cancel", () => controls.close())),
    ];
  }, []);
  return answer === "changed";
}

/** Enter in a form's one field would close the dialog, and lose the choices. */
const stayOpen = (event) => event.key === "Enter" && event.target.matches("input") && event.preventDefault();

/** A host on another device may have no key to the workshop. */
const keptFilesOrNone = () => get("rule-files").catch((error) => (error.status === 403 ? [] : Promise.reject(error)));

/** Put a rule's text in the workshop, under a name that replaces nothing. */
export async function copyToMend({ id, text }) {
  const kept = await get("rule-files");
  const own = kept.find(({ rules }) => rules.some((rule) => rule.id === id));
  if (own) return own;
  let name = `${id}.rules`;
  for (let number = 2; kept.some((file) => file.name === name); number++) name = `${id}-${number}.rules`;
  return call("PUT", `rule-files/${encodeURIComponent(name)}`, { name, text: text.trimStart(), replaces: "" });
}

/**
 * A row has the `rule` as the game knows it, the workshop's `file` that has it too, and what the host
 * has chosen: whether it is `on`, whether it `usesFile`, and any new `figures`.
 */
function rowsOf({ ruleset, rules }, kept, wanted) {
  const rows = new Map(rules.map((rule) => [rule.id, { rule, on: Boolean(rule.settings), figures: {} }]));
  const files = kept.filter(({ games }) => games.includes(ruleset));
  for (const file of files.sort((one, other) => (one.name === wanted) - (other.name === wanted))) {
    for (const fromFile of file.rules) {
      const row = rows.get(fromFile.id) ?? { rule: fromFile, on: false, figures: {} };
      const isNewer = file.text.trim() !== row.rule.text?.trim();
      const usesFile = isNewer && (file.name === wanted || !row.rule.settings);
      rows.set(fromFile.id, { ...row, file, fromFile, isNewer, usesFile, on: row.on || file.name === wanted });
    }
  }
  const rank = (row) => (isChanged(row) ? 0 : row.file ? 1 : row.on ? 2 : 3);
  return [...rows.values()].sort((one, other) => rank(one) - rank(other) || titleOf(one).localeCompare(titleOf(other)));
}

const chosenRule = (row) => (row.usesFile ? row.fromFile : row.rule);

const titleOf = (row) => chosenRule(row).title || titled(row.rule.id);

/** A mended rule's new default takes the place of its old default, as it does in the engine. */
function figureOf(row, { name, default: usual }) {
  const now = row.rule.settings?.[name];
  const wasUsual = row.rule.params.find((param) => param.name === name)?.default === now;
  return now === undefined || wasUsual ? usual : now;
}

const newFigures = (row) => chosenRule(row).params
  .filter((param) => param.name in row.figures && String(row.figures[param.name]) !== String(figureOf(row, param)))
  .map(({ name }) => [`${row.rule.id}.${name}`, row.figures[name]]);

const isChanged = (row) => row.on !== Boolean(row.rule.settings) || (row.on && (row.usesFile || newFigures(row).length > 0));

function changesIn(rows) {
  const changed = rows.filter(isChanged);
  const files = new Set(changed.filter((row) => row.on && row.usesFile).map((row) => row.file));
  return {
    rule_files: [...files].map(({ name, text }) => ({ name, text })),
    rules: changed.filter((row) => row.on).map((row) => row.rule.id),
    // A file switches on all its rules.
    without: rows.filter((row) => !row.on && (isChanged(row) || files.has(row.file))).map((row) => row.rule.id),
    params: Object.fromEntries(changed.filter((row) => row.on).flatMap(newFigures)),
  };
}

function ruleRow(row, change, mend) {
  const { rule, on, file } = row;
  const tick = (label, checked, name) =>
    h("label", { class: "grow" }, h("input", { type: "checkbox", checked, onchange: (event) => change({ [name]: event.target.checked }) }), label);
  const figure = (param) => h("label", { key: param.name, title: param.about }, titled(param.name),
    figureInput(param, row.figures[param.name] ?? figureOf(row, param), (value) => change({ figures: { ...row.figures, [param.name]: value } })));
  return h("li", { key: rule.id, class: isChanged(row) && "changed" },
    h("div", { class: "row" },
      tick(h("b", {}, titleOf(row)), on, "on"),
      rule.settings && rule.text && button("Mend", mend, { "aria-label": `Mend ${titleOf(row)}` })),
    h("small", {}, chosenRule(row).about),
    on && rule.settings && row.isNewer && tick(`Use the text in the workshop's ${file.name}`, row.usesFile, "usesFile"),
    on && !rule.settings && rule.acts_at_start && h("p", { class: "warning" }, "It will miss what it does as a game begins."),
    on && h("div", { class: "row" }, chosenRule(row).params.map(figure)));
}

function figureInput({ default: usual, choices, bounds }, value, set) {
  if (choices.length) return select(choices.map((choice) => [choice, titled(choice)]), value, set);
  if (typeof usual === "boolean") return h("input", { type: "checkbox", checked: value, onchange: (event) => set(event.target.checked) });
  const type = typeof usual === "number" ? "number" : "text";
  return h("input", { type, value, step: "any", min: bounds?.[0], max: bounds?.[1], oninput: (event) => set(event.target.value) });
}
