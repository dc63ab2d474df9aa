// The order sheet: a line for each thing to decide, begun with the captain's suggestions.

import { plot } from "../board/order_marks.js";
import { commit, isEcho, leaveFocus, noteShown } from "../ui/presses.js";
import { element, h, render } from "../ui/render.js";
import { explain } from "../ui/toast.js";
import { button, fault } from "../ui/widgets.js";
import { titled } from "../ui/words.js";
import { diceTray } from "./dice.js";
import { editFleetOrders, hasFleet } from "./fleet_orders.js";
import { offersOf } from "./offers.js";
import { lossesAccepted, refused, remarksOn } from "./sheet_remarks.js";
import { lineRow, optionRow } from "./sheet_rows.js";
import { askForStandingOrder } from "./standing_orders.js";

const RETRY_TIME = 1500;
/** Where there is room for only one list, a sheet with more lines than this opens on its lines. */
const FEW_LINES = 3;
/** A side with this many ships has a taller sheet. It is so for the whole game, so that Send does not move. */
const LARGE_FLEET = 7;

export class OrderSheet {
  element = element("section", { class: "orders", "aria-label": "Orders" });
  #turn = null;
  /** All that is forgotten when a sheet goes. */
  #sheet = blankSheet();
  #loading = Promise.resolve();
  #typedAhead = Promise.resolve();
  #sending = false;
  #scrolledTo = null;

  #keys = {
    ArrowDown: () => this.#stepLine(1),
    ArrowUp: () => this.#stepLine(-1),
    ArrowRight: () => this.#stepOption(1),
    ArrowLeft: () => this.#stepOption(-1),
    m: () => this.#mark([this.line]),
    a: () => this.#mark(this.lines),
    f: () => this.#editFleetOrders(),
    Enter: () => this.#send(),
  };

  /** `mend` is given if this device may change the game's rules. */
  constructor(seat, board, selected, { guide, mend }) {
    Object.assign(this, { seat, board, selected, guide, mend, explained: guide.explained });
    // It cannot scroll to what is chosen until it is on the page, and not behind a tab.
    new ResizeObserver(() => this.#keepInView({ anew: true })).observe(this.element);
  }

  get lines() {
    const { gone, state } = this.seat;
    return state.due && !gone ? state.lines.filter((line) => line.mine) : [];
  }

  get line() {
    return this.lines.find((line) => line.key === this.#sheet.key);
  }

  show() {
    const { lines, seat } = this;
    const turn = lines.length ? seat.state.turn : null;
    const isNew = turn !== this.#turn;
    if (isNew) [this.#turn, this.#sheet] = [turn, blankSheet(lines.filter((line) => !line.in_advance).length > FEW_LINES)];
    if (this.line) this.#refresh();
    else this.#select(lines.find((line) => line.unit === this.#sheet.unit) ?? lines[0]);
    if (isNew && turn) noteShown();
  }

  /** What a key does, if anything. Keys wait their turn, and lapse if the sheet goes meanwhile. */
  action(key) {
    const [sheet, act] = [this.#sheet, this.#keys[key]];
    return act && this.line && (() => {
      if (key === "Enter" && (this.line.kind === "die" || !commit())) return;
      leaveFocus();
      const done = this.#typedAhead.then(() => this.#loading).then(() => sheet === this.#sheet && act());
      this.#typedAhead = done.catch(() => {});
      return done;
    });
  }

  selectUnit(unit) {
    const own = this.lines.filter((line) => line.unit === unit);
    if (own.length) this.#open(own[(own.indexOf(this.line) + 1) % own.length]);
    else if (!this.lines.length) plot(this.board, { unit });
  }

  #select(line) {
    Object.assign(this.#sheet, { key: line?.key, unit: line?.unit });
    if (line?.unit) this.selected(line.unit);
    this.#refresh();
  }

  #open(line) {
    this.#sheet.listing = false;
    this.#select(line);
  }

  #refresh() {
    const { line, seat: { state: { lines } } } = this;
    // A line's options depend on nothing but the choices before it.
    const basis = line && JSON.stringify([line.key, lines.slice(0, lines.indexOf(line)).map((each) => each.choice)]);
    if (basis && basis !== this.#sheet.basis) this.#loading = this.#loadOptions(line.key, basis);
    this.#draw();
  }

  async #loadOptions(key, basis) {
    const sheet = Object.assign(this.#sheet, { basis, detail: null });
    const isWanted = () => sheet === this.#sheet && sheet.basis === basis;
    try {
      const detail = await this.seat.read("/options", { key });
      if (isWanted()) Object.assign(sheet, { detail, optionsFault: "" });
    } catch (error) {
      if (!isWanted()) return;
      Object.assign(sheet, { basis: null, optionsFault: error.status === 409 ? "" : explain(error) });
      setTimeout(() => this.element.isConnected && this.#refresh(), RETRY_TIME);
    }
    this.#draw();
  }

  get #offers() {
    const { detail, writing } = this.#sheet;
    const choice = writing?.key === this.line?.key ? writing?.option : this.line?.choice;
    return detail && this.line ? offersOf(detail, choice) : [];
  }

  #isShown = ({ preview, chosen }) => chosen || this.#sheet.everything || !preview.futile;

  #nameOf = (line) => this.seat.nameOf(line.unit) ?? titled(this.seat.state.view.side);

  #draw() {
    const { line, lines, element, seat } = this;
    const { detail, writing, listing } = this.#sheet;
    const offers = line?.kind === "die" ? [] : this.#offers;
    const sheet = seat.gone ? [] : seat.state.lines;
    plot(this.board, { unit: line?.unit, line, sheet, offers, choose: (option) => this.#choose(option) });
    const { units, side } = seat.state.view;
    element.classList.toggle("large", Object.values(units).filter((unit) => unit.side === side).length >= LARGE_FLEET);
    element.hidden = !line;
    element.dataset.turn = `${seat.state.view.side} ${seat.state.turn}`;
    element.dataset.showing = listing && lines.length > 1 ? "lines" : "options";
    element.setAttribute("aria-busy", Boolean(line && (!detail || writing)));
    if (!line) return render(element);
    if (line.kind === "die") return render(element, this.#prompt(), diceTray(seat, line, detail));
    render(element, lines.length > 1 && this.#lineList(), this.#optionList(offers), this.#foot());
    this.#keepInView();
  }

  #prompt() {
    return h("h2", {}, this.explained(this.line.prompt));
  }

  #lineList() {
    const { lines, line: current } = this;
    const { marked } = this.#sheet;
    const listed = lines.filter((line, index) => line.unit === current.unit || !isFullStop(line, lines[index - 1]));
    const allMarked = lines.every(({ key }) => marked.has(key));
    return h("div", { class: "sheet-lines" },
      h("div", { class: "sheet-head" },
        h("label", {}, h("input", { type: "checkbox", checked: allMarked, onchange: () => this.#mark(lines) }), "Mark all"),
        h("small", { class: "legend" }, "Italics are the captain's suggestions"),
        h("span", { class: "topic" }, current.topic)),
      h("ul", { class: "lines", "aria-label": "Order sheet" }, listed.map((line, index) => lineRow(line, {
        name: this.#nameOf(line),
        repeatsName: line.unit === listed[index - 1]?.unit,
        selected: line === current,
        marked: marked.has(line.key),
        onselect: () => this.#open(line),
        onmark: (event) => this.#markUpTo(line, event.shiftKey),
      }))));
  }

  #optionList(offers) {
    const { detail, optionsFault } = this.#sheet;
    const shown = offers.filter(this.#isShown);
    const tucked = offers.length - shown.length;
    const handlers = {
      explained: this.explained,
      onchoose: (option) => !isEcho() && this.#choose(option),
      onpoint: (key) => this.board.highlight(key),
      onenter: () => this.action("Enter")(),
    };
    return h("div", { class: "sheet-options" },
      h("div", { class: "sheet-head" }, this.#prompt(), this.lines.length > 1 && this.#stepper()),
      h("div", { class: "scrolling" },
        fault(!this.seat.trouble && optionsFault),
        h("ul", { class: "options", "aria-label": "Options" },
          shown.map((offer) => optionRow(offer, handlers)),
          tucked > 0 && h("li", { key: "tucked", class: "tucked" },
            button(`${tucked} more that cannot succeed`, () => this.#change({ everything: true }), { class: "plain" }))),
        h("div", { class: "notes" },
          detail?.notes.map((note) => h("p", {}, this.explained(note))),
          this.guide.describeTerms(shown.flatMap(({ preview }) => [preview.label, preview.warning]).join(". ")))));
  }

  /** For a screen that has room for only one of the lists. */
  #stepper() {
    const { lines, line } = this;
    const place = withoutFullStops(lines.slice(0, lines.indexOf(line) + 1)).length;
    return h("div", { class: "stepper" },
      button("‹", () => this.#stepLine(-1), { "aria-label": "Previous line" }),
      button(`${place} of ${withoutFullStops(lines).length}`, () => this.#change({ listing: true }),
        { "aria-label": "Show all the lines" }),
      button("›", () => this.#stepLine(1), { "aria-label": "Next line" }));
  }

  #foot() {
    const { lines, seat } = this;
    const { marked, copied, refusal } = this.#sheet;
    const count = withoutFullStops(lines).length;
    const sharing = marked.has(this.line.key) ? lines.filter(({ key }) => marked.has(key)) : [];
    const inForce = seat.state.fleet_orders.length;
    return h("footer", {},
      h("div", { class: "remarks", role: "status" },
        refusal && refused(refusal, this.mend),
        remarksOn(lines, this.#nameOf, { marked: sharing.length, copied })),
      h("div", { class: "buttons" },
        hasFleet(seat) && button(inForce ? `Fleet (${inForce})…` : "Fleet…", () => this.#editFleetOrders(),
          { title: "Follow a leader, or concentrate on one target" }),
        seat.state.gives_standing_orders && button("Always…", () => this.#sendAndAlways(),
          { title: "Give a standing order", disabled: this.line.in_advance }),
        button(count > 1 ? `Send ${count} orders` : "Send", () => commit() && this.#send(),
          { class: "primary send", "data-commits": true })));
  }

  /** Only when the selection moves, so as not to undo a player's own scrolling. */
  #keepInView({ anew = false } = {}) {
    const { key, listing } = this.#sheet;
    const place = JSON.stringify([this.#turn, key, listing, this.#offers.find(({ chosen }) => chosen)?.key]);
    if (place === this.#scrolledTo && !anew) return;
    this.#scrolledTo = place;
    for (const each of this.element.querySelectorAll("[aria-current=true], [aria-pressed=true]")) {
      scrollWithin(each.closest(".lines, .scrolling"), each.parentElement);
    }
  }

  #change(facts) {
    Object.assign(this.#sheet, facts);
    this.#draw();
  }

  #mark(lines) {
    const { marked } = this.#sheet;
    const all = lines.every(({ key }) => marked.has(key));
    for (const { key } of lines) all ? marked.delete(key) : marked.add(key);
    this.#change({ copied: null });
  }

  #markUpTo(line, fromSelected) {
    const ends = [this.lines.indexOf(line), this.lines.indexOf(fromSelected ? this.line : line)];
    this.#mark(this.lines.slice(Math.min(...ends), Math.max(...ends) + 1));
    if (this.#sheet.marked.has(line.key)) this.#select(line);
  }

  #stepLine(by) {
    const { lines } = this;
    if (lines.length === 1) return this.#stepOption(by);
    this.#select(lines.at((lines.indexOf(this.line) + by) % lines.length));
  }

  #stepOption(by) {
    const offers = this.line.kind === "die" ? [] : this.#offers.filter(this.#isShown);
    const next = offers.at((offers.findIndex(({ chosen }) => chosen) + by) % offers.length);
    return next && this.#choose(next.option);
  }

  async #choose(option) {
    if (this.#sending) return;
    const [sheet, { key }] = [this.#sheet, this.line];
    const marked = sheet.marked.has(key) ? this.lines.filter((line) => sheet.marked.has(line.key)) : [];
    const done = this.#attempt(async () => {
      if (marked.length > 1) sheet.copied = await this.#copy(key, option, marked);
      else await this.seat.act("PATCH", "/orders", { turn: this.#turn, orders: { [key]: option } });
    });
    this.#change({ writing: { key, option, done }, copied: null });
    await done;
    if (sheet.writing?.done === done) sheet.writing = null;
    this.#draw();
  }

  /** It is counted by ships, since one that can fire only once may have had two lines marked. */
  async #copy(key, choice, marked) {
    const body = { turn: this.#turn, key, choice, to: marked.map((line) => line.key) };
    const { copied } = await this.seat.act("POST", "/copies", body);
    const taken = new Set(marked.filter((line) => copied.includes(line.key)).map(this.#nameOf));
    return { taken: taken.size, left: [...new Set(marked.map(this.#nameOf))].filter((name) => !taken.has(name)) };
  }

  async #editFleetOrders() {
    const marked = this.lines.filter(({ key }) => this.#sheet.marked.has(key)).map((line) => line.unit);
    if (hasFleet(this.seat)) await editFleetOrders(this.seat, { selected: this.line.unit, marked });
  }

  async #sendAndAlways() {
    const sheet = this.#sheet;
    await this.seat.settled;
    const order = sheet === this.#sheet && await askForStandingOrder(this.line, this.lines.length);
    if (order && sheet === this.#sheet) await this.#send({ standing_orders: [order, ...this.seat.state.standing_orders] });
  }

  async #send(more = {}) {
    if (this.#sending) return;
    const [sheet, turn] = [this.#sheet, this.#turn];
    this.#sending = true;
    try {
      // If the last choice could not be written down, the sheet is not what the player meant to send.
      const isAsMeant = await (sheet.writing?.done ?? true);
      if (!isAsMeant || sheet !== this.#sheet || !(await lossesAccepted(this.lines))) return;
      await this.#attempt(() => this.seat.act("POST", "/orders", { turn, ...more }));
    } finally {
      this.#sending = false;
      this.#draw();
    }
  }

  /** A refusal stays by Send until something else succeeds. It resolves to whether this did. */
  async #attempt(request) {
    const sheet = this.#sheet;
    try {
      await request();
      sheet.refusal = null;
    } catch (error) {
      sheet.refusal = { message: explain(error), inRule: error.fault?.in_rule };
    }
    return !sheet.refusal;
  }
}

/** A line that only says that a ship does no more. It is listed only while she is selected. */
const isFullStop = (line, before) => line.choice === null && line.unit === before?.unit && line.kind === before.kind;
const withoutFullStops = (lines) => lines.filter((line, index) => !isFullStop(line, lines[index - 1]));

function blankSheet(listing = false) {
  return {
    /** The selected line, and its unit. */
    key: null,
    unit: null,
    /** Its options, what they were fetched for, and why they have not come. */
    detail: null,
    basis: null,
    optionsFault: "",
    /** Whether options that cannot succeed are listed too. */
    everything: false,
    /** Whether a small screen shows the lines, and not the options. */
    listing,
    marked: new Set(),
    /** A choice that the table has not confirmed yet. */
    writing: null,
    copied: null,
    refusal: null,
  };
}

/** `scrollIntoView` would move the whole page too. */
function scrollWithin(list, row) {
  const [outer, inner] = [list.getBoundingClientRect(), row.getBoundingClientRect()];
  list.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
}
