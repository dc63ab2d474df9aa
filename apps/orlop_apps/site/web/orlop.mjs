// Orlop for JavaScript programs, in a browser or in Node, with no server.

import { Engine } from "./site/engine.js";
import { overFetch } from "./site/requests.js";

/**
 * Start a table of your own. It lasts in memory, and shares nothing with the site's page.
 *
 * `database` is the bytes of a table to carry on from. `onProgress` is given a number from 0 to 1
 * as the engine downloads.
 */
export async function openTable({ database, onProgress } = {}) {
  const engine = await Engine.start({ database }, ({ progress }) => progress && onProgress?.(progress));
  return {
    /** As the standard `fetch`, for a path such as "/api/rulesets". */
    fetch: overFetch((request) => engine.answer(request)),
    /** All of the table's games and rules, as an SQLite file. */
    database: () => engine.database(),
    close: () => engine.close(),
  };
}
