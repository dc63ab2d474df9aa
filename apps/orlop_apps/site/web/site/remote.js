// Calling the functions of a worker, in a browser or in Node.

export const inNode = Boolean(globalThis.process?.versions?.node) && !globalThis.WorkerGlobalScope && !globalThis.document;

/** A call that was cut off, so that nobody knows whether its work was done. */
export class Interrupted extends Error {
  name = "Interrupted";
}

/** Calls that are waiting for their replies. */
export class Calls {
  #waiting = new Map();
  #made = 0;

  get size() {
    return this.#waiting.size;
  }

  /** `send` is given the call's number, which the reply has to quote. */
  make(send) {
    return new Promise((resolve, reject) => {
      send(++this.#made);
      this.#waiting.set(this.#made, { resolve, reject });
    });
  }

  settle({ number, value, error }) {
    const call = this.#waiting.get(number);
    this.#waiting.delete(number);
    if (error) call?.reject(Object.assign(new Error(error.message), { name: error.name }));
    else call?.resolve(value);
  }

  fail(error) {
    for (const { reject } of this.#waiting.values()) reject(error);
    this.#waiting.clear();
  }
}

/** The reply to a call, as `Calls.settle` takes it. */
export async function replyTo(number, work) {
  try {
    return { number, value: await work() };
  } catch (error) {
    return { number, error: { name: error.name, message: error.message } };
  }
}

/** A new worker that runs worker.js. */
export class Remote {
  #calls = new Calls();
  #worker;
  #ending;

  /** `hear` is given whatever the worker tells without being asked. */
  static async start(hear) {
    const remote = new Remote();
    const url = new URL("worker.js", import.meta.url);
    const fail = (error) => remote.close(new Error(error.message ?? "Its code could not be loaded."));
    const receive = (message) => {
      if (message.fatal) fail(message.fatal);
      else if (message.news) hear(message.news);
      else remote.#calls.settle(message);
    };
    if (inNode) {
      const { Worker } = await import("node:worker_threads");
      remote.#worker = new Worker(url, { execArgv: [] }).on("message", receive).on("error", fail);
    } else {
      remote.#worker = new Worker(url, { type: "module" });
      Object.assign(remote.#worker, { onmessage: ({ data }) => receive(data), onerror: fail });
    }
    return remote;
  }

  get callsWaiting() {
    return this.#calls.size;
  }

  async call(name, ...given) {
    if (this.#ending) throw this.#ending;
    this.#worker.ref?.();
    try {
      return await this.#calls.make((number) => this.#worker.postMessage({ number, name, given }));
    } finally {
      if (!this.#calls.size) this.#worker.unref?.(); // An idle worker does not keep Node running.
    }
  }

  close(reason = new Interrupted("The table has been closed.")) {
    this.#ending ??= reason;
    this.#worker.terminate();
    this.#calls.fail(this.#ending);
  }
}

/** In the worker: answer a `Remote` with these functions. Each has `this.tell(news)`. */
export async function serve(functions) {
  const port = inNode ? (await import("node:worker_threads")).parentPort : globalThis;
  const caller = { tell: (news) => port.postMessage({ news }) };
  // Once Python has died, no call would ever be answered. Node ends such a worker by itself.
  let hasDied = false;
  port.addEventListener("unhandledrejection", (event) => {
    hasDied ||= event.reason?.pyodide_fatal_error;
    if (!hasDied) return;
    event.preventDefault(); // The work that was waiting fails too, and says nothing new.
    port.postMessage({ fatal: { message: event.reason.message } });
  });
  port.addEventListener("message", async ({ data: { number, name, given } }) =>
    port.postMessage(await replyTo(number, () => functions[name].apply(caller, given))));
}
