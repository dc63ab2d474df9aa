// Making a scenario by placing units on a map. The scenario itself is a `Draft`.

import { get } from "../api.js";
import { BalancePanel } from "../editor/balance_panel.js";
import { Draft, editScenario, lastEdited } from "../editor/draft.js";
import { fields, isFaultAt } from "../editor/fields.js";
import { stepped } from "../editor/grids.js";
import { EditorMap } from "../editor/map.js";
import { chooseStartingPoint } from "../editor/starting_points.js";
import { UnitPanel } from "../editor/unit_panel.js";
import { slug, Units } from "../editor/units.js";
import { download } from "../files.js";
import { fileName } from "../setup/file_names.js";
import { planGameOf } from "../setup/game_plan.js";
import { tick } from "../setup/picks.js";
import { rulePicker, withTitles } from "../setup/rule_picker.js";
import { h } from "../ui/render.js";
import { explain } from "../ui/toast.js";
import { bar, button, fault, select, tabStrip } from "../ui/widgets.js";
import { counted, titled } from "../ui/words.js";

const HEADING = [{ path: ["title"], label: "Title", kind: "text" }, { path: ["about"], label: "About", kind: "lines" }];
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export async function scenarioEditorPage({ show, signal }, rulesetId) {
  show(bar(h("h1", {}, "Scenario editor")));
  const { rulesets } = await get("rulesets");
  const id = rulesetId ?? (rulesets.find((each) => each.id === lastEdited()) ?? rulesets[0]).id;
  new ScenarioEditor(rulesets, await get(`rulesets/${id}`), show, signal).draft.check();
}

class ScenarioEditor {
  #tab = "Fleets";
  /** The rule that was last changed, and a failure that is not the scenario's own. */
  #subject = null;
  #trouble = null;
  #textBox = null;

  constructor(rulesets, ruleset, show, signal) {
    Object.assign(this, { rulesets, ruleset, show, draft: new Draft(ruleset.id) });
    const draw = () => this.#draw();
    this.units = new Units(this.draft);
    this.unitPanel = new UnitPanel(this.units, draw);
    this.balancePanel = new BalancePanel(this.units, draw, signal);
    this.map = new EditorMap({
      pick: (index) => this.#canTouchMap && this.#showUnit(index),
      drop: (index, position) => this.#drop(index, position),
      click: (position) => this.#canTouchMap && this.#tab === "Fleets" && this.unitPanel.clickWater(position),
      key: (event) => this.#key(event),
    });
    this.draft.addEventListener("change", draw);
  }

  /** Until a deletion has been drawn, the counters' numbers are those of other units. */
  get #canTouchMap() {
    const { draft, units } = this;
    return Boolean(draft.data && units.form) && units.entries.length >= units.chart.pieces.length;
  }

  get #rules() {
    return [...(this.draft.charted?.special_rules ?? []), ...this.ruleset.rules, this.ruleset];
  }

  get #fault() {
    const { fault } = this.draft.answer ?? {};
    return fault && { ...fault, message: withTitles(fault.message, this.#rules) };
  }

  get #file() {
    return { name: fileName(String(this.draft.data?.title ?? ""), "yaml"), text: this.draft.text };
  }

  #draw() {
    const { draft, units, ruleset } = this;
    const panels = {
      ...(units.form && { Fleets: () => this.unitPanel.describe(this.#fault) }),
      ...(draft.charted && {
        Battle: () => this.#battle(),
        Rules: () => this.#rulePicker(),
        Balance: () => this.balancePanel.describe(ruleset, this.#file, this.#rules),
      }),
      Text: () => this.#text(),
    };
    const tab = this.#tab in panels ? this.#tab : Object.keys(panels)[0];
    this.show(h("div", { class: "scenario-editor", "aria-busy": draft.checking },
      bar(h("h1", {}, "Scenario editor"),
        select(this.rulesets.map(({ id, title }) => [id, title]), ruleset.id, (id) => (location.hash = `#/editor/${id}`), { "aria-label": "Game" }),
        button("Start from…", () => this.#attempt(() => this.#startAgain()))),
      draft.charted ? this.map.element : h("div", { class: "scenario-map" }, h("div", { class: "tools" }, this.#history())),
      draft.answer && h("aside", {},
        tabStrip(Object.keys(panels), tab, (name) => this.#open(name)),
        h("div", { key: tab, class: "pane stack", role: "tabpanel", inert: tab !== "Text" && !draft.data }, panels[tab]())),
      this.#foot()));
    if (draft.charted) this.#drawMap(tab);
  }

  #drawMap(tab) {
    const { draft, units, unitPanel } = this;
    const [list, index] = this.#fault?.path ?? [];
    this.map.show({
      chart: draft.charted.chart,
      selected: unitPanel.selected,
      faulty: list === units.form?.units ? index : null,
      adding: tab === "Fleets" && unitPanel.adding,
      tools: [units.form && unitPanel.tools(), this.#history()],
    });
  }

  #history() {
    const { draft } = this;
    return [
      button("Undo", () => draft.undo(), { class: "undo", disabled: !draft.canUndo }),
      button("Redo", () => draft.redo(), { disabled: !draft.canRedo }),
    ];
  }

  #open(tab) {
    this.#tab = tab;
    this.#draw();
  }

  #showUnit(index) {
    this.#tab = "Fleets";
    this.unitPanel.select(index);
  }

  /** It says whether she has moved. */
  #drop(index, position) {
    const { at, placed } = this.units.chart.pieces[index] ?? {};
    if (!this.#canTouchMap || (placed && String(at) === String(position))) return false;
    this.units.move(index, position);
    return true;
  }

  #key(event) {
    const { units, unitPanel, draft } = this;
    const { selected } = unitPanel;
    if (selected === null || !this.#canTouchMap || event.ctrlKey || event.metaKey || event.altKey) return;
    const at = units.chart.pieces[selected]?.at;
    const nudge = () => at && !draft.checking && units.move(selected, stepped(units.chart, at, NUDGES[event.key]));
    const action = NUDGES[event.key] ? nudge : {
      "[": () => units.turn(selected, -1),
      "]": () => units.turn(selected, 1),
      Delete: () => unitPanel.remove(),
      Escape: () => unitPanel.select(null),
    }[event.key];
    if (action) event.preventDefault();
    action?.();
  }

  async #attempt(work) {
    this.#trouble = await work().then(() => null, explain);
    this.#draw();
  }

  async #startAgain() {
    const start = await chooseStartingPoint(this.ruleset);
    if (!start) return;
    if (start.ruleset && start.ruleset !== this.ruleset.id) return editScenario(start.ruleset, { name: start.name, text: start.text });
    this.unitPanel.reset();
    this.draft.replace(start.text);
  }

  #battle() {
    const { draft, units } = this;
    const source = { data: draft.data ?? draft.charted.data, path: [], fault: this.#fault, edit: (...given) => draft.edit(...given) };
    const rename = (side) => ({ target }) => {
      const name = slug(target.value);
      if (name && !draft.sides.includes(name)) units.renameSide(side, name);
      else target.value = titled(side);
    };
    return [
      fields(HEADING, source),
      units.form && h("div", { class: "seating key-form" }, draft.sides.map((side, index) =>
        h("label", {}, `Side ${index + 1}`, h("input", { value: titled(side), maxlength: 40, onchange: rename(side) })))),
      fields(draft.charted.keys, source),
      h("small", {}, "Terrain, set-up areas and special rules are written under Text."),
    ];
  }

  #rulePicker() {
    const { draft, ruleset } = this;
    const { picks, charted } = draft;
    const isAboutRules = this.#fault && !isFaultAt(this.#fault, [this.units.form?.units]);
    return rulePicker({
      ruleset,
      special: charted.special_rules,
      picks,
      settings: charted.settings,
      refused: Boolean(this.#fault),
      subject: this.#subject,
      remarks: [this.#notices(), isAboutRules && h("p", { class: "fault" }, this.#fault.message)],
      changed: (subject, typing) => {
        this.#subject = subject;
        draft.setPicks(picks, typing && subject);
      },
    });
  }

  #notices() {
    return this.draft.answer.notices.map((notice) => h("p", { class: "note" }, withTitles(notice, this.#rules)));
  }

  #text() {
    return h("textarea", {
      class: "scenario-text",
      "aria-label": "Scenario text",
      spellcheck: "false",
      autocapitalize: "off",
      wrap: "off",
      value: this.draft.text,
      oninput: ({ target }) => this.draft.replace(target.value, "text"),
      ref: (box) => (this.#textBox = box),
    });
  }

  /** Goes to the unit, the form or the line that is at fault. */
  #showFault() {
    const { draft, units } = this;
    const { path: [key, index], line } = this.#fault;
    if (key && key === units.form?.units && units.entries[index]) this.#showUnit(index);
    else if (draft.charted?.keys.some(({ path }) => isFaultAt(this.#fault, path))) this.#open("Battle");
    else return this.#showLine(line ?? 1);
    document.querySelector(".pane .fault")?.scrollIntoView({ block: "nearest" });
  }

  #showLine(line) {
    this.#open("Text");
    const box = this.#textBox;
    const rows = box.value.split("\n");
    const start = rows.slice(0, line - 1).reduce((length, row) => length + row.length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + (rows[line - 1]?.length ?? 0));
    box.scrollTop = box.scrollHeight * (line - 3) / rows.length;
  }

  #switchOn(id) {
    const { picks } = this.draft;
    tick(picks, { id, requires: [] }, true);
    this.draft.setPicks(picks);
  }

  #status() {
    const { draft, units } = this;
    const found = this.#fault;
    if (draft.trouble) return fault([draft.trouble, " Your changes are kept in this browser. ", button("Try again", () => draft.check(), { class: "plain" })]);
    if (!draft.answer) return h("p", {}, "Drawing the map…");
    const sidesInUse = new Set(units.entries.map(({ side }) => slug(side))).size;
    if (found && found.path.join() === units.form?.units && sidesInUse < 2) {
      return h("p", { role: "status" }, `Put a ${units.form.noun} of each side on the map.`);
    }
    if (!found) return h("p", { role: "status" }, "Ready to play", units.form && `, with ${counted(units.entries.length, units.form.noun)}`, ".");
    return fault([
      this.#tab === "Text" && found.line && `Line ${found.line}: `, found.message, " ",
      found.rule ? button("Switch it on", () => this.#switchOn(found.rule), { class: "plain" }) : button("Show me", () => this.#showFault(), { class: "plain" }),
    ]);
  }

  #foot() {
    const { draft } = this;
    const settled = (use) => async () => await draft.settledText() !== null && use(this.#file);
    const play = (file) => draft.answer.fault || planGameOf(draft.answer.ruleset, file);
    return h("footer", { class: "row" },
      h("div", { class: "grow" }, fault(this.#trouble), this.#status()),
      button("Download", settled(({ name, text }) => download(name, text))),
      button("Play it", settled(play), { class: "primary", disabled: !draft.checking && Boolean(this.#fault) }));
  }
}
