"""The cells that a ship must keep out of, and the cost of heading for one."""

from collections.abc import Callable
from functools import lru_cache

from orlop.geometry import hexes
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.movement import why_not_take_step
from orlop_rulesets.flying_colors.players.cells import AHEAD, Cell, hex_of
from orlop_rulesets.flying_colors.terrain import hazardous

_HAZARD_AHEAD = (5.0, 1.5, 0.4)
"""In hull hits, at one hex, two and three."""


class Waters:
    """Its cells are the map's own, and not offsets. Each is looked at when first wanted."""

    def __init__(self, avoids: Callable[[str], bool]) -> None:
        self.hazard = _Memo(lambda at: float(avoids(hex_of(at))))
        """1 for a cell to keep out of."""
        self.cost_ahead = {heading: self._costs(AHEAD[heading]) for heading in hexes.HEADINGS}

    def _costs(self, ahead: Cell) -> dict[Cell, float]:
        hazard = self.hazard

        def cost(at: Cell) -> float:
            costs = enumerate(_HAZARD_AHEAD, 1)
            return next((cost for hexes_on, cost in costs if hazard[at + hexes_on * ahead]), 0.0)

        return _Memo(cost)


class _Memo(dict[Cell, float]):
    def __init__(self, work_out: Callable[[Cell], float]) -> None:
        self._work_out = work_out

    def __missing__(self, at: Cell) -> float:
        found = self[at] = self._work_out(at)
        return found


def waters_for(battle: Battle, ship: Ship, leaving: bool) -> Waters:
    """She avoids terrain, and the edge of the map unless she is `leaving` and may."""
    if not leaving:
        return _charted(battle.size, tuple(battle.terrain.items()))

    def avoids(hex: str) -> bool:
        if hexes.on_map(hex, battle.size):
            return hazardous(battle, hex)
        return why_not_take_step(battle, ship, "ahead", hex) is not None

    return Waters(avoids)


@lru_cache(maxsize=8)
def _charted(size: tuple[int, int], terrain: tuple[tuple[str, str], ...]) -> Waters:
    foul = {hex for hex, kind in terrain if kind != "sea"}
    return Waters(lambda hex: hex in foul or not hexes.on_map(hex, size))
