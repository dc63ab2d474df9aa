// Asking how fair a battle is, and following the computer's games until it can say.
//
// A run belongs to the table and not to this page, so it outlasts a reload. Its labels say what it
// is of, which keeps its result from passing for that of another file or text.

import { call, get, pause, post } from "../api.js";
import { element, h, render } from "../ui/render.js";
import { explain } from "../ui/toast.js";
import { button, fault, select } from "../ui/widgets.js";
import { titled } from "../ui/words.js";
import { findings } from "./findings.js";
import { fingerprint, outOfDate } from "./out_of_date.js";

const WHILE_RUNNING = 400;
const WHILE_DOWN = 3000;

export class Balance {
  element = element("div", { class: "balance stack" });
  #offered = null;
  #chosen = {};
  #runs = [];
  #results = new Map();
  #trouble = null;
  #refusal = null;
  #starting = false;
  #followings = 0;
  #signal;

  constructor(signal) {
    this.#signal = signal;
  }

  /**
   * Call it after every change, with:
   * - `subject`, which names what is being measured, and `choices`, as the API takes them;
   * - `players`, and `questions`, each with a `label` and perhaps a setting to make `even`;
   * - if there is a scenario to choose, `scenarios` as ids and titles, and `usual`, one of the ids;
   * - `adopt`, if the page can take in a fair scenario, and `obstacle`, if no run can start.
   */
  offer(offered) {
    const isNew = offered.subject !== this.#offered?.subject;
    if (isNew || fingerprint(offered.choices) !== fingerprint(this.#offered.choices)) this.#refusal = null;
    this.#offered = offered;
    this.#draw();
    if (isNew) this.#follow();
  }

  get #latest() {
    return this.#runs.find(({ labels }) => labels.subject === fingerprint(this.#offered.subject));
  }

  /** Watch the table's runs until all have ended. A later call takes over from an earlier. */
  async #follow() {
    const mine = ++this.#followings;
    const isWanted = () => mine === this.#followings && !this.#signal.aborted;
    while (isWanted()) {
      await this.#look(isWanted);
      if (!this.#trouble && this.#runs.every(({ done }) => done)) return;
      await pause(this.#trouble ? WHILE_DOWN : WHILE_RUNNING);
    }
  }

  async #look(isWanted) {
    const running = this.#latest?.done === false && this.#latest;
    try {
      const runs = await get("comparisons");
      if (!isWanted()) return;
      this.#runs = runs;
      const { id, done } = this.#latest ?? {};
      if (done && !this.#results.has(id)) this.#results.set(id, await get(`comparisons/${id}`));
      if (running && !runs.some((run) => run.id === running.id)) {
        this.#refusal = "The table was restarted, which ended that run. Start it again.";
      }
      this.#trouble = null;
    } catch (error) {
      this.#trouble = explain(error);
    }
    this.#draw();
  }

  /** Each field's options, and the one that is chosen. */
  get #fields() {
    const { questions, scenarios, usual, players } = this.#offered;
    const ids = players.map(({ id }) => id);
    const field = (name, options, first = options[0]?.[0]) =>
      ({ options, value: options.some(([id]) => id === this.#chosen[name]) ? this.#chosen[name] : first });
    return {
      Question: field("Question", questions.map(({ label, even }) => [even ?? "", label])),
      ...(scenarios && { Scenario: field("Scenario", scenarios, usual) }),
      Players: field("Players", ids.map((id) => [id, titled(id)]), ["captain", "novice"].find((id) => ids.includes(id))),
    };
  }

  async #start() {
    const { subject, choices } = this.#offered;
    const { Question, Scenario, Players } = this.#fields;
    const label = (field) => field?.options.find(([id]) => id === field.value)?.[1];
    const [file] = choices.rule_files ?? [];
    const caption = [Scenario ? file?.name : choices.scenario.name, label(Question), label(Scenario)];
    this.#starting = true;
    this.#refusal = null;
    this.#draw();
    try {
      this.#runs.unshift(await post("balances", {
        ...choices,
        ...(Scenario && { scenario: Scenario.value }),
        player: Players.value,
        even: Question.value || null,
        labels: {
          subject: fingerprint(subject),
          choices: fingerprint(choices),
          caption: [...caption.filter(Boolean).join(" · ")].slice(0, 190).join(""),
        },
      }));
    } catch (error) {
      this.#refusal = explain(error);
    }
    this.#starting = false;
    this.#draw();
    await this.#follow();
  }

  #draw() {
    const { obstacle, adopt, choices } = this.#offered;
    const latest = this.#latest;
    const result = this.#results.get(latest?.id);
    const isOld = latest && latest.labels.choices !== fingerprint(choices);
    const others = this.#runs.filter((run) => !run.done && run !== latest);
    const shown = result && [h("small", {}, latest.labels.caption), findings(result, !isOld && adopt)];
    render(this.element,
      h("p", {}, "The computer plays both sides, until it knows the answer to within 5 games in 100."),
      h("div", { class: "fields" }, Object.entries(this.#fields).map(([name, field]) => this.#field(name, field))),
      h("div", { class: "row" },
        button("Find out", () => this.#start(),
          { class: "primary", disabled: Boolean(obstacle) || this.#starting || latest?.done === false }),
        obstacle && h("span", { class: "faded" }, obstacle)),
      fault(this.#trouble ?? this.#refusal),
      latest?.done === false && progress(latest, isOld && "It began before your last change."),
      others.map((run) => progress(run, "Also running at this table.")),
      h("div", { class: "stack", "aria-live": "polite" }, shown && (isOld ? outOfDate(shown) : shown)));
  }

  #field(name, { options, value }) {
    const choose = (chosen) => {
      this.#chosen[name] = chosen;
      this.#draw();
    };
    return h("label", { key: name }, h("span", {}, name), select(options, value, choose, { "aria-label": name }));
  }
}

function progress({ id, labels, played, games, doing }, remark) {
  return h("div", { key: id, class: "run stack" },
    h("small", {}, labels.caption ?? "A comparison", remark && h("b", {}, ` ${remark}`)),
    h("progress", { "aria-label": "Games played", max: games, value: played }),
    h("div", { class: "row" },
      h("span", { class: "grow" }, doing && `${doing}: `, `${played} of about ${games} games`),
      button("Stop", () => call("DELETE", `comparisons/${id}`))));
}
