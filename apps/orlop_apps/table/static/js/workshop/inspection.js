// What the table finds in the open file: its faults, and the games and words that go with it.

import { get, latestOnly, pause, post } from "../api.js";
import { h } from "../ui/render.js";
import { button } from "../ui/widgets.js";

const TYPING_PAUSE = 250;
const RETRY_PAUSE = 2000;

export class Inspection {
  /** The table's answer, with the `name` and `text` that it is for. */
  #found = null;
  #failure = null;
  #wanted = null;
  #fetched = new Map();
  #check = latestOnly((file) => post("checks", file));
  /** These stay as they last were while a fault hides them, so that the forms do not flicker. */
  games = [];
  rules = [];
  words = [];

  /** `done` is called after each try, with what was found if anything was. */
  constructor(signal, done) {
    Object.assign(this, { signal, done });
  }

  async inspect({ name, text }, wait = TYPING_PAUSE) {
    const wanted = (this.#wanted = { name, text });
    await pause(wait);
    if (wanted !== this.#wanted || this.signal.aborted) return;
    try {
      const found = await this.#check(wanted);
      const games = await Promise.all(found.games.map((id) => this.#once(`rulesets/${id}`)));
      const words = found.ruleset && await this.#once(`rulesets/${found.ruleset}/vocabulary`);
      if (wanted !== this.#wanted) return;
      if (games.length || name !== this.#found?.name) {
        Object.assign(this, { games, rules: found.rules, words: words ?? [] });
      }
      [this.#found, this.#failure] = [{ ...found, ...wanted }, null];
      this.done(this.#found);
    } catch (error) {
      if (wanted !== this.#wanted) return;
      this.#failure = error.status >= 400 && error.status < 500 ? error.message : "The table is not answering.";
      this.done(null);
      if (!error.status) this.inspect(wanted, RETRY_PAUSE);
    }
  }

  async #once(path) {
    if (!this.#fetched.has(path)) this.#fetched.set(path, await get(path));
    return this.#fetched.get(path);
  }

  isOf({ name, text }) {
    return this.#found?.name === name && this.#found.text === text;
  }

  /** Why a file cannot be played, or null. */
  obstacle(file) {
    if (!this.isOf(file)) return "It has not been checked yet.";
    return this.#found.faults.length ? "Mend its faults first." : null;
  }

  /** "No faults" is only ever said of the text that is there now. */
  draw(file, goTo) {
    const isCurrent = this.isOf(file);
    const { faults = [], warnings = [] } = this.#found?.name === file.name && !this.#failure ? this.#found : {};
    const row = (style) => (fault) =>
      button([fault.line && `Line ${fault.line}: `, fault.message], () => fault.line && goTo(fault), { class: style });
    const status = isCurrent ? "✓ No faults." : this.#failure ? `Not checked. ${this.#failure}` : "Checking…";
    return h("div", { class: "faults", role: "status" },
      faults.map(row("fault")), warnings.map(row("note")),
      !faults.length && h("p", { class: isCurrent ? "passed" : "faded" }, status));
  }
}
