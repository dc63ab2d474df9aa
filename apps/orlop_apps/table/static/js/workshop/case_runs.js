// Running a file's cases. Each result is kept with the text that it is of.

import { post, Refusal } from "../api.js";
import { h } from "../ui/render.js";
import { explain } from "../ui/toast.js";
import { button, fault } from "../ui/widgets.js";
import { outOfDate } from "./out_of_date.js";

export class CaseRuns {
  /** By file name: the `text` that was run, and then its `cases` or an `error`. */
  #runs = new Map();

  constructor(redraw) {
    this.redraw = redraw;
  }

  button(label, { name, text }) {
    return button(label, () => this.run({ name, text }), { class: "primary" });
  }

  async run({ name, text }) {
    const run = { text };
    this.#runs.set(name, run);
    this.redraw();
    try {
      run.cases = await post("case-runs", { name, text });
    } catch (error) {
      run.error = explain(error);
    }
    this.redraw();
  }

  results({ name, text }) {
    const run = this.#runs.get(name);
    return h("div", { class: "stack", "aria-live": "polite" },
      run && (run.text === text ? described(run) : outOfDate(described(run))));
  }
}

function described({ cases, error }) {
  if (error) return fault(error);
  if (!cases) return h("p", { class: "faded" }, "Running…");
  if (!cases.length) {
    return h("p", { class: "note" }, "This file has no examples. “Make an example of this”, in a game, writes one.");
  }
  return cases.map(({ name, faults }) => h("div", { class: "stack" },
    h("p", { class: faults.length ? "warning" : "passed" }, faults.length ? `Failed: ${name}` : `✓ Passed: ${name}`),
    faults.map((each) => h("p", { class: "fault" }, new Refusal(0, each).message))));
}
