"""How strong a side still is, for players that look ahead."""

from orlop_rulesets.form_line_of_battle.catalogues import type_of
from orlop_rulesets.form_line_of_battle.damage import firepower, full_firepower
from orlop_rulesets.form_line_of_battle.model import Battle, Ship


def standing(battle: Battle, side: str) -> float:
    """Each ship in action counts her points, less the share of her ratings that she has lost."""
    ships = (ship for ship in battle.ships_in_action() if ship.side == side)
    return sum(type_of(battle, ship).points * _share_left(battle, ship) for ship in ships)


def _share_left(battle: Battle, ship: Ship) -> float:
    type = type_of(battle, ship)
    whole = type.hull + max(0, full_firepower(battle, ship)) + type.masts
    return (ship.hull + firepower(battle, ship) + type.masts - ship.masts_lost) / whole
