"""The map: its squares, tiles, edges and terrain."""

from string import ascii_uppercase

from orlop.geometry import squares
from orlop.geometry.squares import Direction, Square
from orlop.kit import Rulebook, RuleFault
from orlop_rulesets.ship_of_the_line.model import Battle, TerrainId
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary

LARGEST_MAP = 500
"""Squares along one edge."""


def tile_size(rules: Rulebook) -> int:
    return int(rules.settings["ship-of-the-line"]["tile"])


def tiles(size: tuple[int, int], tile: int) -> dict[str, tuple[Square, Square]]:
    """The corners of each tile. They are lettered row by row, from the north-west."""
    width, height = size
    corners = (
        ((left, top), (min(left + tile - 1, width), min(top + tile - 1, height)))
        for top in range(1, height + 1, tile)
        for left in range(1, width + 1, tile)
    )
    return dict(zip(ascii_uppercase, corners, strict=False))


@vocabulary.field
def columns(battle: Battle) -> int:
    """The width of the map."""
    return battle.size[0]


@vocabulary.field
def rows(battle: Battle) -> int:
    """The height of the map."""
    return battle.size[1]


@vocabulary.field
def column(battle: Battle, square: Square) -> int:
    """Its column, from 1 at the west edge."""
    return square[0]


@vocabulary.field
def row(battle: Battle, square: Square) -> int:
    """Its row, from 1 at the north edge."""
    return square[1]


@vocabulary.field
def beyond(battle: Battle, square: Square) -> Direction | None:
    """The edge that it lies beyond, or none if it is on the map."""
    return squares.edge_crossed(square, battle.size)


@vocabulary.field
def terrain(battle: Battle, square: Square) -> TerrainId:
    """What is there."""
    if found := battle.terrain.get(square):
        return found
    return battle.beyond.get(squares.edge_crossed(square, battle.size) or "", "sea")


@vocabulary.field
def neighbours(battle: Battle, square: Square) -> list[Square]:
    """The squares of the map in the ring of eight around it."""
    across, down = square
    ring = area(battle, (across - 1, down - 1), (across + 1, down + 1))
    return [each for each in ring if each != square]


@vocabulary.field
def clockwise(battle: Battle, direction: Direction) -> Direction:
    """A quarter turn to the right."""
    return squares.turned(direction, 1)


@vocabulary.field
def anticlockwise(battle: Battle, direction: Direction) -> Direction:
    """A quarter turn to the left."""
    return squares.turned(direction, -1)


@vocabulary.field
def opposite(battle: Battle, direction: Direction) -> Direction:
    """The other way."""
    return squares.turned(direction, 2)


@vocabulary.query
def square_at(battle: Battle, column: int, row: int) -> Square:
    """The square in this column and row."""
    return column, row


@vocabulary.query
def next_square(battle: Battle, square: Square, direction: Direction) -> Square:
    """The square one step that way, which may be off the map."""
    return squares.stepped(square, direction)


@vocabulary.query
def squares_apart(battle: Battle, one: Square, other: Square) -> int:
    """The range between two squares: columns plus rows."""
    return squares.distance(one, other)


@vocabulary.query
def squares_between(battle: Battle, one: Square, other: Square) -> list[Square]:
    """The squares that a line between the centres of two passes through, without its ends."""
    battle.spend(5 * squares.distance(one, other))
    return squares.between(one, other)


@vocabulary.query
def area(battle: Battle, corner: Square, opposite: Square) -> list[Square]:
    """The squares of the map in a rectangle."""
    left, right = sorted((corner[0], opposite[0]))
    top, bottom = sorted((corner[1], opposite[1]))
    first = max(left, 1), max(top, 1)
    last = min(right, battle.size[0]), min(bottom, battle.size[1])
    if first[0] > last[0] or first[1] > last[1]:
        return []
    found = squares.rectangle(first, last)
    battle.spend(len(found))
    return found


@vocabulary.query
def edge_squares(battle: Battle, edge: Direction) -> list[Square]:
    """The squares along one edge of the map."""
    battle.spend(max(battle.size))
    return squares.along_edge(edge, battle.size)


@vocabulary.field
def tile(battle: Battle, square: Square) -> str:
    """The letter of its tile. Tiles are lettered row by row, from A in the north-west."""
    length = tile_size(battle.rules)
    across = -(-battle.size[0] // length)
    index = (square[1] - 1) // length * across + (square[0] - 1) // length
    return "" if beyond(battle, square) else ascii_uppercase[index : index + 1]


@vocabulary.effect
def lay(battle: Battle, square: Square, terrain: TerrainId) -> None:
    """Put terrain on a square, in place of what was there. The square may be just off the map."""
    battle.terrain[square] = terrain


@vocabulary.effect
def lay_beyond(battle: Battle, edge: Direction, terrain: TerrainId) -> None:
    """Say what lies beyond a whole edge of the map."""
    battle.beyond[edge] = terrain


@vocabulary.effect
def lay_tiles(battle: Battle, across: int, down: int) -> None:
    """Make the map this many tiles wide and high. It can only grow."""
    size = across * tile_size(battle.rules), down * tile_size(battle.rules)
    if max(size) > LARGEST_MAP:
        raise RuleFault(f"makes the map more than {LARGEST_MAP} squares across")
    battle.size = max(size[0], battle.size[0]), max(size[1], battle.size[1])


@vocabulary.effect
def mark_flow(battle: Battle, label: str, direction: Direction) -> None:
    """Show an arrow beside the map, as the wind has."""
    battle.flows[label] = direction


@vocabulary.effect
def clear_flow(battle: Battle, label: str) -> None:
    """Take away the arrow that `mark_flow` gave this label."""
    battle.flows.pop(label, None)


@vocabulary.setter("hostile")
def set_hostile(battle: Battle, edges: list[Direction]) -> None:
    battle.hostile = tuple(dict.fromkeys(edges))
