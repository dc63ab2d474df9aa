"""Places that mean the same on squares, hexes and an open table."""

from contextlib import suppress
from typing import Annotated, Any

from orlop import InputError
from orlop.kit import Board, Notation
from orlop_rulesets.age_of_sail.vocabulary import vocabulary


def _read(node: Any) -> tuple[float, float]:
    parts = [getattr(part, "text", "") for part in getattr(node, "items", [node])]
    with suppress(ValueError):
        across, down = map(float, ",".join(parts).split(","))
        if 0 <= across <= 1 and 0 <= down <= 1:
            return across, down
    raise InputError("Expected two shares of the map from 0 to 1, such as [0.5, 0.25].", node.where)


Spot = Annotated[tuple[float, float], Notation("spot", _read)]
"""How far across the map and how far down it, each from 0 to 1."""

vocabulary.name_kinds(Spot)


def spot_of_point(point: tuple[float, float], size: tuple[float, float]) -> Spot:
    """The spot of a point on an open table of this size."""
    return point[0] / size[0], point[1] / size[1]


def spot_of_cell(cell: tuple[int, int], size: tuple[int, int]) -> Spot:
    """The spot of the middle of a square or a hex, by its column and row."""
    return spot_of_point((cell[0] - 0.5, cell[1] - 0.5), size)


@vocabulary.query
def spot_at(battle: Board, across: float, down: float) -> Spot:
    """A place on any map: 0, 0 is its top left corner, and 1, 1 its bottom right."""
    return across, down


@vocabulary.field
def across(battle: Board, spot: Spot) -> float:
    """How far it is from the left edge, as a share of the map's width."""
    return spot[0]


@vocabulary.field
def down(battle: Board, spot: Spot) -> float:
    """How far it is from the top edge, as a share of the map's height."""
    return spot[1]
