// The order sheet: a line for each thing to decide, begun with the captain's suggestions.

import { latestOnly } from "../api.js";
import { button, h, refill, reporting, select, titled } from "../dom.js";
import { plot } from "../board/order_marks.js";
import { diceTray } from "./dice.js";
import { addStandingOrder } from "./standing_orders.js";

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class OrderSheet {
  #prompt = h("h2");
  #notes = h("div", { class: "notes" });
  #lines = h("ul", { class: "lines", "aria-label": "Order sheet" });
  #options = h("ul", { class: "options", "aria-label": "Options" });
  #footer = h("div", { class: "stack", style: "gap: .4rem" });
  #marked = new Set();
  #offers = [];
  #fetchOptions = latestOnly((key) => this.seat.options(key));

  #keys = {
    ArrowDown: () => this.#stepLine(1),
    ArrowUp: () => this.#stepLine(-1),
    ArrowRight: () => this.#stepOption(1),
    ArrowLeft: () => this.#stepOption(-1),
    m: () => this.#mark([this.line]),
    a: () => this.#mark(this.lines),
    Enter: () => this.#send(),
  };
  #typedAhead = Promise.resolve();

  constructor(seat, board, selected) {
    Object.assign(this, { seat, board, selected });
    this.element = h("section", { class: "orders", "aria-label": "Orders" }, this.#lines, this.#prompt, this.#notes, this.#options, this.#footer);
  }

  get lines() {
    return this.seat.state.due ? this.seat.state.lines.filter((line) => line.mine) : [];
  }

  get line() {
    return this.lines.find((line) => line.key === this.key);
  }

  show() {
    const { turn } = this.seat.state;
    if (turn !== this.turn) {
      Object.assign(this, { turn, key: null, everything: false });
      this.#marked.clear();
    }
    this.element.hidden = !this.lines.length;
    this.element.dataset.turn = `${this.seat.state.view.side} ${turn}`;
    if (this.line) this.loading = this.#loadOptions();
    else this.#select(this.lines[0]);
  }

  /** What a key does, if anything. Keys wait their turn, and lapse if the sheet goes meanwhile. */
  action(key) {
    const { turn } = this;
    const act = reporting(async () => {
      await this.loading;
      if (turn === this.turn && this.line) await this.#keys[key]();
    });
    return this.#keys[key] && (() => (this.#typedAhead = this.#typedAhead.then(act)));
  }

  selectUnit(unit) {
    const own = this.lines.filter((line) => line.unit === unit);
    if (own.length) this.#select(own[(own.indexOf(this.line) + 1) % own.length]);
    else if (!this.lines.length) plot(this.board, unit, [], []);
  }

  #select(line) {
    this.key = line?.key;
    this.detail = null;
    if (line?.unit) {
      this.selected(line.unit);
      this.board.reveal(line.unit);
    }
    this.loading = this.#loadOptions();
  }

  #loadOptions = reporting(async () => {
    this.#draw();
    if (!this.line) return;
    const { key, turn } = this;
    const detail = await this.#fetchOptions(key).catch((error) => error.status === 409 ? null : Promise.reject(error));
    if (key !== this.key || turn !== this.turn) return;
    this.detail = detail;
    this.#draw();
  });

  #draw() {
    const { line, lines, detail } = this;
    const planned = this.seat.state.lines.filter((each) => each !== line);
    this.#offers = line && detail ? this.#offersOf(line, detail) : [];
    plot(this.board, line?.unit, this.#offers, planned);
    this.element.setAttribute("aria-busy", Boolean(line && !detail));
    if (!line) return;
    const dice = line.kind === "die";
    this.#prompt.textContent = line.prompt;
    this.#notes.hidden = !detail?.notes.length;
    refill(this.#notes, (detail?.notes ?? []).map((note) => h("p", {}, note)));
    this.#lines.hidden = lines.length < 2;
    this.#options.hidden = dice;
    refill(this.#lines, lines.map((each) => this.#lineRow(each)));
    const shown = this.#offers.filter(({ preview, chosen }) => chosen || this.everything || !preview.futile);
    const tucked = this.#offers.length - shown.length;
    refill(this.#options, shown.map((offer) => this.#optionRow(offer)), tucked > 0 &&
      h("li", {}, h("span", {}, button(`${tucked} more that cannot succeed`, () => { this.everything = true; this.#draw(); }, { class: "plain" }))));
    if (!dice) refill(this.#footer, this.#sending(line, lines));
    else if (detail) diceTray(this.#footer, this.seat, line, detail.options);
    this.#lines.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
    this.#options.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }

  /** Options that differ only in amount are one offer, with the rest as its `kin`. */
  #offersOf(line, { options, previews }) {
    const families = new Map();
    options.forEach((option, index) => {
      const name = previews[index].family || index;
      families.set(name, [...families.get(name) ?? [], { option, preview: previews[index] }]);
    });
    return [...families.values()].map((kin) => {
      const chosen = kin.find(({ option }) => same(option, line.choice));
      const { option, preview } = chosen ?? kin[0];
      const confirms = chosen && line.drafted && this.lines.length === 1;
      return { option, preview, kin, chosen: Boolean(chosen), pick: () => confirms ? this.#send() : this.#choose(option) };
    });
  }

  #lineRow(line) {
    const name = this.seat.state.view.units[line.unit]?.name ?? titled(line.kind);
    return h("li", {},
      h("input", { type: "checkbox", checked: this.#marked.has(line.key), "aria-label": `Mark ${name}`,
        "data-keep": `mark ${line.key}`, tabindex: -1, onclick: (event) => this.#markUpTo(line, event.shiftKey) }),
      button([
        h("b", {}, name),
        h("span", { class: line.refusal || line.preview.warning ? "warning" : line.drafted ? null : "suggested" }, line.preview.label),
      ], () => this.#select(line), {
        "aria-current": line === this.line, "data-keep": line === this.line ? "line" : null,
        tabindex: line === this.line ? 0 : -1, title: line.refusal || line.preview.warning,
      }));
  }

  #optionRow(offer) {
    const { option, preview, kin, chosen, pick } = offer;
    const light = (on) => () => offer.ghost?.classList.toggle("highlighted", on);
    const amounts = kin.map((each, index) => [index, Object.values(each.option ?? {}).filter(Number.isFinite).join(" + ") || each.preview.label]);
    return h("li", { onpointerenter: light(true), onpointerleave: light(false) },
      button(h("span", {}, preview.label, preview.warning && h("span", { class: "warning", style: "margin-left: .4em" }, preview.warning),
        preview.about && h("small", { class: "about" }, preview.about)), pick,
        { "aria-pressed": chosen, "data-keep": chosen ? "option" : null, tabindex: chosen ? 0 : -1 }),
      chosen && kin.length > 1 && select(amounts, kin.findIndex((each) => each.option === option),
        (index) => this.#choose(kin[index].option), { "aria-label": "How many", "data-keep": "amount" }));
  }

  #sending(line, lines) {
    const several = lines.length > 1;
    const marked = this.#marked.size;
    return [
      line.refusal && h("p", { class: "fault" }, line.refusal),
      marked > 1 && h("p", { class: "note" }, `Your next choice goes to all ${marked} that are marked.`),
      h("div", { class: "row" },
        button(several ? `Send ${lines.length} orders` : "Confirm", () => this.#send(), { class: "primary grow", "data-keep": "send" }),
        several && button(marked === lines.length ? "Unmark all" : "Mark all", () => this.#mark(lines), { "data-keep": "all" }),
        button("Always…", () => addStandingOrder(this.seat, line), { "data-keep": "always", title: "Give a standing order" })),
    ];
  }

  #mark(lines) {
    const all = lines.every((line) => this.#marked.has(line.key));
    for (const { key } of lines) all ? this.#marked.delete(key) : this.#marked.add(key);
    this.#draw();
  }

  #markUpTo(line, fromSelected) {
    const ends = [this.lines.indexOf(line), this.lines.indexOf(fromSelected ? this.line : line)];
    this.#mark(this.lines.slice(Math.min(...ends), Math.max(...ends) + 1));
    if (this.#marked.has(line.key)) this.#select(line);
  }

  #stepLine(by) {
    const { lines } = this;
    if (lines.length === 1) return this.#stepOption(by);
    this.#select(lines.at((lines.indexOf(this.line) + by) % lines.length));
  }

  #stepOption(by) {
    const offers = this.#offers.filter(({ preview, chosen }) => chosen || this.everything || !preview.futile);
    const next = offers.at((offers.findIndex((offer) => offer.chosen) + by) % offers.length);
    return next && this.#choose(next.option);
  }

  async #choose(option) {
    const { line } = this;
    const squadron = this.#marked.has(line.key) ? this.lines.filter((each) => this.#marked.has(each.key) && each.kind === line.kind) : [line];
    const before = line.choice;
    line.choice = option;
    this.#draw();
    const orders = Object.fromEntries(squadron.map(({ key }) => [key, option]));
    try {
      await this.seat.act("PATCH", "/orders", { turn: this.turn, orders });
    } catch (error) {
      line.choice = before;
      this.#draw();
      throw error;
    }
  }

  async #send() {
    if (!this.line || this.sending) return;
    this.sending = true;
    try {
      await this.seat.act("POST", "/orders", { turn: this.turn });
    } finally {
      this.sending = false;
    }
  }
}
