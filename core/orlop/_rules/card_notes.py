"""Showing the state that rules keep on a unit's card."""

from collections.abc import Callable
from typing import Any

from orlop._model import Board, Unit, in_words, units_in
from orlop._rules.rulebook import rulebook_of


def state_notes(board: Board, unit: Unit, visible: Callable[[Any], bool]) -> list[str]:
    """Notes for a unit's card, of the public state that rules have changed from its default.

    State whose name starts with an underscore is left out.
    """
    notes, slots = [], rulebook_of(board).slots
    for slot in (slots[key] for key in sorted(unit.state) if key in slots):
        value, name = slot.get(board, unit), slot.name.replace("_", " ")
        if (
            not slot.name.startswith("_")
            and value != slot.default
            and all(map(visible, units_in(value)))
        ):
            flag = {True: name, False: f"not {name}"}
            notes.append(flag[value] if isinstance(value, bool) else f"{name} {in_words(value)}")
    return notes
