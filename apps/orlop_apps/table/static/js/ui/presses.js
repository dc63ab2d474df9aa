// Which presses of a key or a button a player meant, and what they were meant for.
//
// Sending a sheet and lifting the curtain are "commitments". One needs a press that began after its
// subject was on show, and that is not the tail of the press before: a repeating key, or the second
// half of a double click. A button that commits has the attribute `data-commits`.

/** A press that begins sooner than this after something appears was begun before it was seen. */
const REACTION_TIME = 250;
const DOUBLE_CLICK_TIME = 500;
const DOUBLE_CLICK_PIXELS = 16;
const NO_POINTER = { timeStamp: -Infinity, isEcho: false };

let press = { began: 0, repeats: false };
let lastCommitment = -Infinity;
let readyAt = 0;
let timer;
let tabbing = false;
let pointer = NO_POINTER;

/** Call it when there is something new to commit to. */
export function noteShown() {
  becomeReadyAt(Math.max(performance.now() + REACTION_TIME, lastCommitment + DOUBLE_CLICK_TIME));
}

/** Whether the latest press may commit to what is on show. */
export const isDeliberate = () => !press.repeats && press.began >= readyAt;

/** The same, and if so the press is used up. */
export function commit() {
  if (!isDeliberate()) return false;
  lastCommitment = press.began;
  becomeReadyAt(lastCommitment + DOUBLE_CLICK_TIME);
  return true;
}

function becomeReadyAt(time) {
  const wait = time - performance.now();
  const showWaiting = (waiting) => {
    for (const each of document.querySelectorAll("[data-commits]")) each.setAttribute("aria-disabled", waiting);
  };
  readyAt = time;
  clearTimeout(timer);
  showWaiting(wait > 0);
  if (wait > 0) timer = setTimeout(() => becomeReadyAt(time), wait);
}

/** Any other input shows that the player is looking, so a quick one need not wait. */
function pressed(event, mayCommit) {
  press = { began: event.timeStamp, repeats: Boolean(event.repeat) };
  if (!mayCommit && !press.repeats) becomeReadyAt(Math.min(readyAt, press.began));
}

/** Whether the latest press is the second half of a double click, whose first half took a button from under it. */
export const isEcho = () => pointer.isEcho;

function notePointer({ timeStamp, x, y, target }) {
  const button = target.closest("button");
  const isDouble = timeStamp < pointer.timeStamp + DOUBLE_CLICK_TIME && Math.hypot(x - pointer.x, y - pointer.y) < DOUBLE_CLICK_PIXELS;
  pointer = { timeStamp, x, y, button, isEcho: isDouble && pointer.button?.offsetParent === null };
}

addEventListener("pointerdown", (event) => {
  tabbing = false;
  notePointer(event);
  const echoes = event.timeStamp < lastCommitment + DOUBLE_CLICK_TIME;
  pressed(event, echoes || event.target.closest("[data-commits]"));
}, true);

addEventListener("keydown", (event) => {
  const presses = event.key === "Enter" || event.key === " ";
  tabbing ||= event.key === "Tab";
  pointer = NO_POINTER;
  pressed(event, presses);
  // Or a held key would go on to press whichever button next has the focus.
  if (presses && event.repeat && event.target.matches("button, a")) event.preventDefault();
}, true);

// A screen reader or a voice command clicks with no press before it.
addEventListener("click", (event) => {
  if (!event.detail && event.timeStamp > press.began + DOUBLE_CLICK_TIME) pressed(event, true);
}, true);

/** Whether the focus was put where it is by Tab, and not just left there by a click or an earlier use. */
export const focusIsMeant = () => tabbing;

/** The player has gone back to the sheet, so Enter is no longer for the button that was tabbed to. */
export const leaveFocus = () => (tabbing = false);

/** The key, with a letter in lower case, unless it belongs to a dialog, a field or the button in focus. */
export function keyForScreen(event) {
  const { key, target } = event;
  const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey
    || document.querySelector("dialog[open]") || target.matches("select, textarea, input:not([type=checkbox])");
  // What is chosen or selected already has no use for Enter.
  const pressesButton = key === "Enter" && tabbing
    && target.matches(":is(a, button, summary):not([aria-pressed=true], [aria-current=true])");
  if (isTaken || pressesButton) return null;
  return key.length === 1 ? key.toLowerCase() : key;
}
