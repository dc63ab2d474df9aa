// Making a pack from the workshop's rules, the editor's scenarios, the table's figures and other files.

import { get, request } from "../api.js";
import { Draft } from "../editor/draft.js";
import { download, uploadButton } from "../files.js";
import { fileName } from "../setup/file_names.js";
import { h } from "../ui/render.js";
import { PlainError, explain } from "../ui/toast.js";
import { button } from "../ui/widgets.js";
import { faultList } from "./contents.js";

async function editedScenario(ruleset) {
  const draft = new Draft(ruleset);
  draft.check();
  const text = await draft.settledText();
  if (text === null) throw new PlainError(draft.trouble);
  return { name: fileName(String(draft.data?.title ?? ""), "yaml"), text };
}

export class PackMaker {
  #name = "club";
  #ticked = new Set();
  #fromDevice = new Map();
  #faults = [];
  #status = "";
  #busy = false;

  constructor(rulesets, ruleFiles, redraw) {
    const edited = rulesets.filter(({ id }) => new Draft(id).canUndo);
    Object.assign(this, { edited, ruleFiles, redraw });
  }

  /** What can go in, in groups. Each has a `key`, a `label`, and a `file` that gives it as the API takes it. */
  #offers(uploads) {
    const offer = (kind, label, file) => ({ key: `${kind} ${label}`, label, file });
    const stored = (name) => () => get(`figures/file?name=${encodeURIComponent(name)}`);
    return {
      "Rules from the workshop": this.ruleFiles.map(({ name, text }) => offer("rules", name, () => ({ name, text }))),
      "Figures": uploads.flatMap(({ figures }) => figures).map(({ name, title }) => offer("figures", title, stored(name))),
      "Scenarios from the editor": this.edited.map(({ id, title }) =>
        offer("editor", `Your ${title} scenario`, () => editedScenario(id))),
      "Files from this device": [...this.#fromDevice.values()].map((file) => offer("device", file.name, () => file)),
    };
  }

  #edit(change) {
    change();
    this.#status = "";
    this.redraw();
  }

  #addFile(file) {
    this.#fromDevice.set(file.name, file);
    this.#ticked.add(`device ${file.name}`);
  }

  async #make(chosen) {
    const name = `${this.#name.trim().replace(/\.orlop$/, "")}.orlop`;
    [this.#busy, this.#faults, this.#status] = [true, [], "Checking the files, and running their examples…"];
    this.redraw();
    try {
      const files = await Promise.all(chosen.map(({ file }) => file()));
      download(name, await (await request("POST", "packs", { name, files })).blob());
      this.#status = `${name} passed its checks, and has been downloaded.`;
    } catch (error) {
      [this.#faults, this.#status] = [error.fault?.faults ?? [{ message: explain(error) }], ""];
    }
    this.#busy = false;
    this.redraw();
  }

  #tick({ key, label }) {
    const onchange = ({ target }) => this.#edit(() => target.checked ? this.#ticked.add(key) : this.#ticked.delete(key));
    return h("label", { key }, h("input", { type: "checkbox", checked: this.#ticked.has(key), onchange }), label);
  }

  described(uploads) {
    const groups = Object.entries(this.#offers(uploads));
    const chosen = groups.flatMap(([, offers]) => offers).filter(({ key }) => this.#ticked.has(key));
    return h("section", { class: "panel stack", "aria-label": "Make a pack" },
      h("h2", {}, "Make a pack"),
      h("p", {}, "Choose what goes in it. Anyone with Orlop can then use it, with nothing to install."),
      groups.map(([title, offers]) => offers.length > 0 &&
        h("div", { class: "choices", role: "group", "aria-label": title },
          h("span", { class: "faded" }, title), offers.map((offer) => this.#tick(offer)))),
      h("div", { class: "row" },
        uploadButton("Add a scenario file", ".yaml,.yml,.rules,.csv,.tsv,.xlsx,.md,.txt",
          (file) => this.#edit(() => this.#addFile(file))),
        h("a", { href: "#/editor" }, "Make a scenario")),
      h("div", { class: "row" },
        h("label", { class: "grow" }, "Name", h("input", {
          class: "grow", value: this.#name, oninput: ({ target }) => this.#edit(() => { this.#name = target.value; }),
        })),
        button("Download the pack", () => this.#make(chosen),
          { class: "primary", disabled: this.#busy || !chosen.length || !this.#name.trim() })),
      this.#status && h("p", { class: "note", role: "status" }, this.#status),
      faultList("The pack was not made", this.#faults));
  }
}
