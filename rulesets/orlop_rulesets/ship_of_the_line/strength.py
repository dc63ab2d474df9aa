"""How strong a ship or a side still is, by which computer players judge an unfinished game."""

from orlop_rulesets.ship_of_the_line.catalogues import HULLS, Hull
from orlop_rulesets.ship_of_the_line.fates import points
from orlop_rulesets.ship_of_the_line.fleet import DAMAGE_DIE
from orlop_rulesets.ship_of_the_line.model import Battle, Ship

_DICE_FOR_HALF_THE_MANEUVERS = 5
"""A ship with this many gun dice loses about half her maneuvers before the last die goes."""


def damage_to_sink(battle: Battle, ship: Ship) -> float:
    """About how much more damage it would take to sink her."""
    return damage_left(HULLS.of(battle)[ship.hull], ship)


def damage_left(hull: Hull, ship: Ship) -> float:
    """The same, for one who has her hull at hand."""
    return _damage_to_sink(hull, sum(ship.guns.values()), DAMAGE_DIE - len(ship.lost), ship.damage)


def share_left(battle: Battle, ship: Ship) -> float:
    """That damage, as a share of what would sink her when whole."""
    hull = HULLS.of(battle)[ship.hull]
    whole = _damage_to_sink(hull, ship.starting_gun_dice, min(hull.top_maneuver, DAMAGE_DIE), 0)
    return min(1.0, damage_to_sink(battle, ship) / whole) if whole else 0.0


def standing(battle: Battle, side: str) -> float:
    """Each ship that can still fight counts for the share of her points that damage has left."""
    total = 0.0
    for ship in battle.units.values():
        if ship.side == side and (ship.in_action or ship.held_back):
            total += _standing_of(battle, ship)
    return total


def standing_lost(battle: Battle, ship: Ship, damage: float) -> float:
    """About how much some damage to a ship would take from her side's standing."""
    left = damage_to_sink(battle, ship)
    return _standing_of(battle, ship) * min(1, damage / left) if left else 0.0


def _standing_of(battle: Battle, ship: Ship) -> float:
    worth = points(battle, ship) * share_left(battle, ship)
    return worth / 2 if ship.status == "aground" else worth


def _damage_to_sink(hull: Hull, guns: int, maneuvers: int, damage: int) -> float:
    if hull.endurance:
        return max(0, hull.endurance - damage)
    return guns + (maneuvers * guns / (guns + _DICE_FOR_HALF_THE_MANEUVERS) if hull.rigged else 0)
