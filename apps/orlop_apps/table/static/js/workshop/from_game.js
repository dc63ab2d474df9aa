// What a game's screen offers a rule's author: "Change this", "Make an example" and "Change the rules".

import { get, post } from "../api.js";
import { download } from "../files.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/render.js";
import { button, select } from "../ui/widgets.js";
import { spaced, titled } from "../ui/words.js";
import { changeRules, fileToMend } from "./change_rules.js";
import { holdExample } from "./examples.js";
import { storeFile } from "./kept_files.js";
import { goToWorkshop } from "./way_back.js";

export { changeRules };

const gameOf = ({ state: { view } }, host) => ({ id: host?.id, title: view.title, ruleset: view.ruleset });

/** Open the workshop on a rule for a value. With no value, the player chooses among those near the log's `entry`. */
export async function changeThis(seat, host, { value, entry } = {}) {
  const start = value ? { value } : await chooseStart(seat, host, entry);
  if (!start) return;
  if (start.figures) return changeRules(host, { sought: start.figures.title });
  const file = start.value && await get(`seats/${seat.token}/values/${encodeURIComponent(start.value)}/starter`);
  try {
    const { name } = await (file ? storeFile(file) : fileToMend(start.rule));
    goToWorkshop(gameOf(seat, host), { file: name });
  } catch (error) {
    if (error.status !== 403) throw error;
    await showWithoutWorkshop(file || { name: `${start.rule.id}.rules`, text: start.rule.text.trimStart() });
  }
}

/** The `value` to change, the `rule` to mend or the rule whose `figures` to set, or null. */
async function chooseStart(seat, host, entry) {
  const near = encodeURIComponent(entry ? `${entry.phase} ${entry.text}`.slice(0, 400) : "");
  const path = `seats/${seat.token}`;
  const [values, rules] = await Promise.all([get(`${path}/values?near=${near}`), get(`${path}/rules`)]);
  const rule = rules.find(({ id, text }) => id === entry?.rule && text);
  const onThisLine = entry?.reasons?.flatMap((reason) => reason.values) ?? [];
  values.sort((one, other) => onThisLine.includes(other.name) - onThisLine.includes(one.name));
  let value = values[0]?.name;
  const answer = await dialog("Change this", ({ redraw, close }) => [
    rule && h("div", { class: "note row" },
      h("span", { class: "grow" }, `This comes from the rule “${rule.title || titled(rule.id)}”.`),
      host && rule.params.length > 0 && button("Change its figures", () => close("figures")),
      button("Open its text", () => close("rule"))),
    h("p", {}, "A new rule can start from any of the game's values. Those with names like this line's come first."),
    select(values.map(({ name }) => [name, titled(name)]), value, (chosen) => {
      value = chosen;
      redraw();
    }, { "aria-label": "Value" }),
    h("p", { class: "faded" }, values.find(({ name }) => name === value)?.about.replaceAll("`", "").replaceAll("_", " ")),
  ], ["Start a rule", "Cancel"]);
  return { rule: { rule }, figures: { figures: rule }, "Start a rule": value && { value } }[answer];
}

async function showWithoutWorkshop({ name, text }) {
  const answer = await dialog("A rule to start from", [
    h("p", {}, "The workshop is on the host's device. Here is a rule to pass on, or to keep for a table of your own."),
    h("pre", { class: "panel" }, text),
  ], ["Download", "Close"]);
  if (answer === "Download") download(name, text);
}

export async function makeExample(seat, host) {
  const title = "Make an example of this";
  const refuse = (reason) => dialog(title, h("p", { class: "note" }, reason));
  if (!host) return refuse("An example holds every side's secrets, so only the game's host can make one.");
  const steps = await get(`games/${host.id}/steps`);
  if (!steps.length) return refuse("Nothing has happened yet. Play until a phase has ended, and try again.");
  let [chosen] = steps;
  let name = "";
  const answer = await dialog(title, ({ redraw }) => [
    h("p", {}, "An example is a test of one step of play. It holds every side's secrets, such as cards and sealed orders."),
    h("div", { class: "fields" },
      h("label", {}, h("span", {}, "Step"), select(steps.map((each) => [each.step, when(each)]), chosen.step, (step) => {
        chosen = steps.find((each) => each.step === Number(step));
        redraw();
      }, { "aria-label": "Step" })),
      h("label", {}, h("span", {}, "Name"),
        h("input", { maxlength: 100, placeholder: "What it shows", oninput: (event) => (name = event.target.value) }))),
    h("ul", { class: "step-log" }, chosen.log.map((line) => h("li", {}, line))),
  ], ["Make it", "Cancel"]);
  if (answer !== "Make it") return;
  try {
    holdExample(await post(`games/${host.id}/examples`, { step: chosen.step, name }));
  } catch (error) {
    if (!error.status) throw error;
    return refuse(error.message);
  }
  goToWorkshop(gameOf(seat, host), { tab: "Example" });
}

const when = ({ round, phase, log: [first] }) =>
  `${round ? `Round ${round}, ${spaced(phase)}` : "Set-up"}${first ? `: ${first.slice(0, 60)}` : ""}`;
