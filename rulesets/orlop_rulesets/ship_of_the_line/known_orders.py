"""What a side knows of this round's orders: its own, and what it was told of the enemy's."""

from collections.abc import Mapping
from typing import Any

from orlop_rulesets.ship_of_the_line.courses import tracks
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.orders import maneuvers, plotted

_REVEALED_FACINGS = "tip-offs"


def reveal_facing(battle: Battle, side: str, enemy: Ship, facing: str) -> None:
    """Keep among a side's secrets which way an enemy will face when her maneuver ends."""
    secrets = battle.secrets(side)
    secrets[_REVEALED_FACINGS] = {**secrets.get(_REVEALED_FACINGS, {}), enemy.id: facing}


def forget_facings(battle: Battle) -> None:
    for side in battle.sides:
        battle.secrets(side).pop(_REVEALED_FACINGS, None)


def revealed_facing(secrets: Mapping[str, Any], enemy: Ship) -> str | None:
    """Which way an enemy will end her move facing, if the side with these secrets was told."""
    return secrets[_REVEALED_FACINGS].get(enemy.id) if _REVEALED_FACINGS in secrets else None


def possible_maneuvers(battle: Battle, secrets: Mapping[str, Any], enemy: Ship) -> list[int]:
    """What an enemy may have ordered, for all that the side with these secrets knows."""
    legal = maneuvers(battle, enemy)
    if facing := revealed_facing(secrets, enemy):
        table = battle.rules.derive(tracks)[enemy.facing]
        return [maneuver for maneuver in legal if table[maneuver].facing == facing]
    return legal


def friends_orders(battle: Battle, ship: Ship) -> list[tuple[Ship, Any]]:
    """While orders are being given: what has been chosen so far for a ship's friends."""
    side = ship.side
    chosen = [each for each in battle.plotting if each[0].side == side]
    if battle.secrets(side):
        friends = (each for each in battle.units.values() if each.side == side)
        chosen += [(friend, plotted(battle, friend)) for friend in friends]
    return chosen
