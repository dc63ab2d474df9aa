"""The harm that a broadside would do on average, from any position."""

from functools import cache, partial

from orlop.geometry.open_table.plane import Pose, distance
from orlop.kit import Rulebook
from orlop_rulesets.age_of_sail import accuracy
from orlop_rulesets.form_line_of_battle import aiming, gunnery
from orlop_rulesets.form_line_of_battle.catalogues import crew_of, figure, rig, type_of
from orlop_rulesets.form_line_of_battle.damage import firepower
from orlop_rulesets.form_line_of_battle.model import Battle, Ship

_WORTH = {"rr": 1, "M": 1, "F": 0.7, "C": 0.3, "S": 8}
"""Each part of a result, in points of rating."""


def _known_averages(rules: Rulebook) -> dict[tuple[int, int], float]:
    return {}


def average_harm(battle: Battle, firepower: int, bonus: int) -> float:
    """Over every fall of the red and white dice."""
    known = battle.rules.derive(_known_averages)
    if (firepower, bonus) not in known:
        scores = (red - white + bonus for red in range(6) for white in range(6))
        results = map(partial(gunnery.result_of, battle, firepower), scores)
        known[firepower, bonus] = sum(map(_worth, results)) / 36
    return known[firepower, bonus]


@cache
def _worth(result: str) -> float:
    return sum(worth * gunnery.count(result, code) for code, worth in _WORTH.items())


class BroadsideEstimate:
    """One ship's guns against one target, wherever the two may come to lie."""

    def __init__(self, battle: Battle, firer: Ship, target: Ship) -> None:
        self._battle = battle
        self._arcs = [aiming.arc_of(battle, arc) for arc in type_of(battle, firer).arcs]
        self._reach = aiming.reach(battle, firer)
        self._firepower = firepower(battle, firer)
        self._skill = crew_of(battle, firer).gunnery + accuracy(battle, firer, target)
        self._can_rake = rig(battle, target) not in ("oared", "ashore")
        self._must_rake = gunnery.why_not_harm(battle, firer, target) is not None

    def harm(self, firer: Pose, target: Pose) -> float:
        battle, range = self._battle, distance(firer.at, target.at)
        if range > self._reach or not any(arc.holds(firer, target.at) for arc in self._arcs):
            return 0
        end = aiming.end_facing(battle, target, firer.at) if self._can_rake else None
        if self._must_rake and not end:
            return 0
        rake = figure(battle, f"{end}-rake") if end else 0
        bonus = gunnery.range_modifier(battle, range) + self._skill + rake
        return average_harm(battle, self._firepower, bonus)
