"""Changing a game's rules part of the way through, as when a faulty rule has stopped it."""

from collections.abc import Mapping

from attrs import evolve

from orlop._base import RuleValue
from orlop._engine.records import RuleChange
from orlop._engine.umpire import Umpire
from orlop._model import NOBODY, attach
from orlop._rules import TIMERS, Slot, rulebook_of


def apply_rule_change(umpire: Umpire, change: RuleChange) -> None:
    """Put a game under its new rules. State that they do not keep in the same form is dropped."""
    board, rules = umpire.board, rulebook_of(change.after)
    old_steps = umpire.steps
    _forget(umpire, _not_kept(umpire.rules.slots, rules.slots))
    attach(board, change.after)
    umpire.put_under(rules)
    while board.phase not in umpire.steps:
        _, board.phase = old_steps[board.phase]
    board.say("{change}", change=change.text)


def _not_kept(old: Mapping[str, Slot], new: Mapping[str, Slot]) -> set[str]:
    def form(slot: Slot) -> Slot:
        return evolve(slot, default=None, starts_from="", in_scenario=False, kept=False)

    return {key for key, slot in old.items() if key not in new or form(slot) != form(new[key])}


def _forget(umpire: Umpire, keys: set[str]) -> None:
    board = umpire.board
    stores: list[dict[str, RuleValue]] = [board.state, *umpire.secrets.values()]
    for store in (*stores, *(unit.state for unit in board.units.values())):
        for key in [key for key in store if key.partition("@")[0] in keys]:
            del store[key]
    hidden = umpire.secrets[NOBODY]
    if timers := tuple(timer for timer in hidden.pop(TIMERS, ()) if timer[1] not in keys):
        hidden[TIMERS] = timers
