// Small things that this browser remembers between visits, such as which rule file was open.

/** Sites in different folders of one host share its local storage, so each has its own names there. */
const folder = new URL(".", location.href).pathname;
const prefix = folder === "/" ? "" : `${folder} `;

/** What the browser would not store. It lasts until the page is closed. */
const unstored = new Map();

/** The text that was remembered under this name, or null. */
export function recall(name) {
  try {
    return unstored.has(name) ? unstored.get(name) : localStorage.getItem(prefix + name);
  } catch {
    return null;
  }
}

/** Null forgets it. */
export function remember(name, text) {
  try {
    if (text === null) localStorage.removeItem(prefix + name);
    else localStorage.setItem(prefix + name, text);
    unstored.delete(name);
  } catch {
    unstored.set(name, text);
  }
}
