"""The geometry of a square grid. `(1, 1)` is its north-west corner."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Annotated, Generic, TypeVar

from orlop._base import InputError, Items, Node, Scalar
from orlop._model import Names, Notation

__all__ = [
    "DIRECTIONS",
    "QUARTERS",
    "STEP",
    "Crowd",
    "Direction",
    "Square",
    "along_edge",
    "bearing",
    "between",
    "distance",
    "edge_crossed",
    "read_pair",
    "rectangle",
    "stepped",
    "turned",
]

T = TypeVar("T")

DIRECTIONS = ("north", "east", "south", "west")
"""Clockwise from the top of the map."""
STEP = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
"""The columns and rows that one step in each direction adds."""
QUARTERS = {direction: index for index, direction in enumerate(DIRECTIONS)}
"""Each direction as quarter turns clockwise from north."""


def read_pair(node: Node) -> tuple[int, int]:
    """Two whole numbers, written `[5, 2]`, `5, 2` or `5x2`."""
    parts = node.items if isinstance(node, Items) else (node,)
    text = ",".join(part.text if isinstance(part, Scalar) else "?" for part in parts)
    if found := re.fullmatch(r"\(?(-?[0-9]{1,6})\s*[,xX\u00d7 ]\s*(-?[0-9]{1,6})\)?", text):
        return int(found[1]), int(found[2])
    raise InputError("Expected two whole numbers, columns then rows, such as [5, 2].", node.where)


Direction = Annotated[str, Names("direction", DIRECTIONS, {name[0]: name for name in DIRECTIONS})]
"""The type of a direction. A file may give just its first letter."""
Square = Annotated[tuple[int, int], Notation("square", read_pair)]
"""The type of a square: its column, then its row."""


def turned(direction: str, quarters: int) -> str:
    """The direction after some quarter turns clockwise."""
    return DIRECTIONS[(QUARTERS[direction] + quarters) % 4]


def stepped(square: Square, direction: str, squares: int = 1) -> Square:
    """The square that is so many squares away in a direction."""
    across, down = STEP[direction]
    return square[0] + across * squares, square[1] + down * squares


def distance(one: Square, other: Square) -> int:
    """The columns plus the rows between two squares."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def bearing(origin: Square, target: Square) -> str | None:
    """The direction in which a square mostly lies. An exact diagonal has none."""
    across, down = target[0] - origin[0], target[1] - origin[1]
    lead = across * across - down * down
    if lead > 0:
        return "east" if across > 0 else "west"
    if lead < 0:
        return "south" if down > 0 else "north"
    return None


def edge_crossed(square: Square, size: tuple[int, int]) -> str | None:
    """The edge that a square lies beyond, if it is off a map of this size."""
    column, row = square
    if not 0 < row <= size[1]:
        return "north" if row < 1 else "south"
    if not 0 < column <= size[0]:
        return "west" if column < 1 else "east"
    return None


def rectangle(corner: Square, opposite: Square) -> list[Square]:
    """The squares from one corner to the other, row by row."""
    left, right = sorted((corner[0], opposite[0]))
    top, bottom = sorted((corner[1], opposite[1]))
    return [(column, row) for row in range(top, bottom + 1) for column in range(left, right + 1)]


def along_edge(edge: str, size: tuple[int, int], depth: int = 1) -> list[Square]:
    """The squares within `depth` of an edge."""
    width, height = size
    across, down = max(1, min(depth, width)), max(1, min(depth, height))
    corner = (
        width - across + 1 if edge == "east" else 1,
        height - down + 1 if edge == "south" else 1,
    )
    opposite = (across if edge == "west" else width, down if edge == "north" else height)
    return rectangle(corner, opposite)


def between(one: Square, other: Square) -> list[Square]:
    """The squares whose insides a line between two centres crosses, without its two ends."""
    across, down = abs(other[0] - one[0]), abs(other[1] - one[1])
    east, south = (1 if other[0] > one[0] else -1), (1 if other[1] > one[1] else -1)
    crossed = []
    columns = rows = 0
    while columns < across or rows < down:
        # Whole numbers say which grid line comes next. Zero is a corner, which crosses both.
        lead = (2 * columns + 1) * down - (2 * rows + 1) * across
        columns += lead <= 0
        rows += lead >= 0
        crossed.append((one[0] + east * columns, one[1] + south * rows))
    return crossed[:-1]


class Crowd(Generic[T]):
    """Things on squares, indexed so that finding those near a square takes no search.

    The squares within a distance lie in a band along each diagonal. Each thing is one bit, and
    running totals along a diagonal give the things in any band by one subtraction.
    """

    def __init__(self, things: Sequence[T], squares: Sequence[Square]) -> None:
        self._things = things
        self._rising = _running_totals([column + row for column, row in squares])
        self._falling = _running_totals([column - row for column, row in squares])

    def within(self, reach: int, square: Square) -> list[T]:
        """Those at most `reach` from a square, in the order that they were given."""
        (places, totals), middle = self._rising, square[0] + square[1]
        bits = (
            totals[bisect_right(places, middle + reach)]
            - totals[bisect_left(places, middle - reach)]
        )
        (places, totals), middle = self._falling, square[0] - square[1]
        bits &= (
            totals[bisect_right(places, middle + reach)]
            - totals[bisect_left(places, middle - reach)]
        )
        return self._things_in(bits)

    def towards(self, directions: Iterable[str], reach: int, square: Square) -> list[T]:
        """Those within reach whose `bearing` from a square is one of some directions."""
        bits = 0
        for direction in directions:
            across, down = STEP[direction]
            rising = _band(self._rising, square[0] + square[1], across + down, reach)
            bits |= rising & _band(self._falling, square[0] - square[1], across - down, reach)
        return self._things_in(bits)

    def _things_in(self, bits: int) -> list[T]:
        found = []
        while bits:
            lowest = bits & -bits
            found.append(self._things[lowest.bit_length() - 1])
            bits ^= lowest
        return found


def _band(diagonal: tuple[list[int], list[int]], middle: int, way: int, reach: int) -> int:
    """The things from 1 to `reach` places beyond the middle, one way along a diagonal."""
    places, totals = diagonal
    first, last = (middle + 1, middle + reach) if way > 0 else (middle - reach, middle - 1)
    return totals[bisect_right(places, last)] - totals[bisect_left(places, first)]


def _running_totals(places: list[int]) -> tuple[list[int], list[int]]:
    order = sorted(range(len(places)), key=places.__getitem__)
    return sorted(places), list(accumulate([1 << index for index in order], initial=0))
