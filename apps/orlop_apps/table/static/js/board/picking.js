// What a click or a tap on the map means. A ship comes before any ghost, and then the nearest thing.

/** How far from a thing, in pixels, it can still be picked. */
const REACH = { touch: 30, mouse: 18 };
/** A finger cannot choose between two marks that are closer than this. */
const FINGER = 20;
/** Within this share of her length from her middle, a click is on a ship, whatever else is there. */
const SHIPS_OWN_WATER = 0.4;

export function pickAt(board, event) {
  const { clientX, clientY, pointerType } = event;
  const toScreen = board.picture.getScreenCTM();
  const measured = (thing) => {
    const { x, y } = new DOMPoint(...thing.at).matrixTransform(toScreen);
    return { ...thing, x, y, apart: Math.hypot(x - clientX, y - clientY) };
  };
  const nearestFirst = (things) => things.map(measured).sort((one, other) => one.apart - other.apart);
  const ships = nearestFirst(board.scene.counters.map(({ unit }) => ({ unit, at: board.spot(unit) })));
  const ghosts = nearestFirst(board.marks.filter((mark) => mark.at));
  const beneath = document.elementsFromPoint(clientX, clientY);
  const unitOf = (selector) => beneath.find((each) => each.closest(selector))?.closest("[data-unit]").dataset.unit;

  // The subject's own water is left to her ghosts, for the moves that take her nowhere.
  const isClaimed = ({ unit, apart }) => unit !== board.subject && apart < board.length(unit) * toScreen.a * SHIPS_OWN_WATER;
  const hit = unitOf("[data-unit] .figure") ?? ships.find(isClaimed)?.unit;
  if (hit) return pickShip(board, hit);

  const reach = REACH[pointerType] ?? REACH.mouse;
  const [ghost, rival] = ghosts.filter(({ apart }) => apart < reach);
  const ship = ships.find(({ unit, apart }) => apart < Math.max(reach, board.length(unit) * toScreen.a * 0.6));
  if (ghost && !(ship?.apart <= ghost.apart)) {
    const gap = rival ? Math.hypot(rival.x - ghost.x, rival.y - ghost.y) : Infinity;
    const isUnclear = pointerType === "touch" && gap > 1 && gap < FINGER;
    return (isUnclear && board.camera.zoom(2, event)) || ghost.pick();
  }
  const outline = beneath.find((each) => each.closest(".ghost"))?.closest(".ghost").dataset.offer;
  if (outline && !ship) return ghosts.find(({ key }) => String(key) === outline).pick();
  const unit = ship?.unit ?? unitOf("[data-unit]");
  if (unit) return pickShip(board, unit);
}

/** One that has a ring round her is being offered as a target. */
function pickShip(board, unit) {
  const ring = board.marks.find((mark) => mark.unit === unit);
  return ring ? ring.pick() : board.picked(unit);
}
