"""Damage to a ship's hull, firepower, crew and masts."""

from orlop_rulesets.form_line_of_battle import reports
from orlop_rulesets.form_line_of_battle.catalogues import figure, rig, type_of
from orlop_rulesets.form_line_of_battle.fates import sink, strike
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary


@vocabulary.value
def full_firepower(battle: Battle, ship: Ship) -> int:
    """Her firepower before any damage: her hull rating, unless she carries no guns."""
    type = type_of(battle, ship)
    return type.hull if type.guns else 0


@vocabulary.field
def firepower(battle: Battle, ship: Ship) -> int:
    """Her firepower now."""
    full = full_firepower(battle, ship)
    # Arithmetic would drop the record of which rules changed it, which the log shows.
    return max(0, full - ship.firepower_lost if ship.firepower_lost else full)


@vocabulary.field
def dismasted(battle: Battle, ship: Ship) -> bool:
    """Whether she had masts, and has lost them all."""
    return 0 < type_of(battle, ship).masts <= ship.masts_lost


@vocabulary.setter("crew_parties")
def set_crew_parties(battle: Battle, ship: Ship, parties: int) -> None:
    ship.crew_parties = max(0, parties)


@vocabulary.setter("fires")
def set_fires(battle: Battle, ship: Ship, fires: int) -> None:
    ship.fires = max(0, fires)


@vocabulary.procedure
def reduce_ratings(battle: Battle, ship: Ship, points: int) -> None:
    """Apply an rr result. Hull doubles as firepower, so each point comes off both."""
    lose_firepower(battle, ship, points)
    lose_hull(battle, ship, points)


@vocabulary.procedure
def lose_firepower(battle: Battle, ship: Ship, points: int) -> None:
    """Take from her firepower alone."""
    ship.firepower_lost += max(0, min(points, firepower(battle, ship)))


@vocabulary.value
def founder_roll(battle: Battle, ship: Ship) -> int:
    """What is added to the roll by which a ship with no hull left founders."""
    return 0


@vocabulary.procedure
def lose_hull(battle: Battle, ship: Ship, points: int) -> None:
    """Take from her hull alone. With none left, she founders or strikes."""
    ship.hull = max(0, ship.hull - max(0, points))
    if ship.hull or not ship.in_action:
        return
    afloat = rig(battle, ship) != "ashore"
    if afloat and _founders(battle, ship):
        sink(battle, ship)
    else:
        strike(battle, ship)


def _founders(battle: Battle, ship: Ship) -> bool:
    natural, bonus = battle.roll(ship, "founder")[0], founder_roll(battle, ship)
    reports.foundering(battle, ship, natural, bonus)
    return natural + bonus >= figure(battle, "founders-on")


@vocabulary.procedure
def lose_crew(battle: Battle, ship: Ship, parties: int) -> None:
    """Kill some of her crew parties."""
    set_crew_parties(battle, ship, ship.crew_parties - max(0, parties))


@vocabulary.procedure
def lose_mast(battle: Battle, ship: Ship) -> None:
    """Bring down a mast, if she has one standing."""
    if ship.masts_lost < type_of(battle, ship).masts:
        ship.masts_lost += 1
        last = dismasted(battle, ship)
        battle.say("{ship} is dismasted." if last else "{ship} loses a mast.", ship=ship)
