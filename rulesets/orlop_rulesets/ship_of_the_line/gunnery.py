"""Rolling one attack, and working out its damage."""

from orlop.kit import MOST_SIDES
from orlop_rulesets.age_of_sail import accuracy
from orlop_rulesets.ship_of_the_line import reports
from orlop_rulesets.ship_of_the_line.aiming import Attack
from orlop_rulesets.ship_of_the_line.armament import throw
from orlop_rulesets.ship_of_the_line.catalogues import GUNS
from orlop_rulesets.ship_of_the_line.damage import damage_taken
from orlop_rulesets.ship_of_the_line.model import (
    Arc,
    Battle,
    GunId,
    Ship,
    WeaponId,
)
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary


@vocabulary.value
def gun_roll(battle: Battle, firer: Ship, target: Ship, range: int, arc: Arc) -> int:
    """The bonus to each die of an attack. It starts from her `accuracy`."""
    return accuracy(battle, firer, target) if accuracy.is_hooked(battle) else 0


@vocabulary.value
def die_sides(battle: Battle, firer: Ship, gun: GunId) -> int:
    """The sides of the die that a kind of gun rolls in an attack."""
    return GUNS.of(battle)[gun].sides


@vocabulary.value
def die_damage(
    battle: Battle, firer: Ship, target: Ship, range: int, gun: GunId, face: int, bonus: int
) -> int:
    """The damage of one die: a hit for reaching the range, and another for twice the range."""
    if (score := face + bonus) < range:
        return 0
    return (2 if score >= 2 * range else 1) * GUNS.of(battle)[gun].damage


@vocabulary.value
def attack_damage(
    battle: Battle, firer: Ship, target: Ship, range: int, arc: Arc, rolled: int
) -> int:
    """An attack's damage. `rolled` is what its dice came to."""
    return rolled


@vocabulary.procedure
def roll_weapon(battle: Battle, firer: Ship, target: Ship, range: int, weapon: WeaponId) -> int:
    """Roll for a weapon that a rule adds, along with the guns. Its rule wraps this."""
    return 0


Volley = tuple[Attack, dict[str, list[int]], int]
"""An attack, its faces by kind of gun, and its damage or else what its weapon rolled."""


def face_needed(
    battle: Battle, firer: Ship, target: Ship, range_: int, arc: str, gun: str
) -> int | None:
    """The lowest face of a die that would do damage, if any would."""
    bonus = gun_roll(battle, firer, target, range_, arc)
    faces = range(1, min(die_sides(battle, firer, gun), MOST_SIDES) + 1)
    hits = (
        face for face in faces if die_damage(battle, firer, target, range_, gun, face, bonus) > 0
    )
    return next(hits, None)


def roll_attack(battle: Battle, attack: Attack) -> Volley:
    firer, target, range, arc, dice, weapon = attack
    if weapon:
        return attack, {}, roll_weapon(battle, firer, target, range, weapon)
    bonus = gun_roll(battle, firer, target, range, arc)
    faces: dict[str, list[int]] = {}
    throws, rolled = [], 0
    for gun, count in dice.items():
        if count:
            stream, sides = GUNS.of(battle)[gun].stream, die_sides(battle, firer, gun)
            faces[gun] = throw(battle, firer, stream, sides, count)
            hits = []
            for face in faces[gun]:
                hits.append(die_damage(battle, firer, target, range, gun, face, bonus))
            rolled += sum(hits)
            if battle.logging:
                throws.append(reports.Throw(gun, sides, faces[gun], hits))
    dealt = attack_damage(battle, firer, target, range, arc, rolled)
    damage = damage_taken(battle, target, max(dealt, 0))
    if battle.logging:
        reports.attack(battle, attack, throws, bonus, dealt, damage)
    return attack, faces, max(0, damage)
