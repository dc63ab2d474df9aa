// Writing a rule: its text, its faults as they are typed, its cases, and what it does.

import { get, post } from "../api.js";
import { download, uploadButton } from "../files.js";
import { recall, remember } from "../memory.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/render.js";
import { explain } from "../ui/toast.js";
import { bar, button, fault, link, select, tabStrip } from "../ui/widgets.js";
import { Balance } from "../workshop/balance.js";
import { CaseRuns } from "../workshop/case_runs.js";
import { changeRules } from "../workshop/change_rules.js";
import { Editor } from "../workshop/editor.js";
import { ExamplePanel, heldExamples } from "../workshop/examples.js";
import { askForNewRule, shareAsLink } from "../workshop/file_dialogs.js";
import { Inspection } from "../workshop/inspection.js";
import { keptFile, keptFiles, refreshFiles, shelf, shelved, storeFile } from "../workshop/kept_files.js";
import { balanceOffer } from "../workshop/rule_questions.js";
import { savingState, savingTrouble } from "../workshop/saving.js";
import { forgetGameLeft, gameLeft, takeWantedTab } from "../workshop/way_back.js";

export async function workshopPage({ show, signal }, name) {
  const [{ rulesets, families }, stored] = await Promise.all([get("rulesets"), refreshFiles()]);
  const { starter } = await get(`rulesets/${rulesets.find(({ id }) => id === gameLeft()?.ruleset)?.id ?? rulesets[0].id}`);
  if (signal.aborted) return;
  document.title = "Workshop · Orlop";
  const workshop = new Workshop(show, signal, [...rulesets, ...families], starter);
  const usual = workshop.tab === "Example" ? fileFor(gameLeft()?.ruleset, stored, starter) : keptFile(recall("rule"));
  workshop.open(name ? keptFile(name) : usual, name && !keptFile(name) && `There is no ${name} in this workshop.`);
  if (workshop.tab === "Example") document.querySelector(".tools").scrollIntoView({ block: "nearest" });
}

/** The last file that was open, if it is for this game. Or else another that is, or a starter. */
function fileFor(ruleset, stored, starter) {
  const fitting = stored.filter(({ games }) => games.includes(ruleset)).map(({ name }) => keptFile(name));
  const name = keptFile("my-rule.rules") ? `my-${ruleset}-rule` : "my-rule";
  return fitting.find((file) => file.name === recall("rule")) ?? fitting[0] ?? keptFile(`${name}.rules`) ??
    shelved({ name: `${name}.rules`, text: starter.replace("my-rule", name) });
}

class Workshop {
  tab = takeWantedTab() ?? "Cases";
  #sought = "";
  /** Something that the author should know, and why the last thing that they asked for was not done. */
  #notice = null;
  #refusal = null;
  #editor = new Editor((text) => this.#edited(text));
  #cases = new CaseRuns(() => this.#draw());
  #examples = new ExamplePanel(() => this.#draw(), (file, text) => this.#exampleAdded(file, text));

  constructor(show, signal, rulesets, starter) {
    Object.assign(this, { show, signal, rulesets, starter, balance: new Balance(signal) });
    this.inspection = new Inspection(signal, (found) => this.#inspected(found));
    shelf.addEventListener("change", () => this.#caughtUp(), { signal });
    // Coming back to a tab is when it is most likely to be behind.
    addEventListener("focus", () => refreshFiles().catch(() => {}), { signal });
  }

  /** With no file, it is the first that there is, or else a starter. */
  open(file, notice = null) {
    if (this.signal.aborted) return;
    this.file = file ?? keptFiles()[0] ?? shelved({ name: "my-rule.rules", text: this.starter });
    [this.#notice, this.#refusal] = [notice, null];
    remember("rule", this.file.name);
    history.replaceState(null, "", this.file.version ? `#/workshop/${encodeURIComponent(this.file.name)}` : "#/workshop");
    this.#editor.load(this.file.text);
    this.inspection.inspect(this.file, 0);
    this.#draw();
  }

  #edited(text) {
    this.file.edit(text);
    this.#notice = this.#refusal = null;
    this.inspection.inspect(this.file);
    this.#draw();
  }

  #inspected(found) {
    if (found) this.#editor.mark(found.text, found.faults.filter(({ file }) => file === found.name), found.meanings);
    this.#draw();
  }

  #caughtUp() {
    const { name, text } = this.file;
    if (keptFile(name) !== this.file) this.open(keptFile(name), `${name} was deleted in another tab or on another device.`);
    else if (text !== this.#editor.text) this.open(this.file, "This is the newer text, from another tab or device.");
    else this.#draw();
  }

  /** A handler whose failure stays on the page. */
  #trying = (work) => async (...given) => {
    this.#refusal = null;
    try {
      await work(...given);
    } catch (error) {
      this.#refusal = explain(error);
    }
    this.#draw();
  };

  #draw() {
    const { file, inspection } = this;
    const game = gameLeft();
    const tabs = ["Cases", heldExamples().length > 0 && "Example", "Balance", "Vocabulary"].filter(Boolean);
    if (!tabs.includes(this.tab)) this.tab = "Cases";
    this.balance.offer(balanceOffer(file, inspection.games, inspection.rules, inspection.obstacle(file)));
    this.show(
      bar(h("h1", {}, "Workshop"), h("span", { class: "grow" }), game && this.#wayBack(game)),
      h("main", { class: "page workshop" },
        h("div", { class: "stack" },
          this.#fileButtons(),
          this.#notice && h("p", { class: "note", role: "status" }, this.#notice),
          savingTrouble(file, (keepMine) => this.#settle(keepMine), () => this.#drop()),
          this.#editor.element,
          inspection.draw(file, (place) => this.#editor.goTo(place)),
          fault(this.#refusal),
          this.#playButtons(game)),
        h("div", { class: "tools stack" },
          tabStrip(tabs, this.tab, (tab) => this.#turnTo(tab)),
          h("div", { key: this.tab, class: "stack", role: "tabpanel" }, this.#panel()))));
  }

  #turnTo(tab) {
    this.tab = tab;
    this.#draw();
  }

  #wayBack({ address, title }) {
    return link(`← Back to ${title}`, address, { class: "button way-back", onclick: forgetGameLeft });
  }

  #fileButtons() {
    const { file } = this;
    const action = (label, work) => button(label, this.#trying(work));
    return h("div", { class: "row file-buttons" },
      select(keptFiles().map(({ name }) => [name]), file.name, (name) => this.open(keptFile(name)),
        { "aria-label": "Rule file" }),
      action("New rule", async () => this.#add(await askForNewRule(this.rulesets, this.inspection.games[0]?.id))),
      uploadButton("Upload", ".rules", this.#trying((upload) => this.#add(upload))),
      action("Download", () => download(file.name, file.text)),
      action("Tidy", () => this.#tidy()),
      action("Delete", () => this.#remove()));
  }

  #playButtons(game) {
    const fitsGame = game?.id && this.inspection.games.some(({ id }) => id === game.ruleset);
    return h("div", { class: "row" },
      fitsGame && button("Use it in that game", this.#trying(() => this.#useIn(game)), { class: "primary" }),
      button("Play with it", this.#trying(() => this.#play()), { class: !fitsGame && "primary" }),
      button("Share as a link", this.#trying(() => shareAsLink(this.file))),
      h("span", { class: "grow" }),
      savingState(this.file));
  }

  #panel() {
    if (this.tab === "Balance") return this.balance.element;
    if (this.tab === "Example") return this.#examples.draw(this.file);
    if (this.tab === "Vocabulary") return this.#vocabulary();
    return [
      h("p", {}, "Each example in the file is a small battle with fixed dice, and what must come of it."),
      h("div", {}, this.#cases.button("Run the cases", this.file)),
      this.#cases.results(this.file),
    ];
  }

  #vocabulary() {
    const search = (event) => {
      this.#sought = event.target.value;
      this.#draw();
    };
    const isSought = (word) => Object.values(word).join(" ").toLowerCase().includes(this.#sought.toLowerCase());
    return [
      h("input", {
        type: "search", placeholder: "Search", "aria-label": "Search the vocabulary", value: this.#sought, oninput: search,
      }),
      h("ul", { class: "vocabulary", tabindex: 0 }, this.inspection.words.filter(isSought).map(({ topic, usage, about }) =>
        h("li", {}, h("code", {}, usage), h("small", {}, `${topic}. ${about}`)))),
    ];
  }

  #settle(keepMine) {
    const copy = this.file.settle(keepMine);
    this.open(this.file, copy && `The other text is kept as ${copy.name}.`);
  }

  #drop() {
    this.file.forget();
    this.open(null);
  }

  #exampleAdded(file, text) {
    file.edit(text);
    this.tab = "Cases";
    this.open(file, "The example is at the end of the file, and is played with the file's rules on.");
    this.#cases.run(file);
  }

  async #tidy() {
    const { name, text } = this.file;
    const tidied = await post("layouts", { name, text });
    if (name === this.file.name && text === this.file.text) this.#editor.replace(tidied.text);
  }

  /** An upload comes as bytes, which the table turns into text. */
  async #add(file) {
    if (!file) return;
    await refreshFiles();
    const old = keptFile(file.name);
    if (old?.version && !(await confirmed("Replace it?", `There is a ${file.name} already.`, "Replace"))) return;
    const kept = await storeFile(file, old?.version);
    old?.forget();
    this.open(shelved(kept));
  }

  async #remove() {
    if (!(await confirmed("Delete this file?", `${this.file.name} will be gone for good.`, "Delete"))) return;
    await this.file.remove();
    this.open(null);
  }

  /** Whether the table has the text that is on the screen, and finds it sound. If not, the page says why. */
  async #isReady() {
    const { file } = this;
    if (!(await file.isStored())) return false;
    const { text } = file;
    await refreshFiles();
    if (file !== this.file || text !== file.text) return false;
    if (!this.inspection.isOf(file)) await this.inspection.inspect(file, 0);
    this.#refusal = this.inspection.obstacle(file);
    return !this.#refusal;
  }

  async #play() {
    if (await this.#isReady()) location.hash = `#/new/${this.inspection.games[0].id}/${encodeURIComponent(this.file.name)}`;
  }

  async #useIn(game) {
    if (!(await this.#isReady()) || !(await changeRules(game, { file: this.file.name }))) return;
    forgetGameLeft();
    location.hash = game.address;
  }
}
