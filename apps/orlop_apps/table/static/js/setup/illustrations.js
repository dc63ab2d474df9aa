// The lobby's pictures of scenarios.
//
// An engine on one thread answers requests in turn. So these are asked for one at a time, with a
// rest between, and never once the page is left. They are remembered, so most visits ask for none.

import { call, pause } from "../api.js";
import { recall, remember } from "../memory.js";
import { parseSvg } from "../ui/widgets.js";

const MEMORY = "illustrations";
const REST = 250;
const KEPT_FOR = 7 * 24 * 3600 * 1000;

export class Illustrations {
  #kept = JSON.parse(recall(MEMORY)) ?? {};
  #nodes = new Map();

  /** The `whole` of a scenario's map, or a `close` look at one counter. Null until it has been fetched. */
  of(scenario, framing) {
    const [key, kept] = [`${framing} ${scenario}`, this.#kept[scenario]];
    if (kept && !this.#nodes.has(key)) this.#nodes.set(key, framed(kept.picture, framing));
    return this.#nodes.get(key) ?? null;
  }

  async fetch(scenarios, arrived, signal) {
    const isFresh = (scenario) => Date.now() - this.#kept[scenario]?.when < KEPT_FOR;
    for (const scenario of scenarios.filter((each) => each && !isFresh(each))) {
      await pause(REST);
      if (signal.aborted) return;
      // The page does as well without a picture.
      const preview = await call("POST", "previews", { scenario }, signal).catch(() => null);
      if (!preview) continue;
      this.#kept[scenario] = { picture: preview.picture, when: Date.now() };
      remember(MEMORY, JSON.stringify(this.#kept));
      arrived();
    }
  }
}

function framed(text, framing) {
  const picture = parseSvg(text);
  const counter = framing === "close" && picture.querySelector("[data-unit]");
  if (counter) {
    const { e: x, f: y } = counter.transform.baseVal[0].matrix;
    picture.setAttribute("viewBox", [x - 100, y - 90, 200, 200].join(" "));
  }
  picture.setAttribute("preserveAspectRatio", counter ? "xMidYMid slice" : "xMidYMin slice");
  return picture;
}
