// Drawing the page. `h` describes an element, and `render` brings the real ones into line with that.
//
// An element that is described again is kept, with its focus, caret, scroll and any click that has
// begun on it. So a page can simply draw all of its state after every change. Every string becomes
// a text node, so a name or a rule is never markup.

import { reporting } from "./toast.js";

const SVG = "http://www.w3.org/2000/svg";

/**
 * Besides attributes, `properties` can have `on…` handlers, a `key` that tells the items of a list
 * apart, and a `ref` that is given the element when it is made. A child can be a real node too.
 */
export const h = (tag, properties = {}, ...children) => ({ tag, properties, children });

/** The real element for a description, for a part of the page that draws its own contents. */
export function element(tag, properties = {}, ...children) {
  const made = create(tag, tag === "svg" || tag === "g");
  update(made, { properties, children }, true);
  return made;
}

/** For each element: its children by key, and its properties, as they were last drawn. */
const drawnChildren = new WeakMap();
const drawnProperties = new WeakMap();

export function render(parent, ...children) {
  const before = drawnChildren.get(parent) ?? new Map();
  const wanted = [...keyed(children)].map(([key, child]) =>
    ({ key, child, node: child instanceof Node ? child : before.get(key) ?? nodeFor(child, parent) }));
  drawnChildren.set(parent, new Map(wanted.map(({ key, node }) => [key, node])));
  // Removing first means that a node which stays is not moved, as that would take its focus away.
  const staying = new Set(wanted.map(({ node }) => node));
  for (const node of [...parent.childNodes]) if (!staying.has(node)) node.remove();
  let place = parent.firstChild;
  for (const { key, child, node } of wanted) {
    if (node === place) place = place.nextSibling;
    else parent.insertBefore(node, place);
    if (child.tag) update(node, child, !before.has(key));
    else if (node !== child && node.data !== String(child)) node.data = child;
  }
}

/** A child with no key is known by its place. One that is left out still holds its place. */
function* keyed(children, path = "") {
  for (const [index, child] of children.entries()) {
    if (Array.isArray(child)) yield* keyed(child, `${path}${index}.`);
    else if (child instanceof Node) yield [child, child];
    else if (child?.tag) yield [`${path}${child.properties.key ?? `#${index}`} ${child.tag}`, child];
    else if (child || child === 0) yield [`${path}#${index}`, child];
  }
}

function nodeFor(child, parent) {
  if (!child.tag) return document.createTextNode("");
  return create(child.tag, child.tag === "svg" || parent.namespaceURI === SVG);
}

const create = (tag, inSvg) => inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);

function update(node, { properties, children }, isNew) {
  const before = drawnProperties.get(node) ?? {};
  drawnProperties.set(node, properties);
  for (const name of new Set([...Object.keys(before), ...Object.keys(properties)])) {
    if (name.startsWith("on")) listen(node, name);
    else if (!NOT_ATTRIBUTES.has(name) && properties[name] !== before[name]) setAttribute(node, name, properties[name]);
  }
  // With no children described, the element's contents are left to whoever has its `ref`.
  if (children.length || drawnChildren.has(node)) render(node, ...children);
  if ("checked" in properties) node.checked = Boolean(properties.checked);
  if ("value" in properties && !isBeingTypedIn(node)) setValue(node, String(properties.value ?? ""));
  if (isNew) properties.ref?.(node);
}

const NOT_ATTRIBUTES = new Set(["key", "ref", "checked", "value"]);

const isBeingTypedIn = (node) =>
  node === document.activeElement && node.matches("textarea, input:not([type=range], [type=checkbox], [type=radio])");

function setValue(node, value) {
  if (!node.matches("input, select, textarea")) node.setAttribute("value", value);
  else if (node.value !== value) node.value = value;
}

function setAttribute(node, name, value) {
  if (value == null || (value === false && !name.startsWith("aria-"))) node.removeAttribute(name);
  else node.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
}

/** One listener serves every element, and calls whichever handler was described last. */
const listen = (node, name) => node.addEventListener(name.slice(2), handle);
const handle = reporting((event) => drawnProperties.get(event.currentTarget)[`on${event.type}`]?.(event));
