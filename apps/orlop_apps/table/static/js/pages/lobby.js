// The front page: starting something, or carrying something on.

import { call, get, hostedHere, openGame, post, usualScenario } from "../api.js";
import { bar, button, confirmed, h, parseSvg, titled } from "../dom.js";
import { uploadButton } from "../files.js";

export async function lobbyPage({ show, signal }) {
  const [{ rulesets, problems }, games] = await Promise.all([get("rulesets"), storedGames()]);
  const charts = [rulesets[0], ...rulesets].map(() => h("div", { class: "chart", "aria-hidden": true }));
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
        charts[0]),
      games.length > 0 && [h("h2", {}, "Carry on"), h("ul", { class: "games" }, games.map(gameRow))],
      h("h2", {}, "Game systems"),
      h("div", { class: "systems" }, rulesets.map(({ id, title, about }, index) =>
        h("a", { class: "panel", href: `#/new/${id}` }, charts[index + 1], h("h3", {}, title), h("p", {}, about))))),
  );
  for (const [index, chart] of charts.entries()) {
    if (signal.aborted) return;
    await illustrate(chart, rulesets[Math.max(0, index - 1)], index > 0).catch(() => chart.remove());
  }
}

/** A corner of a chart, or a close-up of one counter. */
async function illustrate(chart, ruleset, close) {
  const scenario = usualScenario(await get(`rulesets/${ruleset.id}`));
  const picture = parseSvg((await post("previews", { scenario })).picture);
  if (close) {
    const { e: x, f: y } = picture.querySelector("[data-unit]").transform.baseVal[0].matrix;
    picture.setAttribute("viewBox", [x - 100, y - 90, 200, 200].join(" "));
  }
  picture.setAttribute("preserveAspectRatio", close ? "xMidYMid slice" : "xMidYMin slice");
  chart.append(picture);
}

async function storedGames() {
  if (localStorage.getItem("key")) {
    const all = await get("games").catch(() => null);
    if (all) return all;
  }
  const ids = hostedHere();
  const found = await Promise.allSettled(ids.map((id) => get(`games/${id}`)));
  const damaged = (id, error) => error.status === 422 && { id, title: "A damaged game", players: {}, problem: error.message };
  return found.map((each, index) => each.value ?? damaged(ids[index], each.reason)).filter(Boolean);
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
      game.problem ? h("p", { class: "fault" }, game.problem) : h("small", {}, `${game.ruleset} · ${sides.join(" against ")} · ${state}`)),
    h("a", { class: "button", href: `#/game/${game.id}/play` }, game.over ? "Open" : "Resume"),
    h("a", { class: "button", href: `#/game/${game.id}` }, "Seats"),
    button("Delete", remove));
  return row;
}
