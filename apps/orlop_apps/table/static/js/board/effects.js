// Animating what has happened: counters move, and then the guns fire.

import { element, h } from "../ui/render.js";

const MOVE_TIME = 700;
const FLIGHT_TIME = 380;
const MOST_VOLLEYS = 40;

export function actOut(board, before, log) {
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  const moved = before.counters.filter((old) => move(board, old)).length > 0;
  const place = (unit) => {
    const counter = board.counter(unit) ?? before.counters.find((each) => each.unit === unit);
    return counter && board.place(counter.at);
  };
  const volleys = log.slice(-200).map(({ cast }) => [place(cast.firer), place(cast.target)])
    .filter(([from, to]) => from && to).slice(-MOST_VOLLEYS);
  volleys.forEach(([from, to], index) =>
    fire(board.effects, from, to, moved * MOVE_TIME + index * Math.min(300, 1500 / volleys.length)));
}

function move(board, old) {
  const now = board.counter(old.unit);
  if (!now || (String(now.at) === String(old.at) && now.heading === old.heading)) return false;
  const timing = { duration: MOVE_TIME, easing: "ease-in-out" };
  const [from, to] = [board.place(old.at), board.spot(old.unit)];
  const drawn = board.drawn(old.unit);
  drawn.animate([from, to].map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` })), timing);
  const turn = ((now.heading - old.heading + 540) % 360) - 180;
  drawn.querySelector(".figure").animate(
    [now.heading - turn, now.heading ?? 0].map((heading) => ({ transform: `rotate(${heading}deg)` })), timing);
  return true;
}

function fire(layer, from, to, delay) {
  const scatter = ([x, y], reach) =>
    `translate(${x + (Math.random() - 0.5) * reach}px, ${y + (Math.random() - 0.5) * reach}px)`;
  const muzzle = from.map((value, axis) => value + (to[axis] - value) * 18 / (Math.hypot(to[0] - from[0], to[1] - from[1]) || 18));
  function flash(properties, frames, timing) {
    const holder = layer.appendChild(element("g", {}, h("circle", { opacity: 0, ...properties })));
    const tidy = () => holder.remove();
    holder.firstChild.animate(frames, timing).finished.then(tidy, tidy);
  }
  for (let gun = 0; gun < 4; gun++) {
    const [start, end, when] = [scatter(muzzle, 22), scatter(to, 22), delay + gun * 60];
    flash({ r: 7, fill: "white", stroke: "#999", "stroke-width": 0.3 },
      [{ transform: start, opacity: 0.95 }, { transform: `${start} scale(2.6)`, opacity: 0 }], { delay: when, duration: 1300 });
    flash({ r: 2.2, fill: "#111" },
      [{ transform: start, opacity: 1 }, { transform: end, opacity: 1 }], { delay: when, duration: FLIGHT_TIME });
    flash({ r: 4, fill: "#e8912d" },
      [{ transform: end, opacity: 1 }, { transform: `${end} scale(2.5)`, opacity: 0 }], { delay: when + FLIGHT_TIME, duration: 400 });
  }
}
