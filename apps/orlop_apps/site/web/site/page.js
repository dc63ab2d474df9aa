// Makes the table's page a site. It runs before the page's own script, and has the page's requests
// answered by an engine in this browser.

import { Refusal, useTransport } from "../js/api.js";
import { showNotices } from "./notices.js";
import { OfflineCopy } from "./offline.js";
import { overFetch } from "./requests.js";
import { SharedTable } from "./tabs.js";

// Sites in different folders of one host each have their own storage.
const table = new SharedTable(`orlop ${new URL(".", location.href).pathname}`);
const offline = new OfflineCopy();
const fetchHere = overFetch((request) => table.answer(request));

/** Whether any request has had its answer, and if none has, why not. */
const start = { done: false, failure: null };
const redraw = () => showNotices({ start, status: table.status, offline });

async function transport(path, options) {
  try {
    const response = await fetchHere(path, options);
    if (!start.done) started();
    if (response.status === 201) askToKeepStorage();
    return response;
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new Refusal(0, { message: inWords(error) });
  }
}

function started() {
  Object.assign(start, { done: true, failure: null });
  redraw();
  offline.keep();
}

function inWords(error) {
  if (table.status.outdated) return error.message;
  if (error.name === "Interrupted") return "Another tab was closed or opened just then. If this was not done, do it again.";
  console.error(error);
  return "The game's engine stopped. Try again: it starts afresh from what was stored.";
}

let asked = false;

/** Or the browser may clear it when the disk is short. */
function askToKeepStorage() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}

useTransport(transport);
table.addEventListener("change", redraw);
offline.addEventListener("change", redraw);
addEventListener("beforeunload", (event) => asked && table.runsHere && table.status.unstored && event.preventDefault());
redraw();

// A page that fills the window leaves room for the notices.
new ResizeObserver(([{ target }]) => document.body.style.setProperty("--above-page", `${target.offsetHeight}px`))
  .observe(document.getElementById("site"));

// Some pages ask for nothing at first, and a wait for this one includes loading the games.
fetchHere("api/rulesets").then(() => start.done || started(), (error) => {
  console.error(error);
  start.failure = error.message.trim().split("\n").at(-1);
  redraw();
  offline.keep(); // A new version may be the cure.
});
