// A form for some of a scenario's keys, as the table describes them.

import { h } from "../ui/render.js";
import { select } from "../ui/widgets.js";
import { titled } from "../ui/words.js";
import { slug } from "./units.js";

const valueAt = (data, path) => path.reduce((inner, key) => inner?.[key], data);

/** With no value the key is taken out, and so is a section that this leaves empty. */
function put(data, [key, ...rest], value, excludes) {
  if (rest.length) {
    if (data[key]?.constructor !== Object) data[key] = {};
    put(data[key], rest, value, excludes);
    if (!Object.keys(data[key]).length) delete data[key];
  } else if (value === undefined) {
    delete data[key];
  } else {
    data[key] = value;
    for (const rival of excludes) delete data[rival];
  }
}

export const isFaultAt = (fault, path) => Boolean(fault) && path.every((part, depth) => fault.path[depth] === part);

/** `data` stands at `path` in the scenario. `edit(change, typingIn)` has `change` alter it. */
export function fields(keys, { data, path, fault, edit }) {
  return h("div", { class: "seating key-form" }, keys.map((key) => {
    const place = [...path, ...key.path];
    const set = (value, typing) =>
      edit((own) => put(own, key.path, value, key.excludes ?? []), typing && place.join("."));
    const isFaulty = isFaultAt(fault, place);
    const more = { "aria-label": key.label, "aria-invalid": isFaulty };
    const control = CONTROLS[key.kind](key, valueAt(data, key.path) ?? undefined, set, more);
    const hasSeveralBoxes = key.kind === "pair" || key.kind === "choices";
    return [
      h(hasSeveralBoxes ? "div" : "label", { key: place.join("."), class: "labelled" }, h("span", {}, key.label), control),
      isFaulty && h("p", { class: "fault" }, fault.message),
    ];
  }));
}

const box = (tag, read, properties) => ({ usual }, value, set, more) => {
  const oninput = ({ target }) => set(target.value === "" ? undefined : read(target.value), true);
  return h(tag, { value, placeholder: usual, oninput, ...properties, ...more });
};

const number = box("input", Number, { type: "number", step: "any" });

function choice({ choices, usual, required }, value, set, more) {
  const options = choices.map((each) => [String(each.value), titled(each.label)]);
  const labelOf = (wanted) => options.find(([each]) => slug(each) === slug(wanted));
  // A value that is not on offer stays as it was written, for the table to accept or refuse.
  const chosen = labelOf(value) ?? (value === undefined ? [""] : [String(value)]);
  const unset = ["", usual ? `As usual: ${labelOf(usual)?.[1] ?? usual}` : "Not given"];
  const offered = [!(required && chosen[0]) && unset, ...options, chosen[0] && !labelOf(value) && chosen];
  const onchange = (picked) => set(choices.find((each) => String(each.value) === picked)?.value);
  return select(offered.filter(Boolean), chosen[0], onchange, more);
}

function pair({ usual, label }, value, set, more) {
  const parts = Array.isArray(value) ? value : [];
  return h("div", { class: "row" }, ["across", "down"].map((way, axis) => {
    function setPart(part) {
      const changed = [0, 1].map((each) => each === axis ? part : parts[each] ?? undefined);
      const isEmpty = changed.every((each) => each === undefined);
      set(isEmpty ? undefined : changed.map((each, at) => each ?? usual?.[at] ?? null), true);
    }
    const name = `${label}, ${way}`;
    return number({ usual: usual?.[axis] }, parts[axis], setPart, { ...more, "aria-label": name, title: name });
  }));
}

function choices(key, value, set) {
  const ticked = typeof value === "string" ? value.split(",").map((each) => each.trim()) : [value ?? []].flat();
  return h("div", { class: "row ticks", role: "group", "aria-label": key.label }, key.choices.map((each) => {
    const others = ticked.filter((one) => slug(one) !== slug(each.value));
    function onchange({ target }) {
      const now = target.checked ? [...others, each.value] : others;
      set(now.length ? now : undefined);
    }
    return h("label", {}, h("input", { type: "checkbox", checked: others.length < ticked.length, onchange }), each.label);
  }));
}

function flag({ usual }, value, set, more) {
  const checked = value === undefined ? usual : /^(true|yes|on)$/i.test(value);
  const onchange = ({ target }) => set(target.checked === Boolean(usual) ? undefined : target.checked);
  return h("input", { type: "checkbox", checked, onchange, ...more });
}

const CONTROLS = {
  text: box("input", String),
  lines: box("textarea", String),
  whole: number,
  decimal: number,
  side: choice,
  choice,
  choices,
  pair,
  flag,
};
