"""What a shot is likely to do, counted in hull hits."""

from functools import cache
from statistics import fmean
from typing import NamedTuple

from attrs import evolve

from orlop.geometry import hexes
from orlop.kit import Rulebook
from orlop_rulesets.age_of_sail import accuracy, why_not_attack
from orlop_rulesets.flying_colors import aiming, condition, gunnery
from orlop_rulesets.flying_colors.catalogues import figure
from orlop_rulesets.flying_colors.model import BROADSIDES, Battle, Ship
from orlop_rulesets.flying_colors.players.cells import MIDDLE, Cell, from_middle, off_middle

LONGEST_SHOT = 8
"""Anything further is not worth steering for."""
_RIGGING, _MARINE = 0.15, 0.2
_RAKE = {"stern": 1.0, "bow": 0.4}
_SWIVELS = {"outside": "outside-arc", "end-on": "down-her-own-line"}
"""The arcs in which only small craft fire, and the figure for each."""
_FACES = range(10)


class Aspect(NamedTuple):
    """How a target lies from a firer."""

    broadside: int
    range: int
    arc: str
    end: str | None
    downwind: int


@cache
def aspect(offset: Cell, heading: int, target_heading: int, wind: int) -> Aspect:
    """In the same hex, she is taken to pass the stern if their courses cross."""
    target, origin = off_middle(offset), MIDDLE
    if offset:
        sides, arc = aiming.bearing_of(origin, heading, target)
    else:
        sides, arc = aiming.bearing_in_one_hex(heading, target_heading, "stern")
        if aiming.courses_cross(heading, target_heading):
            origin = hexes.stepped(target, target_heading, -1)
    if len(sides) > 1:
        arc = "end-on"
    heeled = hexes.points_between(heading, wind) in (1, 2)
    return Aspect(
        BROADSIDES.index(sides[0]),
        hexes.distance(MIDDLE, target),
        arc,
        aiming.end_facing(target, target_heading, origin)
        if origin != target and arc not in _SWIVELS
        else None,
        aiming.downwind(origin, wind, target) * heeled,
    )


@cache
def crossed(offset: Cell) -> tuple[frozenset[Cell], ...]:
    """The sets of cells that would each block a shot, if they were all occupied."""
    line = hexes.between(MIDDLE, off_middle(offset))
    return tuple(frozenset(map(from_middle, each)) for each in line)


class Guns:
    """A ship's shots at the hull from places where she is not, by the tables alone.

    With a `target`, they take in what rules say of her `accuracy` against that ship.
    """

    def __init__(self, battle: Battle, ship: Ship, target: Ship | None = None) -> None:
        self._battle, self._ship = battle, ship
        self._shifts = gunnery.shifts_for_state(battle, ship)
        self._rate = condition.rate(battle, ship)
        self._audacity = int(condition.audacity(battle, ship))
        self._skill = self._audacity + condition.quality(battle, ship)
        self._fixed = condition.counter_of(battle, ship).fixed
        self._aim = aim_by_range(battle, ship, target)
        # Everything that `_work_out` reads, so that like ships share what has been worked out.
        key = (
            *(ship.counter, ship.nation, self._rate, self._shifts, self._audacity, self._skill),
            *(condition.shape(battle, ship), battle.year, self._aim),
        )
        self._known = battle.rules.derive(_known_shots).setdefault(key, {})

    def worth(self, lie: Aspect) -> float:
        if (known := self._known.get(lie)) is None:
            known = self._known[lie] = self._work_out(lie)
        return known

    def _work_out(self, lie: Aspect) -> float:
        battle, ship = self._battle, self._ship
        arc = "full" if self._fixed else lie.arc
        power = gunnery.read_table(battle, ship, self._shifts + (arc == "partial"), lie.range)
        aim = self._aim[min(lie.range, LONGEST_SHOT)]
        if power is None or aim is None or (arc in _SWIVELS and self._rate != "T"):
            return 0.0
        power += self._audacity + figure(battle, "point-blank") * (lie.range == 0)
        roll = aim + lie.downwind * figure(battle, "wind-modifier")
        if arc in _SWIVELS:
            roll += figure(battle, _SWIVELS[arc])
        else:
            power += gunnery.carronades_carried(battle, ship, lie.range)
        rake = lie.range + figure(battle, "rake-from-astern") * (lie.end == "stern") - self._skill
        return _expected(battle, "hull", power, roll, lie.end, rake)


def aim_by_range(battle: Battle, ship: Ship, target: Ship | None) -> tuple[int | None, ...]:
    """What the family's `accuracy` adds to her roll at each range, or None if she may not `attack`.

    Those points are not told the range, so they are shown a stand-in for her that far off.
    """
    if target is None or not (accuracy.is_hooked(battle) or why_not_attack.is_hooked(battle)):
        return (0,) * (LONGEST_SHOT + 1)
    ways = sorted(
        hexes.HEADINGS, key=lambda way: -hexes.ahead_and_abeam(target.at, way, ship.at)[0]
    )

    def at(range: int) -> int | None:
        ring = (hexes.stepped(target.at, way, range) for way in ways)
        hex = next((hex for hex in ring if hexes.distance(hex, target.at) == range), ship.at)
        firer = evolve(ship, at=hex)
        barred = why_not_attack(battle, firer, target)
        return None if barred else gunnery.for_accuracy(battle, firer, target)

    return tuple(map(at, range(LONGEST_SHOT + 1)))


def worth_of_shot(battle: Battle, firer: Ship, target: Ship, aim: str) -> float:
    """From where both ships are, with every rule applied."""
    range = hexes.distance(firer.at, target.at)
    end = aiming.raked_end(battle, firer, target) if aim == "hull" else None
    return _expected(
        battle,
        aim,
        gunnery.firepower(battle, firer, target, range),
        gunnery.modifier(battle, firer, target, aim),
        end,
        gunnery.rake_roll(battle, firer, target, range, end) if end else 0,
    )


def _expected(battle: Battle, aim: str, power: int, roll: int, end: str | None, rake: int) -> float:
    known = battle.rules.derive(_known_results)
    if (aim, power, roll) not in known:
        results = [gunnery.result_of(battle, aim, power, face + roll) for face in _FACES]
        known[aim, power, roll] = [
            fmean(gunnery.count_hits(result, letter) for result in results) for letter in "HRM"
        ]
    hull, rigging, marines = known[aim, power, roll]
    if end:
        limit = figure(battle, "rake-succeeds-on") - rake
        hull *= 1 + _RAKE[end] * fmean(face <= limit for face in _FACES)
    return hull + _RIGGING * rigging + _MARINE * marines


def _known_shots(rules: Rulebook) -> dict[object, dict[Aspect, float]]:
    return {}


def _known_results(rules: Rulebook) -> dict[tuple[str, int, int], list[float]]:
    return {}
