"""The geometry of a hex grid.

A hex is four digits, its column and then its row, as in `0712`. Hexes are flat-topped, and odd
columns sit half a hex lower. Heading 1 is up the map, and headings count clockwise.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Annotated, Protocol, TypeVar

from orlop._base import InputError, Node, Scalar
from orlop._model import Notation

__all__ = [
    "HEADINGS",
    "Hex",
    "ahead_and_abeam",
    "between",
    "distance",
    "hex_at",
    "is_hex",
    "on_map",
    "points_between",
    "position",
    "rectangle",
    "stepped",
    "turned",
    "within",
]

HEADINGS = (1, 2, 3, 4, 5, 6)
"""Clockwise from the top of the map."""
# Axial steps: along the columns, and down the map.
_STEPS = {1: (0, -1), 2: (1, -1), 3: (1, 0), 4: (0, 1), 5: (-1, 1), 6: (-1, 0)}
_REMEMBERED = 2**13
"""How many answers a function keeps. A game asks about the same few hexes again and again."""


class _Placed(Protocol):
    at: str


P = TypeVar("P", bound=_Placed)


def is_hex(text: str) -> bool:
    """Whether some text is four digits."""
    return bool(re.fullmatch(r"[0-9]{4}", text))


def _read(node: Node) -> str:
    if isinstance(node, Scalar) and is_hex(node.text):
        return node.text
    raise InputError("A hex is four digits, its column and then its row, such as 0712.", node.where)


Hex = Annotated[str, Notation("hex", _read, quotable=True)]
"""The type of a hex."""


def hex_at(column: int, row: int) -> str:
    """The hex at a column and row. Each is held between 00 and 99."""
    return f"{min(max(column, 0), 99):02}{min(max(row, 0), 99):02}"


@cache
def position(hex: str) -> tuple[int, int]:
    """Its column and row."""
    return int(hex[:2]), int(hex[2:])


def on_map(hex: str, size: tuple[int, int]) -> bool:
    """Whether it is on a map of so many columns and rows."""
    column, row = position(hex)
    return 0 < column <= size[0] and 0 < row <= size[1]


def turned(heading: int, points: int) -> int:
    """The heading after some sixths of a turn clockwise."""
    return (heading + points - 1) % 6 + 1


def points_between(one: int, other: int) -> int:
    """From 0 for the same heading, to 3 for the opposite."""
    return (0, 1, 2, 3, 2, 1)[(one - other) % 6]


@lru_cache(maxsize=_REMEMBERED)
def stepped(hex: str, heading: int, hexes: int = 1) -> str:
    """The hex that is so many hexes away on a heading."""
    (q, r), (dq, dr) = _axial(hex), _STEPS[heading]
    return _from_axial(q + dq * hexes, r + dr * hexes)


@lru_cache(maxsize=_REMEMBERED)
def distance(one: str, other: str) -> int:
    """The fewest steps from one hex to the other."""
    (q1, r1), (q2, r2) = _axial(one), _axial(other)
    return max(abs(q2 - q1), abs(r2 - r1), abs(q2 - q1 + r2 - r1))


def within(things: Iterable[P], reach: int, hex: str) -> list[P]:
    """The things that are `at` so many hexes from one or fewer, in the order given."""
    if not reach:
        return [thing for thing in things if thing.at == hex]
    # Hexes sort by column, so comparing their text rules out most of a large map.
    first, last, top, bottom = _bounds(hex, reach)
    return [
        thing
        for thing in things
        if first <= thing.at <= last
        and top <= thing.at[2:] <= bottom
        and distance(hex, thing.at) <= reach
    ]


@lru_cache(maxsize=_REMEMBERED)
def ahead_and_abeam(origin: str, heading: int, target: str) -> tuple[int, int]:
    """Where a hex lies from another: in half hexes along the heading, and in columns to its right.

    Both are whole, so a hex on the edge of an arc is exactly on it. The hexes 60 degrees off
    the heading have the two equal, and those 30 degrees off are three times as far ahead as abeam.
    """
    (q1, r1), (q2, r2) = _axial(origin), _axial(target)
    q, r = q2 - q1, r2 - r1
    for _ in range(heading - 1):
        q, r = q + r, -q
    return -(2 * r + q), q


def between(one: str, other: str) -> list[tuple[str, ...]]:
    """What a line between two centres passes through: single hexes, and pairs it runs between."""
    (q1, r1), (q2, r2) = _axial(one), _axial(other)
    steps = distance(one, other)
    crossed = []
    for step in range(1, steps):
        # The point, scaled up by `steps` to stay in whole numbers.
        q, r = q1 * steps + (q2 - q1) * step, r1 * steps + (r2 - r1) * step
        corners = [(q // steps + dq, r // steps + dr) for dq in (0, 1) for dr in (0, 1)]
        gaps = {(cq, cr): _length_squared(cq * steps - q, cr * steps - r) for cq, cr in corners}
        crossed.append(
            tuple(_from_axial(*each) for each in corners if gaps[each] == min(gaps.values()))
        )
    return crossed


def rectangle(corner: str, opposite: str) -> list[str]:
    """The hexes from one corner to the other, column by column."""
    (left, right), (top, bottom) = map(
        sorted, zip(position(corner), position(opposite), strict=True)
    )
    return [
        hex_at(column, row) for column in range(left, right + 1) for row in range(top, bottom + 1)
    ]


@lru_cache(maxsize=_REMEMBERED)
def _bounds(hex: str, reach: int) -> tuple[str, str, str, str]:
    """The first and last hexes of the columns in reach, and the top and bottom rows."""
    column, row = position(hex)
    first, last = hex_at(column - reach, 0), hex_at(column + reach, 99)
    return first, last, f"{max(row - reach, 0):02}", f"{min(row + reach, 99):02}"


def _length_squared(q: int, r: int) -> int:
    return q * q + q * r + r * r


@cache
def _axial(hex: str) -> tuple[int, int]:
    column, row = position(hex)
    return column, row - column // 2


def _from_axial(q: int, r: int) -> str:
    return hex_at(q, r + q // 2)
