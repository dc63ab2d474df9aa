"""Finding the pieces that are close enough to matter, before any exact and costly test.

Each answer may hold pieces that prove too far off, and keeps the order that they were given in.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import TypeVar

from orlop.geometry.open_table.pieces import Piece
from orlop.geometry.open_table.plane import Point, distance

__all__ = ["along", "near", "nearest"]

P = TypeVar("P", bound=Piece)

_FIRST_LOOK = 30
"""Centimetres within which a crowded table nearly always has a piece."""
_FEW = 8
"""So few points are sooner tried in pairs than sorted into cells."""


def near(pieces: Iterable[P], reach: float, *points: Point) -> list[P]:
    """Those on the table whose bases may come within reach of the box that holds some points."""
    across, down = zip(*points, strict=True)
    left, right = min(across) - reach, max(across) + reach
    top, bottom = min(down) - reach, max(down) + reach
    return [
        piece
        for piece in pieces
        if left - (size := piece.length + piece.width) <= piece.at[0] <= right + size
        and top - size <= piece.at[1] <= bottom + size
        and piece.on_table
    ]


def along(pieces: Iterable[P], start: Point, end: Point) -> Iterator[P]:
    """Those on the table whose bases a line may cross."""
    across, down = end[0] - start[0], end[1] - start[1]
    length = math.hypot(across, down)
    for piece in pieces:
        x, y = piece.at[0] - start[0], piece.at[1] - start[1]
        # Both offsets are multiplied by the length, which may be 0.
        size = ((piece.length + piece.width) / 2 + 0.2) * length
        if (
            abs(x * down - y * across) <= size
            and -size <= x * across + y * down <= length * length + size
            and piece.on_table
        ):
            yield piece


def nearest(pieces: Iterable[P], point: Point, wanted: Callable[[P], bool]) -> P | None:
    """The first of the wanted pieces whose centres are nearest to a point."""

    def range_to(piece: P) -> float:
        return distance(point, piece.at)

    pieces = list(pieces)
    close = min(filter(wanted, near(pieces, _FIRST_LOOK, point)), key=range_to, default=None)
    if close and range_to(close) <= _FIRST_LOOK:
        return close
    return min(filter(wanted, pieces), key=range_to, default=None)


def close_pairs(points: Sequence[Point], reach: float) -> list[tuple[int, int]]:
    """The places in the list of any two points that may be within reach of each other."""
    if len(points) <= _FEW:
        return [
            (first, second)
            for (first, one), (second, other) in combinations(enumerate(points), 2)
            if max(abs(one[0] - other[0]), abs(one[1] - other[1])) <= reach + 1
        ]
    cells: dict[tuple[int, int], list[int]] = {}
    pairs = []
    for index, (x, y) in enumerate(points):
        column, row = int(x // (reach + 1)), int(y // (reach + 1))
        for cell in product((column - 1, column, column + 1), (row - 1, row, row + 1)):
            pairs += [(other, index) for other in cells.get(cell, ())]
        cells.setdefault((column, row), []).append(index)
    return sorted(pairs)
