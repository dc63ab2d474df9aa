"""What a shot is likely to do, counted in hull hits."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial

from attrs import evolve

from orlop.geometry import hexes
from orlop.kit import Rulebook
from orlop_rulesets.age_of_sail import accuracy, why_not_attack
from orlop_rulesets.flying_colors import aiming, condition, gunnery
from orlop_rulesets.flying_colors.catalogues import figures
from orlop_rulesets.flying_colors.dice import FACES
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.players.aspects import (
    ASPECTS,
    END_ON,
    LONGEST_SHOT,
    RANGES,
    Aspect,
)
from orlop_rulesets.flying_colors.players.objectives import worth_of_aim

_RIGGING, _MARINE = 0.15, 0.2
_RAKE = {"stern": 1.0, "bow": 0.4}
_SWIVELS = {"outside": "outside-arc", END_ON: "down-her-own-line"}
"""The arcs in which only small craft fire, and the figure for each."""
_REMEMBERED = 2**10

Aim = tuple[int | None, ...]
"""What is added to her roll at each range, or None where she may not fire."""
_PLAIN_AIM: Aim = (0,) * len(RANGES)
Guns = list[float]
"""The worth of a ship's shot at the hull, by the number of the aspect."""


def guns_of(battle: Battle, ship: Ship, target: Ship | None = None) -> Guns:
    """By the tables alone. With a `target`, they take in what rules say of her `accuracy`."""
    aim = _aim(battle, ship, target) if target else _PLAIN_AIM
    # Everything that `_tabulate` reads, so that like ships share what has been worked out.
    key = (
        ship.counter,
        ship.nation,
        battle.year,
        condition.damaged(battle, ship),
        gunnery.shifts_for_state(battle, ship),
        condition.shape(battle, ship),
        condition.audacity(battle, ship),
        condition.quality(battle, ship),
        aim,
    )
    known = battle.rules.derive(_known_guns)
    if (guns := known.get(key)) is None:
        if len(known) >= _REMEMBERED:
            known.clear()
        guns = known[key] = _tabulate(battle, ship, aim)
    return guns


def _known_guns(rules: Rulebook) -> dict[object, Guns]:
    return {}


def _tabulate(battle: Battle, ship: Ship, aim: Aim) -> Guns:
    counter, figure = condition.counter_of(battle, ship), battle.rules.derive(figures)
    audacity, shifts = int(condition.audacity(battle, ship)), gunnery.shifts_for_state(battle, ship)
    skill, swivels = audacity + condition.quality(battle, ship), condition.rate(battle, ship) == "T"
    carronades = [gunnery.carronades_carried(battle, ship, range) for range in RANGES]
    read_table = cache(partial(gunnery.read_table, battle, ship))

    def worth(lie: Aspect) -> float:
        arc = "full" if counter.fixed else lie.arc
        aback = lie.aback and not (counter.fixed or counter.galley)
        power, roll = read_table(shifts + aback + (arc == "partial"), lie.range), aim[lie.range]
        if power is None or roll is None or (arc in _SWIVELS and not swivels):
            return 0.0
        power += audacity + figure["point-blank"] * (lie.range == 0)
        roll += lie.downwind * figure["wind-modifier"]
        if arc in _SWIVELS:
            roll += figure[_SWIVELS[arc]]
        else:
            power += carronades[lie.range]
        rake = lie.range + figure["rake-from-astern"] * (lie.end == "stern") - skill
        rakes = _chance(figure["rake-succeeds-on"] - rake)
        if lie.range == 0:
            rakes *= 1 - _chance(figure["evasion-succeeds-on"])
        return _expected(battle.rules, "hull", power, roll, lie.end, rakes)

    return [*map(worth, ASPECTS), 0.0]


def _aim(battle: Battle, ship: Ship, target: Ship) -> Aim:
    """The family's `accuracy` and `attack` are not told the range, so they are shown a stand-in
    for her that far off. Where two ranges give one answer, so do those between, as a rule.
    """
    if not (accuracy.is_hooked(battle) or why_not_attack.is_hooked(battle)):
        return _PLAIN_AIM
    firer, line = evolve(ship), _line_from(target.at, ship.at)

    def at(range: int) -> int | None:
        firer.at = line[range]
        barred = why_not_attack(battle, firer, target)
        return None if barred else gunnery.for_accuracy(battle, firer, target)

    def between(near: int, far: int, first: int | None, last: int | None) -> Aim:
        if first == last or far == near + 1:
            return (first,) * (far - near)
        aim = at(middle := (near + far) // 2)
        return between(near, middle, first, aim) + between(middle, far, aim, last)

    half = LONGEST_SHOT // 2
    near, middle, far = at(0), at(half), at(LONGEST_SHOT)
    return (*between(0, half, near, middle), *between(half, LONGEST_SHOT, middle, far), far)


@lru_cache(maxsize=_REMEMBERED)
def _line_from(target: str, towards: str) -> list[str]:
    """A hex at each range from a target, as near to one bearing as the grid has room for."""
    ways = sorted(hexes.HEADINGS, key=lambda way: -hexes.ahead_and_abeam(target, way, towards)[0])

    def at(range: int) -> str:
        ring = (hexes.stepped(target, way, range) for way in ways)
        return next((hex for hex in ring if hexes.distance(hex, target) == range), towards)

    return [at(range) for range in RANGES]


def worth_of_shot(battle: Battle, firer: Ship, target: Ship, aim: str) -> float:
    """From where both ships are, with every rule applied."""
    range = hexes.distance(firer.at, target.at)
    return _worth(battle, firer, target, aim, gunnery.firepower(battle, firer, target, range))


def best_aim(battle: Battle, firer: Ship, target: Ship, aims: Iterable[str]) -> tuple[float, str]:
    """The worth of the better aim to her, and that aim."""
    power = gunnery.firepower(battle, firer, target, hexes.distance(firer.at, target.at))
    return max(
        (_worth(battle, firer, target, aim, power) * worth_of_aim(battle, firer, target, aim), aim)
        for aim in aims
    )


def _worth(battle: Battle, firer: Ship, target: Ship, aim: str, power: int) -> float:
    end, rakes = aiming.raked_end(battle, firer, target) if aim == "hull" else None, 0.0
    if end:
        roll = gunnery.rake_roll(battle, firer, target, hexes.distance(firer.at, target.at), end)
        rakes = _chance(battle.rules.derive(figures)["rake-succeeds-on"] - roll)
    roll = gunnery.modifier(battle, firer, target, aim)
    return _expected(battle.rules, aim, power, roll, end, rakes)


def _chance(most: int) -> float:
    """That a die shows this or less."""
    return min(max(most + 1, 0), len(FACES)) / len(FACES)


def _expected(
    rules: Rulebook, aim: str, power: int, roll: int, end: str | None, rakes: float
) -> float:
    hull, rigging, marines = rules.derive(_mean_hits)(aim, power, roll)
    if end:
        hull *= 1 + _RAKE[end] * rakes
    return hull + _RIGGING * rigging + _MARINE * marines


def _mean_hits(rules: Rulebook) -> Callable[[str, int, int], list[float]]:
    """The hull, rigging and marine hits of a shot, given its aim, firepower and modifier."""

    @lru_cache(maxsize=_REMEMBERED)
    def mean_hits(aim: str, power: int, roll: int) -> list[float]:
        results = "".join(gunnery.result_of(rules, aim, power, face + roll) for face in FACES)
        return [gunnery.count_hits(results, letter) / len(FACES) for letter in "HRM"]

    return mean_hits
