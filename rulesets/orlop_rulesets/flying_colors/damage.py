"""Hits on a ship and on her commander, and repairs."""

from orlop_rulesets.flying_colors import reports
from orlop_rulesets.flying_colors.catalogues import COMMANDERS, figure
from orlop_rulesets.flying_colors.condition import (
    counter_of,
    damaged,
    dismasted,
    hull_left,
    marines,
)
from orlop_rulesets.flying_colors.dice import d10
from orlop_rulesets.flying_colors.fates import sink
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.reports import Working
from orlop_rulesets.flying_colors.vocabulary import vocabulary


@vocabulary.permission("be_killed")
def why_not_be_killed(battle: Battle, ship: Ship) -> str | None:
    """The death of the commander aboard a ship. One who cannot die is wounded instead."""
    return None


@vocabulary.event
def commander_killed(battle: Battle, ship: Ship) -> None:
    """The commander aboard a ship has been killed, and is about to be taken off her."""


@vocabulary.effect
def inflict(battle: Battle, ship: Ship, hull: int, rigging: int, marine: int) -> None:
    """Give a ship hull, rigging and marine hits."""
    suffer(battle, ship, hull, rigging, marine, reports.BY_A_RULE)


def suffer(
    battle: Battle, ship: Ship, hull: int, rigging: int, marine: int, cause: Working | None
) -> None:
    """The hits are logged with their `cause`, which can be left out if there is no log."""
    if not ship.on_map:
        return
    was_damaged, was_dismasted = damaged(battle, ship), dismasted(battle, ship)
    fixed = counter_of(battle, ship).fixed
    hull, rigging = max(0, hull), 0 if fixed else max(0, rigging)
    marine = max(0, min(marine, marines(battle, ship) - 1))
    ship.hull_hits += hull
    ship.rigging_hits += rigging
    ship.marine_hits += marine
    if cause and (hull or rigging or marine):
        reports.hits(battle, ship, (hull, rigging, marine), cause)
    ship.full_sail &= ship.rigging_hits < figure(battle, "rigging-to-bar-full-sail")
    if fixed and hull_left(battle, ship) <= 0:
        sink(battle, ship)
    elif damaged(battle, ship) and not was_damaged:
        reports.now_damaged(battle, ship)
    if dismasted(battle, ship) and not was_dismasted:
        battle.say("{ship} is dismasted.", ship=ship)


@vocabulary.effect
def repair(battle: Battle, ship: Ship, hull: int, rigging: int, marine: int) -> None:
    """Take hull, rigging and marine hits off a ship."""
    set_hits(
        battle,
        ship,
        ship.hull_hits - max(0, hull),
        ship.rigging_hits - max(0, rigging),
        ship.marine_hits - max(0, marine),
    )


@vocabulary.effect
def set_hits(battle: Battle, ship: Ship, hull: int, rigging: int, marine: int) -> None:
    """Say what hits a ship has, without any of their consequences."""
    ship.hull_hits, ship.rigging_hits, ship.marine_hits = (
        max(0, int(n)) for n in (hull, rigging, marine)
    )


@vocabulary.value
def wound_roll(battle: Battle, ship: Ship) -> int:
    """What is added to the roll for the commander aboard a ship that is hit, who wants it low."""
    return 0


@vocabulary.value
def death_roll(battle: Battle, ship: Ship) -> int:
    """What is added to his second roll, for death: 1 if he was wounded before."""
    return int(ship.wounded)


@vocabulary.procedure
def check_commander(battle: Battle, ship: Ship) -> None:
    """Roll for the commander aboard a ship that has been hit. If he is wounded, a second roll
    says whether he dies, which is likelier if he was wounded before.
    """
    if not ship.commander:
        return
    roll = d10(battle, ship, "wound") + wound_roll(battle, ship)
    if roll >= figure(battle, "commander-wounded-on"):
        severity = d10(battle, ship, "wound") + death_roll(battle, ship)
        strike_down_commander(battle, ship, severity >= figure(battle, "commander-killed-on"))


def strike_down_commander(battle: Battle, ship: Ship, fatal: bool) -> None:
    name = COMMANDERS.of(battle)[str(ship.commander)].title
    if fatal and not why_not_be_killed(battle, ship):
        battle.say("{name} is killed aboard {ship}.", name=name, ship=ship)
        commander_killed(battle, ship)
        ship.commander, ship.flagship, ship.wounded = None, False, False
    else:
        battle.say("{name} is wounded aboard {ship}.", name=name, ship=ship)
        ship.wounded = True


@vocabulary.effect
def kill_commander(battle: Battle, ship: Ship) -> None:
    """Kill the commander aboard a ship, or wound him if he may not `be_killed`."""
    if ship.commander:
        strike_down_commander(battle, ship, fatal=True)


@vocabulary.setter("wounded")
def set_wounded(battle: Battle, ship: Ship, wounded: bool) -> None:
    ship.wounded = wounded and ship.commander is not None


@vocabulary.setter("burning")
def set_burning(battle: Battle, ship: Ship, burning: bool) -> None:
    ship.burning = burning and not counter_of(battle, ship).fixed
