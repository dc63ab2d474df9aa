// Choosing a battle, its rules and its players.

import { call, get, latestOnly, openGame, post, usualScenario } from "../api.js";
import { bar, button, dialog, h, parseSvg, refill, select, titled } from "../dom.js";
import { download, print, uploadButton } from "../files.js";
import { RulePicker } from "../rule_picker.js";

const OWN = "own file";

export async function newGamePage({ show }, rulesetId, houseRule) {
  const [{ rulesets }, files] = await Promise.all([get("rulesets"), get("rule-files")]);
  const form = new NewGame(rulesets, files);
  await form.chooseRuleset(rulesetId ?? rulesets[0].id, houseRule);
  show(bar(h("h1", {}, "New game")), form.element);
}

class NewGame {
  #battle = h("section", { class: "stack" });
  #rules = h("div");
  #summary = h("div", { class: "stack" });
  #seats = h("div", { class: "seating" });
  #players = {};
  #ownFile = null;
  #umpired = h("input", { type: "checkbox", onchange: () => (this.#campaign.checked = false) });
  #campaign = h("input", { type: "checkbox", onchange: () => (this.#umpired.checked = false) });
  #seed = h("input", { type: "number", min: 0, placeholder: "any" });
  #start = button("Start the game", () => this.#begin(), { class: "primary" });
  #fetchRuleset = latestOnly((id) => get(`rulesets/${id}`));
  #preview = latestOnly(() => post("previews", this.#choices));

  constructor(rulesets, files) {
    Object.assign(this, { rulesets, files });
    const sheet = () => post("printouts", this.#choices);
    this.element = h("main", { class: "page setup" },
      h("div", { class: "stack" }, this.#battle,
        h("div", { class: "row" }, h("h2", { class: "grow" }, "Rules"),
          uploadButton("Add a house rule", ".rules", (file) => this.#addRule(file))),
        this.#rules),
      h("aside", { class: "panel stack" }, this.#summary, this.#seats,
        h("label", {}, this.#umpired, "Umpire a real table: type in dice, and correct positions"),
        h("label", {}, this.#campaign, "Make it the first battle of a campaign"),
        h("div", { class: "row" }, this.#start,
          button("Print the sheets", async () => print(await sheet())),
          button("Download them", async () => download("club-night.html", await sheet())),
          h("label", {}, "Seed", this.#seed))));
  }

  get #choices() {
    return { scenario: this.scenario === OWN ? this.#ownFile : this.scenario, ...this.picker.choices };
  }

  async chooseRuleset(id, houseRule, scenario) {
    for (const control of this.#battle.querySelectorAll("[data-keep=scenario], button")) control.disabled = true;
    this.ruleset = await this.#fetchRuleset(id);
    this.picker = new RulePicker(this.ruleset, this.files, () => this.#refresh());
    if (houseRule) this.picker.filesOn.add(houseRule);
    refill(this.#rules, this.picker.element);
    this.#campaign.checked = false;
    this.#campaign.parentElement.hidden = !this.ruleset.has_campaigns;
    if (scenario !== OWN) this.#ownFile = null;
    await this.#chooseScenario(scenario ?? usualScenario(this.ruleset));
  }

  #chooseScenario(scenario) {
    this.scenario = scenario;
    this.picker.settings = {};
    const scenarios = this.ruleset.scenarios.map(({ id, title }) => [id, title]);
    if (this.#ownFile) scenarios.unshift([OWN, this.#ownFile.name]);
    refill(this.#battle,
      h("h2", {}, "Battle"),
      h("div", { class: "seating" },
        h("label", {}, "Game", select(this.rulesets.map(({ id, title }) => [id, title]), this.ruleset.id,
          (id) => this.chooseRuleset(id), { "data-keep": "ruleset", "aria-label": "Game" })),
        h("label", {}, "Scenario", select(scenarios, scenario,
          (id) => this.#chooseScenario(id), { "data-keep": "scenario", "aria-label": "Scenario" }))),
      h("p", { class: "faded" }, this.ruleset.about),
      h("div", { class: "row" },
        uploadButton("Upload a scenario", ".yaml,.yml", (file) => this.#useFile(file)),
        this.ruleset.generates && button("Generate one", () => this.#generate(), { "data-keep": "generate" }),
        scenario === OWN && this.#ownFile.text &&
          button("Download it", () => download(this.#ownFile.name, this.#ownFile.text))));
    return this.#refresh();
  }

  async #useFile(file) {
    const { ruleset } = await post("previews", { scenario: file }).catch(() => ({ ruleset: this.ruleset.id }));
    this.#ownFile = file;
    await (ruleset === this.ruleset.id ? this.#chooseScenario(OWN) : this.chooseRuleset(ruleset, null, OWN));
  }

  async #generate() {
    const typed = h("input", { placeholder: "step=value, step=value" });
    const advice = "The dice choose the map, the forces and the rest. You can settle any step yourself.";
    if (await dialog("Generate a battle", [h("p", {}, advice), typed], ["Generate", "Cancel"]) !== "Generate") return;
    const pairs = typed.value.split(/,\s*(?=[\w-]+=)/).filter(Boolean).map((pair) => pair.split("="));
    const wishes = Object.fromEntries(pairs.map(([step, value = ""]) => [step.trim(), value.trim()]));
    await this.#useFile(await post(`rulesets/${this.ruleset.id}/scenarios`, { wishes }));
  }

  async #addRule(file) {
    const taken = (name) => this.files.some((each) => each.name === name);
    let name = file.name;
    for (let copy = 2; taken(name); copy++) name = file.name.replace(/(\.rules)?$/, `-${copy}.rules`);
    const kept = await call("PUT", `rule-files/${encodeURIComponent(name)}`, file);
    this.files.push(kept);
    if (!kept.games.includes(this.ruleset.id)) {
      throw new Error(`${name} is in the workshop, but it holds no sound rule for ${this.ruleset.title}.`);
    }
    this.picker.files.push(kept);
    this.picker.filesOn.add(name);
    await this.#refresh();
  }

  async #refresh() {
    this.#start.disabled = true;
    const preview = await this.#preview().catch((error) => ({ fault: error.message }));
    this.picker.show(preview.settings, preview.notices ?? [], preview.fault);
    if (preview.fault) {
      this.#summary.querySelector(".fault")?.remove();
      this.#summary.append(h("p", { class: "fault", role: "alert" }, preview.fault));
      return;
    }
    refill(this.#summary,
      h("h2", {}, preview.title),
      h("div", { class: "chart" }, parseSvg(preview.picture)),
      h("p", {}, preview.about),
      !this.picker.subject && preview.notices.map((notice) => h("p", { class: "note" }, notice)));
    this.#seatPlayers(preview.sides);
    this.#start.disabled = false;
  }

  #seatPlayers(sides) {
    const ids = this.ruleset.players.map(({ id }) => id);
    const opponent = ["captain", "novice", "random"].find((id) => ids.includes(id));
    const players = [["human", "A person"], ...this.ruleset.players.map(({ id, about }) => [id, `${titled(id)}: ${about}`])];
    const before = Object.values(this.#players).map((id) => (ids.includes(id) || id === "human") && id);
    this.#players = Object.fromEntries(sides.map((side, index) => [side, before[index] || (index ? opponent : "human")]));
    refill(this.#seats, sides.map((side) => h("label", {}, titled(side),
      select(players, this.#players[side], (player) => (this.#players[side] = player),
        { "data-keep": side, "aria-label": `Player for ${side}`, style: "width: 100%" }))));
  }

  async #begin() {
    this.#start.disabled = true;
    try {
      openGame(await post("games", {
        ...this.#choices,
        players: this.#players,
        umpired: this.#umpired.checked,
        campaign: this.#campaign.checked,
        seed: this.#seed.value ? Number(this.#seed.value) : null,
      }));
    } finally {
      this.#start.disabled = false;
    }
  }
}
