"""What the `captain` expects a broadside to do, judged by eye and not with the ruler."""

from collections.abc import Sequence

from functools import cache

from attrs import evolve

from orlop.open_table.plane import Pose, angle_off, bearing, distance, offset
from orlop.open_table.shapes import Base
from orlop_rulesets.sails_of_glory.catalogues import ARCS, SHOTS, TOKENS, log_of
from orlop_rulesets.sails_of_glory.damage import burden
from orlop_rulesets.sails_of_glory.gunnery import damage_tokens, firepower
from orlop_rulesets.sails_of_glory.model import Battle, Broadside, PoolId, Ship, ShotId

_TORN_SAIL = 0.01
"""What a sail symbol is worth, where a whole ship is 1."""
_DEGREES_IN_A_RADIAN = 57


def token_worth(battle: Battle, pool: PoolId, target: Ship) -> float:
    """The share of a ship that one token takes. Her worse track counts for more."""
    log, full = log_of(battle, target), max(burden(battle, target), 1)
    lead = target.hull_lost / log.hull_boxes - target.crew_lost / log.crew_boxes
    on_hull = min(max(0.55 + lead, 0.1), 0.9)
    tokens = [token for token in TOKENS.of(battle).values() if token.pool == pool]
    total = sum(
        token.copies
        * (
            on_hull * min(token.hull, full) / full / log.hull_boxes
            + (1 - on_hull) * token.crew / log.crew_boxes
            + _TORN_SAIL * token.sails
        )
        for token in tokens
    )
    return total / (sum(token.copies for token in tokens) or 1)


def priority(battle: Battle, target: Ship) -> float:
    """A ship that is already hurt is the one to finish."""
    log = log_of(battle, target)
    return 1 + max(target.hull_lost / log.hull_boxes, target.crew_lost / log.crew_boxes) / 2


@cache
def _silhouettes(base: Base) -> list[tuple[float, float]]:
    """By the angle off her bow that a ship is seen from: half her breadth, and half her depth."""
    outlines = (base.at(Pose((0, 0), aspect)) for aspect in range(181))
    return [(max(x for x, _ in corners), max(y for _, y in corners)) for corners in outlines]


class Battery:
    """One broadside of one ship, with one kind of shot, against one target."""

    def __init__(
        self, battle: Battle, firer: Ship, target: Ship, broadside: Broadside, shot: ShotId
    ) -> None:
        self.wait = firer.reloading.get(broadside, 0)
        self._sign = -1 if broadside == "port" else 1
        self._shot = SHOTS.of(battle)[shot]
        self._arcs = [
            (arc.first, arc.last, firepower(battle, firer, arc.id))
            for arc in ARCS.of(battle).values()
        ]
        self._worth = {
            pool: token_worth(battle, pool, target) * priority(battle, target)
            for pool in (self._shot.pool, self._shot.short_pool)
            if pool
        }
        self._half_beam, self._silhouettes = firer.width / 2, _silhouettes(target.base)
        self._end_on = bearing((0, 0), (target.width, -target.length))

        def tokens(turned: int) -> int:
            """What the rules in force give for a target close abeam, turned so far."""
            at = offset(firer.pose, 0, self._sign * (firer.width + target.length))
            ghost = evolve(target, at=at, heading=(firer.heading + turned * self._sign) % 360)
            return damage_tokens(battle, firer, ghost, broadside, "central", shot, firer.width)

        plain = max(tokens(0), 1)
        self._bow, self._stern = tokens(-90) / plain, tokens(90) / plain

    def effect(self, firer: Pose, target: Pose) -> float:
        """The share of the target that it would take, if the two lay so."""
        if (off := self._sign * angle_off(firer, target.at)) <= 0:
            return 0
        apart, aspect = distance(firer.at, target.at), abs(angle_off(target, firer.at))
        breadth, depth = self._silhouettes[aspect]
        if (range := apart - self._half_beam - depth) > self._shot.reach:
            return 0
        spread = _DEGREES_IN_A_RADIAN * breadth / max(apart, breadth)
        bearing_arcs = (
            power for first, last, power in self._arcs if first - spread <= off <= last + spread
        )
        if not (power := max(bearing_arcs, default=0)):
            return 0
        rake = (
            self._bow
            if aspect < self._end_on
            else self._stern
            if aspect > 180 - self._end_on
            else 1
        )
        return power * rake * self._worth[self._shot.pool_at(range)]


def best_use(effects: Sequence[float], weights: Sequence[float], wait: int) -> float:
    """The most that a broadside can make of its chances, turn by turn, missing one to reload."""
    from_next = from_after_next = 0.0
    for turn in reversed(range(len(effects))):
        firing = effects[turn] * weights[turn] + from_after_next if turn >= wait else 0
        from_next, from_after_next = max(from_next, firing), from_next
    return from_next
