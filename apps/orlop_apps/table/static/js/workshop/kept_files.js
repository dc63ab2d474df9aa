// The rule files that the table keeps, and getting what is typed into them safely there.
//
// Text that the table does not have yet is held in this browser, and sent again until it does. Each
// save names the version that it was edited from, so that it cannot replace a newer one unseen.

import { call, get, pause, Refusal } from "../api.js";
import { recall, remember } from "../memory.js";
import { explain } from "../ui/toast.js";

const TYPING_PAUSE = 300;
const RETRY_PAUSE = 2000;

const files = new Map();

/** It fires "change" when a file's text or state has changed other than by typing. */
export const shelf = new EventTarget();
const announce = () => shelf.dispatchEvent(new Event("change"));

const pathOf = (name) => `rule-files/${encodeURIComponent(name)}`;

/** The table refuses it unless it has the version that this `replaces`, which for a new file is none. */
export const storeFile = (file, replaces = "") => call("PUT", pathOf(file.name), { ...file, replaces });

class KeptFile {
  /** "saved", "saving", "waiting" for the table, "refused" by it, or in "conflict" with `theirs`. */
  state = "saved";
  #draftId = `${Date.now()}-${Math.random()}`;
  #saving = null;

  /** A `version` of "" is that of a file which the table does not have. */
  constructor({ name, text, version = "" }) {
    Object.assign(this, { name, text, version });
    files.set(name, this);
  }

  edit(text) {
    this.text = text;
    holdDraft(this.#draftId, { name: this.name, text, version: this.version });
    if (this.state === "conflict") return;
    if (this.state !== "waiting") this.state = "saving";
    this.#saving ??= this.#saveUntilDone().finally(() => (this.#saving = null));
  }

  /** Whether the table has this text, once any save that is under way has had its chance. */
  async isStored() {
    if (!this.version && this.state === "saved") this.edit(this.text);
    while (this.state === "saving") await new Promise((done) => shelf.addEventListener("change", done, { once: true }));
    return this.state === "saved";
  }

  /** End a conflict. The text that is not chosen becomes a file of its own, which this gives. */
  settle(keepMine) {
    const { theirs, text: mine } = this;
    const other = keepMine ? theirs?.text : mine;
    const copy = other === undefined ? null : keepCopy(this.name, other);
    Object.assign(this, { state: "saved", theirs: null, version: theirs?.version ?? "" });
    if (keepMine) this.edit(mine);
    else {
      this.text = theirs.text;
      holdDraft(this.#draftId, null);
    }
    announce();
    return copy;
  }

  async remove() {
    if (this.version) await call("DELETE", `${pathOf(this.name)}?version=${this.version}`);
    this.forget();
  }

  forget() {
    files.delete(this.name);
    holdDraft(this.#draftId, null);
  }

  async #saveUntilDone() {
    while (this.state === "saving" || this.state === "waiting") {
      await pause(this.state === "saving" ? TYPING_PAUSE : RETRY_PAUSE);
      if (files.get(this.name) !== this) return;
      const { text } = this;
      try {
        await this.#send(text);
      } catch (error) {
        const isAnswer = error instanceof Refusal && error.status >= 400 && error.status < 500;
        this.state = !isAnswer ? "waiting" : text === this.text ? "refused" : "saving";
        this.refusal = explain(error);
      }
      announce();
    }
  }

  async #send(text) {
    const { name } = this;
    try {
      this.version = (await storeFile({ name, text }, this.version)).version;
    } catch (error) {
      if (error.status !== 409) throw error;
      this.theirs = (await get("rule-files")).find((file) => file.name === name);
      this.state = "conflict";
      return;
    }
    this.state = text === this.text ? "saved" : "saving";
    holdDraft(this.#draftId, this.state === "saved" ? null : { name, text: this.text, version: this.version });
  }
}

export const keptFiles = () => [...files.values()].sort((one, other) => one.name.localeCompare(other.name));

export const keptFile = (name) => files.get(name);

/** Take in a file as the table gave it. One with no version is stored once it is changed or played. */
export const shelved = (file) => new KeptFile(file);

/** Its rules are renamed with it, so that neither file can stand in for the other in a game. */
function keepCopy(name, text) {
  const stem = name.replace(/\.rules$/i, "");
  let number = 2;
  while (files.has(`${stem}-${number}.rules`)) number++;
  const copy = new KeptFile({ name: `${stem}-${number}.rules`, text });
  copy.edit(text.replace(/^rule +[\w-]+/gm, `$&-${number}`));
  return copy;
}

/** Catch up with the table, and give its list of files. A file with unsaved text keeps that. */
export async function refreshFiles() {
  const versions = new Map(keptFiles().map((file) => [file, file.version]));
  const stored = await get("rule-files");
  const isIdle = (file) => file.state === "saved" && file.version === versions.get(file);
  for (const file of keptFiles()) {
    if (file.version && isIdle(file) && !stored.some(({ name }) => name === file.name)) file.forget();
  }
  for (const { name, text, version } of stored) {
    const file = files.get(name) ?? new KeptFile({ name, text, version });
    if (file.version !== version && isIdle(file)) Object.assign(file, { text, version });
  }
  takeUpDrafts();
  announce();
  return stored;
}

const heldDrafts = () => JSON.parse(recall("unsaved rules") ?? "{}");

function holdDraft(id, draft) {
  remember("unsaved rules", JSON.stringify({ ...heldDrafts(), [id]: draft ?? undefined }));
}

/** What had not been saved when this page was last open. */
let leftOver = Object.entries(heldDrafts());

function takeUpDrafts() {
  for (const [id, draft] of leftOver.filter(([id]) => id in heldDrafts())) {
    if ((files.get(draft.name)?.state ?? "saved") === "saved") new KeptFile(draft).edit(draft.text);
    else keepCopy(draft.name, draft.text);
    holdDraft(id, null);
  }
  leftOver = [];
}
