// A copy of one seat's state on the server. It fires a "change" event whenever that changes.

import { call, get, pause } from "../api.js";
import { toast } from "../dom.js";

export class Seat extends EventTarget {
  #queue = Promise.resolve();
  #asked = 0;

  static async open(token) {
    const seat = Object.assign(new Seat(), { token });
    seat.state = await get(`seats/${token}`);
    return seat;
  }

  /** Requests go one at a time. */
  act(method, route, body) {
    const done = this.#queue.then(async () => {
      this.#asked++;
      this.#accept(await call(method, `seats/${this.token}${route}?log=${this.state.log_mark}`, body));
    });
    this.#queue = done.catch(() => {}).finally(() => this.#asked++);
    return done;
  }

  refresh() {
    return this.act("GET", "");
  }

  async options(key) {
    await this.#queue;
    return get(`seats/${this.token}/options?key=${encodeURIComponent(key)}`);
  }

  async listen(signal) {
    while (!signal.aborted) {
      await this.#queue;
      const [asked, { version, log_mark }] = [this.#asked, this.state];
      try {
        const state = await get(`seats/${this.token}?after=${version}&log=${log_mark}`, signal);
        // News that crossed with a request of our own may be older than its answer.
        if (asked === this.#asked && asked % 2 === 0) this.#accept(state);
      } catch (error) {
        if (signal.aborted) return;
        toast(error.message);
        if (error.status === 404) return;
        await pause(2000);
      }
    }
  }

  #accept(state) {
    if (state.version === this.state.version) return;
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}
