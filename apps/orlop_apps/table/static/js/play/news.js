// What has just happened to a side, picked out of the log.

import { h } from "../ui/render.js";
import { counted } from "../ui/words.js";
import { when } from "./log.js";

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

/** Shots at the side come first, with what they did. Then come its own shots, and then the rest. */
export function describeNews(news, view, workings) {
  const isHit = (entry) => isShot(entry) && view.units[entry.cast.target]?.side === view.side;
  const followsHit = (entry, index) => !isShot(entry) && news.slice(0, index).some((hit) =>
    isHit(hit) && when(hit) === when(entry) && Object.values(entry.cast).includes(hit.cast.target));
  const harm = news.filter((entry, index) => isHit(entry) || followsHit(entry, index));
  const lines = [...new Set([...harm.slice(-MOST_LINES), ...news.filter(isShot).reverse(), ...news.toReversed()])];
  const kept = lines.slice(0, MOST_LINES);
  const startsRound = (entry, index) => entry.round !== (kept[index - 1] ?? view).round;
  return [
    kept.map((entry, index) => h("p", { class: harm.includes(entry) && "hit" },
      startsRound(entry, index) && h("small", {}, `Round ${entry.round}: `), workings.line(entry))),
    lines.length > kept.length && h("p", { class: "faded" }, `The log has ${counted(lines.length - kept.length, "more line")}.`),
  ];
}
