"""Lines of fire, each written as one byte.

A ship weighs every place that she can reach against every place that her enemy can. With the lines
between them as a string of bytes, one `translate` turns them all into the harm done along each.
"""

from collections.abc import Mapping
from functools import lru_cache

from orlop.geometry.squares import QUARTERS, bearing, turned
from orlop_rulesets.ship_of_the_line.model import ALL_ROUND, ARCS
from orlop_rulesets.ship_of_the_line.players.positions import Position, how_they_lie

FURTHEST = 16
"""Any longer range counts as this one."""
AHEAD, ABEAM, ASTERN = ASPECTS = range(3)
"""Where a firer lies, in quarter turns from the target's bow. Off the keel line is abeam."""
NO_ARC = ARCS.index(ALL_ROUND)
"""On a diagonal, only guns that fire all round will bear."""
LINES_OF_AN_ARC = len(ASPECTS) * (FURTHEST + 1)
_MOST_ROWS = 8192


def _line(across: int, down: int, facing: str, target_facing: str) -> int:
    """Lines are numbered by arc, then by range, and then by aspect."""
    arc, aspect = NO_ARC, ABEAM
    if way := bearing((0, 0), (across, down)):
        arc = (QUARTERS[way] - QUARTERS[facing]) % 4
        if not (across and down):
            aspect = {target_facing: ASTERN, turned(target_facing, 2): AHEAD}.get(way, ABEAM)
    return arc * LINES_OF_AN_ARC + len(ASPECTS) * min(abs(across) + abs(down), FURTHEST) + aspect


ALONGSIDE = _line(0, 0, "north", "north")


@lru_cache(maxsize=32768)
def lines_between(how: int) -> tuple[int, int]:
    """From one position to another, and back. `how` is `other.seen - one.seeing`."""
    (across, down), facing, other_facing = how_they_lie(how)
    return _line(across, down, facing, other_facing), _line(-across, -down, other_facing, facing)


class Fan:
    """The places that a ship chooses among, as seen from where she starts."""

    def __init__(self, start: Position, places: Mapping[int, Position]) -> None:
        self.offsets = {choice: start.seeing - place.seeing for choice, place in places.items()}
        self.rows = _Rows(list(self.offsets.values()))
        self.width = len(places)
        self.columns = {
            choice: slice(column, None, 2 * self.width) for column, choice in enumerate(places)
        }
        """For each choice, what picks its lines to the enemy out of some rows joined together."""


class _Rows(dict[int, bytes]):
    """For an enemy's place, `enemy.seen - start.seeing`: the lines to it from each place of a fan,
    and then those back.
    """

    def __init__(self, offsets: list[int]) -> None:
        self._offsets = offsets

    def __missing__(self, how: int) -> bytes:
        there, back = zip(*[lines_between(how + offset) for offset in self._offsets], strict=True)
        if len(self) >= _MOST_ROWS:
            self.clear()
        self[how] = row = bytes(there + back)
        return row
