"""The morale phase: alarmed crews may retreat, give up or surge forward."""

from collections import Counter

from orlop.geometry.open_table import neighbours
from orlop.geometry.open_table.plane import distance
from orlop_rulesets.age_of_sail.workings import Modifiers
from orlop_rulesets.smoke_on_the_water import damage, fates, handling, victory
from orlop_rulesets.smoke_on_the_water.catalogues.crews import ALARMS
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import build_of
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.reports import crews as reports
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary


@vocabulary.value
def morale_modifier(battle: Battle, ship: Ship) -> int:
    """Added to her two dice: each of her alarms, her damage, and the loss of her captain."""
    return sum(_modifiers(battle, ship).values())


def _modifiers(battle: Battle, ship: Ship) -> Modifiers:
    modifiers: Counter[str] = Counter()
    for cause in ship.alarms:
        alarm = ALARMS.of(battle)[cause]
        modifiers[alarm.title] += alarm.modifier
    if ship.shattered:
        modifiers["having under a quarter of her hull"] = figure(battle, "morale-quarter-hull")
    elif ship.battered:
        modifiers["having under half her hull"] = figure(battle, "morale-half-hull")
    modifiers["having no captain"] = (not ship.captain_alive) * figure(battle, "morale-no-captain")
    return modifiers


@vocabulary.value
def surrender_range(battle: Battle, ship: Ship) -> int:
    """How near an enemy must be for her crew to surrender, or feel helpless or pursued."""
    return figure(battle, "close-range")


@vocabulary.value
def escape_range(battle: Battle, ship: Ship) -> int:
    """How far from every enemy she must retreat, to have fled."""
    return figure(battle, "escape-range")


@vocabulary.procedure
def lose_heart(battle: Battle, ship: Ship) -> None:
    """A crew has failed its check. It retreats if it can, and else surrenders or abandons ship."""
    doomed = ship.on_fire or (ship.flooding > 0 and ship.waterlogged)
    if handling.can_move(battle, ship) and not doomed:
        if ship.spirit != "retreating":
            battle.say("{ship} turns to retreat.", ship=ship)
        ship.spirit, ship.anchored = "retreating", False
    elif _enemy_within(battle, ship, surrender_range(battle, ship)):
        fates.surrender(battle, ship)
    else:
        fates.abandon(battle, ship)
        afloat = build_of(battle, ship).floats
        if afloat and fates.would_scuttle(battle, ship, figure(battle, "scuttling-chance")):
            fates.scuttle(battle, ship)


def _enemy_within(battle: Battle, ship: Ship, reach: int) -> bool:
    near = neighbours.near(battle.units.values(), reach, ship.at)
    enemies = (other for other in near if other.side != ship.side and other.in_action)
    return any(distance(ship.at, enemy.at) <= reach for enemy in enemies)


def _has_got_away(battle: Battle, ship: Ship) -> bool:
    return not _enemy_within(battle, ship, escape_range(battle, ship))


def _raise_lasting_alarms(battle: Battle, ship: Ship) -> None:
    """The alarms that come from how she stands, and not from something that has just happened."""
    if ship.on_fire:
        damage.alarm(battle, ship, "fire")
    if ship.flooding and ship.waterlogged:
        damage.alarm(battle, ship, "flooding")
    stuck = ship.stranded or (handling.top_speed(battle, ship) <= 0 and ship.machinery_hits > 0)
    disarmed = bool(ship.guns) and not ship.guns_left
    if _enemy_within(battle, ship, surrender_range(battle, ship)):
        if stuck:
            damage.alarm(battle, ship, "helpless")
        elif ship.spirit == "retreating":
            damage.alarm(battle, ship, "pursued")
    if disarmed and not ship.ram and "disarmed" not in ship.alarms:
        damage.alarm(battle, ship, "disarmed")


def _check(battle: Battle, ship: Ship) -> int:
    modifier, dice = morale_modifier(battle, ship), battle.roll(ship, "morale", 6, 2)
    reports.morale(battle, ship, dice, modifier, _modifiers(battle, ship))
    ship.alarms = ()
    return sum(dice) + modifier


def morale_phase(battle: Battle) -> None:
    """Every check is rolled before any crew acts on it, so a panic spreads only next turn."""
    if victory.finished(battle):
        return
    ships = battle.ships_in_action()
    for ship in ships:
        _raise_lasting_alarms(battle, ship)
    totals = {ship: _check(battle, ship) for ship in ships if ship.alarms}
    for ship, total in totals.items():
        if total <= figure(battle, "morale-fails"):
            lose_heart(battle, ship)
        elif total >= figure(battle, "morale-surges") and handling.can_move(battle, ship):
            battle.say("{ship} surges forward, to close with the nearest enemy.", ship=ship)
            ship.spirit = "surging"
    running = [ship for ship in ships if ship.spirit == "retreating" and ship not in totals]
    for ship in [ship for ship in running if _has_got_away(battle, ship)]:
        fates.flee(battle, ship)
