// Small parts that many pages use.

import { focusIsMeant } from "./presses.js";
import { h } from "./render.js";
import { titled } from "./words.js";

export const button = (label, onclick, more = {}) => h("button", { type: "button", onclick, ...more }, label);

/** A button in a sentence. Unlike a real one, it can break at the end of a line. */
export const inlineButton = (words, onclick, more = {}) =>
  h("span", {
    role: "button",
    tabindex: 0,
    onclick,
    onkeydown(event) {
      if (!["Enter", " "].includes(event.key) || !focusIsMeant()) return;
      event.preventDefault();
      return onclick(event);
    },
    ...more,
  }, words);

export const link = (label, href, more = {}) => h("a", { class: "button", href, ...more }, label);

/** Each choice is a value and its label. */
export const select = (choices, value, onchange, more = {}) =>
  h("select", { value, onchange: (event) => onchange?.(event.target.value), ...more },
    choices.map(([each, label]) => h("option", { key: each, value: each }, label ?? each)));

export const flag = (scene, side, text = titled(side)) =>
  h("span", { class: `flag side-${scene.liveries[side]}` }, text);

export const bar = (...children) =>
  h("header", { class: "bar" },
    h("a", { class: "brand", href: "#/", "aria-label": "Orlop" }, h("img", { src: "icon.svg", alt: "" }), h("span", {}, "Orlop")),
    children);

export const tabStrip = (names, chosen, choose) =>
  h("div", { class: "tabs", role: "tablist" },
    names.map((name) => button(name, () => choose(name), { key: name, role: "tab", "aria-selected": name === chosen })));

export const fault = (message) => message && h("p", { class: "fault", role: "alert" }, message);

export const parseSvg = (text) =>
  document.adoptNode(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
