"""What one ship's broadsides would do to another, under the rules in force."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from attrs import evolve

from orlop.geometry.open_table.plane import offset
from orlop.kit import Rulebook
from orlop_rulesets.age_of_sail import accuracy, why_not_attack
from orlop_rulesets.sails_of_glory.catalogues import ARCS, SHOTS, log_of
from orlop_rulesets.sails_of_glory.damage import burden, damage_shares, tokens_by_pool
from orlop_rulesets.sails_of_glory.gunnery import (
    damage_tokens,
    firepower,
    shot_reach,
    with_accuracy,
)
from orlop_rulesets.sails_of_glory.model import Battle, PoolId, Ship, ShotId
from orlop_rulesets.sails_of_glory.players.fields_of_fire import AIMS, Reach, field_of_fire

_TORN_SAIL = 0.01
"""What a sail symbol is worth, where a whole ship is 1."""
_HALVINGS = 3
"""The tries at finding the range beyond which a rule forbids an attack."""
_AIMS_A_SIDE = len(AIMS) // 2
_SILENT = [0.0] * _AIMS_A_SIDE


class Guns:
    """Both broadsides of one ship against one target, loaded with these shots."""

    def __init__(self, battle: Battle, firer: Ship, target: Ship, shots: Sequence[ShotId]) -> None:
        steps = accuracy(battle, firer, target)
        arcs = [
            (with_accuracy(firepower(battle, firer, arc.id), steps), (arc.first, arc.last))
            for arc in ARCS.of(battle).values()
        ]
        arcs.sort(reverse=True)
        powers = [power for power, _ in arcs] + [0] * (3 - len(arcs))
        loads = {shot: _load(battle, firer, target, shot, powers) for shot in dict.fromkeys(shots)}
        reaches, self._effects = zip(*map(loads.__getitem__, shots), strict=True)
        edges = tuple([edges for _, edges in arcs])
        self.field = field_of_fire(firer.base, target.base, edges, reaches)

    def effects(self, port: float, starboard: float) -> list[float]:
        """For each aim, the share of the target that it takes, times its broadside's weight."""
        effects = [0.0]
        for side, weight in zip(self._effects, (port, starboard), strict=True):
            effects += [weight * effect for effect in side] if weight else _SILENT
        return effects


def token_worths(battle: Battle, target: Ship, *pools: PoolId) -> list[float]:
    """What a token of each pool is worth. One that falls on a hurt ship is worth more."""
    hurt = 1 + max(damage_shares(battle, target)) / 2
    return [hurt * share for share in token_shares(battle, target, *pools)]


def token_shares(battle: Battle, target: Ship, *pools: PoolId) -> list[float]:
    """The share of a ship that a token of each pool takes. Her worse track weighs more."""
    log, full = log_of(battle, target), max(burden(battle, target), 1)
    hull, crew = damage_shares(battle, target)
    on_hull = min(max(0.55 + hull - crew, 0.1), 0.9)
    per_point, per_man = on_hull / full / log.hull_boxes, (1 - on_hull) / log.crew_boxes
    mean_token = battle.rules.derive(_mean_tokens)
    means = [mean_token(pool, full) for pool in pools]
    return [per_point * points + per_man * men + _TORN_SAIL * sails for points, men, sails in means]


def _mean_tokens(rules: Rulebook) -> Callable[[PoolId, int], tuple[float, float, float]]:
    return lru_cache(maxsize=256)(partial(_mean_token, rules))


def _mean_token(rules: Rulebook, pool: PoolId, burden: int) -> tuple[float, float, float]:
    """Its damage to the hull, and its crew and sail symbols."""
    tokens = rules.derive(tokens_by_pool)[pool]
    count = sum(token.copies for token in tokens) or 1
    return (
        sum(token.copies * min(token.hull, burden) for token in tokens) / count,
        sum(token.copies * token.crew for token in tokens) / count,
        sum(token.copies * token.sails for token in tokens) / count,
    )


def _load(
    battle: Battle, firer: Ship, target: Ship, id: ShotId, powers: Sequence[int]
) -> tuple[Reach, list[float]]:
    """How far a shot carries, and its effect at each of a broadside's aims."""
    shot, reach = SHOTS.of(battle)[id], shot_reach(battle, firer, id)
    rakes: Sequence[float] = (1, 1, 1)
    if why_not_attack.is_hooked(battle):
        reach = _reach_allowed(battle, firer, target, reach)
    if damage_tokens.is_hooked(battle):
        rakes = _rakes(battle, firer, target, id)
    worths = token_worths(battle, target, shot.pool, shot.short_pool or shot.pool)
    effects = [power * worth * rake for power in powers for worth in worths for rake in rakes]
    return Reach(shot.short_reach, reach), effects


def _on_trial(battle: Battle, firer: Ship) -> Ship:
    """A copy of her, always in the same place, since the geometry of that is remembered."""
    return evolve(firer, at=battle.middle, heading=(battle.wind + 90) % 360)


def _abeam(firer: Ship, target: Ship, apart: float, turned: int = 0) -> Ship:
    at = offset(firer.pose, 0, apart)
    return evolve(target, at=at, heading=(firer.heading + turned) % 360)


def _rakes(battle: Battle, firer: Ship, target: Ship, shot: ShotId) -> list[float]:
    """What a broadside deals through each of `RAKES`, beside one through the side."""
    firer, apart = _on_trial(battle, firer), firer.width + target.length
    tokens = [
        damage_tokens(
            battle, firer, _abeam(firer, target, apart, turned), "starboard", "central", shot, apart
        )
        for turned in (0, -90, 90)
    ]
    return [max(each, 1) / max(tokens[0], 1) for each in tokens]


def _reach_allowed(battle: Battle, firer: Ship, target: Ship, reach: float) -> float:
    """About the furthest range at which no rule would forbid the attack."""
    firer, beams = _on_trial(battle, firer), (firer.width + target.width) / 2

    def allowed(gap: float) -> bool:
        return not why_not_attack(battle, firer, _abeam(firer, target, gap + beams))

    if allowed(reach):
        return reach
    furthest = 0.0
    for halving in range(1, _HALVINGS + 1):
        if allowed(gap := furthest + reach / 2**halving):
            furthest = gap
    return furthest
