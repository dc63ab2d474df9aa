// One table for all of a site's tabs. One tab runs the engine, and answers the others' requests.
//
// A tab that needs an answer asks who is running. If nobody replies, because that tab has closed,
// crashed or been frozen, it claims a new term (see storage.js) and starts an engine of its own. A
// runner that hears of a later term gives way.

import { Engine } from "./engine.js";
import release from "./release.js";
import { Calls, Interrupted, replyTo } from "./remote.js";
import { claimTerm, troubleOf } from "./storage.js";

const MILLISECONDS_TO_REPLY = 2000;

export class SharedTable extends EventTarget {
  /**
   * It fires "change" when this does. `progress` is of the download, until the engine is `ready`.
   * `unstored` is "full" or "refused" while changes are not being stored. `outdated` is set once
   * another version of the site has taken over.
   */
  status = { ready: false, progress: 0, unstored: null, outdated: false };

  #name;
  #id = Math.random();
  #channel;
  /** The latest term that this tab knows of. */
  #term = 0;
  /** While this tab is the runner: the promise of its `engine`, and how to `stop` it. */
  #own = null;
  #relayed = new Calls();
  #finding = null;
  #onRunner = null;

  /** `name` is that of the site's storage. */
  constructor(name) {
    super();
    this.#name = name;
    try {
      this.#channel = new BroadcastChannel(name);
      this.#channel.onmessage = ({ data }) => this.#hear(data);
    } catch {
      // A browser that refuses this refuses storage too, so there is nothing to share.
    }
    addEventListener("pagehide", () => this.#giveWay());
    setInterval(() => this.#relayed.size && this.#findRunner().catch(() => {}), MILLISECONDS_TO_REPLY);
  }

  get runsHere() {
    return Boolean(this.#own);
  }

  /** Only a request that changes nothing is asked again after a change of runner. */
  async answer(request) {
    for (;;) {
      try {
        await this.#findRunner();
        if (this.#own) return await this.#answerHere(request);
        return await this.#relayed.make((number) => this.#post({ request, number, term: this.#term }));
      } catch (error) {
        if (error.name !== "Interrupted" || request.method !== "GET") throw error;
      }
    }
  }

  async #answerHere(request) {
    const own = this.#own;
    if (!own) throw new Interrupted("This tab has given way.");
    try {
      return await (await own.engine).answer(request);
    } catch (error) {
      // The table turns its own faults into replies. So the engine is broken, or has been replaced.
      if (this.#own === own) this.#giveWay(error);
      throw error;
    }
  }

  async #findRunner() {
    if (!this.#own && !this.status.outdated) {
      this.#finding ??= this.#someoneReplies()
        .then((found) => found || this.status.outdated || this.#run())
        .finally(() => (this.#finding = null));
      await this.#finding;
    }
    if (this.status.outdated) throw new Error("This tab has another version of Orlop than the newest tab. Reload it.");
  }

  /** The runner's lock only saves waiting for a reply that cannot come. Plain http has no locks. */
  async #someoneReplies() {
    const locks = await navigator.locks?.query().catch(() => null);
    if (locks && !locks.held.some(({ name }) => name === this.#name)) return false;
    return new Promise((resolve) => {
      this.#onRunner = resolve;
      this.#post({ asking: true });
      const isLikelyAlone = !locks && !this.#term;
      setTimeout(() => resolve(false), MILLISECONDS_TO_REPLY / (isLikelyAlone ? 4 : 1));
    });
  }

  async #run() {
    let unstored = null;
    const term = await claimTerm(this.#name).catch((error) => void (unstored = troubleOf(error)));
    if (term < this.#term) return; // Another tab claimed just after this one.
    this.#relayed.fail(new Interrupted("The runner has gone."));
    const stopping = new AbortController();
    const stopped = new Promise((resolve) => stopping.signal.addEventListener("abort", resolve));
    const engine = Engine.start({ storage: { name: this.#name, term } }, (news) => this.#update(news), stopping.signal);
    this.#own = { engine, term, stop: (reason) => stopping.abort(reason) };
    this.#term = term ?? this.#term;
    if (term) navigator.locks?.request(this.#name, { mode: "shared" }, () => stopped).catch(() => {});
    this.#update({ ready: false, progress: 0, unstored });
    this.#announce();
    engine.then(() => this.#update({ ready: true }), () => {});
  }

  #giveWay(reason = new Interrupted("This tab has given way.")) {
    if (!this.#own) return;
    if (reason.name === "Interrupted") this.#post({ leaving: this.#own.term });
    this.#own.stop(reason);
    this.#own = null;
  }

  /** A runner with no term has no storage, and keeps to itself. */
  #announce() {
    if (this.#own?.term) this.#post({ runner: { term: this.#term, version: release.version, status: this.status } });
  }

  async #hear({ from, to, asking, runner, leaving, request, number, term, reply }) {
    if (asking) this.#announce();
    if (runner?.term >= this.#term && (!this.#own || this.#own.term)) this.#follow(runner);
    if (leaving === this.#term) {
      this.#onRunner?.(false);
      this.#relayed.fail(new Interrupted("The runner has gone."));
    }
    if (request && term === this.#own?.term) {
      this.#post({ to: from, reply: await replyTo(number, () => this.#answerHere(request)) });
    }
    if (reply && to === this.#id) this.#relayed.settle(reply);
  }

  /** Of two versions of the site, that of the tab which was opened last runs. */
  #follow({ term, version, status }) {
    if (version !== release.version && !this.#term) return this.#onRunner?.(false);
    if (term > this.#term) {
      this.#giveWay();
      this.#relayed.fail(new Interrupted("Another tab has taken over."));
    }
    this.#term = term;
    this.#update(version === release.version ? status : { outdated: true });
    this.#onRunner?.(true);
  }

  #update(news) {
    const status = { ...this.status, ...news };
    status.progress = Math.floor(status.progress * 100) / 100;
    if (JSON.stringify(status) === JSON.stringify(this.status)) return;
    this.status = status;
    this.#announce();
    this.dispatchEvent(new Event("change"));
  }

  #post(message) {
    this.#channel?.postMessage({ from: this.#id, ...message });
  }
}
