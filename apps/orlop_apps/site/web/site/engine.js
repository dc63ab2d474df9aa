// A table that runs in a worker, as the page or the program that started it sees it.

import { Remote } from "./remote.js";

export class Engine {
  #remote;

  /** `source` is as `openTable` in worker.js takes it, and `hear` is given what that tells. */
  static async start(source, hear, signal) {
    const engine = new Engine();
    engine.#remote = await Remote.start(hear);
    signal?.addEventListener("abort", () => engine.close(signal.reason));
    try {
      if (signal?.aborted) engine.close(signal.reason);
      await engine.#remote.call("openTable", source);
    } catch (error) {
      engine.close();
      throw error;
    }
    return engine;
  }

  /** The request and the reply are plain data. See requests.js. */
  answer(request) {
    return this.#remote.call("answer", request);
  }

  database() {
    return this.#remote.call("database");
  }

  /** Calls that are still waiting fail with the `reason`. */
  close(reason) {
    this.#remote.close(reason);
  }
}
