// One seat's screen: the map, the latest news, its orders, and the tabs.

import { hasHostKey } from "../api.js";
import { Board } from "../board/board.js";
import { ComputerPanel, HEADINGS } from "../computer_panel.js";
import { downloadFrom } from "../files.js";
import { keyForScreen } from "../ui/presses.js";
import { element, h, render } from "../ui/render.js";
import { reporting } from "../ui/toast.js";
import { bar, button, fault, link } from "../ui/widgets.js";
import { changeRules, changeThis } from "../workshop/from_game.js";
import { Coach } from "./coach.js";
import { correct } from "./corrections.js";
import { when } from "./log.js";
import { openMenu } from "./menu.js";
import { describeNews, latestNews } from "./news.js";
import { OrderSheet } from "./order_sheet.js";
import { Panels } from "./panels.js";
import { standings, verdict } from "./standings.js";
import { Undoing } from "./undoing.js";

export class SeatScreen {
  element = element("div", { class: "seat-screen" });
  #wasDue = false;
  /** Where the log had got to when this side last had to decide. */
  #unseen = Infinity;
  #isNewsOpen = false;

  #keys = {
    "u": () => this.undoing.begin(),
    "+": () => this.board.camera.zoom(1.4),
    "=": () => this.board.camera.zoom(1.4),
    "-": () => this.board.camera.zoom(1 / 1.4),
    "0": () => this.board.camera.fit(),
    "c": () => this.panels.open("Ships"),
    "l": () => this.panels.open("Log"),
    "r": () => this.panels.open("Rules"),
    "?": () => openMenu(this.seat, this.host),
  };

  /** `host` is given if this device is the game's host. */
  constructor(seat, host) {
    Object.assign(this, { seat, host });
    const draw = () => this.#draw();
    const picked = (unit) => this.#select(unit);
    this.board = new Board(picked);
    this.panels = new Panels(seat.token, {
      main: "Orders",
      usual: "Ships",
      picked,
      correct: host?.game.umpired && ((unit) => correct(host.id, unit)),
      change: (host || hasHostKey()) && ((value, entry) => changeThis(seat, host, { value, entry })),
    });
    const { cards, guide } = this.panels;
    this.orders = new OrderSheet(seat, this.board, (unit) => cards.select(unit), {
      guide,
      mend: host && (() => changeRules(host)),
    });
    this.computer = host && new ComputerPanel(host.game);
    this.coach = new Coach(seat.token, draw);
    this.undoing = new Undoing(seat, host, draw);
    seat.addEventListener("change", () => this.#take());
    guide.addEventListener("change", () => this.orders.show());
    this.panels.addEventListener("change", draw);
    this.#take();
  }

  /** Listen to the keyboard and to the table, until the signal aborts. */
  activate(signal) {
    document.title = `${this.seat.state.view.title} · Orlop`;
    addEventListener("keydown", reporting((event) => this.#pressed(event)), { signal });
    this.panels.watchScreenSize(signal);
    this.panels.log.scrollToEnd();
    this.#scrollToLead();
    this.seat.listen(signal);
    this.computer?.follow(signal);
  }

  /** The seat also says "change" when only its connection has. */
  #take() {
    const { state } = this.seat;
    if (state !== this.taken) {
      if (this.taken?.due && state.turn !== this.taken.turn) this.#unseen = this.panels.log.entries.length;
      this.taken = state;
      if (state.due && !this.#wasDue) this.panels.openMain();
      this.#wasDue = state.due;
      this.board.show(state.picture, state.view, { animate: this.seat.advanced });
      this.panels.take(state.view, state.log_from);
      this.undoing.refusal = null;
      this.#askForMore(state);
    }
    this.orders.show();
    this.#draw();
    if (state.view.log.length) requestAnimationFrame(() => this.#scrollToLead());
  }

  #scrollToLead() {
    const strip = this.element.querySelector(".news");
    const lead = strip.querySelector("[data-lead]");
    strip.scrollTop = lead ? lead.offsetTop - 3 : 0;
  }

  #askForMore = reporting(async (state) => {
    const computerChanged = this.computer && state.computer !== (this.computer.game.computer?.state ?? null);
    await Promise.all([this.coach.follow(state), computerChanged && this.computer.refresh().then(() => this.#draw())]);
  });

  #draw() {
    const { view, turn, can_undo } = this.seat.state;
    this.element.classList.toggle("lesson", Boolean(this.coach.isLesson));
    render(this.element,
      bar(standings(view, view.result ? "Over" : when(view), () => this.panels.open("Rules")),
        !this.seat.gone && [
          turn && button("Undo", () => this.undoing.begin(), { disabled: !can_undo }),
          button("Menu", () => openMenu(this.seat, this.host)),
        ]),
      this.board.element,
      h("div", { class: "alerts", role: "status" }, this.#alerts()),
      this.#briefing(),
      this.panels.describe([this.computer?.element, this.#status(), this.orders.element]));
  }

  /** These lie over the map, so that nothing under the player's finger moves when one comes. */
  #alerts() {
    const { trouble, gone, state } = this.seat;
    const problem = state.computer === "stopped" && this.computer?.game.problem;
    return [
      fault(trouble),
      problem && h("div", { class: "fault row" }, h("span", { class: "grow" }, "A rule has stopped the game."),
        button("Change the rules", () => changeRules(this.host))),
      gone && link("To the lobby", "#/"),
      [state.message, ...state.notices].map((notice) => notice && h("p", { class: "note" }, notice)),
      !gone && this.undoing.describe(),
    ];
  }

  #briefing() {
    const { view } = this.seat.state;
    const { guide, log, workings } = this.panels;
    const { hint } = this.coach;
    const news = view.round ? latestNews(log.entries, view, this.#unseen) : [];
    const goal = h("p", { class: "goal" }, h("b", {}, "To win: "), guide.explained(guide.book?.goal));
    const toggle = () => {
      this.#isNewsOpen = !this.#isNewsOpen;
      this.#draw();
    };
    return h("div", { class: `briefing ${this.#isNewsOpen ? "open" : ""}` },
      button(this.#isNewsOpen ? "▾" : "▴", toggle,
        { class: "enlarge", "aria-label": "Enlarge the news", "aria-expanded": this.#isNewsOpen }),
      hint && h("section", { key: hint.title, class: "hint", "aria-label": "Lesson", "aria-live": "polite" },
        h("h2", {}, hint.title), h("p", {}, guide.explained(hint.text))),
      h("section", { class: "news", "aria-label": "What has just happened", "aria-live": "polite" },
        describeNews(news, view, workings), !view.result && goal));
  }

  #status() {
    const { view, due } = this.seat.state;
    const content = view.result ? this.#result() : !due && !this.seat.gone && this.#waiting();
    return content && h("section", { class: "status stack", role: "status" }, content);
  }

  #waiting() {
    const { turn, lines, computer } = this.seat.state;
    if (computer) return !this.computer && [h("h2", {}, HEADINGS[computer]), computer === "thinking" && h("progress")];
    return h("h2", {}, !turn ? "You are watching." : lines.length ? "Waiting for the rest of your side…" : "Waiting for the other side…");
  }

  #result() {
    const { token, state } = this.seat;
    return [
      verdict(state.view, this.panels.guide),
      h("div", { class: "row" },
        this.coach.isLesson && link("Choose a battle", "#/new", { class: "button primary" }),
        this.host?.game.campaign
          ? link("To the campaign", `#/game/${this.host.id}`, { class: "button primary" })
          : button("Download the save", () => downloadFrom(`seats/${token}/save`)),
        link("Replay", `#/seat/${token}/replay`)),
    ];
  }

  #select(unit) {
    this.panels.cards.select(unit);
    this.orders.selectUnit(unit);
    this.board.reveal(unit);
  }

  #pressed(event) {
    const key = keyForScreen(event);
    const action = key && (this.orders.action(key) ?? this.#keys[key]);
    if (!action) return;
    event.preventDefault();
    return action();
  }
}
