// The choices for a new game, and what the table says that they come to.

import { call, get, pause, post, usualScenario } from "../api.js";
import { recall, remember } from "../memory.js";
import { explain, PlainError } from "../ui/toast.js";
import { dropFigures, heldByPresets, noPicks, reconcile } from "./picks.js";

const MEMORY = "new game";
const TYPING_PAUSE = 300;
const OPPONENTS = ["captain", "novice", "random"];

/** `scenario` is a bundled id or a file, and `ownFile` the last such file. `players` are in the sides' order. */
const freshChoices = (ruleset) => ({
  ruleset, scenario: null, ownFile: null, picks: noPicks(), files: [], figures: "", players: [], kind: "battle", seed: "",
});

/** Go to New game, with this scenario chosen. */
export function planGameOf(ruleset, scenario) {
  remember(MEMORY, JSON.stringify({ ...freshChoices(ruleset), scenario, ownFile: scenario.name ? scenario : null }));
  location.hash = `#/new/${ruleset}`;
}

/** It says "change" whenever there is something new to draw. */
export class GamePlan extends EventTarget {
  /** What the choices come to. With a `refusal`, it shows as much of them as was accepted. */
  preview = null;
  refusal = null;
  /** A request that failed for another reason than the choices: its `message`, and how to `retry`. */
  trouble = null;
  /** The game that is being fetched, if another has been chosen. */
  awaited = null;
  checking = false;
  #checked = Promise.resolve();
  #version = 0;
  #previewed = null;

  static async open(rulesetId, houseRule) {
    const [lobby, files, packs] = await Promise.all([get("rulesets"), get("rule-files"), get("packs")]);
    const plan = Object.assign(new GamePlan(), { rulesets: lobby.rulesets, allFiles: files });
    const kept = JSON.parse(recall(MEMORY));
    const ids = lobby.rulesets.map(({ id }) => id);
    const packed = [...lobby.packed, ...packs.flatMap(({ rules, figures }) => [...rules, ...figures])];
    const id = rulesetId ?? [kept?.ruleset, ...packed.map(({ ruleset }) => ruleset), ids[0]].find((each) => ids.includes(each));
    plan.#adopt(await fetchRuleset(id), { ...freshChoices(id), ...(kept?.ruleset === id && kept) });
    if (houseRule) plan.tickFile(houseRule, true);
    plan.check();
    return plan;
  }

  /** Whatever has gone from the table since the choices were made is left out of them. */
  #adopt(ruleset, choices) {
    Object.assign(this, { ruleset, choices });
    const ids = (list) => list.map(({ id }) => id);
    if (!choices.scenario?.name && !ids(ruleset.scenarios).includes(choices.scenario)) {
      choices.scenario = ruleset.scenarios.find(({ pack }) => pack)?.id ?? usualScenario(ruleset);
    }
    choices.picks.rules = choices.picks.rules.filter((id) => ids([...ruleset.rules, ...ruleset.presets]).includes(id));
    if (!ruleset.figures.some(({ name }) => name === choices.figures)) choices.figures = "";
    if (!ruleset.has_campaigns && choices.kind === "campaign") choices.kind = "battle";
  }

  /** The workshop's files that hold a rule for this game. */
  get files() {
    return this.allFiles.filter(({ games }) => games.includes(this.ruleset.id));
  }

  get players() {
    const ids = ["human", ...this.ruleset.players.map(({ id }) => id)];
    const player = (index) =>
      [this.choices.players[index], ...(index ? OPPONENTS : []), "human"].find((id) => ids.includes(id));
    return Object.fromEntries((this.preview?.sides ?? []).map((side, index) => [side, player(index)]));
  }

  /** Nothing changes until the game has been fetched, so a failure leaves the last one whole. */
  async chooseRuleset(id, ownFile = null) {
    this.awaited = id;
    this.noteChange();
    const [fetched] = await Promise.allSettled([fetchRuleset(id)]);
    if (this.awaited !== id) return;
    this.awaited = null;
    if (fetched.reason) return this.#fail(fetched.reason, () => this.chooseRuleset(id, ownFile));
    const { players, kind, seed } = this.choices;
    this.#adopt(fetched.value, { ...freshChoices(id), players, kind, seed, ownFile, scenario: ownFile });
    this.check();
  }

  /** A rule that was switched off in one scenario is not kept from another that needs it. */
  chooseScenario(scenario) {
    const { picks } = Object.assign(this.choices, { scenario });
    const general = heldByPresets(picks, this.ruleset.presets);
    picks.without = picks.without.filter((id) => general.includes(id));
    picks.wanted = {};
    this.check();
  }

  async useFile(upload) {
    const { ruleset, ...file } = await post("scenario-files", { scenario: upload });
    if (ruleset && ruleset !== this.ruleset.id) return this.chooseRuleset(ruleset, file);
    this.chooseScenario((this.choices.ownFile = file));
  }

  /** It is kept in the workshop, under a name that is not yet taken there. */
  async addHouseRule(upload) {
    const taken = (name) => this.allFiles.some((each) => each.name === name);
    let name = upload.name;
    for (let copy = 2; taken(name); copy++) name = upload.name.replace(/(\.rules)?$/, `-${copy}.rules`);
    const kept = await call("PUT", `rule-files/${encodeURIComponent(name)}`, upload);
    this.allFiles.push(kept);
    if (!this.files.includes(kept)) {
      throw new PlainError(`${name} is now in the workshop, but it holds no sound rule for ${this.ruleset.title}.`);
    }
    this.tickFile(name, true);
    this.check();
  }

  tickFile(name, on) {
    this.choices.files = [...this.choices.files.filter((each) => each !== name), ...(on ? [name] : [])];
  }

  resetRules() {
    Object.assign(this.choices, { picks: noPicks(), files: [], figures: "" });
    this.check();
  }

  /** Do something whose failure should stay on the screen. */
  async attempt(work) {
    this.trouble = null;
    this.noteChange();
    await work().catch((error) => this.#fail(error));
  }

  /** For a choice that the table need not check. */
  noteChange() {
    remember(MEMORY, JSON.stringify(this.choices));
    this.dispatchEvent(new Event("change"));
  }

  /** Ask the table what the choices now come to. */
  check(typing = false) {
    const version = ++this.#version;
    const isLatest = () => version === this.#version;
    Object.assign(this, { checking: true, trouble: null });
    this.noteChange();
    this.#checked = pause(typing ? TYPING_PAUSE : 0).then(() => this.#settle(isLatest)).catch((error) => {
      if (!isLatest()) return;
      this.#conclude(this.#previewed === this.choices.scenario ? this.preview : null, null);
      this.#fail(error, () => this.check());
    });
  }

  async #settle(isLatest) {
    if (!isLatest()) return;
    const { picks, scenario } = this.choices;
    const request = await this.#request();
    const whole = await previewOf(request);
    // A figure may be all that is wrong, or may be left over from a rule that is no longer on.
    const hasFigures = Object.keys(request.params).length > 0;
    const { preview } = whole.refusal && hasFigures ? await previewOf({ ...request, params: {} }) : whole;
    const shown = preview ?? (await previewOf({ scenario })).preview;
    if (!isLatest()) return;
    const mended = preview && [reconcile(picks, preview.settings), dropFigures(picks, (id) => !(id in preview.settings))];
    if (mended?.includes(true)) return this.#settle(isLatest);
    this.#conclude(shown, whole.refusal);
  }

  #conclude(preview = null, refusal = null) {
    Object.assign(this, { preview, refusal, checking: false });
    this.#previewed = this.choices.scenario;
    this.noteChange();
  }

  #fail(error, retry) {
    this.trouble = { message: explain(error), retry };
    this.noteChange();
  }

  async #request() {
    const { scenario, picks, files, figures, kind } = structuredClone(this.choices);
    return {
      scenario,
      rules: [...picks.rules, ...(kind === "campaign" ? [this.ruleset.campaign_rule] : [])],
      without: picks.without,
      params: picks.params,
      rule_files: this.files.filter(({ name }) => files.includes(name)).map(({ name, text }) => ({ name, text })),
      tables: figures ? await get(`figures/file?name=${encodeURIComponent(figures)}`) : null,
    };
  }

  /** The choices as the table takes them, once it has checked the latest. Null if they will not do. */
  async accepted() {
    if (!this.preview && !this.refusal && !this.checking) this.check();
    while (this.checking) await this.#checked;
    return this.preview && !this.refusal && !this.awaited ? this.#request() : null;
  }

  /** It gives the new game, if there is one. The next New game then starts afresh. */
  async start() {
    const request = await this.accepted();
    if (!request) return null;
    const { kind, seed } = this.choices;
    const how = { umpired: kind === "umpired", campaign: kind === "campaign", seed: seed.trim() || null };
    const game = await post("games", { ...request, ...how, players: this.players });
    remember(MEMORY, null);
    return game;
  }
}

async function fetchRuleset(id) {
  const [ruleset, figures] = await Promise.all([get(`rulesets/${id}`), get(`figures?ruleset=${id}`)]);
  return { ...ruleset, figures };
}

async function previewOf(request) {
  try {
    return { preview: await post("previews", request) };
  } catch (error) {
    if (error.status === 422) return { refusal: error };
    throw error;
  }
}
