"""The ways in which a ship leaves the fight."""

from orlop.geometry.open_table import pieces
from orlop.geometry.open_table.pieces import Zone
from orlop_rulesets.age_of_sail import cannot, say_if_held_back, ship_sunk, unlink
from orlop_rulesets.smoke_on_the_water import damage
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import build_of
from orlop_rulesets.smoke_on_the_water.model import IMMOBILE, NO_INSTRUCTION, Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import Status
from orlop_rulesets.smoke_on_the_water.reports import damage as reports
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary


@vocabulary.value
def blast_damage(battle: Battle, ship: Ship, source: Ship, rolled: int) -> int:
    """The damage to a ship that lies near one that blows up: what the die shows."""
    return rolled


@vocabulary.value
def scuttling_chance(battle: Battle, ship: Ship, usual: int) -> int:
    """The highest roll on which a beaten crew scuttle her. Boarding or morale sets the `usual`."""
    return usual


@vocabulary.event
def ship_lost(battle: Battle, ship: Ship) -> None:
    """A ship is out of the fight. Her `status` says how."""


@vocabulary.effect
def abandon(battle: Battle, ship: Ship) -> None:
    """Take her crew off. She lies where she is, and may yet burn or sink."""
    say_if_held_back(battle, ship, "be abandoned")
    if ship.in_action:
        _set_status(battle, ship, "abandoned", "{ship} is abandoned.")


@vocabulary.effect
def surrender(battle: Battle, ship: Ship) -> None:
    """Make her haul down her flag."""
    say_if_held_back(battle, ship, "surrender")
    if ship.in_action:
        _set_status(battle, ship, "surrendered", "{ship} surrenders.")


@vocabulary.effect
def capture(battle: Battle, ship: Ship) -> None:
    """Make her the enemy's prize, which takes no more part in the battle."""
    say_if_held_back(battle, ship, "be captured")
    if ship.in_action:
        _set_status(battle, ship, "captured", "{ship} is captured.")
    elif ship.status in ("abandoned", "surrendered"):
        cannot(battle, ship, "be captured", "she is out of the fight already")


@vocabulary.effect
def flee(battle: Battle, ship: Ship) -> None:
    """Take her off the table, as having left the battle."""
    say_if_held_back(battle, ship, "flee")
    if ship.in_action:
        _set_status(battle, ship, "fled", "{ship} has left the battle.")
    ship.on_table = False


@vocabulary.effect
def sink(battle: Battle, ship: Ship) -> None:
    """Send her to the bottom, where she leaves a wreck."""
    say_if_held_back(battle, ship, "sink")
    if ship.on_table:
        floats = build_of(battle, ship).floats
        _set_status(battle, ship, "sunk", "{ship} sinks." if floats else "{ship} is in ruins.")
        _wreck(battle, ship)


@vocabulary.effect
def blow_up(battle: Battle, ship: Ship) -> None:
    """Explode her magazine, which destroys her and damages the ships nearby."""
    say_if_held_back(battle, ship, "blow up")
    if not ship.on_table:
        return
    _set_status(battle, ship, "blown-up", "{ship}'s magazine explodes!")
    _wreck(battle, ship)
    for other in battle.ships_on_table():
        if pieces.gap(battle, ship, other) <= figure(battle, "blast-reach"):
            die = battle.die(other, "blast")
            points = blast_damage(battle, other, ship, die)
            reports.blast(battle, other, die, points)
            damage.inflict(battle, other, points)
            damage.kindle(battle, other, "explosion")


def return_to_action(battle: Battle, ship: Ship, message: str) -> None:
    """With no hull points at all, she would only be abandoned again."""
    ship.status, ship.hull = "fighting", max(ship.hull, 1)
    ship.spirit, ship.alarms = "steady", ()
    battle.say(message, ship=ship)


def would_scuttle(battle: Battle, ship: Ship, usual: int) -> bool:
    return battle.die(ship, "scuttling") <= scuttling_chance(battle, ship, usual)


def scuttle(battle: Battle, ship: Ship) -> None:
    battle.say("{ship}'s crew scuttle her.", ship=ship)
    sink(battle, ship)


def abandon_the_beaten(battle: Battle) -> None:
    """Crews leave the ships that have no hull points. It waits until damage at one time is done."""
    for ship in battle.ships_in_action():
        if ship.hull == 0:
            abandon(battle, ship)


@vocabulary.effect
def unlock(battle: Battle, ship: Ship) -> None:
    """Free a ship from all that she is locked with."""
    unlink(battle, ship, "locked_with")


def _wreck(battle: Battle, ship: Ship) -> None:
    ship.on_table = False
    if build_of(battle, ship).floats:
        # It goes beneath the other zones, so that it never makes land passable.
        battle.zones = (Zone("wreck", ship.outline), *battle.zones)
    ship_sunk(battle, ship)


def _set_status(battle: Battle, ship: Ship, status: Status, message: str) -> None:
    was_fighting, ship.status = ship.in_action, status
    ship.speed, ship.course, ship.instruction = IMMOBILE, (), NO_INSTRUCTION
    unlock(battle, ship)
    battle.say(message, ship=ship)
    if not was_fighting:
        return
    for other in battle.ships_in_action():
        if status != "fled" and battle.sees(other.side, ship):
            damage.alarm(battle, other, "friend-lost" if other.side == ship.side else "enemy-lost")
    ship_lost(battle, ship)
