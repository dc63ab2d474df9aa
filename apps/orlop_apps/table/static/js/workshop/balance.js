// What `orlop balance` says of the rule file: whom it favours, or which value makes a scenario fair.

import { call, get, pause, post, usualScenario } from "../api.js";
import { button, h, refill, select } from "../dom.js";
import { download } from "../files.js";

export class Balance {
  #form = h("div", { class: "seating" });
  #findings = h("div", { class: "stack", "aria-live": "polite" });
  #run = button("Find out", () => this.#findOut(), { class: "primary" });

  /** `file` gives the rule file as it now stands. */
  constructor(file, signal) {
    Object.assign(this, { file, signal });
    this.element = h("div", { class: "tab-panel stack" },
      h("p", {}, "The computer plays until the answer is within 5 games in 100."),
      this.#form, h("div", {}, this.#run), this.#findings);
  }

  /** `games` are those that the file can be played in. */
  offer(games, rules) {
    const [ruleset] = games;
    const settings = rules.flatMap(({ id, params }) => params.filter(values).map((param) =>
      [`${id}.${param.name}=${values(param)}`, `Which ${id}.${param.name} is fairest?`]));
    const kept = (old, choices, usual) => select(choices, choices.some(([id]) => id === old?.value) ? old.value : usual);
    const scenarios = games.flatMap((game) =>
      game.scenarios.map(({ id, title }) => [id, games.length > 1 ? `${game.title}: ${title}` : title]));
    const players = ruleset.players.map(({ id }) => id);
    this.question = kept(this.question, [["", "Whom does this file favour?"], ...settings], "");
    this.scenario = kept(this.scenario, scenarios, usualScenario(ruleset));
    this.player = kept(this.player, players.map((id) => [id]), ["captain", "novice"].find((id) => players.includes(id)));
    const fields = { Question: this.question, Scenario: this.scenario, Players: this.player };
    refill(this.#form, Object.entries(fields).map(([name, field]) => h("label", {}, name, field)));
  }

  async #findOut() {
    let state = await post("balances", {
      scenario: this.scenario.value,
      rule_files: [this.file()],
      player: this.player.value,
      even: this.question.value || null,
    });
    const path = `comparisons/${state.id}`;
    const [progress, count] = [h("progress", { "aria-label": "Games played" }), h("span", { class: "grow", "aria-live": "off" })];
    refill(this.#findings, progress, h("div", { class: "row" }, count, button("Stop", () => call("DELETE", path))));
    this.#run.disabled = true;
    try {
      while (!state.done) {
        if (this.signal.aborted) return await call("DELETE", path);
        Object.assign(progress, { max: state.games, value: state.played });
        count.textContent = `${state.doing && `${state.doing}: `}${state.played} of about ${state.games}`;
        await pause(250);
        state = await get(path);
      }
    } finally {
      this.#run.disabled = false;
    }
    refill(this.#findings, state.error ? h("pre", { class: "fault" }, state.error) : findings(state));
  }
}

/** What a parameter can be, as `--even` takes it, or null if there is no telling. */
function values({ choices, bounds, default: usual }) {
  if (choices.length > 1) return choices.join(",");
  if (typeof usual === "boolean") return "false,true";
  return bounds && bounds[0] < bounds[1] ? bounds.join("..") : null;
}

function findings({ sentences: [heading, verdict, ...rest], warnings, watch, scenario, tables, charts }) {
  const row = (tag) => (cells) => h("tr", {}, cells.map((cell) => h(tag, {}, cell)));
  return [
    h("p", { class: "note" }, h("b", {}, verdict)),
    scenario && h("div", {}, button("Download the fair scenario", () => download(scenario.name, scenario.text))),
    rest.map((sentence) => h("p", {}, sentence)),
    warnings.map((warning) => h("p", { class: "warning" }, warning)),
    tables.map(({ headings, rows }) => h("table", {}, row("th")(headings), rows.map(row("td")))),
    h("div", { class: "charts" }, Object.entries(charts).map(([caption, svg]) => h("figure", {},
      h("figcaption", {}, caption),
      h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: "The table above gives these figures." })))),
    h("p", {}, "To watch a game, download the rule file and run its command in the same folder."),
    watch.map(([caption, command]) => h("div", {}, h("small", {}, caption), h("pre", {}, command))),
    h("small", {}, `${heading} Brackets and bars are 95% confidence intervals.`),
  ];
}
