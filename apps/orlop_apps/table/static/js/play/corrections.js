// The umpire's form for correcting a unit, or the game itself.

import { get, post } from "../api.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/render.js";
import { PlainError, explain } from "../ui/toast.js";
import { button, fault, select } from "../ui/widgets.js";

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Nothing is sent until Correct is pressed, and then all the changes are made or none. */
export async function correct(game, unit) {
  const form = await get(`games/${game}/correction-form${unit ? `?unit=${encodeURIComponent(unit)}` : ""}`);
  const fields = form.fields.map(editable);
  const outcome = { fault: "", warning: "", busy: false };

  async function send({ redraw, close }) {
    if (outcome.busy) return;
    const drop = Boolean(outcome.warning);
    Object.assign(outcome, { fault: "", warning: "", busy: true });
    try {
      const values = changesIn(fields);
      if (Object.keys(values).length) await post(`games/${game}/corrections`, { unit, values, drop, revision: form.revision });
      close();
    } catch (error) {
      if (error.status === 409) outcome.fault = "The game has moved on since this form was opened. Cancel, and open it again.";
      else outcome[error.fault?.needs_agreement ? "warning" : "fault"] = explain(error);
    }
    outcome.busy = false;
    redraw();
    document.querySelector("dialog .at-fault")?.scrollIntoView({ block: "nearest" });
  }

  await dialog(`Correct ${form.title}`, (box) => {
    const edited = () => {
      outcome.warning = "";
      box.redraw();
    };
    const sendOnEnter = (event) => {
      if (event.key !== "Enter" || !event.target.matches("input")) return;
      event.preventDefault();
      if (!outcome.warning) send(box);
    };
    return [
      h("p", { class: "faded" }, "This is how things stood as the present step began. Your changes are logged, and the step is then played again."),
      h("div", { class: "correction", onkeydown: sendOnEnter },
        fields.map((field) => fieldRow(field, edited, outcome.fault.startsWith(`${field.label}: `)))),
      fault(outcome.fault),
      outcome.warning && h("p", { class: "note", role: "alert" }, outcome.warning),
      h("div", { class: "row" },
        button(outcome.warning ? "Correct anyway" : "Correct", () => send(box), { class: "primary" }),
        button("Cancel", () => box.close())),
    ];
  }, []);
}

/** A field with `now`, the value as it has been edited. */
const editable = (field) => ({ ...field, now: field.value, parts: field.parts.map(editable) });

/** The fields that differ from what they were, by name. `whole` labels the field that they are parts of. */
function changesIn(fields, whole = "") {
  const changes = {};
  for (const { name, label, control, value, now, parts } of fields) {
    const inParts = changesIn(parts, label);
    if (Object.keys(inParts).length) changes[name] = inParts;
    if (same(now, value)) continue;
    if (Number.isNaN(now)) throw new PlainError(`${whole || label}: Give a number.`);
    changes[name] = control === "text" ? now.trim() : now;
  }
  return changes;
}

const isChanged = (field) => !same(field.now, field.value) || field.parts.some(isChanged);

function fieldRow(field, edited, atFault) {
  const classes = ["correctable", isChanged(field) && "changed", atFault && "at-fault"].filter(Boolean).join(" ");
  return h("div", { key: field.name, class: classes },
    h("div", {}, h("b", {}, field.label), field.about && h("small", {}, field.about)),
    control(field, edited));
}

function control(field, edited) {
  const set = (value) => {
    field.now = value;
    edited();
  };
  const named = { "aria-label": field.label };
  switch (field.control) {
    case "tick":
      return h("input", { ...named, type: "checkbox", checked: field.now, onchange: ({ target }) => set(target.checked) });
    case "choice":
      return select(field.choices.map(([value, label]) => [JSON.stringify(value), label]), JSON.stringify(field.now),
        (value) => set(JSON.parse(value)), named);
    case "ticks":
      return h("div", { ...named, class: "several", role: "group" }, ticks(field, set));
    case "parts":
      return h("div", { ...named, class: "several", role: "group" },
        field.parts.map((part) => h("label", {}, part.label, control(part, edited))));
    case "text":
      return h("input", { ...named, value: field.now, oninput: ({ target }) => set(target.value) });
    default:
      return h("input", {
        ...named, type: "number", step: field.control === "whole" ? 1 : "any",
        value: Number.isNaN(field.now) ? "" : field.now, oninput: ({ target }) => set(target.valueAsNumber),
      });
  }
}

function ticks({ choices, now, value: before }, set) {
  const toggle = (value, on) => {
    const chosen = on ? [...now, value] : now.filter((each) => each !== value);
    set(same(chosen.toSorted(), before.toSorted()) ? before : chosen);
  };
  return choices.map(([value, label]) => h("label", {},
    h("input", { type: "checkbox", checked: now.includes(value), onchange: ({ target }) => toggle(value, target.checked) }),
    label));
}
