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


def possible_maneuvers(battle: Battle, secrets: Mapping[str, Any], enemy: Ship) -> list[int]:
    """What an enemy may have ordered, for all that the side with these secrets knows."""
    legal = maneuvers(battle, enemy)
    if facing := secrets.get(_REVEALED_FACINGS, {}).get(enemy.id):
        table = battle.rules.derive(tracks)[enemy.facing]
        return [maneuver for maneuver in legal if table[maneuver].facing == facing]
    return legal


def own_maneuvers(battle: Battle, side: str) -> dict[str, int]:
    """While orders are being given: the maneuvers that a side has chosen so far, by ship."""
    earlier = [(ship, plotted(battle, ship)) for ship in battle.units.values() if ship.side == side]
    return {
        ship.id: order
        for ship, order in (*earlier, *battle.plotting)
        if ship.side == side and isinstance(order, int)
    }
