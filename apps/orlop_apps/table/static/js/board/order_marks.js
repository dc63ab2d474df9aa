// Orders drawn on the map: a ghost (a faint counter) for each move, a ring for each target, and arcs of fire.

import { h, render } from "../ui/render.js";
import { frameOrders } from "./framing.js";

const MOST_FULL_GHOSTS = 24;
const ARC_STEPS = 24;
const SPOT = "M0-6A6 6 0 1 0 0 6A6 6 0 1 0 0-6Z";
const ARROWHEAD = "M0-14L8 9 0 5-8 9Z";

const isMove = ({ path, target, futile }) => path.length > 0 && !target && !futile;

/**
 * `sheet` has the side's lines, and `line` is the selected one, of that `unit`. Its `offers` each
 * have a `key`, an `option` to `choose`, a `preview`, and whether they are `chosen`.
 */
export function plot(board, { unit, line, sheet = [], offers = [], choose }) {
  const counter = board.counter(unit);
  const moves = offers.filter(({ preview }) => isMove(preview));
  const chosen = offers.find((offer) => offer.chosen);
  const earlier = sheet.slice(0, sheet.indexOf(line)).filter((each) => each.unit === unit);
  const latest = [...earlier, ...chosen ? [chosen] : []].findLast(({ preview }) => isMove(preview))?.preview;
  const pose = latest ? { at: latest.path.at(-1), heading: latest.heading ?? counter?.heading } : counter;
  const ghosts = ghostsOf(board, counter, moves);
  const plans = plansOf(board, sheet);
  const targets = targetsOf(board, offers);

  board.subject = line?.unit;
  board.marks = [
    ...plans.filter((plan) => plan.unit !== unit && !board.counter(plan.unit))
      .map((plan) => ({ at: plan.points.at(-1), pick: () => board.picked(plan.unit) })),
    ...ghosts.map(({ offer, at }) => ({ key: offer.key, at, pick: () => choose(offer.option) })),
    ...targets.map(({ preview, option }) => ({ unit: preview.target, pick: () => choose(option) })),
  ];
  render(board.under,
    counter && [h("svg", board.extent, sectors(board, counter, pose)), ring(board, unit, { class: "halo" })],
    plans.map((plan) => planned(board, plan)),
    sheet.map((each) => each !== line && each.preview.target && course(board, each.unit, each.preview, "planned")),
    offers.filter((offer) => offer.chosen || (moves.length <= MOST_FULL_GHOSTS && moves.includes(offer)))
      .map((offer) => course(board, unit, offer.preview, offer.chosen ? "chosen" : "")),
    ghosts.toSorted((one, other) => one.offer.chosen - other.offer.chosen).map((each) => ghost(board, counter, each)));
  render(board.over,
    targets.map(({ key, preview, chosen }) =>
      ring(board, preview.target, { class: `target ${chosen ? "chosen" : ""}`, "data-offer": key })),
    plans.map(({ points, loss }) => loss && hazard(points.at(-1), loss)),
    ghosts.map(({ offer: { preview }, at }) => (preview.forecast?.loss || preview.warning) && hazard(at, preview.forecast?.loss)));
  frameOrders(board, line, { pose, ghosts, target: (chosen ?? line)?.preview.target });
}

/** Ghosts that end in one place are set forward in it, and small, so that each can be picked. */
function ghostsOf(board, counter, moves) {
  const ends = Map.groupBy(moves, ({ preview }) => String(preview.path.at(-1)));
  const onTable = board.scene.grid === "table";
  return moves.map((offer) => {
    const { path, heading } = offer.preview;
    const isShared = ends.get(String(path.at(-1))).length > 1 || String(path.at(-1)) === String(counter?.at);
    const forward = isShared && heading !== null ? 0.33 * (counter ? board.length(counter.unit) : board.scale) : 0;
    const [[x, y], angle] = [board.place(path.at(-1)), (heading ?? 0) * Math.PI / 180];
    const at = [x + forward * Math.sin(angle), y - forward * Math.cos(angle)];
    const isFull = Boolean(counter) && (offer.chosen || moves.length <= MOST_FULL_GHOSTS);
    return { offer, at, middle: offer.chosen ? [x, y] : at, isFull, size: offer.chosen ? 1 : isShared || onTable ? 0.55 : 0.85 };
  });
}

/** Each unit's way, from all of her lines. A path of one point is a step on from the one before. */
function plansOf(board, sheet) {
  const byUnit = Map.groupBy(sheet.filter((line) => line.unit && isMove(line.preview)), (line) => line.unit);
  return [...byUnit].map(([unit, lines]) => {
    const plan = { unit, points: board.counter(unit) ? [board.spot(unit)] : [], heading: null };
    for (const { preview: { path, heading }, forecast } of lines) {
      plan.points = [...path.length > 1 ? [] : plan.points, ...path.map((at) => board.place(at))];
      plan.heading = heading ?? plan.heading;
      plan.loss ||= forecast?.loss;
    }
    return plan;
  });
}

/** One offer for each target: the chosen one, or else that which is likely to do the most. */
function targetsOf(board, offers) {
  const worth = ({ chosen, preview }) => chosen ? Number.MAX_VALUE : preview.forecast?.damage ?? 0;
  const aims = offers.filter(({ preview }) => board.counter(preview.target) && !preview.futile);
  return [...Map.groupBy(aims, ({ preview }) => preview.target).values()]
    .map((each) => each.toSorted((one, other) => worth(other) - worth(one))[0]);
}

function ring(board, unit, properties) {
  const [cx, cy] = board.spot(unit);
  return h("circle", { cx, cy, r: board.length(unit) * 0.55 + 3, ...properties });
}

function planned(board, { unit, points, heading, loss }) {
  const style = `${loss ? "loss" : ""} ${board.counter(unit) ? "" : "unplaced"}`;
  return h("g", { key: unit, class: `plan ${style}` },
    h("polyline", { points: points.join(" "), class: "course planned" }),
    h("path", {
      class: "plan-end", d: heading === null ? SPOT : ARROWHEAD,
      transform: `translate(${points.at(-1)}) rotate(${heading ?? 0}) scale(${board.counter(unit) ? 0.6 : 1.5})`,
    }));
}

function course(board, unit, { path, target }, style) {
  const aimed = board.counter(unit) && board.counter(target);
  const points = aimed ? [board.spot(unit), board.spot(target)] : path.map((at) => board.place(at));
  return points.length > 1 && h("polyline", { points: points.join(" "), class: `course ${style} ${aimed ? "aim" : ""}` });
}

function ghost(board, counter, { offer: { key, chosen, preview }, at, middle, isFull, size }) {
  const { heading, label, warning, forecast } = preview;
  const transform = `translate(${middle}) rotate(${heading ?? counter?.heading ?? 0}) scale(${isFull ? size : 1})`;
  function copyFigure(group) {
    group.appendChild(board.drawn(counter.unit).querySelector(".figure").cloneNode(true)).removeAttribute("transform");
  }
  return h("g", { key, class: `ghost ${chosen ? "chosen" : ""} ${forecast?.loss ? "loss" : ""}`, "data-offer": key },
    h("title", {}, [label, forecast?.loss || warning].filter(Boolean).join(": ")),
    isFull && h("circle", { class: "handle", cx: at[0], cy: at[1], r: 12 }),
    isFull
      ? h("g", { key: `${counter.unit} ${board.edition}`, transform, ref: copyFigure })
      : h("path", { class: "spot", d: heading === null ? SPOT : ARROWHEAD, transform }));
}

function hazard([x, y], loss) {
  return h("text", { class: `hazard ${loss ? "loss" : ""}`, x, y, dx: "0.7em", dy: "-0.4em" }, "⚠");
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
      h("polygon", { class: "sector", points: [...(sweep < 360 ? [[x, y]] : []), ...rim].join(" ") }),
      h("text", { class: "sector-name", x: textX, y: textY }, label),
    ];
  });
}
