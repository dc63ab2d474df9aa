"""Finding ships, building them, and changing who and where they are."""

from orlop import InputError
from orlop.geometry import squares
from orlop.geometry.squares import Direction, Square
from orlop.kit import GAME_START, Rulebook, RuleFault, Side, check_room_for_unit
from orlop_rulesets.ship_of_the_line import grapples, reports
from orlop_rulesets.ship_of_the_line.catalogues import CREWS, HULLS, SHOT, Hull
from orlop_rulesets.ship_of_the_line.model import (
    ALL_ROUND,
    Battle,
    CrewId,
    HullId,
    OfficerId,
    Ship,
)
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary

NOWHERE = (0, 0)
"""The square of a ship that is still to be set up."""
DAMAGE_DIE = 20


def full_guns(hull: Hull) -> dict[str, int]:
    if hull.all_round:
        return {ALL_ROUND: hull.all_round}
    return {
        "fore": hull.ends,
        "starboard": hull.broadside,
        "aft": hull.ends,
        "port": hull.broadside,
    }


def build_ship(rules: Rulebook, id: str, name: str, side: str, hull_id: str) -> Ship:
    """A whole ship, not yet on the map. Her restricted maneuvers count as already lost."""
    hull = HULLS.under(rules)[hull_id]
    guns = full_guns(hull)
    return Ship(
        id=id,
        name=name,
        side=side,
        hull=hull_id,
        at=NOWHERE,
        facing="north",
        on_map=False,
        guns=guns,
        starting_gun_dice=sum(guns.values()),
        lost=frozenset(range(hull.top_maneuver + 1, DAMAGE_DIE + 1)),
        crew=next(iter(CREWS.under(rules))),
        shot=next(iter(SHOT.under(rules))),
        zone=side,
    )


@vocabulary.field
def ships(battle: Battle) -> list[Ship]:
    """The ships still in the fight, in the scenario's order."""
    return battle.ships_in_action()


@vocabulary.field
def all_ships(battle: Battle) -> list[Ship]:
    """Every ship of the battle, whatever has become of her, and those still to be set up."""
    return list(battle.units.values())


@vocabulary.field
def prizes(battle: Battle) -> list[Ship]:
    """The captured ships that lie on the map. Each keeps the side that lost her."""
    return [ship for ship in battle.units.values() if ship.status == "captured" and ship.on_map]


@vocabulary.field
def enemy(battle: Battle, side: Side) -> Side:
    """The other side."""
    return battle.enemy_of(side)


@vocabulary.field
def enemies(battle: Battle, ship: Ship) -> list[Ship]:
    """The other side's ships still in the fight."""
    return [other for other in battle.ships_in_action() if other.side != ship.side]


@vocabulary.field
def friends(battle: Battle, ship: Ship) -> list[Ship]:
    """The other ships of her side still in the fight."""
    return [
        each for each in battle.ships_in_action() if each.side == ship.side and each is not ship
    ]


@vocabulary.query
def ships_at(battle: Battle, square: Square) -> list[Ship]:
    """The ships in a square that are still in the fight."""
    return [ship for ship in battle.units.values() if ship.at == square and ship.in_action]


@vocabulary.query
def distance(battle: Battle, one: Ship, other: Ship) -> int:
    """The range between two ships: columns plus rows."""
    return squares.distance(one.at, other.at)


@vocabulary.permission("act")
def why_not_act(battle: Battle, ship: Ship) -> str | None:
    """Being offered a choice by a rule that first asks `may act`, such as whether to tow. It stops
    nothing else. For the rest, forbid `take_orders`, `fire`, `grapple` and `surrender`.
    """
    return None


@vocabulary.effect
def spawn(
    battle: Battle,
    name: str,
    side: Side,
    hull: HullId,
    at: Square | None,
    facing: Direction | None,
) -> Ship:
    """Bring a new ship into the battle. At the game's start, one with no square is set up with
    her side.
    """
    check_room_for_unit(battle, sum(ship.arrived > 0 for ship in battle.units.values()))
    if at is None and battle.phase != GAME_START:
        raise RuleFault("brings in a ship without a square, after the game's start")
    name = name.strip() or "Stranger"
    id = name if name not in (*battle.units, "game") else f"{name} #{len(battle.units) + 1}"
    while id in battle.units:
        id += "'"
    ship = battle.units[id] = build_ship(battle.rules, id, name, side, hull)
    ship.arrived = battle.round
    ship.facing = facing or squares.turned(battle.wind, 2)
    if at is not None:
        ship.on_map = True
        put(battle, ship, at)
        battle.say("{ship} joins the battle at {at}.", ship=ship, at=reports.square(at))
    return ship


@vocabulary.effect
def reject(battle: Battle, ship: Ship | None, reason: str) -> None:
    """Refuse to start a scenario that breaks this rule, pointing at a ship's entry if given."""
    entries = [each for each in battle.plan.ships if ship and (each.id or each.name) == ship.id]
    raise InputError(reason, (entries[0] if entries else battle.plan).origin.node.where)


@vocabulary.setter("at")
def put(battle: Battle, ship: Ship, square: Square) -> None:
    if squares.edge_crossed(square, battle.size):
        raise RuleFault(f"puts {ship.name} at {square[0]},{square[1]}, which is off the map")
    ship.at = square
    grapples.part_the_separated(battle, [ship])


@vocabulary.setter("facing")
def turn(battle: Battle, ship: Ship, facing: Direction) -> None:
    ship.facing = facing


@vocabulary.setter("side")
def change_side(battle: Battle, ship: Ship, side: Side) -> None:
    if side != ship.side:
        grapples.break_grapples(battle, ship)
        battle.hand_over(ship, side)


@vocabulary.setter("crew")
def change_crew(battle: Battle, ship: Ship, crew: CrewId) -> None:
    ship.crew = crew


@vocabulary.setter("officers")
def change_officers(battle: Battle, ship: Ship, officers: list[OfficerId]) -> None:
    ship.officers = tuple(dict.fromkeys(officers))
