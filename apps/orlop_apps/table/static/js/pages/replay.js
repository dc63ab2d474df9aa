// Stepping through a game so far, as one seat knew it.

import { get, latestOnly, pause } from "../api.js";
import { bar, button, h, refill, reporting, tabs } from "../dom.js";
import { Board } from "../board/board.js";
import { Cards } from "../play/cards.js";
import { Log } from "../play/log.js";
import { standings } from "../play/seat_screen.js";

const FRAME_TIME = 1100;

export async function replayPage({ show, signal }, token) {
  const board = new Board((unit) => cards.select(unit));
  const cards = new Cards((unit) => board.reveal(unit));
  const log = new Log(token);
  const heading = h("div", { class: "row grow" });
  const slider = h("input", { type: "range", value: 0, "aria-label": "Moment", oninput: () => go(Number(slider.value)) });
  const play = button("Play", togglePlaying, { class: "primary" });
  const caveat = h("p", { class: "note", hidden: true }, "A rule has changed since this was played, so the replay stops short.");
  const fetchFrame = latestOnly((number) => get(`seats/${token}/replay/${number}`));
  let playing = false;

  async function go(number) {
    slider.value = number;
    const { view, picture, frames, faithful } = await fetchFrame(Number(slider.value));
    slider.max = frames - 1;
    caveat.hidden = faithful;
    refill(heading, standings(view));
    board.show(picture, view);
    cards.show(view);
    log.show(view, 0);
  }

  const step = (by) => go(Number(slider.value) + by);

  async function togglePlaying() {
    playing = !playing;
    play.textContent = playing ? "Pause" : "Play";
    const run = (play.run = {});
    while (playing && run === play.run && !signal.aborted) {
      if (slider.value === slider.max) return togglePlaying();
      reporting(step)(1);
      await pause(FRAME_TIME);
    }
  }

  show(h("div", { class: "seat-screen" },
    bar(heading, button("Back to the game", () => history.length > 1 ? history.back() : (location.hash = `#/seat/${token}`))),
    board.element,
    h("aside", { class: "sidebar" },
      h("section", { class: "orders" }, h("h2", {}, "Replay"), slider,
        h("div", { class: "row" }, button("Back", () => step(-1)), play, button("Forward", () => step(1))), caveat),
      tabs({ Log: log.element, Cards: cards.element }).element)));
  await go(0);
  slider.focus();
}
