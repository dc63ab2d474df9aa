// What has just happened to a side, picked out of the log.

import { h } from "../ui/render.js";
import { counted } from "../ui/words.js";

const MOST_LINES = 12;

/** A test of whether an entry is about the view's own units. For a spectator, all are. */
export const aboutOwnUnits = ({ side, units }) => (entry) =>
  !side || unitsIn(entry).some((unit) => units[unit]?.side === side);

const unitsIn = ({ cast }) => Object.values(cast);
const isShot = ({ cast }) => cast.firer && cast.target;
const isSamePhase = (one, other) => one.round === other.round && one.phase === other.phase;

/** These only remind a player of a rule, and are logged after the step that they were met in. */
export const isReminder = ({ text }) => text.startsWith("A ban applies");

/**
 * In order, what has happened to the side, and to the enemies that it met, from entry `unseen` on.
 * It goes back further for the side's latest gunfire, if that was in this round or the last.
 */
export function latestNews(entries, view, unseen) {
  const isOwn = (entry) => aboutOwnUnits(view)(entry) && !isReminder(entry);
  const recent = entries.filter((entry) => entry.round >= Math.max(view.round - 1, 1) && isOwn(entry));
  const anchor = recent.findLast(isShot) ?? recent.at(-1);
  const first = anchor ? entries.findIndex((entry) => isSamePhase(entry, anchor)) : entries.length;
  const met = new Set();
  return entries.slice(Math.min(first, unseen)).filter((entry) => {
    if (isOwn(entry)) unitsIn(entry).forEach((unit) => met.add(unit));
    return entry.round && !isReminder(entry) && (isOwn(entry) || unitsIn(entry).some((unit) => met.has(unit)));
  });
}

/** Shots at the side, and what they did, are marked. If there is too much, those are what is kept. */
export function describeNews(news, view, workings) {
  const isHit = (entry) => isShot(entry) && view.units[entry.cast.target]?.side === view.side;
  const followsHit = (entry, index) => !isShot(entry) && news.slice(0, index).some((hit) =>
    isHit(hit) && isSamePhase(hit, entry) && unitsIn(entry).includes(hit.cast.target));
  const harm = news.filter((entry, index) => isHit(entry) || followsHit(entry, index));
  const wanted = new Set([...new Set([...harm.toReversed(), ...news.filter(isShot), ...news.toReversed()])].slice(0, MOST_LINES));
  const kept = news.filter((entry) => wanted.has(entry));
  const startsRound = (entry, index) => entry.round !== (kept[index - 1] ?? view).round;
  const lead = view.result ? kept.at(-1) : kept.find((entry) => harm.includes(entry)) ?? kept.find(isShot) ?? kept.at(-1);
  return [
    kept.map((entry, index) => h("p", { class: harm.includes(entry) && "hit", "data-lead": entry === lead },
      startsRound(entry, index) && h("small", {}, `Round ${entry.round}: `), workings.line(entry))),
    news.length > kept.length && h("p", { class: "faded" }, `The log has ${counted(news.length - kept.length, "more line")}.`),
  ];
}
