"""What goes on from one battle to the next."""

from typing import Any

from orlop_rulesets.flying_colors.fates import break_grapples
from orlop_rulesets.flying_colors.model import LOST, Battle, Ship
from orlop_rulesets.flying_colors.vocabulary import vocabulary


def muster(battle: Battle) -> list[dict[str, Any]]:
    """The ships that were not lost, with the damage that has not been repaired."""
    names = ("id", "name", "side", "counter", "nation", "hull_hits", "rigging_hits", "marine_hits")
    kept = (ship for ship in battle.units.values() if ship.status not in LOST)
    return [{name: value for name in names if (value := getattr(ship, name))} for ship in kept]


@vocabulary.effect
def pay_off(battle: Battle, ship: Ship) -> None:
    """Strike a ship from her fleet, wherever she is, as between battles."""
    break_grapples(battle, ship)
    ship.status, ship.on_map = "sunk", False
