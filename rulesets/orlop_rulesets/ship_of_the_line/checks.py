"""Checks that a position is possible, whether it comes from a scenario, a correction or a save."""

from collections.abc import Mapping

from orlop import InputError
from orlop.geometry.squares import Square, edge_crossed
from orlop.kit import NOT_NEGATIVE, Location, check_links, check_number, check_numbers, listing
from orlop_rulesets.ship_of_the_line.catalogues import HULLS, MANEUVERS, MOST_GUN_DICE, Hull
from orlop_rulesets.ship_of_the_line.fleet import DAMAGE_DIE, NOWHERE, full_guns
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.terrain import LARGEST_MAP


def check(battle: Battle) -> None:
    check_size(battle.size)
    for ship in battle.units.values():
        _check_ship(battle, ship)


def check_size(size: tuple[int, int], where: Location | None = None) -> None:
    if min(size) < 1 or max(size) > LARGEST_MAP:
        raise InputError(f"A map is from 1 to {LARGEST_MAP} squares each way.", where)


def check_square(
    square: Square, size: tuple[int, int], what: str, where: Location | None = None
) -> None:
    if edge_crossed(square, size):
        raise InputError(
            f"{what} off the map at [{square[0]}, {square[1]}]. "
            f"Choose a square from [1, 1] to [{size[0]}, {size[1]}], or make the map larger.",
            where,
        )


def check_guns(
    name: str, hull: Hull, guns: Mapping[str, int], where: Location | None = None
) -> None:
    arcs = full_guns(hull)
    if guns.keys() != arcs.keys():
        strange = [f"no '{arc}' arc, only " for arc in guns if arc not in arcs]
        raise InputError(
            f"{name}'s 'guns' do not fit her hull. "
            f"A {hull.title} has {strange[0] if strange else ''}{listing(arcs)}.",
            where,
        )
    for count in guns.values():
        check_number(name, "guns", count, (0, MOST_GUN_DICE), where)


def _check_ship(battle: Battle, ship: Ship) -> None:
    if ship.on_map or ship.at != NOWHERE:
        check_square(ship.at, battle.size, f"{ship.name} is")
    check_guns(ship.name, HULLS.of(battle)[ship.hull], ship.guns)
    # A table may add maneuvers that the damage die cannot show.
    for number in ship.lost.difference(MANEUVERS.of(battle)):
        check_number(ship.name, "lost", number, (1, DAMAGE_DIE))
    dice = 0, MOST_GUN_DICE * len(ship.guns)
    check_numbers(
        ship, {"starting_gun_dice": dice, "damage": NOT_NEGATIVE, "arrived": NOT_NEGATIVE}
    )
    check_links(battle, ship, "grapples")
