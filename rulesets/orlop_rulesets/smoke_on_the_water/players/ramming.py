"""Which of a ship's moves would collide with an enemy's, and what each blow would do."""

import cmath
import math
from typing import NamedTuple

from orlop_rulesets.smoke_on_the_water import collisions
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import IMPACTS
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import build_of
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import ImpactId
from orlop_rulesets.smoke_on_the_water.players import estimates
from orlop_rulesets.smoke_on_the_water.players.moves import FACINGS, MOMENTS, Move, Position

_NEAR_MISS = 0.7
"""The centimetres by which a stem may miss at one moment, and have struck since the last."""
_SPAR = 20
"""The harm that a spar torpedo is taken to do."""
_GRAPPLING_ODDS = 0.6


class Blow(NamedTuple):
    """What a collision means to the ship whose move it is."""

    strikes: bool
    """Whether it is her stem that strikes."""
    dealt: float
    taken: float
    fires: float
    """The chance that her gunners keep their feet."""
    enemy_fires: float


class Meeting(NamedTuple):
    blow: Blow
    range: int
    aim: int
    """The degrees of the enemy from her bow, as they touch."""
    shown: int
    """Hers from the enemy's."""


def can_collide(battle: Battle, ship: Ship, enemy: Ship) -> bool:
    return build_of(battle, enemy).floats and not (
        collisions.why_not_collide(battle, ship, enemy)
        or collisions.why_not_collide(battle, enemy, ship)
    )


class Ramming:
    """The collisions that a ship might have with one enemy."""

    def __init__(self, battle: Battle, ship: Ship, enemy: Ship) -> None:
        self._battle, self._ship, self._enemy = battle, ship, enemy
        self._start = Position.of(enemy).seen_from(Position.of(ship))
        self._touching = (ship.length + enemy.length) / 2
        self._blows: dict[tuple[bool, ImpactId, int], Blow] = {}

    def meetings(self, moves: list[Move], guess: Move) -> dict[Move, Meeting]:
        """For those of her moves that collide with this one of the enemy's."""
        met: dict[Move, Meeting] = {}
        stride, touching = max(move.run for move in moves) / MOMENTS, self._touching
        origin, facing = self._start.at, FACINGS[self._start.heading]
        for moment, step in enumerate(guess.track):
            there = origin + step.at * facing
            if abs(there) > stride * (moment + 1) + touching:
                continue
            for move in [each for each in moves if abs(each.track[moment].at - there) < touching]:
                if move not in met:
                    heading = self._start.heading + step.heading
                    if meeting := self._meeting(move, guess, moment, there, heading):
                        met[move] = meeting
        return met

    def _meeting(
        self, move: Move, guess: Move, moment: int, there: complex, heading: int
    ) -> Meeting | None:
        here = move.track[moment]
        line, own, other = there - here.at, FACINGS[here.heading], FACINGS[heading % 360]
        strikes = _inside((own * _lead(self._ship, move) - line) / other, self._enemy)
        struck = _inside((other * _lead(self._enemy, guess) + line) / own, self._ship)
        if not (strikes or struck):
            return None
        aim, shown = (round(math.degrees(cmath.phase(way))) for way in (line / own, -line / other))
        strikes = strikes and not (struck and abs(shown) < abs(aim))
        striker, victim, off = (move, guess, aim) if strikes else (guess, move, shown)
        impact = collisions.impact_at(abs((aim - shown) % 360 - 180), abs(off))
        force = abs(striker.level) + IMPACTS.of(self._battle)[impact].closing * victim.level
        if max(move.run, guess.run) * (moment + 1) / MOMENTS < figure(self._battle, "run-up"):
            force = 0
        if (kind := (strikes, impact, force)) not in self._blows:
            self._blows[kind] = self._blow(*kind)
        return Meeting(self._blows[kind], int(abs(line)), aim % 360, shown % 360)

    def _blow(self, strikes: bool, impact: ImpactId, force: int) -> Blow:
        battle, ship, enemy = self._battle, self._ship, self._enemy
        dealt = estimates.shock(battle, enemy, ship, not strikes, impact, force)
        taken = estimates.shock(battle, ship, enemy, strikes, impact, force)
        prize = _GRAPPLING_ODDS * max(estimates.boarding_gain(battle, ship, enemy), 0)
        return Blow(
            strikes,
            dealt.harm + prize + _SPAR * (ship.spar and strikes),
            taken.harm + _SPAR * (enemy.spar and not strikes),
            1 - taken.jolt,
            1 - dealt.jolt,
        )


def _lead(ship: Ship, move: Move) -> float:
    """How far ahead of her centre is the end that meets things first."""
    return math.copysign(ship.length / 2, move.level) if move.level else 0


def _inside(place: complex, ship: Ship) -> bool:
    abreast = abs(place.real) < ship.length / 2 + _NEAR_MISS
    return abreast and abs(place.imag) < ship.width / 2 + _NEAR_MISS
