"""Where a ship's maneuver and her drift would leave her, by asking the rules about each square."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from orlop.geometry.squares import DIRECTIONS, QUARTERS, Square, stepped
from orlop_rulesets.ship_of_the_line.courses import Mishap, mishap_at, steps_of
from orlop_rulesets.ship_of_the_line.expectations import expected_drift
from orlop_rulesets.ship_of_the_line.model import Battle, Ship

_ROW = 4096
"""More than twice the columns of any map."""


class Position:
    """A square and a facing, and what befell a ship on her way there.

    `other.seen - one.seeing` is a number for how two positions lie to each other, wherever on the
    map they are. `how_they_lie` reads it.
    """

    __slots__ = ("at", "facing", "mishap", "seeing", "seen")

    def __init__(self, at: Square, facing: str, mishap: Mishap | None = None) -> None:
        self.at, self.facing, self.mishap = at, facing, mishap
        square, quarters = 16 * (at[1] * _ROW + at[0]), QUARTERS[facing]
        self.seen, self.seeing = square + 4 * quarters, square - quarters


Places = Mapping[int, Position]
"""Where each of a ship's choices would leave her."""

shared_position = lru_cache(maxsize=16384)(Position)
"""It is quicker to find one than to make one."""


def how_they_lie(number: int) -> tuple[Square, str, str]:
    """The columns and rows from one position to the other, and the facing of each."""
    squares, facings = divmod(number, 16)
    down, across = divmod(squares + _ROW // 2, _ROW)
    return (across - _ROW // 2, down), DIRECTIONS[facings % 4], DIRECTIONS[facings // 4]


class Predictor:
    """Predicts one ship's moves for one decision. It asks the rules about each square only once."""

    def __init__(self, battle: Battle, ship: Ship) -> None:
        self._battle, self._ship = battle, ship
        self._drift = drift_of(battle, ship)
        self._mishaps: dict[Square, Mishap | None] = {}

    def after(self, start: Position, maneuver: int) -> Position:
        steps, facing = steps_of(self._battle, self._ship, maneuver, start.facing)
        end = self.along(start, steps)
        return self.drifted(end if end.mishap else Position(end.at, facing))

    def along(self, start: Position, steps: Iterable[str]) -> Position:
        """Where some steps take her, without turning her."""
        at = start.at
        for direction in steps:
            square = stepped(at, direction)
            if square not in self._mishaps:
                self._mishaps[square] = mishap_at(self._battle, self._ship, square)
            if mishap := self._mishaps[square]:
                return Position(at if mishap == "stopped" else square, start.facing, mishap)
            at = square
        return Position(at, start.facing)

    def drifted(self, start: Position) -> Position:
        if self._drift and start.mishap in (None, "stopped"):
            return self.along(start, self._drift)
        return start


def position_of(ship: Ship) -> Position:
    return shared_position(ship.at, ship.facing)


def middle_of(battle: Battle) -> Square:
    return (battle.size[0] + 1) // 2, (battle.size[1] + 1) // 2


def drift_of(battle: Battle, ship: Ship) -> list[str]:
    """The steps that she is expected to take after her maneuver."""
    if not expected_drift.is_hooked(battle):
        return []
    most = max(battle.size)
    return [way for way in DIRECTIONS for _ in range(min(expected_drift(battle, ship, way), most))]
