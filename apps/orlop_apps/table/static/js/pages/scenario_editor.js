// Making a scenario by placing units on a map. The scenario itself is a `Draft`.

import { get } from "../api.js";
import { BalancePanel } from "../editor/balance_panel.js";
import { battlePanel } from "../editor/battle_panel.js";
import { Draft, editScenario, lastEdited } from "../editor/draft.js";
import { isFaultAt } from "../editor/fields.js";
import { EditorMap } from "../editor/map.js";
import { chooseStartingPoint } from "../editor/starting_points.js";
import { TextPanel } from "../editor/text_panel.js";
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
import { counted } from "../ui/words.js";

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

  constructor(rulesets, ruleset, show, signal) {
    Object.assign(this, { rulesets, ruleset, show, draft: new Draft(ruleset.id) });
    const draw = () => this.#draw();
    this.units = new Units(this.draft);
    this.unitPanel = new UnitPanel(this.units, draw);
    this.textPanel = new TextPanel(this.draft);
    this.balancePanel = new BalancePanel(this.units, draw, signal);
    this.map = new EditorMap({
      pick: (index) => this.#canTouchMap && this.#showUnit(index),
      drop: (index, position) => this.#canTouchMap && this.units.move(index, position),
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
        Battle: () => battlePanel(units, this.#fault),
        Rules: () => this.#rulePicker(),
        Balance: () => this.balancePanel.describe(ruleset, this.#file, this.#rules),
      }),
      Text: () => this.textPanel.describe(),
    };
    const tab = this.#tab in panels ? this.#tab : Object.keys(panels)[0];
    this.show(h("div", { class: "scenario-editor", "aria-busy": draft.checking },
      bar(h("h1", {}, "Scenario editor"),
        select(this.rulesets.map(({ id, title }) => [id, title]), ruleset.id,
          (id) => (location.hash = `#/editor/${id}`), { "aria-label": "Game" }),
        button("Start from…", () => this.#attempt(() => this.#startAgain()))),
      draft.charted
        ? this.map.element
        : h("div", { class: "scenario-map" }, h("div", { class: "tools" }, this.#history())),
      draft.answer && h("aside", {},
        tabStrip(Object.keys(panels), tab, (name) => this.#open(name)),
        h("div", { key: tab, class: "pane stack", role: "tabpanel", inert: tab !== "Text" && !draft.data },
          panels[tab]())),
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

  #key(event) {
    const { units, unitPanel } = this;
    const { selected } = unitPanel;
    if (selected === null || !this.#canTouchMap || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = NUDGES[event.key] ? () => units.nudge(selected, NUDGES[event.key]) : {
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
    const { ruleset, name, text } = start;
    if (ruleset && ruleset !== this.ruleset.id) return editScenario(ruleset, { name, text });
    this.unitPanel.reset();
    this.draft.replace(text);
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

  /** Goes to the unit, the form or the line that is at fault. */
  #showFault() {
    const { draft, units } = this;
    const { path: [key, index], line } = this.#fault;
    if (key && key === units.form?.units && units.entries[index]) this.#showUnit(index);
    else if (draft.charted?.keys.some(({ path }) => isFaultAt(this.#fault, path))) this.#open("Battle");
    else this.#open("Text");
    if (this.#tab === "Text") this.textPanel.selectLine(line ?? 1);
    else document.querySelector(".pane .fault")?.scrollIntoView({ block: "nearest" });
  }

  #switchOn(id) {
    const { picks } = this.draft;
    tick(picks, { id, requires: [] }, true);
    this.draft.setPicks(picks);
  }

  #status() {
    const { draft, units } = this;
    const found = this.#fault;
    const status = (...words) => h("p", { role: "status" }, words);
    const offer = (message, label, action) => fault([message, " ", button(label, action, { class: "plain" })]);
    if (draft.trouble) {
      return offer(`${draft.trouble} Your changes are kept in this browser.`, "Try again", () => draft.check());
    }
    if (!draft.answer) return status("Drawing the map…");
    if (draft.answer.ruleset !== this.ruleset.id) {
      return offer("This text is for another game.", "Edit it there", () => editScenario(null, this.#file));
    }
    const forces = units.form && `, with ${counted(units.entries.length, units.form.noun)}`;
    if (!found) return status("Ready to play", forces, ".");
    const lacksASide = new Set(units.entries.map(({ side }) => slug(side))).size < 2;
    if (lacksASide && found.path.join() === units.form?.units) {
      return status(`Put a ${units.form.noun} of each side on the map.`);
    }
    const message = this.#tab === "Text" && found.line ? `Line ${found.line}: ${found.message}` : found.message;
    return found.rule
      ? offer(message, "Switch it on", () => this.#switchOn(found.rule))
      : offer(message, "Show me", () => this.#showFault());
  }

  #foot() {
    const { draft } = this;
    const settled = (use) => async () => await draft.settledText() !== null && use(this.#file);
    const play = (file) => draft.trouble || draft.answer.fault || planGameOf(draft.answer.ruleset, file);
    return h("footer", { class: "row" },
      h("div", { class: "grow" }, fault(this.#trouble), this.#status()),
      button("Download", settled(({ name, text }) => download(name, text))),
      button("Play it", settled(play), { class: "primary", disabled: !draft.checking && Boolean(this.#fault) }));
  }
}
