// The front page: starting something, or carrying something on.

import { call, get, hasHostKey, hostedHere, openGame, post } from "../api.js";
import { uploadButton } from "../files.js";
import { planGameOf } from "../setup/game_plan.js";
import { summary } from "../setup/game_summary.js";
import { Illustrations } from "../setup/illustrations.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/render.js";
import { explain } from "../ui/toast.js";
import { bar, button, fault, link } from "../ui/widgets.js";
import { listing, titled } from "../ui/words.js";

const PLACES = ["workshop", "editor", "packs"];

/** It is drawn at once, and again as each answer comes. The pictures are asked for last. */
export async function lobbyPage({ show, signal }) {
  const state = { lobby: { rulesets: [], packed: [], problems: [], samples: {} }, packs: [], games: [], trouble: null };
  const pictures = new Illustrations();

  /** A handler that changes the state, and whose failure stays on the screen. */
  const changing = (work) => async (...given) => {
    state.trouble = await work(...given).then(() => null, explain);
    draw();
  };

  const remove = changing(async (game) => {
    const outcome = `${game.title} (${summary(game)}) will be gone for good.`;
    if (!await confirmed("Delete this game?", outcome, "Delete")) return;
    await call("DELETE", `games/${game.id}`);
    state.games = state.games.filter((each) => each !== game);
  });

  const openSave = changing(async (file) => openGame(await post("saves", file)));

  function draw() {
    const { lobby: { rulesets, packed, problems, samples }, packs, games, trouble } = state;
    show(
      bar(h("nav", { class: "elsewhere" }, PLACES.map((page) => h("a", { href: `#/${page}` }, titled(page))))),
      h("main", { class: "page stack lobby" },
        hero(pictures.of(samples[rulesets[0]?.id], "whole"), openSave),
        [trouble, ...problems].map(fault),
        list("From your packs", [...packed.map((each) => packedRow(each, rulesets)), ...packs.flatMap((each) => offerRows(each, rulesets))]),
        list("Carry on", games.map((game) => gameRow(game, remove))),
        rulesets.length > 0 && h("h2", {}, "Game systems"),
        h("div", { class: "systems" }, rulesets.map(({ id, title, about }) =>
          h("a", { key: id, class: "panel", href: `#/new/${id}` },
            chart(pictures.of(samples[id], "close")), h("h3", {}, title), h("p", {}, about))))));
  }

  draw();
  await changing(async () => {
    state.games = await storedGames();
    draw();
    if (!signal.aborted) state.lobby = await get("rulesets");
    draw();
    if (!signal.aborted) state.packs = await get("packs");
  })();
  await pictures.fetch(state.lobby.rulesets.map(({ id }) => state.lobby.samples[id]), draw, signal);
}

const list = (heading, rows) =>
  rows.length > 0 && [h("h2", {}, heading), h("ul", { class: "games", "aria-label": heading }, rows)];

const chart = (picture) => h("div", { class: "chart", "aria-hidden": true }, picture);

const hero = (picture, openSave) =>
  h("div", { class: "hero" },
    h("div", { class: "stack" },
      h("h1", {}, "Fight it out under your own rules"),
      h("p", {}, "Pick a battle and tick the rules that your club plays. ",
        "If one is missing, write it, and see whom it favours."),
      h("div", { class: "row" },
        link("Learn in a guided duel", "#/lesson", { class: "button primary" }),
        link("New game", "#/new")),
      h("div", { class: "row lesser" },
        h("a", { href: "#/workshop" }, "Write a rule"),
        h("a", { href: "#/editor" }, "Make a scenario"),
        uploadButton("Open a save", ".json", openSave, { class: "plain" }))),
    chart(picture));

async function storedGames() {
  const all = hasHostKey() && await get("games").catch(() => null);
  if (all) return all;
  const ids = hostedHere();
  const found = await Promise.allSettled(ids.map((id) => get(`games/${id}`)));
  const damaged = (id, error) =>
    error.status === 422 && { id, title: "A damaged game", players: {}, problem: error.message };
  return found.map((each, index) => each.value ?? damaged(ids[index], each.reason)).filter(Boolean);
}

const gameRow = (game, remove) =>
  h("li", { key: game.id, class: "row" },
    h("div", { class: "grow" },
      h("b", {}, game.title), " ", h("small", {}, game.ruleset, game.in_campaign && ", a campaign"),
      h("p", { class: "faded" }, summary(game)),
      game.problem && h("p", { class: "fault" }, game.problem)),
    link(game.over ? "Open" : "Resume", `#/game/${game.id}/play`),
    link("Seats", `#/game/${game.id}`),
    button("Delete", () => remove(game)));

const packedRow = ({ id, title, about, pack, ruleset }, rulesets) =>
  h("li", { key: id, class: "row" },
    h("div", { class: "grow" },
      h("b", {}, title), " ",
      h("small", {}, `${rulesets.find((each) => each.id === ruleset)?.title ?? titled(ruleset)}, from ${titled(pack)}`),
      h("p", { class: "faded" }, about)),
    button("Play it", () => planGameOf(ruleset, id)));

/** A row for each game that a pack has rules or figures for. */
function offerRows({ name, presets, rules, figures }, rulesets) {
  const pack = titled(name.replace(/\.orlop$/, ""));
  return [...Map.groupBy([...presets, ...rules, ...figures], (each) => each.ruleset)].map(([ruleset, held]) =>
    h("li", { key: `${name} ${ruleset}`, class: "row" },
      h("div", { class: "grow" },
        h("b", {}, held.every((each) => each.changes) ? "Figures" : "House rules"), " ",
        h("small", {}, `${held[0].game}, from ${pack}`),
        h("p", { class: "faded" }, listing(held.map((each) => (each.changes ? "its own figures" : each.title))))),
      link("Choose a battle", rulesets.some(({ id }) => id === ruleset) ? `#/new/${ruleset}` : "#/new")));
}
