"""The captain's use of defensive fire."""

from typing import Any

from orlop import Decision, Seat
from orlop_rulesets.flying_colors.fleet import distance
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.players.cells import AHEAD, place_of
from orlop_rulesets.flying_colors.players.choices import ship_of
from orlop_rulesets.flying_colors.players.estimates import best_aim
from orlop_rulesets.flying_colors.players.foes import size_up
from orlop_rulesets.flying_colors.players.steering import steer_or_fire

_CLOSE = 2
_A_MOVE_AWAY = 7


def fire_defensively(seat: Seat[Battle], decision: Decision) -> Any:
    """Fire at close range, or at the last good chance of the turn."""
    battle, ship = seat.board, ship_of(seat, decision)
    mover = battle.units[battle.active] if battle.active else None
    if mover is None:
        return decision.default
    close = distance(battle, ship, mover) <= _CLOSE
    if not (close or ship.activated) or _improving(battle, ship, mover):
        return None
    return best_aim(battle, ship, mover, [aim for aim in decision.options if aim])[1]


def hold_fire(seat: Seat[Battle], decision: Decision) -> Any:
    """Keep a broadside from a long shot at an enemy who has yet to move, and may come closer."""
    battle, ship, shot = seat.board, ship_of(seat, decision), decision.default
    if "defensive-fire" not in battle.rules.settings or not isinstance(shot, dict):
        return shot
    target = battle.units[shot.get("target") or shot["grapple"]]
    if target.activated or not 2 * _CLOSE <= distance(battle, ship, target) <= _A_MOVE_AWAY:
        return shot
    return steer_or_fire(battle, ship, [each for each in decision.options if isinstance(each, str)])


def _improving(battle: Battle, ship: Ship, mover: Ship) -> bool:
    """Whether the enemy would give a better shot later in her move, if she stood on."""
    if not mover.points_left:
        return False
    foe = size_up(battle, ship, mover)
    now = foe.best_shot(place_of(0, ship.heading))
    for hexes_on in range(1, mover.points_left + 1):
        run = hexes_on * AHEAD[mover.heading]
        if not foe.at + run:
            break  # Once she is in the same hex, it is too late.
        if foe.best_shot(place_of(-run, ship.heading)) > now:
            return True
    return False
