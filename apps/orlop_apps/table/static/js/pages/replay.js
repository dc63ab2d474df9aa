// Stepping through a game so far, as one seat knew it.

import { get, latestOnly, pause } from "../api.js";
import { Board } from "../board/board.js";
import { when } from "../play/log.js";
import { Panels } from "../play/panels.js";
import { mayShow } from "../play/seat_on_show.js";
import { standings, verdict } from "../play/standings.js";
import { h } from "../ui/render.js";
import { bar, button } from "../ui/widgets.js";

const FRAME_TIME = 1100;

export async function replayPage({ show, signal }, token) {
  if (!mayShow(token)) {
    return show(h("main", { class: "curtain" },
      h("h1", {}, "This replay is another player's"), button("Back to the game", () => history.back())));
  }
  const board = new Board((unit) => panels.cards.select(unit));
  const panels = new Panels(token, { main: "Replay", usual: "Log", picked: (unit) => board.reveal(unit) });
  const fetchFrame = latestOnly((number) => get(`seats/${token}/replay/${number}`));
  let number = 0;
  let frame = { frames: 1 };
  let playing = null;

  async function go(wanted) {
    const forwards = wanted > number;
    number = Math.max(0, Math.min(wanted, frame.frames - 1));
    frame = await fetchFrame(number);
    board.show(frame.picture, frame.view, { animate: forwards });
    panels.take(frame.view, 0);
    draw();
  }

  async function togglePlaying() {
    const run = (playing = playing ? null : {});
    draw();
    while (run && run === playing && !signal.aborted) {
      if (number === frame.frames - 1) return togglePlaying();
      await Promise.all([go(number + 1), pause(FRAME_TIME)]);
    }
  }

  function draw() {
    const { view, frames, faithful } = frame;
    // The board is already at the next phase, so the frame is named for what its log tells of.
    const moment = view.result ? "The end" : view.log.length ? when(view.log.at(-1)) : "The start";
    const controls = h("section", { class: "status stack", "aria-label": "Replay" },
      h("input", { type: "range", max: frames - 1, value: number, "aria-label": "Moment", oninput: (event) => go(Number(event.target.value)) }),
      h("div", { class: "row" },
        button("Back", () => go(number - 1)),
        button(playing ? "Pause" : "Play", togglePlaying, { class: "primary grow" }),
        button("Forward", () => go(number + 1))),
      !faithful && h("p", { class: "note" }, "A rule has changed since this was played, so the replay stops short."),
      view.result && verdict(view, panels.guide),
      h("div", { class: "small-only" }, view.log.map((entry) => h("p", {}, panels.workings.line(entry)))));
    show(h("div", { class: "seat-screen replay" },
      bar(standings(view, moment, () => panels.open("Rules")), button("Back to the game", leave)),
      board.element,
      panels.describe(controls)));
  }

  const leave = () => history.length > 1 ? history.back() : (location.hash = `#/seat/${token}`);

  await go(0);
  panels.addEventListener("change", draw);
  panels.watchScreenSize(signal);
  document.querySelector("[aria-label=Moment]")?.focus();
}
