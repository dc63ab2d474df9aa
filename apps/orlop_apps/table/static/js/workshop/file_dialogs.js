// The workshop's dialogs for beginning a rule file and for sharing one.

import { get } from "../api.js";
import { ruleLink } from "../rule_links.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/render.js";
import { button, select } from "../ui/widgets.js";
import { titled } from "../ui/words.js";

/** A starter for the game and under the name that the author chooses, or null. */
export async function askForNewRule(rulesets, usual) {
  let [name, game] = ["", usual ?? rulesets[0].id];
  const form = h("div", { class: "fields" },
    h("label", {}, h("span", {}, "Name"), h("input", {
      required: true, maxlength: 80, placeholder: "Night action", oninput: (event) => (name = event.target.value.trim()),
    })),
    h("label", {}, h("span", {}, "For"), select(rulesets.map(({ id, title }) => [id, title]), game, (id) => (game = id))));
  if (await dialog("A new rule", form, ["Create", "Cancel"]) !== "Create") return null;
  const { starter } = await get(`rulesets/${game}`);
  const id = name.normalize("NFD").toLowerCase().replaceAll(/\p{M}|'/gu, "").match(/[a-z0-9]+/g)?.join("-") ?? "house-rule";
  // A quote, a brace or a backslash would mean something in the rule's text.
  const title = id === name ? titled(id) : name.replaceAll(/["{}\\]/g, "");
  return { name: `${id}.rules`, text: starter.replace("my-rule", id).replace("My rule", () => title) };
}

export async function shareAsLink({ name, text }) {
  const link = await ruleLink(name, text);
  let copied = false;
  await dialog("Share as a link", ({ redraw }) => [
    h("p", {}, "The rule is in the link itself, as it is now. Whoever opens it can read the rule and play with it."),
    h("div", { class: "row" },
      h("input", {
        class: "grow", readonly: true, "aria-label": "Link", value: link, onfocus: (event) => event.target.select(),
      }),
      button(copied ? "Copied" : "Copy", (event) => {
        // The clipboard's newer interface is missing on a table that is reached over plain HTTP.
        event.currentTarget.previousSibling.select();
        copied = document.execCommand("copy");
        redraw();
      })),
  ]);
}
