// Playing: from one seat, or from all of a game's seats on one device.

import { get, post } from "../api.js";
import { button, h, titled } from "../dom.js";
import { Seat } from "../play/seat.js";
import { Table } from "../play/table.js";

export async function seatPage({ show, signal }, token) {
  const table = new Table(await Seat.open(token));
  show(table.element);
  table.attend(signal);
}

export async function hotSeatPage({ show, signal }, id) {
  const tables = new Map();
  let sitting = null;
  let turn = new AbortController();
  signal.addEventListener("abort", () => turn.abort());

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

  async function sit(seat) {
    if (!tables.has(seat.token)) {
      const table = new Table(await Seat.open(seat.token), host);
      table.seat.addEventListener("change", () => table.seat.state.due || passOn());
      tables.set(seat.token, table);
    }
    const table = tables.get(seat.token);
    await table.seat.refresh();
    show(table.element);
    turn = new AbortController();
    if (!signal.aborted) table.attend(turn.signal);
  }

  async function passOn() {
    host.game = await get(`games/${id}`);
    const { seats, umpired, computer } = host.game;
    const due = seats.filter((seat) => seat.due);
    const sides = new Set(seats.map((seat) => seat.side).filter(Boolean));
    // While the computer thinks there is no curtain, so only the spectators' seat is safe to show.
    const idle = computer && sides.size > 1 ? seats.at(-1) : seats[0];
    const next = due.find((seat) => seat.token === sitting?.token) ?? due[0] ?? sitting ?? idle;
    if (next.token === sitting?.token) return;
    const secret = sides.size > 1 && !umpired && due.length > 0 && next.side !== sitting?.side;
    sitting = next;
    turn.abort();
    return secret ? drawCurtain(next) : sit(next);
  }

  function drawCurtain(seat) {
    const name = seat.name || titled(seat.side);
    const ready = button(`I am ${name}`, () => sit(seat));
    show(h("main", { class: "curtain" }, h("img", { src: "icon.svg", alt: "" }), h("h1", {}, `Pass the table to ${name}`), ready));
    ready.focus();
  }

  await passOn();
}
