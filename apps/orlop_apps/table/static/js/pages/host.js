// The host's page for one game: its seats and their links, its save, and its campaign.

import { call, get, post } from "../api.js";
import { ComputerPanel } from "../computer_panel.js";
import { bar, button, dialog, h, select, titled } from "../dom.js";

export async function hostPage({ show, signal }, id) {
  const path = `games/${id}`;
  const computer = new ComputerPanel(await get(path));

  /** Players may have moved the game on since this page was drawn, and the computer may at any moment. */
  async function change(route, body, tries = 3) {
    try {
      draw(await post(`${path}/${route}`, { ...body, revision: (await get(path)).revision }));
    } catch (error) {
      if (error.status !== 409 || tries === 1) throw error;
      await change(route, body, tries - 1);
    }
  }

  async function share(seat, game) {
    const { view } = await get(`seats/${seat.token}`);
    const taken = game.seats.flatMap((each) => each.units);
    const free = view.scene.cards.filter((card) => card.side === seat.side && !taken.includes(card.unit));
    const boxes = free.map((card) => h("input", { type: "checkbox", value: card.unit }));
    const name = h("input", { required: true, maxlength: 60 });
    const content = [
      h("label", {}, "Name", name),
      h("div", { class: "picks" }, free.map((card, index) => h("label", {}, boxes[index], card.title))),
    ];
    if (await dialog(`Another player for ${titled(seat.side)}`, content, ["Add", "Cancel"]) === "Add") {
      const units = boxes.filter((box) => box.checked).map((box) => box.value);
      await change("seats", { side: seat.side, name: name.value, units });
    }
  }

  function seatCard(seat, game) {
    const link = new URL(seat.link, location).href;
    const name = seat.side ? [titled(seat.side), seat.name].filter(Boolean).join(": ") : "Spectators";
    const about = seat.units.join(", ") || (seat.side ? "Commands the side." : "They see no secrets.");
    return h("section", { class: "panel stack", "aria-label": name },
      h("h3", {}, name),
      h("small", { class: "grow" }, about),
      h("img", { src: `api/${path}/seats/${seat.token}/qr.svg`, alt: `QR code of the link for ${name}` }),
      h("input", { readonly: true, value: link, "aria-label": `Link for ${name}`, onfocus: (event) => event.target.select() }),
      h("div", { class: "row" },
        h("a", { class: "button", href: `#/seat/${seat.token}` }, "Sit here"),
        seat.units.length
          ? button("Remove", async () => draw(await call("DELETE", `${path}/seats/${seat.token}`)))
          : seat.side && button("Add a player", () => share(seat, game))));
  }

  function draw(game) {
    const players = ["human", ...game.computer_players];
    computer.show(game);
    show(bar(h("h1", {}, game.title)), h("main", { class: "page stack" },
      game.notices.map((notice) => h("p", { class: "note" }, notice)),
      computer.element,
      h("div", { class: "row" },
        h("a", { class: "button primary", href: `#/game/${id}/play` }, "Play on this device"),
        h("a", { class: "button", href: `api/${path}/save`, download: true }, "Download the save"),
        Object.entries(game.players).map(([side, player]) => h("label", {}, titled(side),
          select([...new Set([...players, player])].map((each) => [each]), player,
            (chosen) => change("players", { side, player: chosen }), { disabled: game.over })))),
      game.campaign && campaign(game, () => change("battles", {})),
      h("h2", {}, "Or each on a device of their own"),
      h("p", {}, "Whoever has a link has that seat. A save holds every secret, so keep it and this page to yourself."),
      !game.shared && h("p", { class: "note" },
        "These links work only on this machine. To reach other devices, start the table with ",
        h("code", {}, "orlop serve --host"), "."),
      h("div", { class: "seats" }, game.seats.map((seat) => seatCard(seat, game)))));
  }

  computer.addEventListener("change", () => draw(computer.game));
  computer.follow(signal);
  draw(computer.game);
}

function campaign({ campaign: { battles, forces, over, winner }, over: between }, goOn) {
  const cell = (value) => h("td", {}, typeof value === "object" ? JSON.stringify(value).replaceAll('"', "") : value);
  const columns = [...new Set(forces.flatMap(Object.keys))].filter((key) => key !== "id");
  return [
    h("h2", {}, "The campaign"),
    h("ol", {}, battles.map((battle, index) =>
      h("li", {}, `${index + 1}. ${battle.title}: ${battle.winner ? `won by ${titled(battle.winner)}` : "drawn"}`))),
    forces.length > 0 && h("table", {},
      h("tr", {}, columns.map((key) => h("th", {}, titled(key)))),
      forces.map((entry) => h("tr", {}, columns.map((key) => cell(entry[key] ?? ""))))),
    over
      ? h("p", {}, winner ? `${titled(winner)} won the campaign.` : "The campaign was drawn.")
      : between ? h("div", {}, button("Begin the next battle", goOn, { class: "primary" }))
      : h("p", {}, `Battle ${battles.length + 1} is under way.`),
  ];
}
