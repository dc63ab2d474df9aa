"""What goes on from one battle to the next."""

from typing import Any

from orlop_rulesets.ship_of_the_line.catalogues import HULLS
from orlop_rulesets.ship_of_the_line.forces import every_crew
from orlop_rulesets.ship_of_the_line.model import Battle


def muster(battle: Battle) -> list[dict[str, Any]]:
    """The vessels that began the battle, made whole."""
    entries = []
    for ship in battle.units.values():
        if not ship.arrived and not HULLS.of(battle)[ship.hull].fixed:
            entry: dict[str, Any] = {
                "id": ship.id,
                "name": ship.name,
                "side": ship.side,
                "hull": ship.hull,
            }
            if ship.crew != every_crew(battle)[0]:
                entry["crew"] = ship.crew
            entries.append(entry | ({"officers": list(ship.officers)} if ship.officers else {}))
    return entries
