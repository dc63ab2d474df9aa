"""What goes on from one battle to the next."""

from typing import Any

from orlop_rulesets.flying_colors.fates import break_grapples
from orlop_rulesets.flying_colors.model import LOST, NATIONS, Battle, Ship
from orlop_rulesets.flying_colors.vocabulary import vocabulary


def muster(battle: Battle) -> list[dict[str, Any]]:
    """The ships that were not lost, with the damage that has not been repaired."""
    names = ("id", "name", "side", "counter", "nation", "hull_hits", "rigging_hits", "marine_hits")
    kept = (ship for ship in battle.units.values() if ship.status not in LOST)
    return [{name: getattr(ship, name) for name in names if _is_told(ship, name)} for ship in kept]


def _is_told(ship: Ship, name: str) -> bool:
    """A ship of no navy, on a side that is named for none, needs no `nation`."""
    if name == "nation":
        return ship.nation != "other" or ship.side in NATIONS
    return bool(getattr(ship, name))


@vocabulary.effect
def pay_off(battle: Battle, ship: Ship) -> None:
    """Strike a ship from her fleet, wherever she is, as between battles."""
    break_grapples(battle, ship)
    ship.status, ship.on_map = "sunk", False
