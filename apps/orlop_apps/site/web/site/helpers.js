// More workers, which play a comparison's games so that the table's own worker stays free.

import { Remote } from "./remote.js";

/** Each is a Python of its own, which takes some seconds to start and about 100 MB. */
const MOST_HELPERS = 3;

export class Helpers {
  size = Math.min(MOST_HELPERS, Math.max(1, (globalThis.navigator?.hardwareConcurrency ?? 2) - 1));
  #remotes;
  #ready;

  /** `files` are the engine's, so that they need not be downloaded again. */
  constructor(files) {
    this.#remotes = Promise.all(Array.from({ length: this.size }, () => Remote.start()));
    this.#ready = this.#remotes.then((all) => Promise.all(all.map((each) => each.call("startHelper", files))));
  }

  /** `pickled` is Python's bytes, which are only lent until this returns. */
  run(pickled) {
    return this.#run(pickled.toJs());
  }

  async #run(job) {
    await this.#ready;
    const [leastBusy] = [...await this.#remotes].sort((one, other) => one.callsWaiting - other.callsWaiting);
    return leastBusy.call("runJob", job);
  }

  close() {
    this.#remotes.then((all) => all.forEach((each) => each.close()));
  }
}
