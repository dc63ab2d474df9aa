"""The words that a member need not declare. It must call the points at the right moments."""

from orlop.kit import Board, Side, Unit
from orlop_rulesets.age_of_sail.fates import is_held_back
from orlop_rulesets.age_of_sail.required import in_action
from orlop_rulesets.age_of_sail.vocabulary import vocabulary


@vocabulary.value
def accuracy(battle: Board, firer: Unit, target: Unit) -> int:
    """Steps better or worse at gunnery. It is 0, and a step is worth about a pip on a d6."""
    return 0


@vocabulary.value
def pace(battle: Board, ship: Unit) -> int:
    """Steps faster or slower. It is 0, and a step is the game's smallest change of speed. Where a
    ship orders her speed, it changes the greatest that she may order.
    """
    return 0


@vocabulary.permission("attack")
def why_not_attack(battle: Board, firer: Unit, target: Unit) -> str | None:
    """Any gunfire by one ship at another."""
    return None


@vocabulary.event
def attacked(battle: Board, firer: Unit, target: Unit) -> None:
    """Gunfire by one ship at another has been resolved, whether or not it hit. It comes once for
    each battery or volley, so it can come several times a round.
    """


@vocabulary.event
def ship_lost(battle: Board, ship: Unit) -> None:
    """A ship that was fighting has struck, been abandoned or taken, sunk or fled. Her `fate` says
    which. It does not come again if she later sinks.
    """


@vocabulary.event
def ship_sunk(battle: Board, ship: Unit) -> None:
    """A ship has gone down or blown up, even one that had struck, or a fort has been destroyed."""


@vocabulary.field
def all_ships(battle: Board) -> list[Unit]:
    """Every ship, whatever has become of her."""
    return list(battle.units.values())


@vocabulary.field
def ships(battle: Board) -> list[Unit]:
    """The ships in action."""
    return [ship for ship in battle.units.values() if in_action(battle, ship)]


@vocabulary.field
def held_back(battle: Board, ship: Unit) -> bool:
    """Whether `hold_back` is keeping her off the map."""
    return is_held_back(ship)


@vocabulary.field
def enemies(battle: Board, ship: Unit) -> list[Unit]:
    """The other side's ships in action, whether or not they can be seen."""
    return [other for other in ships(battle) if other.side != ship.side]


@vocabulary.field
def enemy(battle: Board, side: Side) -> Side:
    """The other side."""
    return battle.enemy_of(side)
