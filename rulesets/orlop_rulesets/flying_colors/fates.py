"""The ways in which a ship leaves the fight, runs aground or changes sides."""

from orlop.geometry import hexes
from orlop.geometry.hexes import Hex
from orlop.kit import RuleFault, Side
from orlop_rulesets.age_of_sail import cannot, ship_sunk, unlink
from orlop_rulesets.age_of_sail.fates import HELD_BACK
from orlop_rulesets.flying_colors import reports
from orlop_rulesets.flying_colors.catalogues import figure
from orlop_rulesets.flying_colors.condition import counter_of, damaged
from orlop_rulesets.flying_colors.model import LOST, Battle, Ship
from orlop_rulesets.flying_colors.vocabulary import vocabulary

_MESSAGES = {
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


@vocabulary.event
def ship_lost(battle: Battle, ship: Ship) -> None:
    """A ship has just left the fight. Her status says how."""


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
def recall(battle: Battle, ship: Ship, hex: Hex) -> None:
    """Put a ship that has sunk or left the map back on it, afloat and as damaged as she was."""
    if not hexes.on_map(hex, battle.size):
        raise RuleFault(f"puts {ship.name} at {hex}, which is off the map")
    if ship.on_map or ship.status not in (*LOST, "withdrawn"):
        cannot(battle, ship, "be recalled", "she has not left the battle")
        return
    ship.state.pop(HELD_BACK, None)
    ship.at, ship.status, ship.on_map = hex, "afloat", True
    battle.say("{ship} returns to the battle at {at}.", ship=ship, at=reports.place(hex))


@vocabulary.effect
def run_aground(battle: Battle, ship: Ship) -> None:
    """Stop a ship where she is. She can still fight."""
    if ship.status == "afloat":
        ship.status, ship.points_left = "aground", 0
        battle.say("{ship} runs aground.", ship=ship)


@vocabulary.effect
def refloat(battle: Battle, ship: Ship) -> None:
    """Get a ship that is aground afloat again. A prize needs `retake`, and a wreck `recall`."""
    if ship.status == "aground":
        ship.status = "afloat"
        battle.say("{ship} is refloated.", ship=ship)
    elif ship.status != "afloat":
        cannot(battle, ship, "be refloated", f"she is {ship.status}, not aground")


@vocabulary.effect
def break_grapples(battle: Battle, ship: Ship) -> None:
    """Free a ship from every enemy that she is linked to."""
    unlink(battle, ship, "grapples")


@vocabulary.setter("side")
def change_side(battle: Battle, ship: Ship, side: Side) -> None:
    if side != ship.side:
        break_grapples(battle, ship)
        battle.hand_over(ship, side)


def _lose(battle: Battle, ship: Ship, status: str) -> None:
    if not ship.on_map or ship.status == status or (status == "struck" and not ship.in_action):
        return
    battle.say(_MESSAGES[status], ship=ship)
    was_fighting = ship.in_action
    ship.status, ship.on_map, ship.points_left = status, status in ("struck", "captured"), 0
    break_grapples(battle, ship)
    if was_fighting:
        ship_lost(battle, ship)
    if status == "sunk":
        ship_sunk(battle, ship)


def lost_by(battle: Battle, ship: Ship) -> str | None:
    return ship.side if ship.status in LOST else None
