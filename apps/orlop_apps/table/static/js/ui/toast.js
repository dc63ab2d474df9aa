// Passing messages, and what a player is told when something fails.

const SECONDS_SHOWN = 7;
let timer;

export function toast(message) {
  const element = document.getElementById("toast");
  element.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => element.replaceChildren(), SECONDS_SHOWN * 1000);
}

/** An error whose message is written for players. Any other is a fault in the page's own code. */
export class PlainError extends Error {}

/** The words for a player. A fault in the page's own code goes to the console too. */
export function explain(error) {
  if (error instanceof PlainError) return error.message;
  reportError(error);
  return "Something went wrong in this page. Reload it: your games and rules are stored.";
}

/** A handler whose failure is shown, and not lost. */
export const reporting = (handler) => async (...given) => {
  try {
    await handler(...given);
  } catch (error) {
    if (error.name !== "AbortError") toast(explain(error));
  }
};
