"""Checks that a position is possible, whether it comes from a scenario, a correction or a save."""

from orlop import InputError
from orlop.geometry import hexes
from orlop.kit import (
    NOT_NEGATIVE,
    THE_GAME,
    Location,
    check_ids,
    check_links,
    check_numbers,
    listing,
)
from orlop_rulesets.flying_colors.model import IN_ACTION, Battle, Ship

LARGEST_MAP = 98
"""A hex has two digits each way, and needs a rim to leave by."""
HITS = dict.fromkeys(("hull_hits", "rigging_hits", "marine_hits"), NOT_NEGATIVE)
"""There is no most: a ship goes on taking hits until she strikes or sinks."""


def check(battle: Battle) -> None:
    check_size(battle.size)
    check_heading(THE_GAME, "wind", battle.wind)
    if battle.side_audacity.keys() != set(battle.sides):
        raise InputError(f"The game's 'side_audacity' must be given for {listing(battle.sides)}.")
    for hex in battle.terrain:
        _check_digits(THE_GAME, "terrain", hex)
    for command in battle.commands:
        check_ids(battle, THE_GAME, "commands", command.ships)
    check_ids(battle, THE_GAME, "moving", battle.moving)
    check_ids(battle, THE_GAME, "active", [battle.active] if battle.active else [])
    for ship in battle.units.values():
        _check_ship(battle, ship)


def check_size(size: tuple[int, int], where: Location | None = None) -> None:
    if not 1 <= min(size) <= max(size) <= LARGEST_MAP:
        raise InputError(f"A map is from 1 to {LARGEST_MAP} hexes each way.", where)


def check_heading(owner: str, field: str, heading: int, where: Location | None = None) -> None:
    if heading not in hexes.HEADINGS:
        raise InputError(f"{owner}'s '{field}' is from 1, up the map, clockwise to 6.", where)


def check_place(name: str, hex: str, size: tuple[int, int], where: Location | None = None) -> None:
    if not hexes.on_map(hex, size):
        raise InputError(
            f"{name} is off the map at {hex}. Choose a hex from 0101 to {hexes.hex_at(*size)}.",
            where,
        )


def _check_ship(battle: Battle, ship: Ship) -> None:
    _check_digits(ship.name, "at", ship.at)
    if ship.on_map or ship.status in IN_ACTION:
        check_place(ship.name, ship.at, battle.size)
    check_heading(ship.name, "heading", ship.heading)
    check_numbers(ship, HITS | {"points_left": NOT_NEGATIVE})
    check_links(battle, ship, "grapples")


def _check_digits(owner: str, field: str, hex: str) -> None:
    if not hexes.is_hex(hex):
        raise InputError(f"{owner}'s '{field}' needs a hex of four digits, such as 0712.")
