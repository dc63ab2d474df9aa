"""The water around a ship: where her maneuvers are safe, and how many rounds a passage takes.

A set of positions is one whole number, with a bit for each square and facing. A maneuver moves
every position of a facing by the same number of bits, so one shift follows it from them all.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from orlop.geometry.squares import QUARTERS, STEP, Square
from orlop.kit import Rulebook
from orlop_rulesets.ship_of_the_line.catalogues import HULLS
from orlop_rulesets.ship_of_the_line.courses import BARRIERS, mishap_at
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.players.positions import Position, shared_position
from orlop_rulesets.ship_of_the_line.players.rigs import Move, Rig

MARGIN = 10
"""Spare rows and columns, so that what goes this far off one edge does not come on at another."""
_BLOCK = 32
"""A chart shows her own block of the map and those around it, to bound the work on a large one."""
_ROUNDS_OF_SEA_ROOM = 12
_Area = frozenset[Square]
_OPEN_WATER: _Area = frozenset()


_Shift = tuple[int, int, int]
"""A maneuver, the positions that it is safe from, and the bits by which it moves one.

The length of a whole set is added to the last, so that it is never negative.
"""


class Chart:
    """What a rig can do in the water between two corners of the map."""

    def __init__(self, rig: Rig, first: Square, last: Square, obstacles: _Area) -> None:
        self.rig, self.obstacles = rig, obstacles
        self._columns, self._rows = (range(first[axis], last[axis] + 1) for axis in (0, 1))
        self._row_bits = len(self._columns) + MARGIN
        self._facing_bits = self._row_bits * (len(self._rows) + MARGIN)
        self._all_bits = len(QUARTERS) * self._facing_bits
        one_row = (1 << len(self._columns)) - 1
        self._water = sum(one_row << self._row_bits * row for row in range(len(self._rows)))
        self._water &= ~self.positions((square, "north") for square in obstacles)
        self._afloat = sum(self._water << quarters * self._facing_bits for quarters in range(4))
        self._shifts = [self._shift(move) for move in rig.moves]

    def positions(self, places: Iterable[tuple[Square, str]]) -> int:
        """The set of those that are on the chart."""
        found = 0
        for at, facing in places:
            found |= self.bit(at, facing)
        return found

    def bit(self, at: Square, facing: str) -> int:
        """The set of one position. It is empty if that is off the chart."""
        columns, rows = self._columns, self._rows
        if at[0] not in columns or at[1] not in rows:
            return 0
        square = (at[1] - rows.start) * self._row_bits + at[0] - columns.start
        return 1 << QUARTERS[facing] * self._facing_bits + square

    def pattern(self, offset: Square, facing: str) -> int:
        """A position up to `MARGIN` from some square, which `around` is to be given."""
        square = (offset[1] + MARGIN) * self._row_bits + offset[0] + MARGIN
        return 1 << QUARTERS[facing] * self._facing_bits + square

    def around(self, at: Square, pattern: int) -> int:
        """The positions of a pattern, laid around a square, that are in safe water."""
        if not (centre := self.bit(at, "north")):
            return 0
        return pattern << centre.bit_length() - 1 >> MARGIN * (self._row_bits + 1) & self._afloat

    def leading_to(self, goal: int, lost: frozenset[int]) -> Iterator[int]:
        """The positions from which she can reach a goal in no rounds, in one at most, and so on."""
        shifts, known = self._shifts_without(lost), 0
        while goal != known:
            yield (known := goal)
            goal |= self._one_round_before(goal, shifts)

    def moves_from(self, start: Position) -> dict[int, Position]:
        """Where each safe maneuver of her rig ends."""
        at, ends = start.at, self.rig.ends[start.facing]
        here = self.bit(at, start.facing)
        safe = {each: ends[each] for each, safe_from, _ in self._shifts if safe_from & here}
        return {
            maneuver: shared_position((at[0] + end.at[0], at[1] + end.at[1]), end.facing)
            for maneuver, end in safe.items()
        }

    def with_sea_room(self, lost: frozenset[int]) -> int:
        """The positions from which she can keep to safe water for some rounds to come."""
        shifts, lying_still, safe = self._shifts_without(lost), 0, self._afloat
        for facing, maneuvers in self.rig.ends.items():
            if lost.issuperset(maneuvers):
                lying_still |= self._water << QUARTERS[facing] * self._facing_bits
        for _ in range(_ROUNDS_OF_SEA_ROOM):
            safe, before = lying_still | self._one_round_before(safe, shifts), safe
            if safe == before:
                break
        return safe

    def _one_round_before(self, positions: int, shifts: list[_Shift]) -> int:
        raised, found = positions << self._all_bits, 0
        for _, safe_from, bits in shifts:
            found |= raised >> bits & safe_from
        return found

    def _shifts_without(self, lost: frozenset[int]) -> list[_Shift]:
        return [shift for shift in self._shifts if shift[0] not in lost]

    def _shift(self, move: Move) -> _Shift:
        safe_from, bits = (1 << self._facing_bits) - 1, 0
        for direction in move.steps:
            across, down = STEP[direction]
            bits += down * self._row_bits + across
            safe_from &= self._water >> bits if bits > 0 else self._water << -bits
        start, end = (QUARTERS[facing] * self._facing_bits for facing in (move.start, move.end))
        bits += self._all_bits + end - start
        return move.maneuver, safe_from << start, bits if safe_from else 0


def chart_for(battle: Battle, ship: Ship, rig: Rig) -> Chart:
    obstacles = _obstacles(battle, ship) if has_barriers(battle) else _OPEN_WATER
    return _chart(rig, (ship.at[0] // _BLOCK, ship.at[1] // _BLOCK), battle.size, obstacles)


def has_barriers(battle: Battle) -> bool:
    """Whether a rule may make a square unsafe. A chart knows only of terrain and structures."""
    return battle.rules.derive(_has_barriers)


def _has_barriers(rules: Rulebook) -> bool:
    return any(point.is_hooked(rules) for point in BARRIERS)


safe_moves = lru_cache(maxsize=16384)(Chart.moves_from)
with_sea_room = lru_cache(maxsize=1024)(Chart.with_sea_room)


@lru_cache(maxsize=64)
def _chart(rig: Rig, block: Square, size: tuple[int, int], obstacles: _Area) -> Chart:
    left, top = (max(1, (each - 1) * _BLOCK) for each in block)
    right, bottom = (min(size[axis], (block[axis] + 2) * _BLOCK) for axis in (0, 1))
    return Chart(rig, (left, top), (right, bottom), obstacles)


def _obstacles(battle: Battle, ship: Ship) -> _Area:
    """The rules are asked about one square of each terrain, which stands for the rest."""
    terrain, hulls = battle.terrain, HULLS.of(battle)
    areas = _areas_of(tuple(terrain), tuple(terrain.values()))
    barred = [area for sample, area in areas if mishap_at(battle, ship, sample)]
    for each in battle.ships_in_action():
        if hulls[each.hull].fixed and mishap_at(battle, ship, each.at):
            barred.append(frozenset([each.at]))
    return _all_of(*barred)


@lru_cache(maxsize=8)
def _areas_of(squares: tuple[Square, ...], kinds: tuple[str, ...]) -> list[tuple[Square, _Area]]:
    """For each kind of terrain, one of its squares and then all of them."""
    by_kind: dict[str, list[Square]] = {}
    for square, kind in zip(squares, kinds, strict=True):
        by_kind.setdefault(kind, []).append(square)
    return [(area[-1], frozenset(area)) for area in by_kind.values()]


@lru_cache(maxsize=32)
def _all_of(*areas: _Area) -> _Area:
    return _OPEN_WATER.union(*areas)
