// Playing: from one seat, or from all of a game's seats on one device.

import { get, post } from "../api.js";
import { button, h, titled } from "../dom.js";
import { Seat } from "../play/seat.js";
import { SeatScreen } from "../play/seat_screen.js";

export async function seatPage({ show, signal }, token) {
  const screen = new SeatScreen(await Seat.open(token));
  show(screen.element);
  screen.activate(signal);
}

export async function hotSeatPage({ show, signal }, id) {
  const screens = new Map();
  let shownSeat = null;
  let listening = new AbortController();
  signal.addEventListener("abort", () => listening.abort());

  const host = {
    id,
    game: await get(`games/${id}`),
    async agreeForAll() {
      for (const { token, side } of host.game.seats) {
        const { plea } = await get(`seats/${token}`);
        if (side && plea) await post(`seats/${token}/votes`, { plea: plea.id, agree: true });
      }
    },
  };

  async function showSeat(seat) {
    if (!screens.has(seat.token)) {
      const screen = new SeatScreen(await Seat.open(seat.token), host);
      screen.seat.addEventListener("change", () => screen.seat.state.due || showNextSeat());
      screens.set(seat.token, screen);
    }
    const screen = screens.get(seat.token);
    await screen.seat.refresh();
    show(screen.element);
    listening = new AbortController();
    if (!signal.aborted) screen.activate(listening.signal);
  }

  async function showNextSeat() {
    host.game = await get(`games/${id}`);
    const { seats, umpired, computer } = host.game;
    const due = seats.filter((seat) => seat.due);
    const sides = new Set(seats.map((seat) => seat.side).filter(Boolean));
    // While the computer thinks there is no curtain, so only the spectators' seat is safe to show.
    const idle = computer && sides.size > 1 ? seats.at(-1) : seats[0];
    const next = due.find((seat) => seat.token === shownSeat?.token) ?? due[0] ?? shownSeat ?? idle;
    if (next.token === shownSeat?.token) return;
    const secret = sides.size > 1 && !umpired && due.length > 0 && next.side !== shownSeat?.side;
    shownSeat = next;
    listening.abort();
    return secret ? drawCurtain(next) : showSeat(next);
  }

  function drawCurtain(seat) {
    const name = seat.name || titled(seat.side);
    const ready = button(`I am ${name}`, () => showSeat(seat));
    show(h("main", { class: "curtain" }, h("img", { src: "icon.svg", alt: "" }), h("h1", {}, `Pass the table to ${name}`), ready));
    ready.focus();
  }

  await showNextSeat();
}
