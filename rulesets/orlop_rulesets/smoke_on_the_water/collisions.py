"""Collisions and ramming, and ships that are locked together."""

from collections.abc import Mapping
from typing import NamedTuple

from orlop.geometry.open_table import shapes
from orlop.geometry.open_table.plane import angle_off, distance, turn_between
from orlop_rulesets.age_of_sail import link
from orlop_rulesets.age_of_sail.workings import Modifiers
from orlop_rulesets.smoke_on_the_water import aiming, damage, fates, handling
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import IMPACTS
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import build_of, bulk_of
from orlop_rulesets.smoke_on_the_water.model import IMMOBILE, Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import ImpactId
from orlop_rulesets.smoke_on_the_water.reports import movement as reports
from orlop_rulesets.smoke_on_the_water.terrain import leading_end
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

SQUARE = range(45, 136)
"""The angles between two headings at which a stem strikes square on."""
NEARLY_AHEAD = 25


class Collision(NamedTuple):
    striker: Ship
    struck: Ship
    impact: ImpactId
    force: int
    """The collision speed, in levels."""


@vocabulary.permission("collide")
def why_not_collide(battle: Battle, ship: Ship, other: Ship) -> str | None:
    """Two ships running into each other. If either may not, they pass."""
    return None


@vocabulary.value
def collision_damage(
    battle: Battle, ship: Ship, other: Ship, striking: bool, impact: ImpactId, force: int
) -> int:
    """Added to a ten-sided die, to give what `ship` suffers. She is `striking`, or else struck."""
    armour = damage.plating(battle, ship, "hull", aiming.aspect_of(ship, other.at))
    roll = (
        force * figure(battle, "collision-per-speed")
        + IMPACTS.of(battle)[impact].damage
        + bulk_of(battle, other)
        - bulk_of(battle, ship)
        - armour.stoutness
        - figure(battle, "collision-threshold")
    )
    if impact == "glancing":
        return roll
    if impact == "head-on":
        return roll + (other.ram - ship.ram) * figure(battle, "ram")
    if striking:
        return roll + figure(battle, "collision-own-stem") - _rams(battle, ship)
    return roll + _rams(battle, other)


def _damage_modifiers(battle: Battle, ship: Ship, other: Ship, collision: Collision) -> Modifiers:
    """`collision_damage` cause by cause. Captains ask for that too often for it to name them."""
    striker, _, impact, force = collision
    row = IMPACTS.of(battle)[impact]
    armour = damage.plating(battle, ship, "hull", aiming.aspect_of(ship, other.at))
    modifiers = {
        "any collision": -figure(battle, "collision-threshold"),
        "the collision speed": force * figure(battle, "collision-per-speed"),
        f"striking {row.title}": row.damage,
        "the ships' sizes": bulk_of(battle, other) - bulk_of(battle, ship),
        "her armour": -armour.stoutness,
    }
    if impact == "glancing":
        return modifiers
    if impact == "head-on":
        return modifiers | {"a ram": (other.ram - ship.ram) * figure(battle, "ram")}
    if ship is striker:
        stem = figure(battle, "collision-own-stem")
        return modifiers | {"being the striker": stem, "her own ram": -_rams(battle, ship)}
    return modifiers | {"the other's ram": _rams(battle, other)}


def _rams(battle: Battle, ship: Ship) -> int:
    return figure(battle, "ram") if ship.ram and handling.level_of(battle, ship.speed) > 0 else 0


@vocabulary.value
def locking_chance(battle: Battle, striker: Ship, struck: Ship, impact: ImpactId) -> int:
    """The highest roll that locks two ships together. Boarders throw grapnels."""
    grapnels = striker.side != struck.side and "board" in (striker.instruction, struck.instruction)
    return IMPACTS.of(battle)[impact].locks + grapnels * figure(battle, "locking-grapnels")


@vocabulary.value
def parting_chance(battle: Battle, ship: Ship) -> int:
    """The highest roll on which a ship that is locked backs clear."""
    return figure(battle, "parting-chance")


@vocabulary.value
def wheel_smashing_chance(battle: Battle, ship: Ship) -> int:
    """The highest roll on which a blow on her paddlewheel smashes it."""
    return figure(battle, "wheel-smashing-chance")


@vocabulary.event
def ships_collided(
    battle: Battle, striker: Ship, struck: Ship, impact: ImpactId, force: int
) -> None:
    """One ship has run into another, and both have taken their damage."""


@vocabulary.effect
def lock(battle: Battle, ship: Ship, other: Ship) -> None:
    """Lock two ships together. Both are immobile until one backs away."""
    if ship is not other and ship.in_action and other.in_action:
        ship.speed = other.speed = IMMOBILE
        link(ship, other, "locked_with")


def try_to_part(battle: Battle, ship: Ship) -> None:
    chance, die = parting_chance(battle, ship), battle.die(ship, "parting")
    reports.parting(battle, ship, chance, die)
    if die <= chance:
        fates.unlock(battle, ship)
    else:
        ship.speed = IMMOBILE


def impact_at(angle: int, off: int) -> ImpactId:
    """How a stem strikes, by the angle between the courses and how far off it the other lies."""
    if angle in SQUARE:
        return "square"
    if off > NEARLY_AHEAD:
        return "glancing"
    return "overtaking" if angle < SQUARE.start else "head-on"


def judge(battle: Battle, one: Ship, other: Ship, runs: Mapping[str, float]) -> Collision:
    """Who struck whom and how, from the way that they lie and how far each has run."""

    def stem_gap(ship: Ship, target: Ship) -> tuple[bool, float]:
        level = handling.level_of(battle, ship.speed)
        stem = leading_end(ship, ship.pose, level < 0)
        return not level, distance(stem, shapes.nearest_point(target.outline, stem))

    striker, struck = min((one, other), (other, one), key=lambda pair: stem_gap(*pair))
    own, others = (handling.level_of(battle, ship.speed) for ship in (striker, struck))
    course = striker.heading + (180 if own < 0 else 0)
    angle = abs(turn_between(course, struck.heading))
    off = abs(angle_off(striker.pose._replace(heading=course), struck.at))
    impact = impact_at(angle, off)
    stem_first = stem_gap(striker, struck)[1] <= figure(battle, "contact") + striker.width / 2
    if impact == "square" and not stem_first:
        impact = "glancing"
    force = abs(own) + IMPACTS.of(battle)[impact].closing * others
    had_room = max(runs[striker.id], runs[struck.id]) >= figure(battle, "run-up")
    return Collision(striker, struck, impact, max(force, 0) if had_room else 0)


def resolve(battle: Battle, collision: Collision) -> None:
    """The damage, and whether the ships lock. Their speeds are otherwise left for `rebound`."""
    striker, struck, impact, force = collision
    rammed = force and impact != "glancing" and _rams(battle, striker)
    reports.collision(battle, striker, struck, impact, force, bool(rammed))
    if force:
        _take_collision_damage(battle, struck, striker, collision)
        _take_collision_damage(battle, striker, struck, collision)
    ships_collided(battle, *collision)
    if striker.in_action and struck.in_action:
        chance = locking_chance(battle, striker, struck, impact)
        if (die := battle.die(striker, "locking")) <= chance:
            reports.locking(battle, [striker, struck], chance, die)
            lock(battle, striker, struck)


def _take_collision_damage(battle: Battle, ship: Ship, other: Ship, collision: Collision) -> None:
    striking = ship is collision.striker
    modifier = collision_damage(battle, ship, other, striking, collision.impact, collision.force)
    die = battle.die(ship, "collision")
    if (points := die + modifier) <= 0:
        return
    ship.jolted = True
    if battle.logging:
        modifiers = _damage_modifiers(battle, ship, other, collision)
        reports.collision_damage(battle, ship, die, modifier, modifiers)
    damage.hole(battle, ship, points, chance=points)
    on_the_wheel = not striking and build_of(battle, ship).wheels == aiming.aspect_of(
        ship, other.at
    )
    if on_the_wheel and battle.die(ship, "wheel") <= wheel_smashing_chance(battle, ship):
        battle.say("The blow smashes {ship}'s paddlewheel.", ship=ship)
        damage.cripple(battle, ship)


def rebound(battle: Battle, collision: Collision) -> dict[str, int]:
    """Settle both ships' speeds, and give the degrees that each is turned aside."""
    striker, struck, impact, force = collision
    if IMPACTS.of(battle)[impact].stops:
        striker.speed = IMMOBILE
        return {striker.id: 0, struck.id: 0}
    sheers = {}
    for ship, other in ((striker, struck), (struck, striker)):
        level = handling.level_of(battle, ship.speed)
        if force and level > 1:
            ship.speed = handling.speed_at(battle, level - 1)
        away = -1 if angle_off(ship.pose, other.at) >= 0 else 1
        sheers[ship.id] = away * figure(battle, "sheer")
    return sheers
