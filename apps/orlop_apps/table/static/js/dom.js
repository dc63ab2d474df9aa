// Building the page. Every string becomes a text node, so a name or a rule is never markup.

import { element } from "./ui/render.js";

function filled(element, properties, children) {
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), reporting(value));
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0)
  .map((child) => child.tag ? element(child.tag, child.properties, ...child.children) : child);

export const h = (tag, properties = {}, ...children) =>
  filled(document.createElement(tag), properties, children);

export const s = (tag, properties = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), properties, children);

export const button = (label, onclick, more = {}) =>
  h("button", { type: "button", onclick, ...more }, label);

export function select(choices, chosen, onchange, more = {}) {
  const options = choices.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label ?? value),
  );
  return h("select", { onchange: (event) => onchange?.(event.target.value), ...more }, options);
}

/** Replace an element's children. The focus stays with whichever has the same `data-keep`. */
export function refill(element, ...children) {
  const kept = element.contains(document.activeElement) && document.activeElement.dataset.keep;
  element.replaceChildren(...present(children));
  if (kept) element.querySelector(`[data-keep="${CSS.escape(kept)}"]`)?.focus({ preventScroll: true });
}

export const parseSvg = (text) =>
  document.adoptNode(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);

export const titled = (word) => word[0].toUpperCase() + word.slice(1).replaceAll(/[-_]/g, " ");

export const flag = (scene, side, text = titled(side)) =>
  h("span", { class: `flag side-${scene.liveries[side]}` }, text);

export function bar(...children) {
  const brand = h("a", { class: "brand", href: "#/" }, h("img", { src: "icon.svg", alt: "" }), "Orlop");
  return h("header", { class: "bar" }, brand, children);
}

export function tabs(panels) {
  const names = Object.keys(panels);
  const buttons = names.map((name) => button(name, () => open(name), { role: "tab" }));
  function open(chosen) {
    names.forEach((name, index) => {
      buttons[index].setAttribute("aria-selected", name === chosen);
      panels[name].hidden = name !== chosen;
    });
    panels[chosen].dispatchEvent(new Event("opened"));
  }
  open(names[0]);
  const strip = h("div", { class: "tabs", role: "tablist" }, buttons);
  return { element: h("div", { class: "tab-group" }, strip, Object.values(panels)), open };
}

let toastTimer;

export function toast(message) {
  const element = document.getElementById("toast");
  element.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), 7000);
}

/** A handler whose failure is shown, and not lost. */
export const reporting = (handler) => async (...given) => {
  try {
    await handler(...given);
  } catch (error) {
    if (error.name !== "AbortError") toast(error.message);
    if (error instanceof TypeError || error instanceof ReferenceError) throw error;
  }
};

/** Resolves to the label of the button that closed it, if any did. */
export function dialog(title, content, labels = ["Close"]) {
  const buttons = labels.map((label, index) =>
    h("button", { value: label, class: index ? null : "primary", formnovalidate: index > 0 }, label),
  );
  const form = h("form", { method: "dialog", class: "stack" }, h("h2", {}, title), content,
    h("div", { class: "row" }, buttons));
  const element = document.body.appendChild(h("dialog", { "aria-label": title }, form));
  element.showModal();
  return new Promise((resolve) =>
    element.addEventListener("close", () => {
      element.remove();
      resolve(element.returnValue);
    }),
  );
}

export const confirmed = async (title, text, label) =>
  (await dialog(title, h("p", {}, text), [label, "Cancel"])) === label;

let tabbing = false;
addEventListener("pointerdown", () => (tabbing = false), true);
addEventListener("keydown", (event) => (tabbing ||= event.key === "Tab"), true);

/** Whether the focus was put where it is by keyboard, and not just left there by a click. */
export const focusIsMeant = () => tabbing;
