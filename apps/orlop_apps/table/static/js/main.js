// The entry point: shows the page that the address names.
//
// pages/ has a file for each page, and ui/ what they all draw with (start with render.js). play/
// holds the parts of the playing screen (start with seat_screen.js), board/ the map, and workshop/
// the rule editor. There is no build step.

import { remember } from "./memory.js";
import { h, render } from "./ui/render.js";
import { explain } from "./ui/toast.js";
import { bar, fault } from "./ui/widgets.js";

/** An address, the file in pages/ that shows it, and the function there that does. */
const PAGES = [
  [/^\/new(?:\/([^/]+))?(?:\/([^/]+))?$/, "new_game", "newGamePage"],
  [/^\/lesson$/, "lesson", "lessonPage"],
  [/^\/editor(?:\/([^/]+))?$/, "scenario_editor", "scenarioEditorPage"],
  [/^\/packs$/, "packs", "packsPage"],
  [/^\/game\/([\w-]+)$/, "host", "hostPage"],
  [/^\/game\/([\w-]+)\/play$/, "play", "hotSeatPage"],
  [/^\/seat\/([\w-]+)$/, "play", "seatPage"],
  [/^\/seat\/([\w-]+)\/replay$/, "replay", "replayPage"],
  [/^\/workshop(?:\/([^/]+))?$/, "workshop", "workshopPage"],
  [/^\/rule\/(.+)$/, "shared_rule", "sharedRulePage"],
  [/^/, "lobby", "lobbyPage"],
];

let currentPage;
let visits = 0;

/** A page is given `show`, which draws all of it, and a `signal` that aborts when it is left. */
async function route() {
  if (location.hash.startsWith("#key=")) {
    remember("key", location.hash.slice("#key=".length));
    history.replaceState(null, "", "#/");
  }
  currentPage?.abort();
  const { signal } = (currentPage = new AbortController());
  for (const open of document.querySelectorAll("dialog")) open.close();
  const visit = ++visits;
  const show = (...content) => signal.aborted || render(document.getElementById("page"), h("div", { key: visit }, content));
  const path = location.hash.slice(1);
  const [pattern, file, name] = PAGES.find(([pattern]) => pattern.test(path));
  document.title = "Orlop";
  try {
    const page = (await import(`./pages/${file}.js`))[name];
    await page({ show, signal }, ...path.match(pattern).slice(1).map((part) => part && decodeURIComponent(part)));
  } catch (error) {
    if (!signal.aborted) show(bar(), h("main", { class: "page" }, fault(explain(error))));
  }
}

addEventListener("hashchange", route);
route();
