// Between places on a map's picture, positions on its grid, and positions as a scenario writes them.

const HEX_PITCH = Math.sqrt(3) / 2;
const within = (value, low, high) => Math.min(Math.max(value, low), high);

/** Where a position falls on the picture, in cells or centimetres, as the table draws it. */
export function spotOf(grid, [x, y]) {
  if (grid === "table") return [x, y];
  return grid === "squares" ? [x - 0.5, y - 0.5] : [(x - 1 / 3) * HEX_PITCH, y - 0.5 + (Math.abs(x) % 2) / 2];
}

/** The position on the map that is nearest to such a spot. */
export function positionNear({ grid, size: [across, down] }, [x, y]) {
  if (grid === "table") return [within(Math.round(x), 0, across), within(Math.round(y), 0, down)];
  const column = within(Math.round(grid === "squares" ? x + 0.5 : x / HEX_PITCH + 1 / 3), 1, across);
  return [column, within(Math.round(y + 0.5 - (grid === "hexes" ? (column % 2) / 2 : 0)), 1, down)];
}

export const written = (grid, position) =>
  grid === "hexes" ? position.map((part) => String(part).padStart(2, "0")).join("") : position;

/** The other way round. Null if it is not written as a position. */
export function read(at) {
  if (Array.isArray(at)) return at.length === 2 && at.every(Number.isFinite) ? at : null;
  return String(at).match(/^(\d\d)(\d\d)$/)?.slice(1).map(Number) ?? null;
}

/** The position that is so many steps away, held on the map. */
export function stepped({ grid, size }, position, steps) {
  return position.map((part, axis) => within(part + steps[axis], grid === "table" ? 0 : 1, size[axis]));
}
