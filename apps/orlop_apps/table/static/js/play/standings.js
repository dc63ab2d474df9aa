// How a game stands: who you are, the round, the score and the result.

import { h } from "../ui/render.js";
import { button, flag } from "../ui/widgets.js";
import { titled } from "../ui/words.js";

/** `moment` is the round and phase in words. The button that names your side calls `brief`. */
export const standings = (view, moment, brief) =>
  h("div", { class: "standings" },
    button(view.side ? flag(view.scene, view.side, `You are ${titled(view.side)}`) : "Watching", brief,
      { class: "you", title: "How to win" }),
    h("h1", {}, view.title),
    h("span", { class: "moment" }, moment),
    h("span", { class: "scores" }, scores(view)));

export const scores = ({ score, scene }) =>
  Object.entries(score).map(([side, points]) =>
    h("span", { class: "score", title: "Points" }, flag(scene, side, `${titled(side)} ${Math.round(points * 10) / 10}`)));

export function verdict({ scene, side, honours, result }, guide) {
  const yours = side && result.winner && (result.winner === side ? "You have won. " : "You have lost. ");
  return [
    h("h2", { class: "verdict" }, result.winner ? [flag(scene, result.winner), " win"] : "A draw"),
    h("p", {}, yours, guide.explained(guide.book?.why_over)),
    h("p", {}, guide.explained(guide.book?.why_won)),
    Object.entries(honours).map(([name, title]) => h("p", {}, `${title}: ${titled(result.honours[name] ?? "nobody")}.`)),
  ];
}
