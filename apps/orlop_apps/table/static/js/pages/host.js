// The host's page for one game: its players, its seats and their links, its save, and its campaign.

import { call, get, hasServer, post, request } from "../api.js";
import { campaignPanel } from "../campaign.js";
import { ComputerPanel } from "../computer_panel.js";
import { downloadFrom } from "../files.js";
import { playerChoices } from "../setup/players.js";
import { confirmed, dialog } from "../ui/dialogs.js";
import { h } from "../ui/render.js";
import { explain } from "../ui/toast.js";
import { bar, button, fault, link, select } from "../ui/widgets.js";
import { listing, titled } from "../ui/words.js";
import { changeRules } from "../workshop/change_rules.js";

export async function hostPage({ show, signal }, id) {
  const page = new HostPage(await get(`games/${id}`), show);
  page.computer.follow(signal);
  page.draw();
}

const seatName = ({ side, name }) => side ? [titled(side), name].filter(Boolean).join(": ") : "Spectators";

class HostPage {
  #trouble = null;
  /** By side: a player who has been chosen, but not yet handed it. */
  #proposed = {};
  /** By token: a seat's QR code, or null while it is being fetched. */
  #codes = new Map();

  constructor(game, show) {
    Object.assign(this, { show, path: `games/${game.id}`, computer: new ComputerPanel(game) });
    this.computer.addEventListener("change", () => this.draw());
  }

  get game() {
    return this.computer.game;
  }

  draw() {
    const { game, path } = this;
    this.show(bar(h("h1", {}, game.title)), h("main", { class: "page stack" },
      fault(this.#trouble),
      game.notices.map((notice) => h("p", { class: "note" }, notice)),
      this.computer.element,
      h("div", { class: "row" },
        link("Play on this device", `#/game/${game.id}/play`, { class: "button primary" }),
        button("Download the save", () => downloadFrom(`${path}/save`)),
        !game.over && button("Change the rules", () => this.#changeRules())),
      game.campaign && campaignPanel(game, () => this.#update(() => this.#change("battles"))),
      h("h2", {}, "Players"),
      h("div", { class: "seating players" },
        Object.entries(game.players).map(([side, player]) => this.#player(side, player))),
      h("h2", {}, "A device each"),
      hasServer()
        ? this.#seats()
        : h("p", {}, "To play on a device each, install Orlop and run ", h("code", {}, "orlop serve --host"), ".")));
  }

  /** `work` gives the game as it then is. */
  async #update(work) {
    try {
      this.computer.show(await work());
      this.#trouble = null;
    } catch (error) {
      this.#trouble = explain(error);
    }
    this.draw();
  }

  /** Players may have moved the game on since this page was drawn, and the computer may at any moment. */
  async #change(route, body = {}, tries = 3) {
    try {
      return await post(`${this.path}/${route}`, { ...body, revision: (await get(this.path)).revision });
    } catch (error) {
      if (error.status !== 409 || tries === 1) throw error;
      return this.#change(route, body, tries - 1);
    }
  }

  async #changeRules() {
    if (await changeRules(this.game)) await this.#update(() => get(this.path));
  }

  /** Choosing changes nothing, as an arrow key alone can do that. */
  #player(side, player) {
    const chosen = this.#proposed[side] ?? player;
    const propose = (id) => {
      this.#proposed[side] = id;
      this.draw();
    };
    const handOver = async () => {
      await this.#update(() => this.#change("players", { side, player: chosen }));
      propose(undefined);
    };
    const outcome = chosen === "human"
      ? `${titled(side)} will get a seat, and the game will wait for its orders.`
      : "The computer will take the side at once, and may finish the game.";
    return [
      h("label", {}, titled(side),
        select(playerChoices([...this.game.computer_players, player]), chosen, propose,
          { "aria-label": titled(side), disabled: this.game.over })),
      chosen !== player && h("div", { class: "note row", role: "status" },
        h("span", { class: "grow" }, outcome),
        button(`Hand ${titled(side)} over`, handOver, { class: "primary" }),
        button("Cancel", () => propose(undefined))),
    ];
  }

  #seats() {
    return [
      h("p", {}, "Whoever has a link has that seat. A save holds every secret, so keep it and this page to yourself."),
      !this.game.shared && h("p", { class: "note" },
        "These links work only on this machine. To reach other devices, start the table with ",
        h("code", {}, "orlop serve --host"), "."),
      h("div", { class: "seats" }, this.game.seats.map((seat) => this.#seat(seat))),
    ];
  }

  #seat(seat) {
    const name = seatName(seat);
    const duty = seat.units.length ? `Commands ${listing(seat.unit_names)}.` : "Commands the side.";
    const address = new URL(seat.link, location).href;
    return h("section", { key: seat.token, class: "panel stack", "aria-label": name },
      h("h3", {}, name),
      h("small", { class: "grow" }, seat.side ? duty : "They see no secrets."),
      h("div", { class: "code" },
        this.#code(seat) && h("img", { src: this.#code(seat), alt: `QR code of the link for ${name}` })),
      h("input", { readonly: true, value: address, "aria-label": `Link for ${name}`,
        onfocus: ({ target }) => target.select() }),
      h("div", { class: "row" },
        link("Sit here", `#/seat/${seat.token}`),
        seat.units.length
          ? button("Remove", () => this.#remove(seat))
          : seat.side && button("Add a player", () => this.#share(seat))));
  }

  #code({ token }) {
    if (!this.#codes.has(token)) {
      this.#codes.set(token, null);
      request("GET", `${this.path}/seats/${token}/qr.svg`).then((response) => response.text()).then((svg) => {
        this.#codes.set(token, `data:image/svg+xml,${encodeURIComponent(svg)}`);
        this.draw();
      }, () => this.#codes.delete(token));
    }
    return this.#codes.get(token);
  }

  async #remove(seat) {
    const outcome = `Its link will stop working, and the side's first player gets ${listing(seat.unit_names)}.`;
    if (await confirmed(`Remove the seat of ${seatName(seat)}?`, outcome, "Remove it")) {
      await this.#update(() => call("DELETE", `${this.path}/seats/${seat.token}`));
    }
  }

  async #share({ side, token }) {
    const { view } = await get(`seats/${token}`);
    const taken = this.game.seats.flatMap((each) => each.units);
    const free = view.scene.cards.filter((card) => card.side === side && !taken.includes(card.unit));
    const [added, units] = [{ side, name: "" }, new Set()];
    const content = ({ redraw }) => [
      h("label", {}, "Name",
        h("input", { required: true, maxlength: 60, oninput: ({ target }) => (added.name = target.value) })),
      h("div", { class: "picks" }, free.map(({ unit, title }) => {
        function onchange() {
          if (!units.delete(unit)) units.add(unit);
          redraw();
        }
        return h("label", {}, h("input", { type: "checkbox", required: !units.size, onchange }), title);
      })),
    ];
    if (await dialog(`Another player for ${titled(side)}`, content, ["Add", "Cancel"]) === "Add") {
      await this.#update(() => this.#change("seats", { ...added, units: [...units] }));
    }
  }
}
