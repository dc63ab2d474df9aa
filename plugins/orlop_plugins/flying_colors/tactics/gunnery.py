"""The captain's use of defensive fire."""

from itertools import takewhile
from typing import Any

from orlop import Decision, Seat
from orlop_rulesets.flying_colors.fleet import distance
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.players.cells import AHEAD, cell_of, length
from orlop_rulesets.flying_colors.players.choices import ship_of
from orlop_rulesets.flying_colors.players.estimates import LONGEST_SHOT, Guns, aspect, worth_of_shot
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
    if _improving(battle, ship, mover) or not (close or ship.activated):
        return None
    aims = [aim for aim in decision.options if aim]
    return max(aims, key=lambda aim: worth_of_shot(battle, ship, mover, aim))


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
    guns, offset = Guns(battle, ship, mover), cell_of(mover.at) - cell_of(ship.at)
    track = (offset + n * AHEAD[mover.heading] for n in range(1, mover.points_left + 1))
    # Once she is in the same hex, it is too late.
    ahead = takewhile(lambda each: 0 < length(each) <= LONGEST_SHOT, track)
    now, *later = (
        guns.worth(aspect(each, ship.heading, mover.heading, battle.wind))
        for each in (offset, *ahead)
    )
    return max(later, default=0.0) > now
