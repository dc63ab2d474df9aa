// Keeping in view what an order is about: the ship, her moves, and her target or else the nearest enemy.

/** For each board, the points that it was last asked to frame. */
const framed = new WeakMap();

/** It does so once for each line and target, so that a player's own panning and zooming are kept. */
export function frameOrders(board, line, { pose, ghosts, target }) {
  const moves = ghosts.map(({ at }) => at);
  const named = [line?.unit, target].map((unit) => board.counter(unit)).filter(Boolean);
  const pair = named.length === 1 ? [...named, nearestEnemy(board, named[0])].filter(Boolean) : named;
  const ships = (pair.length || moves.length ? pair : board.scene.counters).map(({ unit }) => board.spot(unit));
  const points = line ? [...ships, ...moves, ...pose && !moves.length ? [board.place(pose.at)] : []] : [];
  const subject = JSON.stringify([line?.key, points]);
  if (subject === framed.get(board)) return;
  framed.set(board, subject);
  board.camera.frame(points);
}

function nearestEnemy(board, { unit, side }) {
  const [x, y] = board.spot(unit);
  const isOut = new Set(board.scene.cards.filter((card) => !card.active).map((card) => card.unit));
  const distance = ({ at }) => Math.hypot(board.place(at)[0] - x, board.place(at)[1] - y);
  return board.scene.counters.filter((each) => each.side !== side && !isOut.has(each.unit))
    .sort((one, other) => distance(one) - distance(other))[0];
}
