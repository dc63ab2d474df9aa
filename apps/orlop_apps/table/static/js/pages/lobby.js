// The front page: starting something, or carrying something on.

import { call, get, hostedHere, openGame, post } from "../api.js";
import { bar, button, confirmed, h, parseSvg, titled } from "../dom.js";
import { uploadButton } from "../files.js";
import { extentOf } from "../board/camera.js";

export async function lobbyPage({ show }) {
  const [{ rulesets, problems }, games] = await Promise.all([get("rulesets"), storedGames()]);
  const chart = h("div", { class: "chart", "aria-hidden": true });
  show(
    bar(h("span", { class: "grow" }), h("a", { href: "#/workshop" }, "Workshop")),
    h("main", { class: "page stack" },
      problems.map((problem) => h("p", { class: "fault" }, problem)),
      h("div", { class: "hero" },
        h("div", { class: "stack" },
          h("h1", {}, "Fight it out under your own rules"),
          h("p", {}, "Pick a battle and tick the rules that your club plays. If one is missing, write it, and see whom it favours."),
          h("div", { class: "row" },
            h("a", { class: "button primary", href: "#/new" }, "New game"),
            h("a", { class: "button", href: "#/workshop" }, "Write a rule"),
            uploadButton("Open a save", ".json", async (file) => openGame(await post("saves", file))))),
        chart),
      games.length > 0 && [h("h2", {}, "Carry on"), h("ul", { class: "games" }, games.map(gameRow))],
      h("h2", {}, "Game systems"),
      h("div", { class: "systems" }, rulesets.map(({ id, title, about }) =>
        h("a", { class: "panel", href: `#/new/${id}` }, h("h3", {}, title), h("p", {}, about))))),
  );
  await illustrate(chart, rulesets[0]).catch(() => chart.remove());
}

async function illustrate(chart, ruleset) {
  const { scenarios } = await get(`rulesets/${ruleset.id}`);
  const picture = parseSvg((await post("previews", { scenario: scenarios[0].id })).picture);
  chart.append(picture);
  const { x, y, width, height } = extentOf(picture);
  picture.setAttribute("viewBox", [x + width / 5, y + height / 5, width * 0.6, height * 0.6].join(" "));
  picture.setAttribute("preserveAspectRatio", "xMidYMid slice");
}

async function storedGames() {
  if (localStorage.getItem("key")) {
    const all = await get("games").catch(() => null);
    if (all) return all;
  }
  const found = await Promise.allSettled(hostedHere().map((id) => get(`games/${id}`)));
  return found.map((each) => each.value).filter(Boolean);
}

function gameRow(game) {
  const sides = Object.entries(game.players).map(([side, player]) =>
    titled(side) + (player === "human" ? "" : ` (${player})`));
  const state = !game.over ? `round ${game.round}` : game.winner ? `won by ${titled(game.winner)}` : "drawn";
  async function remove() {
    if (await confirmed("Delete this game?", `${game.title} will be gone for good.`, "Delete")) {
      await call("DELETE", `games/${game.id}`);
      row.remove();
    }
  }
  const row = h("li", { class: "row" },
    h("div", { class: "grow" },
      h("b", {}, game.title), game.in_campaign && " (campaign)", h("br"),
      h("small", {}, `${game.ruleset} · ${sides.join(" against ")} · ${state}`)),
    h("a", { class: "button", href: `#/game/${game.id}/play` }, game.over ? "Open" : "Resume"),
    h("a", { class: "button", href: `#/game/${game.id}` }, "Seats"),
    button("Delete", remove));
  return row;
}
