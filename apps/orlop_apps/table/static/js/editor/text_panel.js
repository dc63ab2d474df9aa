// The scenario as its file has it, for whatever the forms do not cover.

import { h } from "../ui/render.js";

export class TextPanel {
  #box = null;

  constructor(draft) {
    this.draft = draft;
  }

  describe() {
    return h("textarea", {
      class: "scenario-text",
      "aria-label": "Scenario text",
      spellcheck: "false",
      autocapitalize: "off",
      wrap: "off",
      value: this.draft.text,
      oninput: ({ target }) => this.draft.replace(target.value, "text"),
      ref: (box) => (this.#box = box),
    });
  }

  selectLine(line) {
    const box = this.#box;
    const rows = box.value.split("\n");
    const start = rows.slice(0, line - 1).reduce((length, row) => length + row.length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + (rows[line - 1]?.length ?? 0));
    box.scrollTop = (line - 3) * parseFloat(getComputedStyle(box).lineHeight);
  }
}
