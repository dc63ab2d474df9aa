"""The ways in which a ship leaves the fight."""

from orlop_rulesets.age_of_sail import cannot, say_if_held_back, ship_sunk
from orlop_rulesets.form_line_of_battle.catalogues import rig
from orlop_rulesets.form_line_of_battle.locks import release
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary


@vocabulary.event
def ship_lost(battle: Battle, ship: Ship) -> None:
    """A ship that was in action has struck, been captured, sunk or withdrawn."""


@vocabulary.effect
def strike(battle: Battle, ship: Ship) -> None:
    """Make a ship strike her colours. She drifts until she is taken."""
    say_if_held_back(battle, ship, "strike")
    if ship.in_action:
        _set_status(battle, ship, "struck", "{ship} strikes her colours.")


@vocabulary.effect
def wreck(battle: Battle, ship: Ship) -> None:
    """Make a ship strike, too badly damaged ever to be a prize."""
    say_if_held_back(battle, ship, "be wrecked")
    if ship.in_action:
        ship.wrecked = True
        _set_status(battle, ship, "struck", "{ship} strikes, a shattered wreck.")


@vocabulary.effect
def capture(battle: Battle, ship: Ship) -> None:
    """Make a ship the enemy's prize, unless she is a wreck."""
    say_if_held_back(battle, ship, "be captured")
    if ship.wrecked:
        cannot(battle, ship, "be captured", "she is a wreck")
    elif ship.on_table and ship.status != "captured":
        _set_status(battle, ship, "captured", "{ship} is taken as a prize.")


@vocabulary.effect
def sink(battle: Battle, ship: Ship) -> None:
    """Take a ship off the table, as destroyed."""
    say_if_held_back(battle, ship, "sink")
    if ship.on_table:
        ashore = rig(battle, ship) == "ashore"
        _set_status(battle, ship, "sunk", "{ship} is in ruins." if ashore else "{ship} sinks.")
        ship_sunk(battle, ship)


@vocabulary.effect
def withdraw(battle: Battle, ship: Ship) -> None:
    """Take a ship off the table, as having left the battle."""
    say_if_held_back(battle, ship, "withdraw")
    if ship.in_action:
        _set_status(battle, ship, "withdrawn", "{ship} leaves the battle.")


def _set_status(battle: Battle, ship: Ship, status: str, message: str) -> None:
    battle.say(message, ship=ship)
    was_in_action = ship.in_action
    ship.status, ship.on_table = status, status in ("struck", "captured")
    release(battle, ship)
    if was_in_action:
        ship_lost(battle, ship)
