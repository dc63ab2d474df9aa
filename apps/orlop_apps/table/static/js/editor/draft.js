// The scenario that is being edited, its history, and what the table says of it.

import { pause, post } from "../api.js";
import { recall, remember } from "../memory.js";
import { reconcile } from "../setup/picks.js";
import { explain } from "../ui/toast.js";

const TYPING_PAUSE = 300;
const STEPS_KEPT = 100;
const STEPS_STORED = 10;

// A version is `{text}`, as it was opened or typed, or `{data, comments, sides}`, once a form has
// changed it. An empty one is a bare map. Each game has its own versions, the latest last.
const storedVersions = (ruleset) => JSON.parse(recall(`scenario ${ruleset}`)) ?? [{}];

function store(ruleset, versions) {
  remember(`scenario ${ruleset}`, JSON.stringify(versions.slice(-STEPS_STORED)));
  remember("scenario", ruleset);
}

const latestStored = (ruleset) => JSON.stringify(storedVersions(ruleset).at(-1));

export const lastEdited = () => recall("scenario");

/** Go to the editor with a bundled or uploaded scenario. Undo brings back the one that was there. */
export async function editScenario(usualRuleset, scenario) {
  const { text, ruleset } = await post("scenario-files", { scenario });
  const id = ruleset ?? usualRuleset;
  store(id, [...storedVersions(id), { text }]);
  location.hash = `#/editor/${id}`;
}

/** It says "change" whenever there is something new to draw. */
export class Draft extends EventTarget {
  /** The table's latest answer, and the latest that had a map. */
  answer = null;
  charted = null;
  /** The scenario's keys and values. Null while only its text is known. */
  data = null;
  trouble = null;
  checking = false;
  /** Ticks that the table has yet to confirm, as picks.js has them. */
  wanted = {};
  #undone = [];
  #checked = Promise.resolve();
  #asked = 0;
  /** What is being typed in. A run of keys in one box is one step to undo. */
  #typingIn = null;
  #lastStored;

  constructor(ruleset) {
    super();
    this.#lastStored = latestStored(ruleset);
    Object.assign(this, { ruleset, versions: storedVersions(ruleset) });
  }

  get version() {
    return this.versions.at(-1);
  }

  get text() {
    return this.version.text ?? this.answer?.text ?? "";
  }

  get sides() {
    return this.version.sides ?? this.answer?.sides ?? [];
  }

  get canUndo() {
    return this.versions.length > 1;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** `change` is given a copy of the data, and of the names of the sides, to alter. */
  edit(change, typingIn = null) {
    if (!this.data) return;
    const [data, sides] = structuredClone([this.data, this.sides]);
    change(data, sides);
    this.#add({ data, sides, comments: this.version.comments ?? this.answer.comments }, typingIn);
  }

  /** With no text, it becomes a bare map. */
  replace(text, typingIn = null) {
    this.#add({ text }, typingIn);
  }

  undo() {
    if (this.canUndo) this.#step(this.versions, this.#undone);
  }

  redo() {
    if (this.canRedo) this.#step(this.#undone, this.versions);
  }

  #step(from, to) {
    to.push(from.pop());
    this.#typingIn = null;
    this.wanted = {};
    this.check();
  }

  #add(version, typingIn) {
    if (typingIn && typingIn === this.#typingIn) this.versions.pop();
    this.versions = [...this.versions.slice(-STEPS_KEPT), version];
    this.#undone = [];
    this.#typingIn = typingIn;
    this.check(Boolean(typingIn));
  }

  /** The rules that it switches on and off, as picks.js takes them. */
  get picks() {
    const { rules, without, params } = structuredClone(this.data ?? {});
    const list = (names) => Array.isArray(names) ? names : [];
    const figures = params?.constructor === Object ? params : {};
    return { rules: list(rules), without: list(without), params: figures, wanted: this.wanted };
  }

  setPicks({ wanted, ...picks }, typingIn) {
    this.wanted = wanted;
    this.edit((data) => putPicks(data, picks), typingIn);
  }

  /** The version is stored before the table is asked, so it is safe even if the table is down. */
  check(typing = false) {
    const asked = ++this.#asked;
    Object.assign(this, { data: this.version.data ?? null, checking: true });
    this.#store();
    this.dispatchEvent(new Event("change"));
    this.#checked = pause(typing ? TYPING_PAUSE : 0).then(() => this.#ask(() => asked === this.#asked));
  }

  /** If another tab has changed the scenario since, its work becomes a step that Undo goes back to. */
  #store() {
    const found = latestStored(this.ruleset);
    if (found !== this.#lastStored) this.versions.splice(-1, 0, JSON.parse(found));
    store(this.ruleset, this.versions);
    this.#lastStored = latestStored(this.ruleset);
  }

  async #ask(isLatest) {
    if (!isLatest()) return;
    const asking = post("drafts", { ruleset: this.ruleset, ...this.version });
    const [{ value: answer, reason }] = await Promise.allSettled([asking]);
    if (!isLatest()) return;
    Object.assign(this, { checking: false, trouble: reason ? explain(reason) : null });
    if (answer) this.#accept(answer);
    this.dispatchEvent(new Event("change"));
  }

  #accept(answer) {
    Object.assign(this, { answer, data: this.version.data ?? answer.data });
    if (this.version.data) this.version.sides = answer.sides;
    if (!answer.chart) return;
    this.charted = answer;
    const { picks } = this;
    const mended = reconcile(picks, answer.settings);
    this.wanted = {};
    if (mended && this.version.data) {
      putPicks(this.version.data, picks);
      this.check();
    }
  }

  /** Its text, once the table has caught up with the last change. Null if it takes the table, and that is down. */
  async settledText() {
    if (this.trouble) this.check();
    while (this.checking) await this.#checked;
    return this.trouble ? this.version.text ?? null : this.text;
  }
}

function putPicks(data, picks) {
  for (const key of ["rules", "without", "params"]) {
    if (Object.keys(picks[key]).length) data[key] = picks[key];
    else delete data[key];
  }
}
