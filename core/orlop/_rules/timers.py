"""Effects that last for some rounds, and then run out."""

from collections.abc import Mapping
from typing import NamedTuple

from orlop._model import NOBODY, Board, Unit, immutable
from orlop._rules.rulebook import rulebook_of
from orlop._rules.slots import Slot, StateOwner, from_stored
from orlop._rules.vocabulary import GAME, Field

TIMERS = "timers"
"""The key of the timers. They are kept as a secret, since they may hold secret values."""


class _Timer(NamedTuple):
    """A value to put back when a round ends."""

    round: int
    key: str
    owner: str | None
    entry: str | None
    value: object


def set_for_rounds(
    board: Board,
    target: Slot | Field,
    owner: StateOwner,
    value: object,
    rounds: int,
    entry: str | None = None,
) -> None:
    """Set state or a field until some rounds have ended, counting this one.

    With an `entry`, only that one of a mapping is put back. A second effect on the same thing
    lasts until the later of the two would end, and then gives way to what held before either.
    """
    assert target.set is not None
    key = target.key if isinstance(target, Slot) else target.name
    name = owner.id if isinstance(owner, Unit) else owner if isinstance(owner, str) else None
    old = immutable(target.get(board, owner))
    timer = _Timer(
        max(board.round, 1) + rounds - 1, key, name, entry, old if entry is None else old.get(entry)
    )
    timers = []
    for other in _timers(board):
        if other[1:4] == timer[1:4]:
            timer = other._replace(round=max(other.round, timer.round))
        else:
            timers.append(other)
    board.secrets(NOBODY)[TIMERS] = (*timers, timer)
    target.set(board, owner, value)


def run_out_timers(board: Board) -> None:
    if TIMERS not in board.secrets(NOBODY):
        return
    timers = _timers(board)
    del board.secrets(NOBODY)[TIMERS]
    if running := tuple(timer for timer in timers if timer.round > board.round):
        board.secrets(NOBODY)[TIMERS] = running
    for timer in timers:
        if timer.round <= board.round:
            _put_back(board, timer)


def _timers(board: Board) -> list[_Timer]:
    return [_Timer(*each) for each in board.secrets(NOBODY).get(TIMERS, ())]


def _put_back(board: Board, timer: _Timer) -> None:
    vocabulary = rulebook_of(board).vocabulary
    scope = GAME if timer.owner is None else vocabulary.unit.name
    target: Slot | Field
    if slot := rulebook_of(board).slots.get(timer.key):
        target, scope = slot, slot.scope
    else:
        target = vocabulary.fields[scope][timer.key]
    owner = board.units[str(timer.owner)] if scope == vocabulary.unit.name else timer.owner or board
    value = from_stored(board, target.kind, timer.value)
    if timer.entry is not None:
        value = with_entry(target.get(board, owner), timer.entry, timer.value)
    assert target.set is not None
    target.set(board, owner, value)


def with_entry(mapping: Mapping[str, object], key: str, value: object) -> dict[str, object]:
    """A mapping with one entry changed. A zero is left out, as if it had never been set."""
    return {name: item for name, item in {**mapping, key: value}.items() if item}
