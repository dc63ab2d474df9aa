"""When the captain tows a friend, and how she goes to haul one off the ground."""

from typing import Any

from orlop import Decision, Seat
from orlop.geometry.open_table.plane import Pose, distance, offset
from orlop_rulesets.smoke_on_the_water import handling, terrain
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.orders import ship_of

_TOWED_BY = "towing.towed_by"
_ENGAGED = 45
"""With an enemy so near, she has better things to do than tow."""
_FURTHEST_ERRAND = 80
_BERTH = 8
"""The centimetres from a friend's centre at which she means to pass the line."""


def tow(seat: Seat[Battle], decision: Decision) -> Any:
    battle, tug = seat.board, ship_of(seat.board, decision)
    return next(
        (id for id in decision.options if id and _helps(battle, tug, battle.units[id])), None
    )


def cast_off(seat: Seat[Battle], decision: Decision) -> bool:
    battle, tug = seat.board, ship_of(seat.board, decision)
    loads = (ship for ship in battle.units.values() if _tug_of(battle, ship) is tug)
    return not any(_helps(battle, tug, load) for load in loads)


def _tug_of(battle: Battle, ship: Ship) -> object:
    return battle.rules.slots[_TOWED_BY].get(battle, ship)


def _helps(battle: Battle, tug: Ship, load: Ship) -> bool:
    """Hauling a ship off takes only a move, but one with no engines must be towed all the way."""
    crippled = load.machinery_hits >= handling.level_of(battle, load.rated_speed)
    return load.aground or (crippled and not _engaged(battle, tug))


def _engaged(battle: Battle, ship: Ship) -> bool:
    enemy = battle.nearest_enemy(ship)
    return enemy is not None and distance(ship.at, enemy.at) <= _ENGAGED


def errand(seat: Seat[Battle], decision: Decision) -> Any:
    """Good water beside a friend who is hard aground, if this is the ship to go and free her."""
    battle, tug = seat.board, ship_of(seat.board, decision)
    if _TOWED_BY not in battle.rules.slots:
        return None
    friends = battle.ships_in_action(tug.side)
    for load in friends:
        if not load.stranded or _tug_of(battle, load) or _tug_for(battle, load, friends) is not tug:
            continue
        around = (offset(Pose(load.at, way), _BERTH) for way in range(0, 360, 45))
        clear = [at for at in around if terrain.lies_clear(battle, tug, Pose(at, load.heading))]
        if clear:
            return min(clear, key=lambda at: distance(tug.at, at))
    return None


def _tug_for(battle: Battle, load: Ship, friends: list[Ship]) -> Ship | None:
    free = [
        ship
        for ship in friends
        if distance(ship.at, load.at) <= _FURTHEST_ERRAND
        and handling.can_move(battle, ship)
        and not _engaged(battle, ship)
    ]
    return min(free, key=lambda ship: distance(ship.at, load.at), default=None)
