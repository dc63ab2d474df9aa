"""The active ship's fire. This game has no firing phase: she fires between the steps of a move."""

from orlop_rulesets.flying_colors import gunnery
from orlop_rulesets.flying_colors.model import AIMS, Battle, Ship
from orlop_rulesets.flying_colors.vocabulary import vocabulary


@vocabulary.event
def fire_declared(battle: Battle, firer: Ship, target: Ship) -> None:
    """The active ship is about to fire."""


def shots_at(battle: Battle, firer: Ship, target: Ship) -> list[dict[str, str]]:
    """The options for firing at one enemy: at her hull or at her rigging, if she can be hit."""
    if gunnery.obstacle(battle, firer, target):
        return []
    return [
        {"target": target.id, "aim": aim}
        for aim in AIMS
        if not gunnery.why_not_aim_at(battle, firer, target, aim)
    ]


def fire(battle: Battle, firer: Ship, target: Ship, aim: str) -> None:
    """Announce a shot, so that rules can act before it, and then resolve it."""
    fire_declared(battle, firer, target)
    gunnery.shoot(battle, firer, target, aim)
