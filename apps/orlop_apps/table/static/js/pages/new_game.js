// Choosing a battle, its rules and its players. The choices themselves are a `GamePlan`.

import { openGame, post } from "../api.js";
import { editScenario } from "../editor/draft.js";
import { download, print, uploadButton } from "../files.js";
import { fileName } from "../setup/file_names.js";
import { GamePlan } from "../setup/game_plan.js";
import { generated } from "../setup/generate.js";
import { playerChoices } from "../setup/players.js";
import { rulePicker, withTitles } from "../setup/rule_picker.js";
import { h } from "../ui/render.js";
import { bar, button, fault, parseSvg, select } from "../ui/widgets.js";
import { titled } from "../ui/words.js";

const OWN = "own file";

const KINDS = {
  battle: "Play one battle",
  campaign: "Make it the first battle of a campaign",
  umpired: "Umpire a real table: type in dice, and correct positions",
};

export async function newGamePage({ show, signal }, rulesetId, houseRule) {
  show(bar(h("h1", {}, "New game")));
  const plan = await GamePlan.open(rulesetId, houseRule);
  const form = new NewGameForm(plan, draw);
  function draw() {
    // The address names no house rule, so a reload does not tick one that has been unticked.
    const address = `#/new/${plan.ruleset.id}`;
    const isStillHere = !signal.aborted && location.hash.startsWith("#/new");
    if (isStillHere && location.hash !== address) history.replaceState(null, "", address);
    show(bar(h("h1", {}, "New game")), form.describe());
  }
  plan.addEventListener("change", draw);
  draw();
}

class NewGameForm {
  /** The rule that was last changed, beside which the table's answer is shown. */
  #subject = null;
  #starting = false;
  #picture = {};

  constructor(plan, draw) {
    Object.assign(this, { plan, draw });
  }

  describe() {
    return [
      h("main", { class: "page setup", "aria-busy": this.plan.checking }, this.#battle(), this.#summary(), this.#rules()),
      this.#foot(),
    ];
  }

  /** A handler for a choice that is not about one rule. */
  #choosing = (work) => (...given) => {
    this.#subject = null;
    return this.plan.attempt(async () => work(...given));
  };

  #battle() {
    const { plan } = this;
    const { ruleset, awaited, choices: { scenario, ownFile } } = plan;
    const disabled = Boolean(awaited);
    const scenarios = [
      ...(ownFile ? [[OWN, ownFile.name]] : []),
      ...ruleset.scenarios.filter(({ pack }) => pack).map(({ id, title, pack }) => [id, `${title} (${titled(pack)})`]),
      ...ruleset.scenarios.filter(({ pack }) => !pack).map(({ id, title }) => [id, title]),
    ];
    async function generate() {
      const file = await generated(ruleset);
      if (file) await plan.useFile(file);
    }
    return h("section", { class: "stack battle" },
      h("h2", {}, "Battle"),
      h("div", { class: "seating" },
        h("label", {}, "Game", select(plan.rulesets.map(({ id, title }) => [id, title]), awaited ?? ruleset.id,
          this.#choosing((id) => plan.chooseRuleset(id)), { "aria-label": "Game" })),
        h("label", {}, "Scenario", select(scenarios, scenario?.name ? OWN : scenario,
          this.#choosing((id) => plan.chooseScenario(id === OWN ? ownFile : id)),
          { "aria-label": "Scenario", disabled }))),
      h("p", { class: "faded" }, ruleset.about),
      h("div", { class: "row" },
        uploadButton("Upload a scenario", ".yaml,.yml", this.#choosing((file) => plan.useFile(file)), { disabled }),
        ruleset.generates && button("Generate one", this.#choosing(generate), { disabled }),
        button("Edit it", this.#choosing(() => editScenario(ruleset.id, scenario)), { disabled }),
        scenario?.name && button("Download it", () => download(scenario.name, scenario.text))));
  }

  #summary() {
    const { preview, refusal, checking } = this.plan;
    const text = preview?.picture;
    if (text !== this.#picture.text) this.#picture = { text, node: text && parseSvg(text) };
    const lack = refusal ? "This scenario cannot be played as it is." : "There is no map to show.";
    return h("aside", { class: "panel stack" },
      preview
        ? [h("h2", {}, preview.title), h("div", { class: "chart" }, this.#picture.node)]
        : h("p", { class: "chart empty" }, checking ? "Drawing the map…" : lack),
      preview && h("p", {}, this.#worded(preview.about)),
      !this.#subject && this.#notices(),
      this.#players(),
      this.#kinds());
  }

  #players() {
    const { plan } = this;
    const { players } = plan.ruleset;
    return h("div", { class: "seating" }, Object.entries(plan.players).map(([side, player], index) => {
      function choose(id) {
        plan.choices.players[index] = id;
        plan.noteChange();
      }
      // A player's description may go on to say how to name it in a command.
      const about = players.find(({ id }) => id === player)?.about.replace(/ '\w+:N'.*/, "");
      return [
        h("label", {}, titled(side),
          select(playerChoices(players.map(({ id }) => id)), player, choose, { "aria-label": `Player for ${side}` })),
        about && h("small", {}, about),
      ];
    }));
  }

  #kinds() {
    const { plan } = this;
    const { choices } = plan;
    const choose = (kind) => this.#choosing(() => {
      choices.kind = kind;
      plan.check();
    });
    function oninput({ target }) {
      choices.seed = target.value;
      plan.noteChange();
    }
    const kinds = Object.keys(KINDS).filter((kind) => kind !== "campaign" || plan.ruleset.has_campaigns);
    return h("div", { class: "stack kinds" },
      kinds.map((kind) => h("label", { key: kind },
        h("input", { type: "radio", name: "kind", checked: kind === choices.kind, onchange: choose(kind) }),
        KINDS[kind])),
      h("div", { class: "row" },
        h("label", {}, "Seed",
          h("input", { class: "seed", inputmode: "numeric", placeholder: "any", value: choices.seed, oninput })),
        h("small", {}, "The same number gives the same dice.")));
  }

  #rules() {
    const { plan } = this;
    const { ruleset, choices, preview, refusal } = plan;
    function chooseFigures(name) {
      choices.figures = name;
      plan.check();
    }
    const figures = [["", "As the scenario has them"], ...ruleset.figures.map(({ name, title }) => [name, title])];
    return h("section", { class: "stack rules", inert: Boolean(plan.awaited) },
      h("h2", {}, "Rules"),
      h("div", { class: "row" },
        uploadButton("Add a house rule", ".rules", this.#choosing((file) => plan.addHouseRule(file))),
        button("As the scenario has it", this.#choosing(() => plan.resetRules()))),
      figures.length > 1 && h("label", {}, "Figures", select(figures, choices.figures, this.#choosing(chooseFigures))),
      rulePicker({
        ruleset,
        special: preview?.special_rules ?? [],
        picks: choices.picks,
        settings: preview?.settings ?? {},
        refused: Boolean(refusal) || !preview,
        campaign: choices.kind === "campaign",
        files: plan.files.map((file) =>
          ({ ...file, on: choices.files.includes(file.name), tick: (on) => plan.tickFile(file.name, on) })),
        subject: this.#subject,
        remarks: [this.#notices(), refusal && h("p", { class: "fault" }, this.#refusal())],
        changed: (subject, typing) => {
          this.#subject = subject;
          plan.check(typing);
        },
      }));
  }

  #worded(message) {
    const { ruleset, files, preview } = this.plan;
    const own = [...files.flatMap(({ rules }) => rules), ...(preview?.special_rules ?? [])];
    return withTitles(message, [...own, ...ruleset.rules, ...ruleset.presets, ruleset]);
  }

  #notices() {
    return this.plan.preview?.notices.map((notice) => h("p", { class: "note" }, this.#worded(notice)));
  }

  /** A line number helps only in the player's own scenario. */
  #refusal() {
    const { refusal, choices } = this.plan;
    const inOwnFile = refusal.fault.file && refusal.fault.file === choices.scenario?.name;
    return this.#worded(inOwnFile ? refusal.message : refusal.fault.message);
  }

  #foot() {
    const { plan } = this;
    const { refusal, trouble, checking, awaited } = plan;
    // While the table is still checking, a press is taken, and waits for the answer.
    const disabled = Boolean(awaited || (refusal && !checking));
    const withSheets = (use) => () => plan.attempt(async () => {
      const request = await plan.accepted();
      if (request) use(await post("printouts", request));
    });
    const save = (page) => download(fileName(`${plan.preview.title} sheets`, "html"), page);
    return h("footer", { class: "start" }, h("div", { class: "stack" },
      refusal && fault(this.#refusal()),
      trouble && fault([this.#worded(trouble.message), " ",
        trouble.retry && button("Try again", trouble.retry, { class: "plain" })]),
      h("div", { class: "row" },
        button("Print the sheets", withSheets(print), { disabled }),
        button("Download them", withSheets(save), { disabled }),
        button("Start the game", () => this.#start(), { class: "primary", disabled: disabled || this.#starting }))));
  }

  async #start() {
    this.#starting = true;
    let game;
    await this.plan.attempt(async () => (game = await this.plan.start()));
    if (game) return openGame(game);
    this.#starting = false;
    this.draw();
  }
}
