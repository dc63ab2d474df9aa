"""Hexes as single numbers, so that adding two gives the hex at an offset from another.

A course is then worked out once, from the middle of a large map, and used from any hex.
"""

from functools import cache

from orlop.geometry import hexes

Cell = int
"""A hex, or the way from one hex to another."""
Position = tuple[Cell, int]
"""A cell and a heading."""
Place = int
"""A position as one number. Taking away `place_of(cell, 0)` gives it as an offset from a cell."""

MIDDLE = "5050"
_COLUMN = 512


@cache
def cell_of(hex: str) -> Cell:
    column, row = hexes.position(hex)
    return _COLUMN * column + 2 * row + column % 2


def hex_of(cell: Cell) -> str:
    column, half_rows = divmod(cell, _COLUMN)
    return hexes.hex_at(column, half_rows // 2)


def from_middle(hex: str) -> Cell:
    return cell_of(hex) - cell_of(MIDDLE)


def off_middle(offset: Cell) -> str:
    return hex_of(cell_of(MIDDLE) + offset)


@cache
def length(offset: Cell) -> int:
    """In hexes. It holds for any two hexes of a map, which `off_middle` does not."""
    columns, half_rows = divmod(offset + _COLUMN // 2, _COLUMN)
    columns, half_rows = abs(columns), abs(half_rows - _COLUMN // 2)
    return columns + max(0, (half_rows - columns) // 2)


def place_of(at: Cell, heading: int) -> Place:
    return 8 * at + heading


@cache
def rotated(position: Position, points: int) -> Position:
    """An offset and a heading, after some sixths of a turn clockwise."""
    offset, heading = position
    columns = round(offset / _COLUMN)
    rows = (offset - columns * AHEAD[3]) // AHEAD[4]
    at = columns * AHEAD[hexes.turned(3, points)] + rows * AHEAD[hexes.turned(4, points)]
    return at, hexes.turned(heading, points)


AHEAD = {heading: from_middle(hexes.stepped(MIDDLE, heading)) for heading in hexes.HEADINGS}
