// What a balance found: its verdict, tables and charts, and games to watch.

import { post } from "../api.js";
import { download } from "../files.js";
import { h } from "../ui/render.js";
import { button, fault } from "../ui/widgets.js";

/** `adopt`, if it is given, takes the scenario with the fairest setting. */
export function findings({ id, error, sentences, warnings, watch, scenario, nearest, tables, charts }, adopt) {
  if (error) return fault(error);
  const [heading, verdict, ...rest] = sentences;
  const [file, which] = scenario ? [scenario, "the fair scenario"] : [nearest, "the nearest"];
  return [
    h("p", { class: "note" }, h("b", {}, verdict)),
    file && h("div", { class: "row" },
      adopt && button(`Use ${which}`, () => adopt(file), { class: "primary" }),
      button(`Download ${which}`, () => download(file.name, file.text))),
    rest.map((sentence) => h("p", {}, sentence)),
    warnings.map((warning) => h("p", { class: "warning" }, warning)),
    h("ul", { class: "to-watch" }, watch.map(([caption], number) => h("li", { class: "row" },
      h("span", { class: "grow" }, caption),
      button("Watch", (event) => watchGame(id, number, event.currentTarget), { "aria-label": `Watch: ${caption}` })))),
    tables.map(table),
    h("div", { class: "charts" }, Object.entries(charts).map(chart)),
    h("small", {}, `${heading} Brackets and bars are 95% confidence intervals.`),
  ];
}

async function watchGame(run, number, pressed) {
  pressed.disabled = true;
  try {
    const { seats, over } = await post(`comparisons/${run}/games/${number}`);
    location.hash = `#/seat/${seats.at(-1).token}${over ? "/replay" : ""}`;
  } finally {
    pressed.disabled = false;
  }
}

function table({ headings, rows }) {
  const row = (tag) => (cells) => h("tr", {}, cells.map((cell) => h(tag, {}, cell)));
  return h("div", { class: "figures" }, h("table", {}, row("th")(headings), rows.map(row("td"))));
}

function chart([caption, svg]) {
  const alt = new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("desc").textContent;
  return h("figure", {},
    h("figcaption", {}, caption),
    h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt }));
}
