"""A rough reckoning of whether two ships would run foul, and where they would stop."""

import math
from cmath import phase

from orlop.geometry.open_table.plane import turn_between
from orlop_rulesets.sails_of_glory.model import Ship
from orlop_rulesets.sails_of_glory.players.helm import Place

Move = tuple[Place, Place]
"""From where, and to where."""

_SQUEEZE = 0.85
"""Two bases are measured only along the line between them, which makes them seem too large."""
_SOONEST = 0.3
"""The share of a move before which nothing is tested, since ships that touch may be parting."""


def meeting(ship: Ship, move: Move, other: Ship, her_move: Move, fouled: bool) -> Move | None:
    """Where each would stop, if they met. Two that are `fouled` may pass if they end clear."""
    before = her_move[0][0] - move[0][0]
    change = her_move[1][0] - move[1][0] - before
    nearest = 1.0 if fouled or not change else min(max(-(before / change).real, _SOONEST), 1.0)
    apart = abs(before + change * nearest)
    if 2 * apart > ship.length + other.length:
        return None
    room = _room(ship, _part_way(move, nearest), other, _part_way(her_move, nearest))
    if apart > room * _SQUEEZE:
        return None
    clear = abs(before) - room
    share = nearest * clear / (clear + room - apart) if clear > 0 else 0
    return _part_way(move, share), _part_way(her_move, share)


def touch(ship: Ship, here: Place, other: Ship, there: Place) -> bool:
    """Whether two ships at these places would overlap, or very nearly."""
    apart = abs(there[0] - here[0])
    return apart < ship.length + other.length and apart < _room(ship, here, other, there)


def _room(ship: Ship, here: Place, other: Ship, there: Place) -> float:
    """How much of the line between their mainmasts the two bases take up."""
    angle = phase(there[0] - here[0])
    return _depth(ship, here, angle) + _depth(other, there, angle)


def _part_way(move: Move, share: float) -> Place:
    (start, heading, _), (end, last, aback) = move
    turn = round(turn_between(heading, last) * share)
    return start + (end - start) * share, (heading + turn) % 360, aback


def _depth(ship: Ship, place: Place, angle: float) -> float:
    """How far her base reaches from her mainmast, along a line."""
    off_the_beam = angle - math.radians(place[1])
    return (
        abs(math.sin(off_the_beam)) * ship.length + abs(math.cos(off_the_beam)) * ship.width
    ) / 2
