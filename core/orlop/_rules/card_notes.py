"""Showing the state that rules keep on a unit's card."""

from collections.abc import Callable
from typing import Any

from orlop._model import Board, Gauge, Unit, in_words, units_in
from orlop._rules.rulebook import rulebook_of


def state_notes(board: Board, unit: Unit, visible: Callable[[Any], bool]) -> list[str]:
    """Notes for a unit's card, of the public state that rules have changed from its default.

    State whose name starts with an underscore, or that has a gauge, is left out.
    """
    if not unit.state:
        return []
    notes, slots = [], rulebook_of(board).slots
    gauged = {gauge.slot.key for gauge in rulebook_of(board).gauges}
    for slot in (slots[key] for key in sorted(unit.state) if key in slots and key not in gauged):
        value, name = slot.get(board, unit), slot.name.replace("_", " ")
        if (
            not slot.name.startswith("_")
            and value != slot.start(board.rules)
            and all(map(visible, units_in(value)))
        ):
            flag = {True: name, False: f"not {name}"}
            notes.append(flag[value] if isinstance(value, bool) else f"{name} {in_words(value)}")
    return notes


def state_gauges(board: Board, unit: Unit, with_secrets: bool) -> tuple[Gauge, ...]:
    """The gauges that rules add to a unit's card. Only its own side sees those of secret state."""
    gauges = []
    for part in rulebook_of(board).gauges:
        if (with_secrets or not part.slot.secret) and (full := part.function(board, unit)) > 0:
            gauges.append(Gauge(part.label, max(part.slot.get(board, unit), 0), int(full)))
    return tuple(gauges)
