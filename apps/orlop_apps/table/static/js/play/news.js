// What has just happened to a side, picked out of the log.

import { h } from "../ui/render.js";
import { counted } from "../ui/words.js";

const MOST_LINES = 6;

/** A test of whether an entry is about the view's own units. For a spectator, all are. */
export const aboutOwnUnits = ({ side, units }) => (entry) =>
  !side || Object.values(entry.cast).some((unit) => units[unit]?.side === side);

/**
 * The latest gunfire of this round or the last that the side had a part in, and all that has
 * happened to it since. With no gunfire, it is what happened to it last.
 */
export function latestNews(entries, view) {
  const recent = entries.slice(entries.findLastIndex((entry) => entry.round < view.round - 1) + 1);
  const own = recent.filter(aboutOwnUnits(view));
  const anchor = own.findLast(isShot) ?? own.at(-1);
  return anchor ? own.slice(own.findIndex(({ round, phase }) => round === anchor.round && phase === anchor.phase)) : [];
}

const isShot = ({ cast }) => cast.firer && cast.target;

/** Shots at the side come first, then its own, and then the rest, each with the newest on top. */
export function describeNews(news, view, workings) {
  const isHit = (entry) => isShot(entry) && view.units[entry.cast.target]?.side === view.side;
  const weight = (entry) => 2 * Boolean(isHit(entry)) + Boolean(isShot(entry));
  const kept = news.toReversed().sort((one, other) => weight(other) - weight(one)).slice(0, MOST_LINES);
  const left = news.length - kept.length;
  return [
    kept.map((entry) => h("p", { class: isHit(entry) && "hit" },
      entry.round < view.round && h("small", {}, `Round ${entry.round}: `), workings.line(entry))),
    left > 0 && h("p", { class: "faded" }, `The log has ${counted(left, "more line")}.`),
  ];
}
