"""The grapples that hold ships together."""

from collections.abc import Iterable

from orlop_rulesets.age_of_sail import link, unlink
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary


@vocabulary.field
def grappled(battle: Battle, ship: Ship) -> list[Ship]:
    """The enemies that she is directly linked to, in the scenario's order."""
    if not ship.grapples:
        return []
    return [other for other in battle.units.values() if other.id in ship.grapples]


@vocabulary.effect
def lash(battle: Battle, ship: Ship, target: Ship) -> None:
    """Grapple two enemies in the same square together, with no say for either."""
    can_meet = ship.in_action and target.in_action and ship.at == target.at
    if can_meet and ship.side != target.side and target.id not in ship.grapples:
        link(ship, target, "grapples")
        battle.say("{ship} grapples {target}.", ship=ship, target=target)


@vocabulary.effect
def unlash(battle: Battle, ship: Ship, target: Ship) -> None:
    """Part two ships that are grappled together, and leave their other grapples."""
    if target.id in ship.grapples:
        _part(ship, target)
        battle.say("{ship} is free of {target}.", ship=ship, target=target)


@vocabulary.effect
def break_grapples(battle: Battle, ship: Ship) -> None:
    """Free a ship from every enemy that she is linked to."""
    unlink(battle, ship, "grapples")


def part_the_separated(battle: Battle, ships: Iterable[Ship]) -> None:
    """A grapple ends when its ships are in different squares."""
    for ship in ships:
        for other in ship.grapples:
            if battle.units[other].at != ship.at:
                _part(ship, battle.units[other])


def actions(battle: Battle) -> list[list[Ship]]:
    """The boarding actions: each is all the ships that grapples link together."""
    held, found = [], []
    for ship in battle.units.values():
        if ship.grapples:
            held.append(ship)
    while held:
        linked = [held[0].id]
        for id in linked:
            linked += [other for other in battle.units[id].grapples if other not in linked]
        found.append([ship for ship in held if ship.id in linked])
        held = [ship for ship in held if ship.id not in linked]
    return found


def _part(one: Ship, other: Ship) -> None:
    one.grapples = tuple(id for id in one.grapples if id != other.id)
    other.grapples = tuple(id for id in other.grapples if id != one.id)
