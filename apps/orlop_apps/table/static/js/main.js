// The entry point: shows the page that the address names.
//
// pages/ has a file for each page. play/ holds the parts of the playing screen (start with
// seat_screen.js), board/ the map, and workshop/ the rule editor. There is no build step.

import { bar, h, refill } from "./dom.js";
import { hostPage } from "./pages/host.js";
import { lobbyPage } from "./pages/lobby.js";
import { newGamePage } from "./pages/new_game.js";
import { hotSeatPage, seatPage } from "./pages/play.js";
import { replayPage } from "./pages/replay.js";
import { workshopPage } from "./pages/workshop.js";

const PAGES = [
  [/^\/new(?:\/([^/]+))?(?:\/([^/]+))?$/, newGamePage],
  [/^\/game\/([\w-]+)$/, hostPage],
  [/^\/game\/([\w-]+)\/play$/, hotSeatPage],
  [/^\/seat\/([\w-]+)$/, seatPage],
  [/^\/seat\/([\w-]+)\/replay$/, replayPage],
  [/^\/workshop$/, workshopPage],
  [/^/, lobbyPage],
];

let currentPage;

async function route() {
  if (location.hash.startsWith("#key=")) {
    localStorage.setItem("key", location.hash.slice("#key=".length));
    history.replaceState(null, "", "#/");
  }
  currentPage?.abort();
  const { signal } = (currentPage = new AbortController());
  for (const open of document.querySelectorAll("dialog")) open.close();
  const show = (...content) => signal.aborted || refill(document.getElementById("page"), content);
  const path = location.hash.slice(1);
  const [pattern, page] = PAGES.find(([pattern]) => pattern.test(path));
  document.title = "Orlop";
  try {
    await page({ show, signal }, ...path.match(pattern).slice(1).map((part) => part && decodeURIComponent(part)));
  } catch (error) {
    show(bar(), h("main", { class: "page" }, h("p", { class: "fault", role: "alert" }, error.message)));
    if (error instanceof TypeError) throw error;
  }
}

addEventListener("hashchange", route);
route();
