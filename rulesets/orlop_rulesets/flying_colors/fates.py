"""Damage, and the ways in which a ship leaves the fight."""

from orlop.kit import Side, counted
from orlop_rulesets.flying_colors.catalogues import COMMANDERS, figure
from orlop_rulesets.flying_colors.condition import (
    counter_of,
    d10,
    damaged,
    dismasted,
    hull_left,
    marines,
)
from orlop_rulesets.flying_colors.model import LOST, Battle, Ship
from orlop_rulesets.flying_colors.vocabulary import vocabulary

_NEWS = {
    "struck": "{ship} strikes her colours.",
    "captured": "{ship} is captured.",
    "sunk": "{ship} is destroyed.",
    "withdrawn": "{ship} leaves the battle.",
}


@vocabulary.value
def bounty(battle: Battle, ship: Ship) -> float:
    """What the enemy scores for a ship at the end: all her points if lost, and some if damaged."""
    points = counter_of(battle, ship).points
    if ship.status in LOST:
        return points
    return points * figure(battle, "percent-for-damage") / 100 if damaged(battle, ship) else 0.0


@vocabulary.permission("be_killed")
def why_not_be_killed(battle: Battle, ship: Ship) -> str | None:
    """The death of the commander aboard a ship. One who cannot die is wounded instead."""
    return None


@vocabulary.event
def ship_lost(battle: Battle, ship: Ship) -> None:
    """A ship has just left the fight. Her status says how."""


@vocabulary.event
def commander_killed(battle: Battle, ship: Ship) -> None:
    """The commander aboard a ship has been killed, and is about to be taken off her."""


@vocabulary.effect
def inflict(battle: Battle, ship: Ship, hull: int, rigging: int, marine: int) -> None:
    """Give a ship hull, rigging and marine hits."""
    if not ship.on_map:
        return
    was_damaged, was_dismasted = damaged(battle, ship), dismasted(battle, ship)
    fixed = counter_of(battle, ship).fixed
    hits = {
        "hull": max(0, hull),
        "rigging": 0 if fixed else max(0, rigging),
        "marine": max(0, min(marine, marines(battle, ship) - 1)),
    }
    ship.hull_hits += hits["hull"]
    ship.rigging_hits += hits["rigging"]
    ship.marine_hits += hits["marine"]
    if any(hits.values()):
        battle.say(
            "{ship} takes {hits}.",
            ship=ship,
            hits=[counted(n, f"{what} hit") for what, n in hits.items() if n],
        )
    ship.full_sail &= ship.rigging_hits < figure(battle, "rigging-to-bar-full-sail")
    if fixed and hull_left(battle, ship) <= 0:
        sink(battle, ship)
    elif damaged(battle, ship) and not was_damaged:
        battle.say("{ship} is now damaged.", ship=ship)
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


@vocabulary.effect
def pay_off(battle: Battle, ship: Ship) -> None:
    """Strike a ship from her fleet, wherever she is, as between battles."""
    break_grapples(battle, ship)
    ship.status, ship.on_map = "sunk", False


@vocabulary.procedure
def check_commander(battle: Battle, ship: Ship) -> None:
    """Roll for the commander aboard a ship that has been hit. A second wound kills."""
    if ship.commander is None:
        return
    roll, name = d10(battle, ship, "wound"), COMMANDERS.of(battle)[ship.commander].title
    if roll < figure(battle, "commander-wounded-on"):
        return
    fatal = ship.wounded or roll >= figure(battle, "commander-killed-on")
    if fatal and not why_not_be_killed(battle, ship):
        battle.say("{name} is killed aboard {ship}.", name=name, ship=ship)
        commander_killed(battle, ship)
        ship.commander, ship.flagship, ship.wounded = None, False, False
    else:
        battle.say("{name} is wounded aboard {ship}.", name=name, ship=ship)
        ship.wounded = True


@vocabulary.procedure
def strike(battle: Battle, ship: Ship) -> None:
    """Have a ship strike. She drifts, until an enemy comes alongside to take her."""
    _lose(battle, ship, "struck")


@vocabulary.effect
def capture(battle: Battle, ship: Ship) -> None:
    """Make a ship the enemy's prize."""
    _lose(battle, ship, "captured")


@vocabulary.effect
def sink(battle: Battle, ship: Ship) -> None:
    """Destroy a ship."""
    _lose(battle, ship, "sunk")


@vocabulary.effect
def withdraw(battle: Battle, ship: Ship) -> None:
    """Take a ship off the map. One that has struck stays lost."""
    if ship.in_action:
        _lose(battle, ship, "withdrawn")
    ship.on_map = False


@vocabulary.effect
def run_aground(battle: Battle, ship: Ship) -> None:
    """Stop a ship where she is. She can still fight."""
    if ship.status == "afloat":
        ship.status, ship.points_left = "aground", 0
        battle.say("{ship} runs aground.", ship=ship)


@vocabulary.effect
def refloat(battle: Battle, ship: Ship) -> None:
    """Get a ship that is aground afloat again."""
    if ship.status == "aground":
        ship.status = "afloat"
        battle.say("{ship} is refloated.", ship=ship)


@vocabulary.effect
def break_grapples(battle: Battle, ship: Ship) -> None:
    """Free a ship from every enemy that she is linked to."""
    for other in (battle.units[id] for id in ship.grapples):
        other.grapples = tuple(id for id in other.grapples if id != ship.id)
    ship.grapples = ()


@vocabulary.setter("side")
def change_side(battle: Battle, ship: Ship, side: Side) -> None:
    if side != ship.side:
        break_grapples(battle, ship)
        battle.hand_over(ship, side)


def _lose(battle: Battle, ship: Ship, status: str) -> None:
    if not ship.on_map or ship.status == status or (status == "struck" and not ship.in_action):
        return
    battle.say(_NEWS[status], ship=ship)
    was_fighting = ship.in_action
    ship.status, ship.on_map, ship.points_left = status, status in ("struck", "captured"), 0
    break_grapples(battle, ship)
    if was_fighting:
        ship_lost(battle, ship)
