// Taking orders back, and answering another side's request to.

import { Refusal } from "../api.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/render.js";
import { button, fault } from "../ui/widgets.js";
import { titled } from "../ui/words.js";

export class Undoing {
  /** Why the table would not take them back. It is shown until the game next changes. */
  refusal = null;

  constructor(seat, host, changed) {
    Object.assign(this, { seat, host, changed });
  }

  async begin() {
    if (!this.seat.state.can_undo) return;
    try {
      await this.#ask(false).catch((error) => this.#seekAgreement(error));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal = error.message;
      this.changed();
    }
  }

  describe() {
    const { plea, view, turn } = this.seat.state;
    const vote = (agree) => () => this.seat.act("POST", "/votes", { plea: plea.id, agree });
    return [
      fault(this.refusal),
      plea && h("div", { class: "note row" },
        h("span", { class: "grow" }, `${titled(plea.side)} ask to take their last orders back.`),
        turn && (plea.agreed.includes(view.side)
          ? button("Withdraw", vote(false))
          : [button("Allow it", vote(true)), button("Refuse", vote(false))])),
    ];
  }

  #ask(others) {
    return this.seat.act("POST", "/undo", { turn: this.seat.state.turn, ask: others });
  }

  async #seekAgreement(error) {
    if (!error.fault?.needs_agreement) throw error;
    const { alone } = this.seat;
    if (!(await confirmed("Take it back?", error.message, alone ? "Take it back" : this.host ? "All agree" : "Ask"))) return;
    await this.#ask(true);
    if (!alone) await this.host?.agreeForAll();
  }
}
