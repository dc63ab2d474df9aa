// Examples that were made from games. This browser holds each until it is added to a rule or discarded.

import { post } from "../api.js";
import { download } from "../files.js";
import { recall, remember } from "../memory.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/render.js";
import { explain } from "../ui/toast.js";
import { button, fault, select } from "../ui/widgets.js";
import { CaseRuns } from "./case_runs.js";

/** The latest first. */
export const heldExamples = () => JSON.parse(recall("examples") ?? "[]");

const hold = (examples) => remember("examples", JSON.stringify(examples));

export const holdExample = (file) => hold([{ ...file, id: String(Date.now()) }, ...heldExamples()]);

export class ExamplePanel {
  #chosen = null;
  #refusal = null;

  /** `added` is given a rule file, and its text with the example in it. */
  constructor(redraw, added) {
    Object.assign(this, { redraw, added, runs: new CaseRuns(redraw) });
  }

  draw(ruleFile) {
    const examples = heldExamples();
    const example = examples.find(({ id }) => id === this.#chosen) ?? examples[0];
    const choose = (id) => {
      this.#chosen = id;
      this.redraw();
    };
    return [
      h("p", {}, "One step of your game: the position before it, its orders and dice, and what came of it."),
      examples.length > 1 &&
        select(examples.map(({ id, name }) => [id, name]), example.id, choose, { "aria-label": "Example" }),
      h("textarea", {
        key: example.id, class: "case-text", "aria-label": "Example text", value: example.text,
        spellcheck: "false", autocapitalize: "off", wrap: "off",
        oninput: (event) => this.#edit(example, event.target.value),
      }),
      h("div", { class: "row" },
        this.runs.button("Run it", example),
        button(`Add it to ${ruleFile.name}`, () => this.#add(example, ruleFile)),
        button("Download it", () => download(example.name, example.text)),
        button("Discard", () => this.#discard(example))),
      fault(this.#refusal),
      this.runs.results(example),
    ];
  }

  #edit({ id }, text) {
    hold(heldExamples().map((each) => (each.id === id ? { ...each, text } : each)));
    this.redraw();
  }

  async #add({ id, name, text }, file) {
    const before = file.text;
    this.#refusal = null;
    try {
      const files = { rule_file: { name: file.name, text: before }, case_file: { name, text } };
      const joined = await post("rule-examples", files);
      // Anything typed meanwhile stays.
      this.added(file, file.text.trimEnd() + joined.text.slice(before.trimEnd().length));
      this.#drop(id);
    } catch (error) {
      this.#refusal = explain(error);
      this.redraw();
    }
  }

  async #discard({ id }) {
    const warning = "It will be gone, with any changes that you made.";
    if (await confirmed("Discard this example?", warning, "Discard")) this.#drop(id);
  }

  #drop(id) {
    hold(heldExamples().filter((each) => each.id !== id));
    this.#refusal = null;
    this.redraw();
  }
}
