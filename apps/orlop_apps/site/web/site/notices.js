// What a site says above the page: how far it has loaded, and anything that the player should know.

import { get } from "../js/api.js";
import { download, downloadFrom } from "../js/files.js";
import { recall, remember } from "../js/memory.js";
import { summary } from "../js/setup/game_summary.js";
import { dialog } from "../js/ui/dialogs.js";
import { h, render } from "../js/ui/render.js";
import { button, fault } from "../js/ui/widgets.js";
import release from "./release.js";

const UNSTORED = {
  full: "Storage is full, so your play is not being kept. Download it, or delete old games.",
  refused: "This browser is not letting Orlop store anything. Your play will go when this tab closes.",
};

let updatePutOff = false;

export function showNotices(state) {
  const { start, status, offline } = state;
  const dismiss = (label, act) => button(label, () => {
    act();
    showNotices(state);
  });
  const reload = button("Reload", () => location.reload());
  const box = document.getElementById("site");
  render(box,
    status.unstored && notice("fault", UNSTORED[status.unstored], button("Download…", offerDownloads)),
    status.outdated && notice("fault", "Another version of Orlop has been opened in another tab.", reload),
    start.done && !status.ready && !status.outdated &&
      notice("note", "The tab that ran your games has gone. This one is taking over…"),
    offline.state === "update" && !updatePutOff && notice("note", "There is a new version of this site. Your games are kept.",
      button("Reload", () => offline.update()), dismiss("Later", () => (updatePutOff = true))),
    offline.state === "unkept" && !recall("knows it is online only") && notice("note", onlineOnly(),
      dismiss("OK", () => remember("knows it is online only", "yes"))),
    !start.done && !status.outdated && starting(start.failure, status.progress, reload));
  document.body.dataset.offline = offline.state ?? "";
}

const notice = (kind, text, ...buttons) =>
  h("div", { class: `site-notice ${kind}`, role: kind === "fault" ? "alert" : "status" }, h("span", { class: "grow" }, text), buttons);

const onlineOnly = () =>
  isSecureContext
    ? "This site could not be kept for use offline. It works while you are connected."
    : "This site works only while you are connected, because its address is not https.";

function starting(failure, progress, reload) {
  const megabytes = (share) => Math.round((share * release.bytes) / 1e6);
  return h("div", { class: "site-start" },
    h("img", { src: "icon.svg", alt: "" }),
    h("h1", {}, "Orlop"),
    failure
      ? [fault("Orlop could not start. Check your connection, and that this browser is up to date."), h("small", {}, failure), reload]
      : [
        progress < 1
          ? h("progress", { key: "loading", "aria-label": "Loading", value: progress })
          : h("progress", { key: "starting", "aria-label": "Starting" }),
        h("p", { role: "status" }, progress < 1 ? `Loading: ${megabytes(progress)} of ${megabytes(1)} MB` : "Starting the games…"),
        h("small", {}, "Everything runs in this browser. Nothing is installed, and nothing that you do is sent anywhere."),
      ]);
}

async function offerDownloads() {
  const [games, rules] = await Promise.all([get("games"), get("rule-files")]);
  const row = (label, save) => h("li", { class: "row" },
    h("span", { class: "grow" }, label), button("Download", save, { "aria-label": `Download ${label}` }));
  await dialog("Your games and rules", [
    h("p", {}, "Each of these files can be opened again here, or in Orlop anywhere else."),
    h("ul", { class: "stack" },
      games.map((game) => row(`${game.title} (${game.ruleset}): ${summary(game)}`, () => downloadFrom(`games/${game.id}/save`))),
      rules.map(({ name, text }) => row(name, () => download(name, text)))),
    !games.length && !rules.length && h("p", { class: "faded" }, "There are none yet."),
  ]);
}
