"""Two ways to judge where a move ends: by the fire that would be exchanged, and by eye.

Nearly all of the captain's time is spent here, so the loops look up their tables in line.
"""

import math
from cmath import phase
from typing import NamedTuple

from orlop_rulesets.smoke_on_the_water.model import Battle
from orlop_rulesets.smoke_on_the_water.players.moves import Move, Position
from orlop_rulesets.smoke_on_the_water.players.threats import ASPECT_AT, FURTHEST, Threat
from orlop_rulesets.smoke_on_the_water.routes import DEGREES_PER_CENTIMETRE, EDGE_MARGIN

_FIGHTING_RANGE = 25
_GUN_RANGE = 45
_TOO_CLOSE, _CROWDING = 7, 3
"""A range at which the two have probably collided, and what the risk costs."""
# A plain helmsman counts his faults in centimetres off the station that he wants.
_STATION = 15
_BLIND = 15
_IDLE = 8

_DEGREES = 180 / math.pi
_OFF_BOW = [min(off, 360 - off) for off in range(360)]
_TURNING = [off / DEGREES_PER_CENTIMETRE for off in _OFF_BOW]
"""For each degree that a goal is from her bow, the centimetres that turning to it is as bad as."""


class Aims(NamedTuple):
    """What a ship wants of a position, besides the fire from it. Both are in points of harm."""

    astern: float = 0
    """For lying dead astern of the enemy, who must then turn to reply."""
    closing: float = 0
    """For each centimetre nearer, when she lies far off."""


class Exchange(NamedTuple):
    """Gunfire between two ships, as one of them sees it."""

    ours: Threat
    theirs: Threat
    caution: float
    """What a point of harm taken counts for, against one dealt."""

    def after(
        self, moves: list[Move], enemy: Position, enemys_move: Move, aims: Aims
    ) -> list[float]:
        """The worth of each move, when the enemy ends at a position seen from where they begin."""
        (deals, our_zone, _), (takes, their_zone, _) = self.ours, self.theirs
        exposure, danger = enemys_move.exposure, enemys_move.steadiness * self.caution
        goal, stern, astern, closing = (
            enemy.at,
            enemy.heading + 180,
            aims.astern / 180,
            aims.closing,
        )
        worths = []
        for move in moves:
            line = goal - move.at
            range, bearing = abs(line), int(phase(line) * _DEGREES + 360.5)
            aim, shown = (bearing - move.heading) % 360, (bearing - stern) % 360
            whole = int(range) if range < FURTHEST else FURTHEST
            worth = (
                deals[whole][our_zone[aim]][ASPECT_AT[shown]] * move.steadiness * exposure
                - takes[whole][their_zone[shown]][ASPECT_AT[aim]] * move.exposure * danger
            )
            if range < _GUN_RANGE:
                worth += astern * _OFF_BOW[shown] if range > _TOO_CLOSE else -_CROWDING
            if closing and (too_far := range + _TURNING[aim] - _FIGHTING_RANGE) > 0:
                worth -= closing * too_far
            worths.append(worth)
        return worths


def by_eye(moves: list[Move], guns: Threat, quarry: Position) -> list[float]:
    """The worth of each move to a plain helmsman, who makes for where his quarry is now, and then
    lies close to her with a gun bearing.
    """
    goal, bears, worths = quarry.at, guns.bears, []
    for move in moves:
        line = goal - move.at
        range, aim = abs(line), (int(phase(line) * _DEGREES + 360.5) - move.heading) % 360
        if range > _GUN_RANGE:
            fault = range + _TURNING[aim] + _BLIND
        else:
            fault = abs(range - _STATION) + (0 if bears[aim] else _BLIND)
        worths.append(-fault - _IDLE if move.level < 1 else -fault)
    return worths


def best_few(
    battle: Battle, start: Position, moves: list[Move], worths: list[float], count: int
) -> list[tuple[Move, float]]:
    """The best moves that keep off the table's edge, or the best one if none does."""
    order = sorted(range(len(moves)), key=worths.__getitem__, reverse=True)
    room, best = start.room(battle), []
    for index in order:
        move = moves[index]
        if room - 2 * move.run >= EDGE_MARGIN or start.room_after(battle, move) >= min(
            room, EDGE_MARGIN
        ):
            best.append((move, worths[index]))
            if len(best) == count:
                break
    return best or [(moves[order[0]], worths[order[0]])]
