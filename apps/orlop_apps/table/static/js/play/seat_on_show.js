// Which seat a shared device is showing, so that Back and Forward cannot get round the curtain.

const NAME = "seat-on-show";

/** It serves for as long as the page is open, if the browser will store nothing. */
let unstored = null;

/** Give a seat's token, any other text for the curtain, or null if the device is not shared. */
export function noteOnShow(token) {
  unstored = token;
  try {
    if (token) sessionStorage.setItem(NAME, token);
    else sessionStorage.removeItem(NAME);
  } catch {
    // `unstored` has it.
  }
}

export function mayShow(token) {
  try {
    return (sessionStorage.getItem(NAME) ?? token) === token;
  } catch {
    return (unstored ?? token) === token;
  }
}
