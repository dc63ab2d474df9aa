"""Hexes as single numbers, so that adding two gives the hex at an offset from another.

A course is then worked out once, from the middle of a large map, and used from any hex.
"""

from orlop.geometry import hexes

Cell = int
"""A hex, or the way from one hex to another."""

MIDDLE = "5050"
_COLUMN = 512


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


def length(offset: Cell) -> int:
    """In hexes. It holds for any two hexes of a map, which `off_middle` does not."""
    columns, half_rows = divmod(offset + _COLUMN // 2, _COLUMN)
    columns, half_rows = abs(columns), abs(half_rows - _COLUMN // 2)
    return columns + max(0, (half_rows - columns) // 2)


AHEAD = {heading: from_middle(hexes.stepped(MIDDLE, heading)) for heading in hexes.HEADINGS}
