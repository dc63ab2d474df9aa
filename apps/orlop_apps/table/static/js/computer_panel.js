// How far a slow computer player has got, and the host's button to stop it.

import { call, get, pause } from "./api.js";
import { element, h, render } from "./ui/render.js";
import { button } from "./ui/widgets.js";
import { counted, spaced } from "./ui/words.js";

export const HEADINGS = { thinking: "The computer is thinking…", stopped: "The computer is stopped." };

/** It is hidden unless the computer has moves to make. It says "change" when that begins, stops or ends. */
export class ComputerPanel extends EventTarget {
  #asked = 0;
  element = element("section", { class: "computer stack", "aria-label": "The computer" });

  constructor(game) {
    super();
    this.show(game);
  }

  show(game) {
    this.#asked++;
    this.game = game;
    this.element.hidden = !game.computer;
    if (!game.computer) return;
    const { state, phase, round_limit, decisions, imagined } = game.computer;
    const moment = game.round ? `Round ${game.round} of at most ${round_limit}, ${spaced(phase)}` : "Set-up";
    const work = [`${counted(decisions, "decision")} made`, imagined > 0 && `${counted(imagined, "game")} imagined`];
    render(this.element,
      h("div", { class: "row" },
        h("h2", { class: "grow" }, HEADINGS[state]),
        button(state === "thinking" ? "Stop" : "Carry on", () => this.#stopOrStart())),
      h("progress", { "aria-label": "Rounds played", max: Math.max(1, round_limit), value: game.round }),
      h("small", {}, `${moment}: ${work.filter(Boolean).join(", ")}.`),
      game.problem && h("pre", { class: "fault", role: "alert" }, game.problem));
  }

  async refresh(signal) {
    const asked = ++this.#asked;
    const game = await get(`games/${this.game.id}`, signal);
    if (asked === this.#asked) this.#accept(game);
  }

  /** Keep up with the computer for as long as it thinks, until the signal. */
  async follow(signal) {
    while (!signal.aborted) {
      await pause(700);
      // The next look may succeed, and the page's other requests report a table that is down.
      if (this.game.computer) await this.refresh(signal).catch(() => {});
    }
  }

  async #stopOrStart() {
    const method = this.game.computer.state === "thinking" ? "DELETE" : "PUT";
    this.#accept(await call(method, `games/${this.game.id}/computer`));
  }

  #accept(game) {
    const changed = game.computer?.state !== this.game.computer?.state;
    this.show(game);
    if (changed) this.dispatchEvent(new Event("change"));
  }
}
