"""One broadside: whether it can be fired, and the damage tokens that it deals."""

from collections.abc import Iterator
from typing import NamedTuple

from orlop.geometry.open_table.plane import distance
from orlop_rulesets.age_of_sail import accuracy, attacked, why_not_attack
from orlop_rulesets.sails_of_glory import aiming, damage, reloading, reports
from orlop_rulesets.sails_of_glory.catalogues import SHOTS, log_of
from orlop_rulesets.sails_of_glory.model import (
    ArcId,
    Battle,
    Broadside,
    Cause,
    PoolId,
    Ship,
    ShotId,
)
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary

_TOKENS_FOR_EACH_EXTRA = 5
"""A step of `accuracy` is worth one token in about so many."""


class Attack(NamedTuple):
    """What every extension point about a broadside is given, in the same order."""

    firer: Ship
    target: Ship
    broadside: Broadside
    arc: ArcId
    shot: ShotId
    range: float

    @property
    def option(self) -> dict[str, str]:
        return {"broadside": self.broadside, "arc": self.arc, "target": self.target.id}


@vocabulary.value
def firepower(battle: Battle, ship: Ship, arc: ArcId) -> int:
    """An arc's figure, at the first unfilled box of the worse of her two tracks."""
    log = log_of(battle, ship)
    box = max(ship.hull_lost, ship.crew_lost)
    by_box: tuple[int, ...] = getattr(log, arc)
    return by_box[min(box, log.hull_boxes - 1)]


@vocabulary.value
def shot_reach(battle: Battle, ship: Ship, shot: ShotId) -> float:
    """The centimetres that her guns carry with a kind of shot."""
    return SHOTS.of(battle)[shot].reach


@vocabulary.value
def damage_pool(battle: Battle, firer: Ship, target: Ship, shot: ShotId, range: float) -> PoolId:
    """The pool that the target of a broadside draws from."""
    return SHOTS.of(battle)[shot].pool_at(range)


def pool_of(battle: Battle, attack: Attack) -> PoolId:
    return damage_pool(battle, attack.firer, attack.target, attack.shot, attack.range)


@vocabulary.value
def damage_tokens(
    battle: Battle,
    firer: Ship,
    target: Ship,
    broadside: Broadside,
    arc: ArcId,
    shot: ShotId,
    range: float,
) -> int:
    """The tokens that the target of a broadside draws: the arc's firepower, with `accuracy`."""
    return with_accuracy(firepower(battle, firer, arc), accuracy(battle, firer, target))


def with_accuracy(tokens: int, steps: int) -> int:
    """Each step is a fifth of the tokens, and at least one. It gives nothing to silenced guns."""
    if not steps or tokens <= 0:
        return tokens
    return max(tokens + steps * max(round(tokens / _TOKENS_FOR_EACH_EXTRA), 1), 0)


@vocabulary.permission("fire")
def why_not_fire(
    battle: Battle,
    firer: Ship,
    target: Ship,
    broadside: Broadside,
    arc: ArcId,
    shot: ShotId,
    range: float,
) -> str | None:
    """Firing a loaded broadside from an arc that bears, reaches and has a clear line. She can still
    `fire_muskets` and `fire_off`.
    """
    return None if firepower(battle, firer, arc) > 0 else "that arc has no firepower left"


def why_not(battle: Battle, attack: Attack) -> str | None:
    return why_not_attack(battle, attack.firer, attack.target) or why_not_fire(battle, *attack)


def within_reach(
    battle: Battle, firer: Ship, broadside: Broadside, shot: ShotId
) -> Iterator[Attack]:
    """The attacks that the ruler allows, before any rule has its say."""
    reach = shot_reach(battle, firer, shot)
    for target in battle.enemies_near(firer, reach + firer.width):
        if distance(firer.at, target.at) <= reach + firer.width + target.length + target.width:
            for arc, range in aiming.ranges(battle, firer, target, broadside).items():
                if range <= reach:
                    yield Attack(firer, target, broadside, arc, shot, range)


def in_reach(battle: Battle, ship: Ship) -> list[Attack]:
    """Those of all her loaded broadsides."""
    loads = ((side, reloading.shot_in(battle, ship, side)) for side in ship.loaded)
    return [
        attack
        for broadside, shot in loads
        if shot
        for attack in within_reach(battle, ship, broadside, shot)
    ]


@vocabulary.event
def broadside_fired(
    battle: Battle,
    firer: Ship,
    target: Ship,
    broadside: Broadside,
    arc: ArcId,
    shot: ShotId,
    range: float,
) -> None:
    """A broadside has been fired, and its target is about to draw her tokens."""


def count(battle: Battle, attack: Attack) -> tuple[int, int, Cause | None]:
    """An attack's tokens, and for the log, the `accuracy` in them and their working."""
    tokens = damage_tokens(battle, *attack)
    if not battle.logging:
        return tokens, 0, None
    firer, steps = attack.firer, accuracy(battle, attack.firer, attack.target)
    power = firepower(battle, firer, attack.arc)
    return tokens, steps, reports.broadside(firer, attack.arc, power, steps, tokens)


def resolve(battle: Battle, attack: Attack, tokens: int, steps: int, cause: Cause | None) -> None:
    reloading.discharge(battle, attack.firer, attack.broadside)
    if battle.logging:
        range = reports.range_of_fire(battle, attack.shot, attack.range, pool_of(battle, attack))
        shot = SHOTS.of(battle)[attack.shot].title
        battle.say(
            "{firer} fires {shot} at {target} from her {broadside} {arc} arc, at {range} cm.",
            None,
            **(attack._asdict() | {"shot": shot, "range": range, "steps": steps}),
        )
    broadside_fired(battle, *attack)
    damage.draw_for(battle, attack.target, pool_of(battle, attack), tokens, cause)
    attacked(battle, attack.firer, attack.target)
