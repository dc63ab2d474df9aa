"""Marking damage on a record sheet, whatever did it."""

from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import ARMOUR, Armour
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import build_of
from orlop_rulesets.smoke_on_the_water.model import Battle, Gun, Ship
from orlop_rulesets.smoke_on_the_water.names import AlarmId, Area, ArmourId, Aspect, SparkId
from orlop_rulesets.smoke_on_the_water.reports import damage as reports
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary


@vocabulary.value
def armour_at(battle: Battle, ship: Ship, area: Area, aspect: Aspect) -> ArmourId:
    """What covers an area from one side. Plunging fire meets the deck over hull and casemate."""
    if aspect == "plunging" and area in ("hull", "casemate"):
        area = "deck"
    return ship.armour.get(f"{area}-{aspect}") or ship.armour.get(area, "unarmoured")


def plating(battle: Battle, ship: Ship, area: Area, aspect: Aspect) -> Armour:
    return ARMOUR.of(battle)[armour_at(battle, ship, area, aspect)]


@vocabulary.field
def ironclad(battle: Battle, ship: Ship) -> bool:
    """Whether her side, casemate or turret is of iron."""
    return any(plating(battle, ship, area, "side").iron for area in ("hull", "casemate", "turret"))


@vocabulary.effect
def alarm(battle: Battle, ship: Ship, cause: AlarmId) -> None:
    """Make her check her morale in the next morale phase."""
    if ship.in_action:
        ship.alarms += (cause,)


@vocabulary.effect
def kindle(battle: Battle, ship: Ship, cause: SparkId) -> None:
    """Place a fire test marker on her."""
    ship.sparks += (cause,)


@vocabulary.effect
def inflict(battle: Battle, ship: Ship, points: int) -> None:
    """Take away hull damage points. With none left, she is abandoned as the phase ends."""
    was_battered = ship.battered
    ship.hull = max(ship.hull - max(points, 0), 0)
    shaking = ship.shattered or (ship.battered and not was_battered)
    if points > 0 and shaking and "damage" not in ship.alarms:
        alarm(battle, ship, "damage")


@vocabulary.effect
def restore_hull(battle: Battle, ship: Ship, points: int) -> None:
    """Give back hull damage points, up to those on her record."""
    if points > 0 and ship.hull < ship.full_hull and ship.status not in ("sunk", "blown-up"):
        before, ship.hull = ship.hull, min(ship.hull + points, ship.full_hull)
        reports.hull_mended(battle, ship, before)


@vocabulary.effect
def flood(battle: Battle, ship: Ship, points: int) -> None:
    """Give her flooding points."""
    _let_water_in(battle, ship, points, None)


def _let_water_in(battle: Battle, ship: Ship, points: int, leak: reports.Leak | None) -> None:
    if points > 0 and build_of(battle, ship).floats:
        ship.flooding += points
        reports.holed(battle, ship, points, leak)


@vocabulary.effect
def cripple(battle: Battle, ship: Ship) -> None:
    """Damage her machinery, which costs a level of speed until it is repaired."""
    ship.machinery_hits += 1
    battle.say("{ship}'s machinery is damaged.", ship=ship)


@vocabulary.effect
def kill_captain(battle: Battle, ship: Ship) -> None:
    """Kill her captain, which shakes her crew from then on."""
    if ship.captain_alive:
        ship.captain_alive = False
        battle.say("{ship}'s captain is killed.", ship=ship)
        alarm(battle, ship, "captain-killed")


@vocabulary.value
def leak_chance(battle: Battle, ship: Ship, usual: int) -> int:
    """The highest roll on which damage at her waterline floods her. Its cause sets the `usual`."""
    return usual


def hole(battle: Battle, ship: Ship, points: int, chance: int) -> None:
    """Damage at or below the waterline, which may let the water in."""
    inflict(battle, ship, points)
    if points <= 0:
        return
    die, chance = battle.die(ship, "leak"), leak_chance(battle, ship, chance)
    if die <= chance:
        flooding = 1 + points // figure(battle, "damage-per-leak")
        _let_water_in(battle, ship, flooding, reports.Leak(points, chance, die))


def wreck_guns(battle: Battle, ship: Ship, guns: list[Gun]) -> None:
    armed = ship.guns_left
    for gun in guns:
        gun.fault = "wrecked"
    if armed and not ship.guns_left:
        alarm(battle, ship, "disarmed")
