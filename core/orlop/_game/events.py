"""Telling an embedder's code what happens in a game."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product

from orlop._base import InputError, suggest
from orlop._engine import Event, umpire_of
from orlop._model import Board, immutable, json_ready, units_in
from orlop._rules import ComposedRulebook, Word


def listening_for(name: str, rules: ComposedRulebook) -> ComposedRulebook:
    """The same rules, noting each of these events in their umpire's `events`."""
    words = rules.vocabulary.with_role("event")
    if name not in words:
        raise InputError(f"{rules.ruleset.title} has no event '{name}'.{suggest(name, words)}")
    if name in rules.listened_for:
        return rules
    return rules.with_listener(name, _noted(words[name], rules.explaining[name]))


def _noted(word: Word, announce: Callable[..., None]) -> Callable[..., None]:
    def note(board: Board, *given: object) -> None:
        units = units_in(given)
        seen_by = tuple(s for s in board.sides if all(board.sees(s, unit) for unit in units))
        facts = dict(zip(word.given, json_ready(immutable(given)), strict=True))
        umpire = umpire_of(board)
        umpire.events.append(Event(word.name, board.round, facts, seen_by, umpire.step))
        announce(board, *given)

    return note


def tell_listeners(
    listeners: Sequence[tuple[str, Callable[[Event], object]]], events: Iterable[Event]
) -> None:
    """Call each listener with its events. If any fail, the first failure is raised at the end."""
    failures = []
    for event, (name, listener) in product(events, listeners):
        if name == event.name:
            try:
                listener(event)
            except Exception as failure:
                failures.append(failure)
    if failures:
        raise failures[0]
