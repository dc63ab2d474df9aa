"""The harm that a broadside would do on average, from any position."""

from bisect import bisect_left
from functools import cache, partial
from typing import NamedTuple

from attrs import evolve

from orlop.geometry.open_table.plane import Arc, Pose, bearing, distance, offset
from orlop.kit import Rulebook
from orlop_rulesets.age_of_sail import why_not_attack
from orlop_rulesets.form_line_of_battle import aiming, broadsides, gunnery
from orlop_rulesets.form_line_of_battle.catalogues import figure, rig, type_of
from orlop_rulesets.form_line_of_battle.damage import firepower
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.strength import share_left, whole_ratings
from orlop_rulesets.form_line_of_battle.targets import why_not_fire

_WORTH = {"rr": 1, "M": 1, "F": 0.7, "C": 0.3, "S": 8}
"""Each part of a result, in points of rating."""
_RANGES_TRIED = 5
"""The centimetres between the ranges at which she asks whether a rule lets her fire."""


def _known_averages(rules: Rulebook) -> dict[tuple[int, int], float]:
    return {}


def average_harm(battle: Battle, firepower: int, bonus: int) -> float:
    """Over every fall of the red and white dice."""
    known = battle.rules.derive(_known_averages)
    if (firepower, bonus) not in known:
        scores = (red - white + bonus for red in range(6) for white in range(6))
        results = map(partial(broadsides.result_of, battle, firepower), scores)
        known[firepower, bonus] = sum(map(_worth, results)) / 36
    return known[firepower, bonus]


@cache
def _worth(result: str) -> float:
    return sum(worth * broadsides.count(result, code) for code, worth in _WORTH.items())


def threat(battle: Battle, firer: Ship, target: Ship) -> float:
    """What a broadside would take from the target's standing, if it bore at their range."""
    range_ = aiming.gun_range(battle, firer, target)
    if range_ > aiming.reach(battle, firer) or why_not_attack(battle, firer, target):
        return 0
    arcs = type_of(battle, firer).arcs
    loaded = evolve(firer, fired=())
    if gunnery.why_not_harm(battle, firer, target) or all(
        why_not_fire(battle, loaded, target, arc) for arc in arcs
    ):
        return 0
    bonus = gunnery.gun_roll(battle, firer, target, range_)
    ratings = 2 * average_harm(battle, firepower(battle, firer), bonus)  # Off hull and firepower.
    share = min(ratings / whole_ratings(battle, target), share_left(battle, target))
    return type_of(battle, target).points * share


class FieldOfFire(NamedTuple):
    """Where a ship's guns tell against one target, and what range and rake add to the score."""

    arcs: tuple[Arc, ...]
    reach: int
    band_limits: tuple[float, ...]
    """Where each range band but the last ends."""
    band_modifiers: tuple[int, ...]
    rake_range: int
    rake_angle: int
    bow_rake: int
    stern_rake: int
    must_rake: bool

    def bears(self, off_our_bow: int) -> bool:
        for first, last in self.arcs:
            if last - first >= 360 or (off_our_bow - first) % 360 <= (last - first) % 360:
                return True
        return False

    def modifier(self, range: float, off_her_bow: int) -> int | None:
        """For a target that the guns bear on. None if they cannot harm her."""
        if range > self.reach:
            return None
        for_range = self.band_modifiers[bisect_left(self.band_limits, range)]
        if range <= self.rake_range:
            off = 180 - abs(off_her_bow % 360 - 180)
            if off <= self.rake_angle:
                return for_range + self.bow_rake
            if off >= 180 - self.rake_angle:
                return for_range + self.stern_rake
        return None if self.must_rake else for_range


class Guns:
    """One ship's guns against one target, wherever the two may come to lie."""

    def __init__(self, battle: Battle, firer: Ship, target: Ship) -> None:
        self._battle = battle
        self._firepower = firepower(battle, firer)
        bands = battle.rules.derive(broadsides.range_bands)
        self._skill, modifiers = _skill_and_band_modifiers(battle, firer, target)
        can_rake = rig(battle, target) not in ("oared", "ashore")
        self.field = FieldOfFire(
            tuple([aiming.arc_of(battle, arc) for arc in type_of(battle, firer).arcs]),
            _reach(battle, firer, target),
            tuple([band.up_to for band in bands[:-1]]),
            modifiers,
            figure(battle, "rake-range") if can_rake else -1,
            figure(battle, "rake-angle"),
            figure(battle, "bow-rake"),
            figure(battle, "stern-rake"),
            _must_rake(battle, firer, target),
        )

    def harm_with(self, modifier: int) -> float:
        return average_harm(self._battle, self._firepower, modifier + self._skill)

    def harm(self, firer: Pose, target: Pose) -> float:
        line = bearing(firer.at, target.at)
        if not self.field.bears(line - firer.heading):
            return 0
        modifier = self.field.modifier(distance(firer.at, target.at), line + 180 - target.heading)
        return 0 if modifier is None else self.harm_with(modifier)


def _skill_and_band_modifiers(
    battle: Battle, firer: Ship, target: Ship
) -> tuple[int, tuple[int, ...]]:
    """Her `gun_roll` with no rake: the part that is the same at any range, and the rest."""
    bands, skill = battle.rules.derive(broadsides.range_bands), gunnery.skill(battle, firer, target)
    if not gunnery.gun_roll.is_hooked(battle):
        return skill, tuple([band.modifier for band in bands])
    rake = gunnery.rake_modifier(battle, firer, target)
    rolls = [gunnery.gun_roll(battle, firer, target, band.up_to) - rake for band in bands]
    skill = rolls[0] - bands[0].modifier
    return skill, tuple([roll - skill for roll in rolls])


def _must_rake(battle: Battle, firer: Ship, target: Ship) -> bool:
    if gunnery.why_not_harm.is_hooked(battle):
        return gunnery.why_not_harm(battle, firer, target) is not None
    return gunnery.is_too_small(battle, firer, target)


def _reach(battle: Battle, firer: Ship, target: Ship) -> int:
    """The longest range at which the rules let her attack. Darkness, for one, shortens it."""
    reach = aiming.reach(battle, firer)
    if not why_not_attack.is_hooked(battle):
        return reach
    twin, line = evolve(target), Pose(firer.at, bearing(firer.at, target.at))
    for tried in range(reach, 0, -max(_RANGES_TRIED, reach // 10)):
        twin.at = offset(line, tried - 0.2)  # A range is rounded up.
        if why_not_attack(battle, firer, twin) is None:
            return tried
    return 0
