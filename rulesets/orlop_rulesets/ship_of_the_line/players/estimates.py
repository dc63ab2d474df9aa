"""What one ship's guns can expect to do to another, under the rules in force."""

from orlop.geometry.squares import distance
from orlop.kit import MOST_SIDES, Rulebook
from orlop_rulesets.age_of_sail import accuracy
from orlop_rulesets.ship_of_the_line.aiming import why_not_shoot
from orlop_rulesets.ship_of_the_line.armament import arc_towards, guns_by_kind, usable_dice
from orlop_rulesets.ship_of_the_line.catalogues import GUNS
from orlop_rulesets.ship_of_the_line.damage import damage_taken
from orlop_rulesets.ship_of_the_line.fates import points
from orlop_rulesets.ship_of_the_line.gunnery import attack_damage, die_damage, die_sides, gun_roll
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.strength import damage_to_sink, standing_lost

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
    return longest + _ALLOWANCE if _rolls_are_modified(battle) else longest


def sure_reach(battle: Battle, ship: Ship) -> int:
    """The range within which each of her guns can hit any target."""
    if _rolls_are_modified(battle) or any(gun.damage <= 0 for gun in GUNS.of(battle).values()):
        return 0
    return min(die_sides(battle, ship, gun) for gun in GUNS.of(battle))


def _rolls_are_modified(battle: Battle) -> bool:
    return any(point.is_hooked(battle) for point in (accuracy, gun_roll, die_damage))


def mean_die(battle: Battle, firer: Ship, target: Ship, range_: int, gun: str, bonus: int) -> float:
    """The average damage of one die."""
    sides = max(1, min(die_sides(battle, firer, gun), MOST_SIDES))
    known = {} if die_damage.is_hooked(battle) else battle.rules.derive(_usual_means)
    if (key := (range_, gun, sides, bonus)) not in known:
        faces = range(1, sides + 1)
        total = sum(die_damage(battle, firer, target, range_, gun, face, bonus) for face in faces)
        known[key] = total / sides
    return known[key]


def mean_roll(
    battle: Battle, firer: Ship, target: Ship, range_: int, arc: str, dice: dict[str, int]
) -> float:
    """What some dice of each kind come to, on average."""
    bonus, total = gun_roll(battle, firer, target, range_, arc), 0.0
    for gun, fired in dice.items():
        total += fired * mean_die(battle, firer, target, range_, gun, bonus)
    return total


def dice_fired(battle: Battle, firer: Ship, arc: str) -> dict[str, int]:
    """The dice of each kind that an arc fires, if it fires all that it may."""
    usable, dice = usable_dice(battle, firer, arc), {}
    for gun, mounted in guns_by_kind(battle, firer, arc).items():
        if (fired := min(mounted, usable)) > 0:
            dice[gun] = fired
            usable -= fired
    return dice


def mean_damage(battle: Battle, firer: Ship, target: Ship, range_: int, arc: str) -> float:
    """The damage that an arc can expect to do, as the two ships lie."""
    if not firer.guns.get(arc) or why_not_shoot(battle, firer, target, range_, arc):
        return 0
    rolled = mean_roll(battle, firer, target, range_, arc, dice_fired(battle, firer, arc))
    return rolled and rolled * multiplier(battle, firer, target, range_, arc)


def broadside_bears(battle: Battle, firer: Ship, target: Ship) -> bool:
    return arc_towards(battle, firer, target) in ("port", "starboard")


def threat(battle: Battle, firer: Ship, target: Ship) -> float:
    """What her strongest arc would take from the target's standing, if it bore at their range."""
    range_ = max(1, distance(firer.at, target.at))
    arc = max(firer.guns, key=firer.guns.__getitem__)
    return standing_lost(battle, target, mean_damage(battle, firer, target, range_, arc))


def multiplier(battle: Battle, firer: Ship, target: Ship, range_: int, arc: str) -> float:
    """How much of what an attack rolls becomes damage."""
    dealt = attack_damage(battle, firer, target, range_, arc, _SAMPLE_DAMAGE)
    return max(0, damage_taken(battle, target, max(0, dealt))) / _SAMPLE_DAMAGE


def _usual_means(rules: Rulebook) -> dict[tuple[int, str, int, int], float]:
    """While no rule has a say in a die's damage, its mean is the same for every pair of ships."""
    return {}
