"""Refusing an impossible position on an open table, in a scenario or in play."""

from orlop._base import LARGEST_TABLE, InputError, Location
from orlop._rules import THE_GAME, check_number, check_numbers
from orlop.geometry.open_table import shapes
from orlop.geometry.open_table.pieces import Piece, Tabletop
from orlop.geometry.open_table.plane import Point
from orlop.geometry.open_table.shapes import Outline

__all__ = ["HEADING", "check_game_heading", "check_piece", "check_table"]

HEADING = (0, 359)
"""The bounds of a heading, for `check_number`."""
_BASE = (0.5, 99_999)
"""In centimetres. Corners are rounded to the millimetre, so a thinner base may enclose nothing."""


def check_table(board: Tabletop) -> None:
    """Refuse a table of an impossible size, or a zone with an impossible outline."""
    check_size(board.size)
    for zone in board.zones:
        check_outline(zone.outline)


def check_piece(board: Tabletop, piece: Piece, in_play: bool) -> None:
    """Refuse an impossible heading or base, or a piece that is in play but off the table."""
    check_numbers(piece, {"heading": HEADING, "length": _BASE, "width": _BASE})
    if in_play:
        check_place(board, piece)


def check_game_heading(field: str, heading: int) -> None:
    """Refuse a heading on the board itself that is not from 0 to 359."""
    check_number(THE_GAME, field, heading, HEADING)


def check_size(size: Point, where: Location | None = None) -> None:
    if not all(10 <= length <= LARGEST_TABLE for length in size):
        raise InputError(f"A table is from 10 to {LARGEST_TABLE:,} cm each way.", where)


def check_outline(outline: Outline, where: Location | None = None) -> None:
    if not shapes.is_simple(outline):
        raise InputError("An outline must enclose something, and never cross itself.", where)


def check_place(board: Tabletop, piece: Piece, where: Location | None = None) -> None:
    if not board.holds(piece.at):
        width, depth = board.size
        raise InputError(
            f"{piece.name} is off the table, which is {width:g} by {depth:g} cm. "
            "Give an 'at' that is on it.",
            where,
        )
