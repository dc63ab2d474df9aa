"""Running aground, surrendering and leaving the table."""

from orlop_rulesets.age_of_sail import cannot, say_if_held_back
from orlop_rulesets.sails_of_glory.catalogues import log_of
from orlop_rulesets.sails_of_glory.model import Battle, Ship
from orlop_rulesets.sails_of_glory.plans import set_plan
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary


@vocabulary.value
def beaten(battle: Battle, ship: Ship) -> bool:
    """Whether a ship must surrender: her hull track or her crew track is full."""
    log = log_of(battle, ship)
    return ship.hull_lost >= log.hull_boxes or ship.crew_lost >= log.crew_boxes


@vocabulary.event
def ship_lost(battle: Battle, ship: Ship) -> None:
    """A ship has struck or fled."""


@vocabulary.effect
def run_aground(battle: Battle, ship: Ship) -> None:
    """Stop a ship where she is. She fights on."""
    say_if_held_back(battle, ship, "run aground")
    if ship.under_way:
        _set_status(battle, ship, "aground", "{ship} runs aground.")


@vocabulary.effect
def refloat(battle: Battle, ship: Ship) -> None:
    """Let a ship that is aground move again. She must be clear by the first centimetre."""
    if ship.status == "aground":
        _set_status(battle, ship, "afloat", "{ship} is afloat again.")
    elif ship.status != "afloat":
        cannot(battle, ship, "be refloated", f"she has {ship.status}")


@vocabulary.effect
def strike(battle: Battle, ship: Ship) -> None:
    """Make a ship surrender. Her base is taken off as the next movement phase begins."""
    say_if_held_back(battle, ship, "strike")
    if ship.in_action:
        _set_status(battle, ship, "struck", "{ship} strikes her colours.")
        ship_lost(battle, ship)


@vocabulary.effect
def flee(battle: Battle, ship: Ship) -> None:
    """Take a ship off the table, as lost."""
    say_if_held_back(battle, ship, "flee")
    if ship.in_action:
        _set_status(battle, ship, "fled", "{ship} leaves the table, and the battle.")
        ship.on_table = False
        ship_lost(battle, ship)


@vocabulary.effect
def clear_fouling(battle: Battle, ship: Ship) -> None:
    """She no longer lies foul of any ship, so to touch one again is a new collision."""
    for other in battle.units.values():
        other.fouled = tuple(id for id in other.fouled if ship.id not in (id, other.id))


def strike_the_beaten(battle: Battle) -> None:
    for ship in [ship for ship in battle.ships_in_action() if beaten(battle, ship)]:
        strike(battle, ship)


def remove_the_struck(battle: Battle) -> None:
    for ship in battle.units.values():
        if ship.status == "struck":
            ship.on_table, ship.fouled = False, ()


def _set_status(battle: Battle, ship: Ship, status: str, message: str) -> None:
    ship.status = status
    set_plan(battle, ship, ())
    battle.say(message, ship=ship)
