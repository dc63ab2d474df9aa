// The host's dialog for switching rules on and off, changing their figures and mending them, in play.

import { get, post } from "../api.js";
import { withTitles } from "../setup/rule_picker.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/render.js";
import { explain } from "../ui/toast.js";
import { button, fault } from "../ui/widgets.js";
import { storeFile } from "./kept_files.js";
import { changesIn, rowsOf } from "./rule_rows.js";
import { goToWorkshop } from "./way_back.js";

const TITLE = "Change the rules";

/** Resolves to whether the rules were changed. The rules of the workshop's `file` start ticked, and `sought` fills the search. */
export async function changeRules({ id }, { file, sought = "" } = {}) {
  const [game, offered, kept] = await Promise.all([get(`games/${id}`), get(`games/${id}/rules`), keptFilesOrNone()]);
  if (game.over) {
    await dialog(TITLE, h("p", {}, "The game is over, so its rules cannot change."));
    return false;
  }
  const form = new RuleChanges({ ...game, ruleset: offered.ruleset }, rowsOf(offered, kept, file), sought);
  return (await dialog(TITLE, (controls) => form.draw(controls), [])) === "changed";
}

class RuleChanges {
  #sought;
  #refusal = null;
  #isSending = false;

  constructor(game, rows, sought) {
    Object.assign(this, { game, rows });
    this.#sought = sought;
  }

  draw({ redraw, close }) {
    const changed = () => {
      this.#refusal = null;
      redraw();
    };
    const search = (event) => {
      this.#sought = event.target.value;
      redraw();
    };
    const shown = this.rows.filter(({ title, rule }) => `${title} ${rule.about}`.toLowerCase().includes(this.#sought.toLowerCase()));
    const disabled = this.#isSending || !this.rows.some((row) => row.isChanged);
    return h("div", { class: "stack", onkeydown: stayOpen },
      h("p", {},
        "A change holds from the start of this phase, and goes in the log. Earlier orders can then not be taken back.",
        this.game.in_campaign && " It lasts for this battle only."),
      h("input", { type: "search", placeholder: "Search the rules", "aria-label": "Search the rules", value: this.#sought, oninput: search }),
      h("ul", { class: "rules-in-play" }, shown.map((row) => row.draw(changed, () => this.#mend(row, close)))),
      fault(this.#refusal),
      h("div", { class: "row" },
        button("Change them", () => this.#send(redraw, close), { class: "primary", disabled }),
        button("Cancel", () => close())));
  }

  async #send(redraw, close) {
    const path = `games/${this.game.id}`;
    this.#isSending = true;
    redraw();
    try {
      // The choices are of rules and not of a position, so play may have gone on meanwhile.
      const { revision } = await get(path);
      await post(`${path}/rule-changes`, { revision, ...changesIn(this.rows) });
      close("changed");
    } catch (error) {
      this.#isSending = false;
      this.#refusal = `${error.status ? "Nothing has changed. " : ""}${withTitles(explain(error), this.rows.map(({ rule }) => rule))}`;
      redraw();
    }
  }

  async #mend({ known }, close) {
    const { name } = await fileToMend(known);
    close();
    goToWorkshop(this.game, { file: name });
  }
}

/** Enter in a form's one field would close the dialog, and lose the choices. */
const stayOpen = (event) => event.key === "Enter" && event.target.matches("input") && event.preventDefault();

/** A host on another device may have no key to the workshop. */
const keptFilesOrNone = () => get("rule-files").catch((error) => (error.status === 403 ? [] : Promise.reject(error)));

/** The workshop's file that has a rule. If none has, a copy is put there under a free name. */
export async function fileToMend({ id, text }) {
  const kept = await get("rule-files");
  let name = `${id}.rules`;
  for (let number = 2; kept.some((file) => file.name === name); number++) name = `${id}-${number}.rules`;
  return kept.find(({ rules }) => rules.some((rule) => rule.id === id)) ?? storeFile({ name, text: text.trimStart() });
}
