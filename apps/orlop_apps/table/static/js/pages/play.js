// Playing: from one seat, or from all of a game's seats on one device.

import { get, post } from "../api.js";
import { Seat } from "../play/seat.js";
import { noteOnShow } from "../play/seat_on_show.js";
import { SeatScreen } from "../play/seat_screen.js";
import { commit, noteShown } from "../ui/presses.js";
import { h } from "../ui/render.js";
import { explain, reporting } from "../ui/toast.js";
import { button, fault } from "../ui/widgets.js";
import { titled } from "../ui/words.js";

const CURTAIN = "curtain";

export async function seatPage({ show, signal }, token) {
  const screen = new SeatScreen(await Seat.open(token));
  if (signal.aborted) return;
  noteOnShow(null);
  show(screen.element);
  screen.activate(signal);
}

export async function hotSeatPage({ show, signal }, id) {
  await new HotSeat(id, show, signal).showNextSeat();
}

/** Shows each seat in its turn, with a curtain between one side and the next. */
class HotSeat {
  #screens = new Map();
  #listening = new AbortController();
  /** The one that is on show, or that the curtain is waiting for. */
  #seat = null;

  constructor(id, show, signal) {
    Object.assign(this, { show, signal });
    this.host = { id, game: null, agreeForAll: () => this.#agreeForAll() };
    signal.addEventListener("abort", () => this.#listening.abort());
    // The browser may keep the page just as it is, and bring it back for whoever next presses Back.
    addEventListener("pagehide", () => this.#seat?.side && this.#keepsSecrets && this.#drawCurtain(), { signal });
  }

  get #keepsSecrets() {
    const { seats, umpired } = this.host.game;
    return !umpired && new Set(seats.map((seat) => seat.side).filter(Boolean)).size > 1;
  }

  async showNextSeat() {
    const { seats, computer } = (this.host.game = await get(`games/${this.host.id}`));
    const [before, due] = [this.#seat, seats.filter((seat) => seat.due)];
    // While the computer thinks there is no curtain, so only the spectators' seat is safe to show.
    const idle = computer && this.#keepsSecrets ? seats.find((seat) => !seat.side) : seats[0];
    const next = due.find((seat) => seat.token === before?.token) ?? due[0] ?? before ?? idle;
    if (next.token === before?.token || this.signal.aborted) return;
    this.#seat = next;
    if (this.#keepsSecrets && due.length > 0 && next.side !== before?.side) this.#drawCurtain();
    else await this.#showSeat(next);
  }

  async #showSeat(seat) {
    const screen = this.#screens.get(seat.token) ?? await this.#openScreen(seat.token);
    await screen.seat.refresh();
    if (this.signal.aborted || seat !== this.#seat) return;
    this.#listening.abort();
    this.#listening = new AbortController();
    noteOnShow(this.#keepsSecrets ? seat.token : null);
    this.show(screen.element);
    screen.activate(this.#listening.signal);
    noteShown();
  }

  async #openScreen(token) {
    const screen = new SeatScreen(await Seat.open(token), this.host);
    const { seat } = screen;
    seat.addEventListener("change", reporting(() => seat.state.due || seat.trouble || this.showNextSeat()));
    this.#screens.set(token, screen);
    return screen;
  }

  /** Its button is not given the focus, so no Enter that was meant for the last sheet can press it. */
  #drawCurtain(trouble = "") {
    const seat = this.#seat;
    const name = seat.name || titled(seat.side);
    const lift = () => commit() && this.#showSeat(seat).catch((error) => this.#drawCurtain(explain(error)));
    this.#listening.abort();
    noteOnShow(CURTAIN);
    for (const open of document.querySelectorAll("dialog")) open.close();
    this.show(h("main", { class: "curtain" },
      h("img", { src: "icon.svg", alt: "" }),
      h("h1", {}, `Pass the table to ${name}`),
      button(`I am ${name}`, lift, { "data-commits": true }),
      fault(trouble)));
    noteShown();
  }

  async #agreeForAll() {
    for (const { token, side } of this.host.game.seats) {
      const { plea } = await get(`seats/${token}`);
      if (side && plea) await post(`seats/${token}/votes`, { plea: plea.id, agree: true });
    }
  }
}
