// Telling a result that is of the present text from one that is not.

import { h } from "../ui/render.js";

/** A short text that is the same for equal data (32-bit FNV-1a, with the length). */
export function fingerprint(data) {
  const text = JSON.stringify(data);
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.codePointAt(0), 0x01000193);
  return `${text.length}-${hash >>> 0}`;
}

/** An old result is folded away, but is there to compare with. */
export const outOfDate = (...result) =>
  h("details", { class: "out-of-date" },
    h("summary", {}, "An earlier result, from before your last change"),
    h("div", { class: "stack" }, result));
