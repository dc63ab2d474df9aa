"""What one ship's guns can expect to do to another, under the rules in force."""

from functools import lru_cache

from attrs import evolve

from orlop.geometry.squares import QUARTERS, bearing, stepped, turned
from orlop.kit import MOST_SIDES, Rulebook
from orlop_rulesets.age_of_sail import accuracy, why_not_attack
from orlop_rulesets.ship_of_the_line.aiming import why_not_shoot
from orlop_rulesets.ship_of_the_line.armament import guns_by_kind, usable_dice
from orlop_rulesets.ship_of_the_line.catalogues import GUNS
from orlop_rulesets.ship_of_the_line.damage import damage_taken
from orlop_rulesets.ship_of_the_line.fates import points
from orlop_rulesets.ship_of_the_line.gunnery import attack_damage, die_damage, die_sides, gun_roll
from orlop_rulesets.ship_of_the_line.model import ALL_ROUND, ARCS, Battle, Ship
from orlop_rulesets.ship_of_the_line.strength import damage_to_sink

Line = tuple[int, str | None, int]
"""A line of fire: its range, the firer's arc, and the firer's quarter turns from the target's bow.

Any firer that is not dead ahead or dead astern counts as abeam.
"""
_AHEAD, _ABEAM, _ASTERN = range(3)

_SAMPLE_DAMAGE = 12
"""Passed through the rules, to learn how they scale damage. It divides by 2, 3 and 4."""
_ALLOWANCE = 4
"""How much further than its die a gun is thought to carry, if a rule has a say in its roll."""


def stake(battle: Battle, ship: Ship) -> float:
    """The points at stake in a ship. One that scores nothing is still worth a spare shot."""
    return max(points(battle, ship), 1)


def loss(battle: Battle, ship: Ship, damage: float) -> float:
    """What some damage costs a ship's side. It counts for more as she weakens, until she sinks."""
    return stake(battle, ship) * min(1, damage / max(damage_to_sink(battle, ship), 1))


def reach(battle: Battle, ship: Ship) -> int:
    """The range beyond which her guns are not worth considering."""
    longest = max(die_sides(battle, ship, gun) for gun in GUNS.of(battle))
    modified = any(point.is_hooked(battle) for point in (accuracy, gun_roll, die_damage))
    return longest + _ALLOWANCE if modified else longest


def mean_die(battle: Battle, firer: Ship, target: Ship, range_: int, gun: str, bonus: int) -> float:
    """The average damage of one die."""
    sides = max(1, min(die_sides(battle, firer, gun), MOST_SIDES))
    known = {} if die_damage.is_hooked(battle) else battle.rules.derive(_usual_means)
    if (key := (range_, gun, sides, bonus)) not in known:
        faces = range(1, sides + 1)
        total = sum(die_damage(battle, firer, target, range_, gun, face, bonus) for face in faces)
        known[key] = total / sides
    return known[key]


def mean_roll(battle: Battle, firer: Ship, target: Ship, range_: int, arc: str) -> float:
    """What all the dice that an arc may fire come to, on average."""
    if not firer.guns.get(arc) or why_not_shoot(battle, firer, target, range_, arc):
        return 0
    bonus, usable = gun_roll(battle, firer, target, range_, arc), usable_dice(battle, firer, arc)
    total = 0.0
    for gun, mounted in guns_by_kind(battle, firer, arc).items():
        if (fired := min(mounted, usable)) > 0:
            total += fired * mean_die(battle, firer, target, range_, gun, bonus)
            usable -= fired
    return total


def mean_damage(battle: Battle, firer: Ship, target: Ship, range_: int, arc: str) -> float:
    """The damage that an arc can expect to do, as the two ships lie."""
    rolled = mean_roll(battle, firer, target, range_, arc)
    return rolled and rolled * _multiplier(battle, firer, target, range_, arc)


class Gunnery(dict[Line, float]):
    """The points that a firer can expect from a target along each line, worked out when asked."""

    def __init__(self, battle: Battle, firer: Ship, target: Ship) -> None:
        self._battle, self._firer, self._target = battle, firer, target
        self._reach = reach(battle, firer)
        self._stake, self._damage_to_sink = (
            stake(battle, target),
            max(damage_to_sink(battle, target), 1),
        )
        self._rolls: dict[tuple[int, str], float] = {}
        self._multipliers: dict[int, float] = {}

    def __missing__(self, line: Line) -> float:
        range_, arc, quarters = line
        if ALL_ROUND in self._firer.guns:
            arc = ALL_ROUND
        damage = 0.0
        if arc and 0 < range_ <= self._reach and (rolled := self._roll(range_, arc)):
            damage = rolled * self._multiplier_from(quarters)
        self[line] = worth = self._stake * min(1, damage / self._damage_to_sink)
        return worth

    def _roll(self, range_: int, arc: str) -> float:
        if (range_, arc) not in self._rolls:
            rolled = mean_roll(self._battle, self._firer_at(range_), self._target, range_, arc)
            self._rolls[range_, arc] = rolled
        return self._rolls[range_, arc]

    def _firer_at(self, range_: int) -> Ship:
        """The family's points are not told the range, so they are shown a stand-in that far off."""
        battle, firer, target = self._battle, self._firer, self._target
        if not (accuracy.is_hooked(battle) or why_not_attack.is_hooked(battle)):
            return firer
        way = bearing(target.at, firer.at) or turned(target.facing, 1)
        return evolve(firer, at=stepped(target.at, way, range_))

    def _multiplier_from(self, quarters: int) -> float:
        """Asks the rules about a stand-in for the firer, with her port side to the target."""
        if quarters not in self._multipliers:
            target, side = self._target, turned(self._target.facing, quarters)
            firer = evolve(self._firer, at=stepped(target.at, side, 2), facing=turned(side, -1))
            arc = ALL_ROUND if ALL_ROUND in firer.guns else "port"
            self._multipliers[quarters] = _multiplier(self._battle, firer, target, 2, arc)
        return self._multipliers[quarters]


@lru_cache(maxsize=32768)
def lines_of_fire(across: int, down: int, facing: str, other_facing: str) -> tuple[Line, Line]:
    """From a ship to another that lies this far from her, and back."""
    there = _line(across, down, facing, other_facing)
    return there, _line(-across, -down, other_facing, facing)


def _line(across: int, down: int, facing: str, target_facing: str) -> Line:
    range_, way = abs(across) + abs(down), bearing((0, 0), (across, down))
    if way is None:
        return range_, None, _ABEAM
    quarters = _ABEAM
    if 0 in (across, down):
        quarters = {target_facing: _ASTERN, turned(target_facing, 2): _AHEAD}.get(way, _ABEAM)
    return range_, ARCS[(QUARTERS[way] - QUARTERS[facing]) % 4], quarters


def _multiplier(battle: Battle, firer: Ship, target: Ship, range_: int, arc: str) -> float:
    """How much of what an attack rolls becomes damage."""
    dealt = attack_damage(battle, firer, target, range_, arc, _SAMPLE_DAMAGE)
    return max(0, damage_taken(battle, target, max(0, dealt))) / _SAMPLE_DAMAGE


def _usual_means(rules: Rulebook) -> dict[tuple[int, str, int, int], float]:
    """While no rule has a say in a die's damage, its mean is the same for every pair of ships."""
    return {}
