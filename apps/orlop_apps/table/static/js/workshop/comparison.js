// Playing a scenario with and without a rule, and showing what changed.

import { call, get, pause, post, usualScenario } from "../api.js";
import { button, h, refill, select } from "../dom.js";

export class Comparison {
  #form = h("div", { class: "seating" });
  #findings = h("div", { class: "stack", "aria-live": "polite" });
  #games = h("input", { type: "number", value: 400, min: 1, style: "width: 7rem" });
  #run = button("Compare", () => this.#compare(), { class: "primary" });

  /** `file` gives the rule file as it now stands. */
  constructor(file, signal) {
    Object.assign(this, { file, signal });
    this.element = h("div", { class: "tab-panel stack" },
      h("p", {}, "The computer plays the same seeds with this file and without it."),
      this.#form, h("div", {}, this.#run), this.#findings);
  }

  /** `games` are those that the file can be played in. */
  offer(games, rules) {
    const [ruleset] = games;
    const ranged = rules.flatMap(({ id, params }) => params.map((param) => [`${id}.${param.name}`, values(param)]));
    this.sweeps = new Map(ranged.filter(([, range]) => range));
    const kept = (old, choices, usual) => select(choices, choices.some(([id]) => id === old?.value) ? old.value : usual);
    const scenarios = games.flatMap((game) =>
      game.scenarios.map(({ id, title }) => [id, games.length > 1 ? `${game.title}: ${title}` : title]));
    this.scenario = kept(this.scenario, scenarios, usualScenario(ruleset));
    this.player = kept(this.player, ruleset.players.map(({ id }) => [id]), "novice");
    this.sweep = kept(this.sweep, [["", "nothing"], ...[...this.sweeps].map(([name, range]) => [name, `${name}: ${range}`])], "");
    const fields = { Scenario: this.scenario, Players: this.player, "Pairs of games": this.#games, "Also vary": this.sweep };
    refill(this.#form, Object.entries(fields).map(([name, field]) => h("label", {}, name, field)));
  }

  async #compare() {
    let state = await post("comparisons", {
      scenario: this.scenario.value,
      rule_files: [this.file()],
      player: this.player.value,
      games: Number(this.#games.value),
      sweep: this.sweep.value ? [this.sweep.value, this.sweeps.get(this.sweep.value)] : null,
    });
    const path = `comparisons/${state.id}`;
    const [progress, count] = [h("progress", { max: state.games, "aria-label": "Games played" }), h("span", { class: "grow", "aria-live": "off" })];
    refill(this.#findings, progress, h("div", { class: "row" }, count, button("Stop", () => call("DELETE", path))));
    this.#run.disabled = true;
    try {
      while (!state.done) {
        if (this.signal.aborted) return await call("DELETE", path);
        progress.value = state.played;
        count.textContent = `${state.played} of ${state.games}`;
        await pause(250);
        state = await get(path);
      }
    } finally {
      this.#run.disabled = false;
    }
    refill(this.#findings, state.error ? h("pre", { class: "fault" }, state.error) : findings(state));
  }
}

function values({ choices, bounds, default: usual }) {
  if (choices.length) return choices.join(",");
  if (typeof usual === "boolean") return "false,true";
  if (!bounds) return null;
  const [low, high] = bounds;
  const round = Number.isInteger(usual) ? Math.round : (number) => Number(number.toPrecision(3));
  const steps = new Set([0, 1, 2, 3, 4, 5].map((step) => round(low + (high - low) * step / 5)));
  return steps.size > 1 ? [...steps].join(",") : null;
}

function findings({ sentences: [heading, verdict, ...rest], tables, charts }) {
  const row = (tag) => (cells) => h("tr", {}, cells.map((cell) => h(tag, {}, cell)));
  return [
    h("p", { class: "note" }, h("b", {}, verdict)),
    rest.map((sentence) => h("p", {}, sentence)),
    h("div", { class: "charts" }, Object.entries(charts).map(([caption, svg]) => h("figure", {},
      h("figcaption", {}, caption),
      h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: "The table below gives these figures." })))),
    tables.map(({ headings, rows }) => h("table", {}, row("th")(headings), rows.map(row("td")))),
    h("small", {}, `${heading} Brackets and bars are 95% confidence intervals.`),
  ];
}
