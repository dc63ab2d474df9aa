"""Placing the enemies that a side cannot see, so that it can imagine the game ahead."""

from orlop_rulesets.form_line_of_battle.catalogues import TYPES
from orlop_rulesets.form_line_of_battle.deployment import free_stations
from orlop_rulesets.form_line_of_battle.locks import release
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.passage import has_room
from orlop_rulesets.form_line_of_battle.scenario import ship_from


def guess(battle: Battle, side: str, hidden: list[Ship]) -> None:
    """Each is as the scenario had her, or on her side's line. One launched since is gone.

    Nothing else needs guessing: the game has no secrets, and the next card is drawn by a die.
    """
    entries = {entry.id or entry.name: entry for entry in battle.plan.ships}
    for ship in hidden:
        release(battle, ship)
        ship.status, ship.on_table = "stowed", False
    for entry in (entries[ship.id] for ship in hidden if ship.id in entries):
        ship = ship_from(entry, TYPES.of(battle)[entry.type])
        as_placed = ship.on_table and has_room(battle, ship, ship.pose)
        if pose := ship.pose if as_placed else next(free_stations(battle, ship), None):
            (ship.at, ship.heading), ship.on_table = pose, True
            battle.units[ship.id] = ship
