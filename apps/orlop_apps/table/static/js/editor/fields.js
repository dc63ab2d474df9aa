// A form for some of a scenario's keys, as the table describes them.

import { h } from "../ui/render.js";
import { select } from "../ui/widgets.js";
import { titled } from "../ui/words.js";
import { slug } from "./units.js";

export const valueAt = (data, path) => path.reduce((inner, key) => inner?.[key], data);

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
    const set = (value, typing) => edit((own) => put(own, key.path, value, key.excludes ?? []), typing && place.join("."));
    const isFaulty = isFaultAt(fault, place);
    const control = CONTROLS[key.kind](key, valueAt(data, key.path) ?? undefined, set, { "aria-label": key.label, "aria-invalid": isFaulty });
    return [
      h(["pair", "choices"].includes(key.kind) ? "div" : "label", { key: place.join("."), class: "labelled" }, h("span", {}, key.label), control),
      isFaulty && h("p", { class: "fault" }, fault.message),
    ];
  }));
}

const typedNumber = ({ value }) => value === "" ? undefined : Number(value);

const number = (key, value, set, more) =>
  h("input", { type: "number", step: "any", value, placeholder: key.usual, oninput: ({ target }) => set(typedNumber(target), true), ...more });

const text = (tag) => (key, value, set, more) =>
  h(tag, { value, placeholder: key.usual || null, oninput: ({ target }) => set(target.value || undefined, true), ...more });

function choice({ choices, usual, required }, value, set, more) {
  const options = choices.map((each) => [String(each.value), titled(each.label)]);
  const labelOf = (wanted) => options.find(([each]) => slug(each) === slug(wanted));
  // A value that is not on offer stays as it was written, for the table to accept or refuse.
  const chosen = labelOf(value) ?? (value === undefined ? [""] : [String(value)]);
  const unset = ["", usual ? `As usual: ${labelOf(usual)?.[1] ?? usual}` : "Not given"];
  const offered = [...(required && chosen[0] ? [] : [unset]), ...options, ...(chosen[0] && !labelOf(value) ? [chosen] : [])];
  return select(offered, chosen[0], (picked) => set(choices.find((each) => String(each.value) === picked)?.value), more);
}

function pair({ usual, label }, value, set, more) {
  const parts = Array.isArray(value) ? value : [];
  return h("div", { class: "row" }, ["across", "down"].map((way, axis) => {
    function setPart(part) {
      const changed = [0, 1].map((each) => each === axis ? part : parts[each] ?? undefined);
      set(changed.some((each) => each !== undefined) ? changed.map((each, at) => each ?? usual?.[at] ?? null) : undefined, true);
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

const CONTROLS = { text: text("input"), lines: text("textarea"), whole: number, decimal: number, side: choice, choice, choices, pair, flag };
