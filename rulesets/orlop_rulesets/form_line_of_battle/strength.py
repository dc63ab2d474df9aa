"""How strong a side still is, for players that look ahead."""

from orlop_rulesets.form_line_of_battle.catalogues import type_of
from orlop_rulesets.form_line_of_battle.damage import firepower, full_firepower
from orlop_rulesets.form_line_of_battle.model import Battle, Ship


def standing(battle: Battle, side: str) -> float:
    """Each ship in the fight counts her points, less the share of her ratings that she has lost."""
    ships = (ship for ship in battle.units.values() if ship.side == side and ship.in_the_fight)
    return sum(type_of(battle, ship).points * share_left(battle, ship) for ship in ships)


def share_left(battle: Battle, ship: Ship) -> float:
    masts = type_of(battle, ship).masts - ship.masts_lost
    return (ship.hull + firepower(battle, ship) + masts) / whole_ratings(battle, ship)


def whole_ratings(battle: Battle, ship: Ship) -> int:
    """Her hull, firepower and masts together, before any damage."""
    type = type_of(battle, ship)
    return type.hull + max(0, full_firepower(battle, ship)) + type.masts
