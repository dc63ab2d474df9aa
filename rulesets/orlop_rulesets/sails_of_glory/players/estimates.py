"""Quick estimates of what a broadside would do, which ignore anything in the way."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from attrs import evolve

from orlop.geometry.open_table.plane import Pose, bearing, distance, offset, turn_between
from orlop.geometry.open_table.shapes import Base
from orlop_rulesets.age_of_sail import accuracy, why_not_attack
from orlop_rulesets.sails_of_glory.catalogues import ARCS, SHOTS, TOKENS, log_of
from orlop_rulesets.sails_of_glory.damage import burden, damage_shares
from orlop_rulesets.sails_of_glory.gunnery import (
    damage_tokens,
    firepower,
    shot_reach,
    with_accuracy,
)
from orlop_rulesets.sails_of_glory.model import Battle, Broadside, PoolId, Ship, ShotId

_TORN_SAIL = 0.01
"""What a sail symbol is worth, where a whole ship is 1."""
_DEGREES_IN_A_RADIAN = 57
_RANGES_TRIED = 8


class Sighting(NamedTuple):
    """How one ship lies from another."""

    apart: float
    off: int
    """Her angle off the other's bow, which is negative to port."""
    aspect: int
    """The other's angle off her bow."""

    @classmethod
    def of(cls, target: Pose, seen_from: Pose) -> "Sighting":
        line = bearing(seen_from.at, target.at)
        off, aspect = (
            turn_between(seen_from.heading, line),
            turn_between(target.heading, line + 180),
        )
        return cls(distance(seen_from.at, target.at), off, aspect)

    def returned(self) -> "Sighting":
        return Sighting(self.apart, self.aspect, self.off)


def token_worth(battle: Battle, pool: PoolId, target: Ship) -> float:
    """The share of a ship that one token takes. A hurt ship, and her worse track, weigh more."""
    log, full = log_of(battle, target), max(burden(battle, target), 1)
    hull, crew = damage_shares(battle, target)
    on_hull = min(max(0.55 + hull - crew, 0.1), 0.9)
    per_point, per_man = on_hull / full / log.hull_boxes, (1 - on_hull) / log.crew_boxes
    tokens = [token for token in TOKENS.of(battle).values() if token.pool == pool]
    total = sum(
        each.copies
        * (per_point * min(each.hull, full) + per_man * each.crew + _TORN_SAIL * each.sails)
        for each in tokens
    )
    return (1 + max(hull, crew) / 2) * total / (sum(each.copies for each in tokens) or 1)


class BroadsideEstimate:
    """One broadside of one ship, with one kind of shot, against one target."""

    def __init__(
        self, battle: Battle, firer: Ship, target: Ship, broadside: Broadside, shot: ShotId
    ) -> None:
        self._sign = -1 if broadside == "port" else 1
        self._shot = SHOTS.of(battle)[shot]
        self._reach = _reach_allowed(battle, firer, target, shot_reach(battle, firer, shot))
        steps = accuracy(battle, firer, target)
        arcs = (
            (with_accuracy(firepower(battle, firer, arc.id), steps), arc.first, arc.last)
            for arc in ARCS.of(battle).values()
        )
        self._arcs = sorted(arcs, reverse=True)
        pools = filter(None, (self._shot.pool, self._shot.short_pool))
        self._worth = {pool: token_worth(battle, pool, target) for pool in pools}
        self._half_beam, self._extents = firer.width / 2, _extents(target.base)
        self._end_on = bearing((0, 0), (target.width, -target.length))

        def tokens(turned: int) -> int:
            """What the rules in force give for a target close abeam, turned so far."""
            at = offset(firer.pose, 0, self._sign * (firer.width + target.length))
            imagined = evolve(target, at=at, heading=(firer.heading + turned * self._sign) % 360)
            return damage_tokens(battle, firer, imagined, broadside, "central", shot, firer.width)

        plain = max(tokens(0), 1)
        self._bow, self._stern = tokens(-90) / plain, tokens(90) / plain

    def effect(self, sighting: Sighting) -> float:
        """The share of the target that it would take, if she lay so."""
        apart, off, aspect = sighting
        if (off := self._sign * off) <= 0:
            return 0
        breadth, depth = self._extents[abs(aspect)]
        if (range := apart - self._half_beam - depth) > self._reach:
            return 0
        spread = _DEGREES_IN_A_RADIAN * breadth / max(apart, breadth)
        for power, first, last in self._arcs:
            if first - spread <= off <= last + spread:
                return power * self._rake(abs(aspect)) * self._worth[self._shot.pool_at(range)]
        return 0

    def _rake(self, aspect: int) -> float:
        if aspect < self._end_on:
            return self._bow
        return self._stern if aspect > 180 - self._end_on else 1


def _reach_allowed(battle: Battle, firer: Ship, target: Ship, reach: float) -> float:
    """The furthest of a few ranges at which no rule would forbid the attack."""
    if not why_not_attack.is_hooked(battle):
        return reach
    for step in range(_RANGES_TRIED, 0, -1):
        gap = reach * step / _RANGES_TRIED
        at = offset(firer.pose, 0, gap + (firer.width + target.width) / 2)
        if not why_not_attack(battle, firer, evolve(target, at=at, heading=firer.heading)):
            return gap
    return 0


def best_use(chances: Sequence[float], wait: int) -> float:
    """The most that a broadside can make of its chances, turn by turn, missing one to reload."""
    from_next = from_after_next = 0.0
    for chance in reversed(chances[wait:]):
        from_next, from_after_next = max(from_next, chance + from_after_next), from_next
    return from_next


@cache
def _extents(base: Base) -> list[tuple[float, float]]:
    """By the angle off her bow that a ship is seen from: half her breadth, and half her depth."""
    outlines = (base.at(Pose((0, 0), aspect)) for aspect in range(181))
    return [(max(x for x, _ in corners), max(y for _, y in corners)) for corners in outlines]
