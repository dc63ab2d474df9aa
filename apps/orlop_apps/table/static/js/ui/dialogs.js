// Modal dialogs.

import { element, h, render } from "./render.js";

/**
 * Resolves to the label of the button that closed it, if any did. `content` can be a function,
 * which is given `redraw` and `close`, and is called again at each redraw.
 */
export function dialog(title, content, labels = ["Close"]) {
  const box = document.body.appendChild(element("dialog", { "aria-label": title }));
  const close = (answer = "") => box.close(answer);
  const redraw = () => render(box, h("form", { method: "dialog", class: "stack" },
    h("h2", {}, title),
    typeof content === "function" ? content({ redraw, close }) : content,
    h("div", { class: "row answers" }, labels.map((label, index) =>
      h("button", { value: label, class: !index && "primary", formnovalidate: index > 0 }, label)))));
  redraw();
  box.showModal();
  // One that is only to be read has nothing to lose, so a press outside it closes it too.
  if (labels.join() === "Close") box.setAttribute("closedby", "any");
  return new Promise((resolve) =>
    box.addEventListener("close", () => {
      box.remove();
      resolve(box.returnValue);
    }),
  );
}

/** The focus starts on Cancel, so that a second Enter does not agree to it unread. */
export async function confirmed(title, text, label) {
  const answer = dialog(title, h("p", {}, text), [label, "Cancel"]);
  document.querySelector("dialog:last-of-type [value=Cancel]").focus();
  return (await answer) === label;
}
