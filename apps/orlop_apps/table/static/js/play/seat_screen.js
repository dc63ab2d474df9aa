// One seat's screen: the map, its orders, the cards and the log.

import { get } from "../api.js";
import { bar, button, confirmed, dialog, flag, focusIsMeant, h, refill, reporting, tabs, titled } from "../dom.js";
import { ComputerPanel, HEADINGS } from "../computer_panel.js";
import { print } from "../files.js";
import { Board } from "../board/board.js";
import { Cards } from "./cards.js";
import { correct } from "./corrections.js";
import { Log, ruleSummary } from "./log.js";
import { OrderSheet } from "./order_sheet.js";
import { editStandingOrders } from "./standing_orders.js";

const KEYS = [
  ["↑ ↓", "The previous or next line of the sheet"],
  ["← →", "The previous or next option"],
  ["M, A", "Mark this line, or all lines, so that one choice goes to the whole squadron"],
  ["Enter", "Send the orders"],
  ["U", "Undo"],
  ["+ − 0", "Zoom in, zoom out and fit"],
  ["L, C", "The log, and the cards"],
];

export const standings = (view) => [
  h("h1", {}, view.title),
  h("span", { class: "grow" }, view.result ? "Over" : view.round ? `Round ${view.round}, ${view.phase.replaceAll("-", " ")}` : "Set-up"),
  Object.entries(view.score).map(([side, points]) =>
    h("span", { class: "score" }, flag(view.scene, side, `${titled(side)} ${Math.round(points * 10) / 10}`))),
];

export class SeatScreen {
  #heading = h("div", { class: "row grow", style: "gap: .3rem 1rem; min-width: min(26rem, 100%)" });
  #notice = h("section", { class: "orders news", role: "status" });
  #undo = button("Undo", () => this.#takeBack());

  /** `host` is given if this device is the game's host. */
  constructor(seat, host) {
    Object.assign(this, { seat, host });
    const umpired = host?.game.umpired;
    this.board = new Board((unit) => this.#select(unit));
    this.cards = new Cards((unit) => this.#select(unit), umpired && ((unit) => correct(host.id, unit)));
    this.computer = host && new ComputerPanel(host.game);
    this.log = new Log(seat.token);
    this.orders = new OrderSheet(seat, this.board, (unit) => this.cards.select(unit));
    this.tabs = tabs({ Cards: this.cards.element, Log: this.log.element });
    this.element = h("div", { class: "seat-screen" },
      bar(this.#heading, h("nav", { class: "row" },
        this.#undo,
        umpired && button("Correct the game", () => correct(host.id, null)),
        h("a", { class: "button", href: `#/seat/${seat.token}/replay` }, "Replay"),
        button("Menu", () => this.#menu()))),
      this.board.element,
      h("aside", { class: "sidebar" }, this.computer?.element, this.#notice, this.orders.element, this.tabs.element));
    seat.addEventListener("change", () => this.#draw());
    this.#draw();
  }

  /** Listen to the keyboard and to the server, until the signal aborts. */
  activate(signal) {
    document.title = `${this.seat.state.view.title} · Orlop`;
    addEventListener("keydown", reporting((event) => this.#pressed(event)), { signal });
    this.log.scrollToEnd();
    this.seat.listen(signal);
    this.computer?.follow(signal);
  }

  #draw() {
    const { view, picture, log_from, can_undo, turn, computer, notices } = this.seat.state;
    if (this.computer && computer !== (this.computer.game.computer?.state ?? null)) reporting(() => this.computer.refresh())();
    refill(this.#heading, standings(view));
    this.board.show(picture, view);
    this.cards.show(view);
    this.log.show(view, log_from);
    this.orders.show();
    Object.assign(this.#undo, { hidden: !turn, disabled: !can_undo });
    const notes = notices.map((notice) => h("p", { class: "note" }, notice));
    refill(this.#notice, notes, this.#undoRequest(), view.result ? this.#result() : this.#waiting());
    this.#notice.hidden = !this.#notice.hasChildNodes();
  }

  #waiting() {
    const { due, turn, lines, computer } = this.seat.state;
    if (computer && !due) return !this.computer && [h("h2", {}, HEADINGS[computer]), computer === "thinking" && h("progress")];
    const words = !turn ? "You are watching." : lines.length ? "Waiting for the rest of your side…" : "Waiting for the other side…";
    return !due && h("h2", {}, words);
  }

  #undoRequest() {
    const { plea, view, turn } = this.seat.state;
    if (!plea) return null;
    const vote = (agree) => () => this.seat.act("POST", "/votes", { plea: plea.id, agree });
    return h("div", { class: "note stack" }, `${titled(plea.side)} ask to take their last orders back.`,
      turn && h("div", { class: "row" }, plea.agreed.includes(view.side)
        ? button("Withdraw", vote(false))
        : [button("Allow it", vote(true)), button("Refuse", vote(false))]));
  }

  #result() {
    const { scene, honours, result } = this.seat.state.view;
    const campaign = this.host?.game.campaign;
    return [
      h("h2", { class: "verdict" }, result.winner ? [flag(scene, result.winner), " win"] : "A draw"),
      h("p", {}, howItEnded(result)),
      Object.entries(honours).map(([name, title]) => h("p", {}, `${title}: ${titled(result.honours[name] ?? "nobody")}.`)),
      h("div", { class: "row" }, campaign
        ? h("a", { class: "button primary", href: `#/game/${this.host.id}` }, "On with the campaign")
        : h("a", { class: "button", href: `api/seats/${this.seat.token}/save`, download: true }, "Download the save")),
    ];
  }

  #select(unit) {
    this.cards.select(unit);
    this.orders.selectUnit(unit);
    this.board.reveal(unit);
  }

  async #takeBack() {
    const ask = (ask) => this.seat.act("POST", "/undo", { turn: this.seat.state.turn, ask });
    try {
      await ask(false);
    } catch (error) {
      if (!error.fault?.needs_agreement) throw error;
      if (!(await confirmed("Take it back?", error.message, this.host ? "All agree" : "Ask"))) return;
      await ask(true);
      await this.host?.agreeForAll();
    }
  }

  async #menu() {
    const path = `seats/${this.seat.token}`;
    const rules = await get(`${path}/rules`);
    await dialog("Menu", [
      h("div", { class: "row" },
        this.seat.state.turn && button("Standing orders", () => editStandingOrders(this.seat)),
        button("Print the sheets", async () => print(await get(`${path}/printout`))),
        this.host && h("a", { class: "button", href: `#/game/${this.host.id}` }, "Seats and saves")),
      h("details", { open: true }, h("summary", {}, "Keys"),
        h("table", {}, KEYS.map(([keys, what]) => h("tr", {}, h("td", {}, h("kbd", {}, keys)), h("td", {}, what))))),
      h("details", {}, h("summary", {}, `Rules in force (${rules.length})`), h("div", { class: "stack" }, rules.map((rule) => ruleSummary(rule)))),
    ]);
  }

  #pressed(event) {
    const busy = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey
      || document.querySelector("dialog") || event.target.matches("select, input:not([type=checkbox])");
    // Enter belongs to a button that was reached by keyboard, unless that only picks something.
    const pressesButton = event.key === "Enter" && focusIsMeant()
      && event.target.matches(":is(a, button):not([aria-pressed=true], [aria-current=true])");
    if (busy || pressesButton) return;
    const action = this.orders.action(event.key) ?? {
      "u": () => this.#undo.click(),
      "+": () => this.board.camera.zoom(1.4),
      "=": () => this.board.camera.zoom(1.4),
      "-": () => this.board.camera.zoom(1 / 1.4),
      "0": () => this.board.camera.fit(),
      "l": () => this.tabs.open("Log"),
      "c": () => this.tabs.open("Cards"),
      "?": () => this.#menu(),
    }[event.key];
    if (action) event.preventDefault();
    return action?.();
  }
}

/** It says "on points" only if the points agree with the verdict. */
function howItEnded({ score, winner, rounds }) {
  const figures = Object.values(score).sort((a, b) => b - a);
  const level = figures[0] === figures[1];
  if (winner ? !level && score[winner] === figures[0] : level) return `${figures.join(" to ")} on points, after round ${rounds}.`;
  const bySide = Object.entries(score).map(([side, points]) => `${titled(side)} ${points}`);
  return `After round ${rounds}. Points did not decide it: ${bySide.join(", ")}.`;
}
