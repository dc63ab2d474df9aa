// Writing a rule: its text, its faults as they are typed, its cases, and what it does.

import { call, get, latestOnly, pause, post, Refusal } from "../api.js";
import { bar, button, confirmed, dialog, h, refill, reporting, select, tabs } from "../dom.js";
import { download, uploadButton } from "../files.js";
import { Balance } from "../workshop/balance.js";
import { Editor } from "../workshop/editor.js";

const TYPING_PAUSE = 300;

export async function workshopPage({ show, signal }) {
  const [{ rulesets, families }, files] = await Promise.all([get("rulesets"), get("rule-files")]);
  const workshop = new Workshop([...rulesets, ...families], files, signal);
  show(bar(h("h1", {}, "Workshop")), workshop.element);
  await workshop.open(files.find(({ name }) => name === localStorage.getItem("rule")) ?? files[0]);
}

class Workshop {
  #shelf = h("span");
  #faults = h("div", { class: "faults", role: "status" });
  #cases = h("div", { class: "stack", "aria-live": "polite" });
  #words = h("ul", { class: "words", tabindex: 0 });
  #search = h("input", { type: "search", placeholder: "Search", "aria-label": "Search the vocabulary", oninput: () => this.#listWords() });
  #editor = new Editor(() => this.#edited());
  #check = latestOnly((file) => post("checks", file));
  #fetched = {};
  #saving = Promise.resolve();

  constructor(rulesets, files, signal) {
    Object.assign(this, { rulesets, files });
    this.balance = new Balance(() => this.#draft, signal);
    this.element = h("main", { class: "page workshop" },
      h("div", { class: "stack" },
        h("div", { class: "row" }, this.#shelf,
          button("New rule", () => this.#create()),
          uploadButton("Upload", ".rules", (file) => this.#add(file)),
          button("Download", () => download(this.file.name, this.#editor.text)),
          button("Tidy", async () => this.#editor.replace((await post("layouts", this.#draft)).text)),
          button("Delete", () => this.#remove())),
        this.#editor.element, this.#faults,
        h("div", {}, button("Play with it", () => this.#play(), { class: "primary" }))),
      tabs({
        Cases: h("div", { class: "tab-panel stack" },
          h("p", {}, "Each example in the file is a small battle with fixed dice, and what must come of it."),
          h("div", {}, button("Run the cases", () => this.#runCases(), { class: "primary" })), this.#cases),
        Balance: this.balance.element,
        Vocabulary: h("div", { class: "tab-panel stack" }, this.#search, this.#words),
      }).element);
  }

  get #draft() {
    return { name: this.file.name, text: this.#editor.text };
  }

  /** With no file, a starter is shown, and is kept once it is changed. */
  async open(file) {
    this.file = file ?? { name: "my-rule.rules", text: (await get(`rulesets/${this.rulesets[0].id}`)).starter };
    if (!file) this.files.push(this.file);
    localStorage.setItem("rule", this.file.name);
    refill(this.#shelf, select(this.files.map(({ name }) => [name]), this.file.name,
      (chosen) => this.open(this.files.find(({ name }) => name === chosen)), { "aria-label": "Rule file", "data-keep": "file" }));
    refill(this.#cases);
    await Promise.all([this.#editor.load(this.file.text), this.#inspect()]);
  }

  async #edited() {
    const { file } = this;
    const text = (file.text = this.#editor.text);
    await pause(TYPING_PAUSE);
    if (file.text === text && this.files.includes(file)) await Promise.all([this.#keep(file), this.#inspect()]);
  }

  #keep({ name, text, data }) {
    const put = () => call("PUT", `rule-files/${encodeURIComponent(name)}`, { name, text, data });
    return (this.#saving = this.#saving.then(put, put));
  }

  #inspect = reporting(async () => {
    const { faults, warnings, ruleset, games, rules } = await this.#check(this.#draft);
    const row = (style) => (fault) =>
      button(`${fault.line ? `Line ${fault.line}: ` : ""}${fault.message}`, () => this.#editor.goTo(fault), { class: style });
    this.#editor.mark(faults.filter((fault) => fault.file === this.file.name));
    refill(this.#faults, faults.map(row("fault")), warnings.map(row("note")), !faults.length && h("p", { class: "passed" }, "✓ No faults."));
    if (!this.rulesets.some(({ id }) => id === ruleset)) return;
    if (ruleset !== this.ruleset?.id) {
      [this.ruleset, this.vocabulary] = await Promise.all([this.#read(ruleset), get(`rulesets/${ruleset}/vocabulary`)]);
      this.#listWords();
    }
    if (games.length) this.balance.offer(await Promise.all(games.map((id) => this.#read(id))), rules);
  });

  async #read(id) {
    return (this.#fetched[id] ??= await get(`rulesets/${id}`));
  }

  #listWords() {
    const sought = this.#search.value.toLowerCase();
    const found = (this.vocabulary ?? []).filter((word) => Object.values(word).join(" ").toLowerCase().includes(sought));
    refill(this.#words, found.map(({ topic, usage, about }) =>
      h("li", {}, h("code", {}, usage), h("br"), h("small", {}, `${topic}. ${about}`))));
  }

  async #runCases() {
    const cases = await post("case-runs", this.#draft);
    refill(this.#cases, cases.length ? cases.map(({ name, faults }) => h("div", {},
      h("p", { class: faults.length ? "warning" : "passed" }, faults.length ? `Failed: ${name}` : `✓ Passed: ${name}`),
      faults.map((fault) => h("p", { class: "fault" }, new Refusal(0, fault).message))))
      : h("p", { class: "note" }, 'This file has no cases. Begin one with: example "its name":'));
  }

  async #create() {
    const name = h("input", { required: true, pattern: "[a-z0-9]+(-[a-z0-9]+)*", title: "Small letters, digits and hyphens", placeholder: "night-action" });
    const game = select(this.rulesets.map(({ id, title }) => [id, title]), this.ruleset?.id);
    const form = h("div", { class: "seating" }, h("label", {}, "Name", name), h("label", {}, "For", game));
    if (await dialog("A new rule", form, ["Create", "Cancel"]) !== "Create") return;
    const { starter } = await get(`rulesets/${game.value}`);
    const title = name.value[0].toUpperCase() + name.value.slice(1).replaceAll("-", " ");
    await this.#add({ name: `${name.value}.rules`, text: starter.replace("my-rule", name.value).replace("My rule", title) });
  }

  async #add(file) {
    const taken = this.files.some(({ name }) => name === file.name);
    if (taken && !(await confirmed("Replace it?", `There is a ${file.name} already.`, "Replace"))) return;
    const kept = await this.#keep(file);
    this.files = [...this.files.filter(({ name }) => name !== file.name), kept];
    await this.open(kept);
  }

  async #remove() {
    if (!(await confirmed("Delete this file?", `${this.file.name} will be gone for good.`, "Delete"))) return;
    this.files = this.files.filter((file) => file !== this.file);
    await call("DELETE", `rule-files/${encodeURIComponent(this.file.name)}`);
    await this.open(this.files[0]);
  }

  async #play() {
    const { games: [ruleset] } = await this.#keep(this.#draft);
    if (!ruleset) throw new Error("Mend its faults first.");
    location.hash = `#/new/${ruleset}/${encodeURIComponent(this.file.name)}`;
  }
}
