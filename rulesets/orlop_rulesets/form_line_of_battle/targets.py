"""The shots that a ship could fire. A shot is one arc at one target."""

from orlop.geometry.open_table.plane import distance
from orlop_rulesets.age_of_sail import why_not_attack
from orlop_rulesets.form_line_of_battle import aiming
from orlop_rulesets.form_line_of_battle.catalogues import type_of
from orlop_rulesets.form_line_of_battle.damage import firepower
from orlop_rulesets.form_line_of_battle.gunnery import why_not_harm
from orlop_rulesets.form_line_of_battle.model import ArcId, Battle, Ship
from orlop_rulesets.form_line_of_battle.vocabulary import enemies_near, vocabulary

Shot = dict[str, str]


@vocabulary.permission("fire")
def why_not_fire(battle: Battle, firer: Ship, target: Ship, arc: ArcId) -> str | None:
    """Firing an arc that bears on a target within reach."""
    if not firepower(battle, firer):
        return "she has no firepower"
    return "that arc has fired on this card" if arc in firer.fired else None


def why_not_offer(battle: Battle, firer: Ship, target: Ship, arc: str) -> str | None:
    if not aiming.bears(battle, firer, target, arc):
        return "the target is not in her arc"
    if aiming.gun_range(battle, firer, target) > aiming.reach(battle, firer):
        return "the range is too long"
    if reason := (
        why_not_attack(battle, firer, target)
        or why_not_fire(battle, firer, target, arc)
        or why_not_harm(battle, firer, target)
    ):
        return reason
    return "something is in the way" if aiming.masked(battle, firer, target) else None


def shots(battle: Battle, firer: Ship) -> list[Shot]:
    """Those that she could fire now, the nearest first."""
    furthest = aiming.reach(battle, firer) + firer.length
    near = enemies_near(battle, firer, furthest)
    ranges = [(distance(firer.at, target.at), target) for target in near]
    return [
        {"arc": arc, "target": target.id}
        for apart, target in sorted(ranges, key=lambda pair: pair[0])
        if apart <= furthest + target.length
        for arc in type_of(battle, firer).arcs
        if why_not_offer(battle, firer, target, arc) is None
    ]
