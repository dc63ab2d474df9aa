"""The card that shows a ship's state beside the map."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from orlop.kit import Board, Card, Gauge, Unit, state_notes
from orlop_rulesets.age_of_sail.fates import is_held_back

U = TypeVar("U", bound=Unit)


def ship_card(
    battle: Board,
    ship: U,
    visible: Callable[[U], bool],
    *,
    subtitle: str,
    gauges: Iterable[Gauge],
    notes: Iterable[str],
    active: bool,
    with_state: bool = True,
) -> Card:
    """A card whose notes also say if she is held back and, `with_state`, what rules keep on her."""
    told = ["held back"] * is_held_back(ship) + list(notes)
    if with_state:
        told += state_notes(battle, ship, visible)
    return Card(ship.id, ship.side, ship.name, subtitle, tuple(gauges), tuple(told), active)


def notes_that_hold(notes: Mapping[str, object]) -> list[str]:
    """The notes whose values are true, in order."""
    return [note for note, holds in notes.items() if holds]
