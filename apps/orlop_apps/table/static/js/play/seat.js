// A copy of one seat's state on the server. It fires a "change" event whenever that changes.

import { call, get, pause } from "../api.js";
import { explain } from "../ui/toast.js";

const RETRY_TIME = 1500;
const GONE = "This seat is no longer at the table. The host has removed it, or has deleted the game.";

export class Seat extends EventTarget {
  #queue = Promise.resolve();
  #asked = 0;
  /** Why the state on show may be out of date, in words for the player. */
  trouble = null;
  gone = false;
  /** Whether the latest change was play going forward, and not an undo. */
  advanced = false;

  static async open(token) {
    const seat = Object.assign(new Seat(), { token });
    seat.state = await get(`seats/${token}?long=true`);
    return seat;
  }

  /** Whether the computer plays every other side. */
  get alone() {
    return Object.values(this.state.players).filter((player) => player === "human").length < 2;
  }

  /** Resolves when every request so far has been answered. */
  get settled() {
    return this.#queue;
  }

  nameOf(unit) {
    const { scene, units } = this.state.view;
    return scene.cards.find((card) => card.unit === unit)?.title ?? units[unit]?.name;
  }

  /** Requests go one at a time. It resolves to the reply. */
  act(method, route, body) {
    const done = this.#queue.then(async () => {
      this.#asked++;
      const state = await call(method, this.#path(route, { log: this.state.log_mark }), body);
      this.#accept(state);
      return state;
    });
    this.#queue = done.catch(() => {}).finally(() => this.#asked++);
    return done;
  }

  refresh() {
    return this.act("GET", "");
  }

  /** For a route that changes nothing. */
  async read(route, query = {}) {
    await this.#queue;
    return get(this.#path(route, query));
  }

  async listen(signal) {
    while (!signal.aborted && !this.gone) {
      await this.#queue;
      const asked = this.#asked;
      // After trouble it does not wait for a change, as any answer at all is news.
      const query = { after: this.trouble ? "" : this.state.version, log: this.state.log_mark };
      try {
        const state = await get(this.#path("", query), signal);
        // News that crossed with a request of our own may be older than its answer.
        if (asked === this.#asked && asked % 2 === 0) this.#accept(state);
      } catch (error) {
        if (signal.aborted) return;
        this.gone = error.status === 404;
        this.#report(this.gone ? GONE : explain(error));
        await pause(RETRY_TIME);
      }
    }
  }

  #path(route, query) {
    return `seats/${this.token}${route}?${new URLSearchParams({ long: true, ...query })}`;
  }

  #accept(state) {
    if (state.version === this.state.version) return this.#report(null);
    this.advanced = state.log_from === this.state.log_from + this.state.view.log.length;
    this.state = state;
    this.trouble = null;
    this.dispatchEvent(new Event("change"));
  }

  #report(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.dispatchEvent(new Event("change"));
  }
}
