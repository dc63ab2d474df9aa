// The game's log.

import { element, h } from "../ui/render.js";
import { spaced } from "../ui/words.js";
import { isReminder } from "./news.js";

export const when = ({ round, phase }) => round ? `Round ${round}, ${spaced(phase)}` : "Set-up";

/** A fleet action has thousands of lines, so each is drawn once, and only when the log is on show. */
export class Log {
  entries = [];
  element = element("div", { class: "tab-panel log", role: "log", tabindex: 0, "aria-label": "Log" });

  constructor(workings) {
    this.workings = workings;
  }

  /** The new entries follow the first `from` of those that it has. */
  take(entries, from) {
    this.entries.splice(from, Infinity, ...entries);
    this.forgetDrawing(from);
  }

  forgetDrawing(from = 0) {
    for (const row of [...this.element.children].slice(from)) row.remove();
  }

  /** `isOwn` picks out the entries that are about the reader's own units. */
  draw(isOwn) {
    const { scrollHeight, scrollTop, clientHeight, childElementCount } = this.element;
    for (let index = childElementCount; index < this.entries.length; index++) {
      const [entry, before] = [this.entries[index], this.entries[index - 1]];
      this.element.append(element("div", {},
        (!before || when(entry) !== when(before)) && h("h3", {}, when(entry)),
        h("p", { class: isReminder(entry) ? "faded" : isOwn(entry) && "own" }, this.workings.line(entry))));
    }
    if (scrollHeight - scrollTop - clientHeight < 60) this.scrollToEnd();
  }

  scrollToEnd() {
    this.element.scrollTop = this.element.scrollHeight;
  }
}
