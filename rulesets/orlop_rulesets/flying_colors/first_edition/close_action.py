"""A ship could turn in an enemy's hex, rake there on any course, and rake one enemy twice in a
move. A small craft could fire both broadsides dead ahead.
"""

from orlop_rulesets.flying_colors import gunnery, movement
from orlop_rulesets.flying_colors.model import Battle, Ship


def why_not_take_step(battle: Battle, ship: Ship, step: str, hex: str) -> str | None:
    return movement.why_not_enter(battle, ship, hex)


def pass_enemy(battle: Battle, ship: Ship, other: Ship) -> None:
    movement.cross_course(battle, ship, other)


def why_not_fire(
    battle: Battle, firer: Ship, target: Ship, range: int, broadside: str
) -> str | None:
    return gunnery.why_not_ready(battle, firer, range, broadside)
