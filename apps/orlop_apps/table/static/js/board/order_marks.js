// Orders drawn on the map: a ghost (a faint counter) for each move, a ring for each target, and arcs of fire.

import { refill, s } from "../dom.js";

const MOST_FULL_GHOSTS = 24;
const ARC_STEPS = 24;
const SPOT = "M0-6A6 6 0 1 0 0 6A6 6 0 1 0 0-6Z";
const ARROWHEAD = "M0-9L5 6 0 3-5 6Z";

/**
 * `planned` are the other lines of the sheet. `offers` are the selected unit's options, each with
 * its `preview`, whether it is `chosen`, and how to `pick` it.
 */
export function plot(board, unit, offers, planned) {
  const counter = board.counter(unit);
  const moves = offers.filter(({ preview }) => preview.path.length && !preview.target && !preview.futile);
  const chosen = moves.find((offer) => offer.chosen)?.preview;
  const pose = chosen ? { at: chosen.path.at(-1), heading: chosen.heading ?? counter?.heading } : counter;
  const small = moves.length > MOST_FULL_GHOSTS;
  refill(board.under,
    counter && [s("svg", board.extent, sectors(board, counter, pose)), ring(board, unit, { class: "halo" })],
    planned.map((line) => course(board, line.unit, line.preview, "planned")),
    offers.filter((offer) => offer.chosen || (!small && moves.includes(offer)))
      .map((offer) => course(board, unit, offer.preview, offer.chosen ? "chosen" : "")));
  const aims = offers.filter(({ preview }) => board.counter(preview.target) && !preview.futile);
  refill(board.over,
    moves.sort((one, other) => one.chosen - other.chosen).map((offer) => ghost(board, counter, offer, small)),
    aims.sort((one, other) => one.chosen - other.chosen).map(({ preview, chosen, pick }) =>
      ring(board, preview.target, { class: `target ${chosen ? "chosen" : ""}`, onclick: pick }, s("title", {}, preview.label))));
}

function ring(board, unit, properties, ...children) {
  const [cx, cy] = board.spot(unit);
  return s("circle", { cx, cy, r: board.counter(unit).size[0] * board.scale * 0.55 + 3, ...properties }, children);
}

function course(board, unit, { path, target }, style) {
  const aimed = board.counter(unit) && board.counter(target);
  const points = aimed ? [board.spot(unit), board.spot(target)] : path.map((at) => board.place(at));
  return points.length > 1 && s("polyline", { points: points.join(" "), class: `course ${style} ${aimed ? "aim" : ""}` });
}

function ghost(board, counter, offer, small) {
  const { path, heading, label, warning } = offer.preview;
  const full = counter && (offer.chosen || !small);
  const shape = full
    ? board.drawn(counter.unit).querySelector(".figure").cloneNode(true)
    : s("path", { d: heading === null ? SPOT : ARROWHEAD, fill: "#1d3446", stroke: "transparent", "stroke-width": heading === null ? 30 : 4 });
  // Ghosts are small, and set forward in a cell, so that each can be picked.
  const crowded = full && !offer.chosen && heading !== null;
  const nudge = board.scene.grid === "table" ? "scale(.45)" : "translate(0 -15) scale(.55)";
  shape.setAttribute("transform", `rotate(${heading ?? counter?.heading ?? 0}) ${crowded ? nudge : ""}`);
  offer.ghost = s("g",
    { class: `ghost ${offer.chosen ? "chosen" : ""}`, transform: `translate(${board.place(path.at(-1))})`, onclick: offer.pick },
    s("title", {}, [label, warning].filter(Boolean).join(": ")), shape,
    warning && s("text", { class: "hazard", x: 14, y: -10 }, "⚠"));
  return offer.ghost;
}

function sectors(board, counter, { at, heading }) {
  const [x, y] = board.place(at);
  return counter.sectors.map(({ label, first, last, reach }) => {
    const sweep = (last - first + 360) % 360 || 360;
    function point(share, out = 1) {
      const angle = ((heading ?? 0) + first + sweep * share) * Math.PI / 180;
      const [east, south] = [Math.sin(angle), -Math.cos(angle)];
      // On squares, range is columns plus rows.
      const length = out * reach * board.scale / (board.scene.grid === "squares" ? Math.abs(east) + Math.abs(south) : 1);
      return [x + east * length, y + south * length];
    }
    const rim = Array.from({ length: ARC_STEPS + 1 }, (_, step) => point(step / ARC_STEPS));
    const [textX, textY] = point(0.5, 1.07);
    return [
      s("polygon", { class: "sector", points: [...(sweep < 360 ? [[x, y]] : []), ...rim].join(" ") }),
      s("text", { class: "sector-name", x: textX, y: textY }, label),
    ];
  });
}
