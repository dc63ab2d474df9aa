"""The points that every member calls at the right moment, with nothing to declare for itself."""

from orlop.kit import Board, Side, Unit
from orlop_rulesets.age_of_sail.required import ships
from orlop_rulesets.age_of_sail.vocabulary import vocabulary


@vocabulary.value
def accuracy(battle: Board, firer: Unit, target: Unit) -> int:
    """Steps better or worse at gunnery. It is 0, and a step is worth about a pip on a d6."""
    return 0


@vocabulary.value
def pace(battle: Board, ship: Unit) -> int:
    """Steps faster or slower. It is 0, and a step is the game's smallest change of speed."""
    return 0


@vocabulary.permission("attack")
def why_not_attack(battle: Board, firer: Unit, target: Unit) -> str | None:
    """Any gunfire by one ship at another."""
    return None


@vocabulary.event
def attacked(battle: Board, firer: Unit, target: Unit) -> None:
    """Gunfire by one ship at another has been resolved, whether or not it hit."""


@vocabulary.field
def enemies(battle: Board, ship: Unit) -> list[Unit]:
    """The other side's ships in action, whether or not they can be seen."""
    return [other for other in ships(battle) if other.side != ship.side]


@vocabulary.field
def enemy(battle: Board, side: Side) -> Side:
    """The other side."""
    return battle.enemy_of(side)
