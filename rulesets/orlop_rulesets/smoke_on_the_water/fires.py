"""The fire test phase: fires start, burn, go out or get out of control."""

from orlop_rulesets.age_of_sail.workings import Modifiers
from orlop_rulesets.smoke_on_the_water import damage, fates
from orlop_rulesets.smoke_on_the_water.catalogues.crews import SPARKS
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.reports import crews as reports
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary


@vocabulary.value
def fire_modifier(battle: Battle, ship: Ship) -> int:
    """Added to the two dice of her fire test."""
    return sum(_modifiers(battle, ship).values())


def _modifiers(battle: Battle, ship: Ship) -> Modifiers:
    worst = max((SPARKS.of(battle)[cause].modifier for cause in ship.sparks), default=0)
    return {
        "her fire test markers": len(ship.sparks) * figure(battle, "fire-per-marker"),
        "what caused them": worst,
        "the rounds that she has burned": ship.turns_on_fire * figure(battle, "fire-per-turn"),
        "her damage": ship.battered * figure(battle, "fire-damaged"),
        "being abandoned": (ship.status == "abandoned") * figure(battle, "fire-abandoned"),
    }


@vocabulary.value
def magazine_chance(battle: Battle, ship: Ship) -> int:
    """The highest roll on which a fire that is out of control reaches her magazine."""
    return figure(battle, "magazine-chance")


@vocabulary.value
def fire_damage(battle: Battle, ship: Ship, rolled: int) -> int:
    """The hull points that a turn of fire costs her: what the die shows."""
    return rolled


@vocabulary.procedure
def burn(battle: Battle, ship: Ship) -> None:
    """A turn of fire damage. A fire that is out of control reaches her magazine, or sinks her."""
    ship.turns_on_fire += 1
    sides = figure(battle, "raging-fire-die" if ship.ablaze else "fire-die")
    die = battle.die(ship, "burning", sides)
    points = fire_damage(battle, ship, die)
    reports.burning(battle, ship, sides, die, points)
    damage.inflict(battle, ship, points)
    if not ship.ablaze:
        return
    if battle.die(ship, "magazine") <= magazine_chance(battle, ship):
        fates.blow_up(battle, ship)
    elif ship.hull == 0:
        fates.sink(battle, ship)


def _catches(battle: Battle, ship: Ship) -> bool:
    modifier, dice = fire_modifier(battle, ship), battle.roll(ship, "fire", 6, 2)
    total = sum(dice) + modifier
    ship.ablaze = total >= figure(battle, "fire-rages")
    burns = ship.ablaze or total >= figure(battle, "fire-catches")
    reports.fire_test(battle, ship, dice, modifier, _modifiers(battle, ship), burns)
    if ship.ablaze:
        fates.abandon(battle, ship)
    return burns


def fire_test_phase(battle: Battle) -> None:
    """Every ship with a marker or a fire is tested, unless her fire is already out of control."""
    for ship in battle.ships_on_table():
        if ship.sparks or ship.on_fire:
            if ship.ablaze or _catches(battle, ship):
                burn(battle, ship)
            else:
                ship.turns_on_fire = 0
            ship.sparks = ()
    fates.abandon_the_beaten(battle)
