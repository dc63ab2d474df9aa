// The hints of the guided game.

import { get, latestOnly } from "../api.js";

/** It asks for a hint at each turn, and stops once it learns that the game is no lesson. */
export class Coach {
  isLesson = null;
  hint = null;
  #turn;

  constructor(token, changed) {
    this.changed = changed;
    this.fetch = latestOnly(() => get(`seats/${token}/hint`));
  }

  async follow({ turn, due }) {
    if (this.isLesson === false || this.#turn === `${turn} ${due}`) return;
    this.#turn = `${turn} ${due}`;
    ({ is_lesson: this.isLesson, hint: this.hint } = await this.fetch());
    if (this.isLesson) this.changed();
  }
}
