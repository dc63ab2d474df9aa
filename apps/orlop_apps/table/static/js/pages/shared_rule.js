// A rule that came in a link. It is shown, with any faults, before it is kept or played.

import { call, get, post, Refusal } from "../api.js";
import { download } from "../files.js";
import { linkedRule } from "../rule_links.js";
import { h } from "../ui/render.js";
import { bar, button, fault } from "../ui/widgets.js";
import { listing } from "../ui/words.js";

export async function sharedRulePage({ show }, part) {
  const file = await linkedRule(part);
  document.title = `${file.name} · Orlop`;
  const draw = (verdict) => show(bar(),
    h("main", { class: "page stack shared-rule" },
      h("h1", {}, "A house rule for you"),
      verdict,
      h("h2", {}, file.name),
      h("pre", { class: "panel" }, file.text)));
  draw(h("p", { role: "status" }, "Checking it…"));
  try {
    const [checked, lobby, kept] = await Promise.all([post("checks", file), get("rulesets"), get("rule-files")]);
    draw(verdictOn(file, checked, lobby, kept));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    draw([fault(error.message), h("div", { class: "row" }, downloadButton(file))]);
  }
}

function verdictOn(file, { rules, games, faults, warnings }, { rulesets }, kept) {
  const titles = games.map((id) => rulesets.find((each) => each.id === id)?.title ?? id);
  const playable = !faults.length && games.length > 0;
  const name = nameFor(file, kept);
  const keepAndOpen = (page) => async () => {
    location.hash = `#/${page}/${encodeURIComponent(await keep(file))}`;
  };
  return h("div", { class: "stack" },
    rules.map(({ title, about }) => h("p", {}, h("strong", {}, title), about && `: ${about}`)),
    playable && h("p", {}, `It is for ${listing(titles)}. Read it below: it is not kept or played until you choose.`),
    faults.length > 0 && h("p", {}, "It cannot be played until its faults are mended."),
    faults.map((each) => fault(located(each))),
    warnings.map((each) => h("p", { class: "note" }, located(each))),
    name !== file.name && h("p", { class: "note" }, `You have a different ${file.name}, so this one is kept as ${name}.`),
    h("div", { class: "row" },
      playable && button("Play with this rule", keepAndOpen(`new/${games[0]}`), { class: "primary" }),
      button("Open in the workshop", keepAndOpen("workshop")),
      downloadButton(file)));
}

const located = ({ line, message }) => (line ? `Line ${line}: ${message}` : message);

const downloadButton = ({ name, text }) => button("Download", () => download(name, text));

/** Gives the name that it is kept under. The table refuses to replace a file that has just appeared. */
async function keep(file) {
  const kept = await get("rule-files");
  const name = nameFor(file, kept);
  if (!kept.some((each) => each.name === name)) {
    await call("PUT", `rule-files/${encodeURIComponent(name)}`, { name, text: file.text, replaces: "" });
  }
  return name;
}

/** Its own name, or else the first numbered one, that no different file has. */
function nameFor({ name, text }, kept) {
  const isTaken = (wanted) => kept.some((each) => each.name === wanted && each.text !== text);
  let wanted = name;
  for (let number = 2; isTaken(wanted); number++) wanted = name.replace(/\.rules$/i, `-${number}$&`);
  return wanted;
}
