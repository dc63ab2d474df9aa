"""The harm that two ships could do each other along every line of fire.

The rules are asked about the two in open water, so that one answer serves wherever they are.
"""

from functools import lru_cache
from math import ceil
from operator import mul
from typing import NamedTuple

from attrs import frozen

from orlop.geometry.squares import stepped, turned
from orlop.kit import remembered
from orlop_rulesets.ship_of_the_line.aiming import why_not_shoot
from orlop_rulesets.ship_of_the_line.armament import guns_mounted, usable_dice
from orlop_rulesets.ship_of_the_line.catalogues import GUNS, HULLS, Hull
from orlop_rulesets.ship_of_the_line.gunnery import gun_roll
from orlop_rulesets.ship_of_the_line.model import ALL_ROUND, ARCS, Battle, Ship
from orlop_rulesets.ship_of_the_line.players.estimates import (
    dice_fired,
    mean_die,
    multiplier,
    reach,
)
from orlop_rulesets.ship_of_the_line.players.lines_of_fire import (
    ABEAM,
    ASPECTS,
    FURTHEST,
    LINES_OF_AN_ARC,
    NO_ARC,
)
from orlop_rulesets.ship_of_the_line.players.positions import middle_of
from orlop_rulesets.ship_of_the_line.players.traits import Traits, traits_of
from orlop_rulesets.ship_of_the_line.strength import damage_left

WHOLE_SHIP = 255
Firepower = bytes
"""For each line of fire: how much of a target a firer can expect to destroy, up to `WHOLE_SHIP`."""
UNARMED = bytes(256)

_Means = tuple[tuple[float, ...], ...]
"""By kind of gun and then by range: the mean damage of a die."""
_Dice = tuple[int, ...]
"""By kind of gun."""


@frozen(eq=False)
class _Gunnery:
    """What the rules make of one ship's fire at another, however many guns she has left."""

    by_arc: tuple[_Means, ...]
    multipliers: tuple[float, ...]
    """By aspect."""
    fires_every_die: bool
    """Whether each arc's dice are all long guns, which she may all fire."""


class Matchup(NamedTuple):
    """What the rules say of a ship and an enemy that seldom changes."""

    ours: Traits
    theirs: Traits
    our_gunnery: _Gunnery | None
    their_gunnery: _Gunnery | None
    reach: int
    """The longest range at which either may do harm."""

    def firepowers(self, battle: Battle, ship: Ship, enemy: Ship) -> tuple[Firepower, Firepower]:
        """Hers against the enemy, and the enemy's against her, as they are now."""
        return (
            _firepower(battle, ship, enemy, self.theirs.hull, self.our_gunnery),
            _firepower(battle, enemy, ship, self.ours.hull, self.their_gunnery),
        )


@remembered
def matchup_of(battle: Battle, ship: Ship, enemy: Ship) -> Matchup:
    traits = traits_of(battle, ship), traits_of(battle, enemy)
    battle.terrain = {}

    def in_open_water(firer: Ship, target: Ship) -> _Gunnery | None:
        target.at, target.facing = middle_of(battle), "north"
        return _ask_rules(battle, firer, target)

    ours, theirs = in_open_water(ship, enemy), in_open_water(enemy, ship)
    return Matchup(*traits, ours, theirs, max(map(_longest_range, (ours, theirs))))


def _longest_range(gunnery: _Gunnery | None) -> int:
    if gunnery is None:
        return FURTHEST
    rows = [by_range for means in gunnery.by_arc for by_range in means]
    return max(range_ for row in rows for range_, mean in enumerate(row) if mean)


def _firepower(
    battle: Battle, firer: Ship, target: Ship, hull: Hull, gunnery: _Gunnery | None
) -> Firepower:
    # A rule that allows no fire in the middle of the map may allow it where the target is.
    if not (gunnery := gunnery or _where_she_is(battle, firer, target)):
        return UNARMED
    dice = (*firer.guns.values(),) if gunnery.fires_every_die else _dice_by_arc(battle, firer)
    return _table(gunnery, dice, round(damage_left(hull, target)) or 1)


@lru_cache(maxsize=8192)
def _table(gunnery: _Gunnery, dice: tuple[int | _Dice, ...], sinking: int) -> Firepower:
    by_arc = [each if isinstance(each, tuple) else (each,) for each in dice]
    arcs = zip(gunnery.by_arc, by_arc, strict=True)
    table = b"".join([_harm_by_line(*arc, gunnery.multipliers, sinking) for arc in arcs])
    return table.ljust(len(UNARMED), b"\0")


@lru_cache(maxsize=8192)
def _harm_by_line(
    means: _Means, dice: _Dice, multipliers: tuple[float, ...], sinking: int
) -> bytes:
    by_range = (sum(map(mul, dice, by_gun)) / sinking for by_gun in zip(*means, strict=True))
    shares = [min(1, share * times) for share in by_range for times in multipliers]
    return bytes([ceil(WHOLE_SHIP * share) for share in shares]).ljust(LINES_OF_AN_ARC, b"\0")


@remembered
def _dice_by_arc(battle: Battle, firer: Ship) -> tuple[_Dice, ...]:
    arcs = [ALL_ROUND] * len(ARCS) if ALL_ROUND in firer.guns else ARCS[:NO_ARC]
    fired = [dice_fired(battle, firer, arc) for arc in arcs]
    return tuple(tuple(dice.get(gun, 0) for gun in GUNS.of(battle)) for dice in fired)


def _ask_rules(battle: Battle, firer: Ship, target: Ship) -> _Gunnery | None:
    """Moves the firer around the target. It gives None if she can do no harm from anywhere."""
    ranges, guns = range(1, min(reach(battle, firer), FURTHEST) + 1), GUNS.of(battle)
    all_round = HULLS.of(battle)[firer.hull].all_round

    def lay(arc: str, range_: int, aspect: int) -> None:
        side = turned(target.facing, aspect)
        firer.at = stepped(target.at, side, range_)
        firer.facing = turned(side, 2 - ARCS.index(arc))

    def means_at(arc: str, range_: int) -> list[float]:
        lay(arc, range_, ABEAM)
        if why_not_shoot(battle, firer, target, range_, arc):
            return [0.0] * len(guns)
        bonus = gun_roll(battle, firer, target, range_, arc)
        return [max(0, mean_die(battle, firer, target, range_, gun, bonus)) for gun in guns]

    def means_of(arc: str) -> _Means:
        by_range = [[0.0] * len(guns), *(means_at(arc, range_) for range_ in ranges)]
        return tuple(zip(*by_range, strict=True))

    def multiplier_from(aspect: int) -> float:
        lay(arc := ALL_ROUND if all_round else "port", 2, aspect)
        return multiplier(battle, firer, target, 2, arc)

    by_arc = (means_of(ALL_ROUND),) * len(ARCS) if all_round else (*map(means_of, ARCS[:NO_ARC]),)
    if not any(any(by_range) for means in by_arc for by_range in means):
        return None
    plain = not (all_round or usable_dice.is_hooked(battle) or guns_mounted.is_hooked(battle))
    return _gunnery(by_arc, tuple(map(multiplier_from, ASPECTS)), plain)


_where_she_is = remembered(_ask_rules)
_gunnery = lru_cache(maxsize=1024)(_Gunnery)
"""Pairs of ships that fare alike share one, and so share their tables."""
