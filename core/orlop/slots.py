"""The state that a rule keeps for itself, and effects that run out."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from attrs import field, frozen

from orlop.board import Board, Unit
from orlop.errors import Location
from orlop.kinds import SIDE, Entity, Kind, ListOf, Maybe
from orlop.log import in_words, units_in
from orlop.plain_data import immutable
from orlop.umpire import NOBODY
from orlop.vocabulary import GAME, Field

TIMERS = "timers"
"""Among the secrets, since a timer holds a value that may be one."""


@frozen
class Slot:
    """One named piece of a rule's state."""

    rule: str
    scope: str
    """What it is kept on: the unit's kind, `side`, `game`, or a section of the scenario."""
    name: str
    kind: Kind
    default: Any
    secret: bool = False
    in_scenario: bool = False
    """Whether a scenario can set it, as a key."""
    where: Location | None = field(default=None, eq=False)
    kept: bool = False
    """Whether a campaign writes it into the next battle's scenario."""

    @property
    def key(self) -> str:
        return f"{self.rule}.{self.name}"

    def get(self, board: Board, owner: Any = None) -> Any:
        store, key = self._place(board, owner)
        return _revived(board, self.kind, store.get(key, self.default))

    def set(self, board: Board, owner: Any, value: Any) -> None:
        store, key = self._place(board, owner)
        # A default is never stored, so that equal games hold equal data.
        if (value := immutable(value)) == self.default:
            store.pop(key, None)
        else:
            store[key] = value

    def _place(self, board: Board, owner: Any) -> tuple[dict[str, Any], str]:
        if isinstance(owner, Unit):
            if self.secret:
                return board.secrets(owner.side), f"{self.key}@{owner.id}"
            return owner.state, self.key
        if self.scope == SIDE.name:
            if self.secret:
                return board.secrets(owner), self.key
            return board.state, f"{self.key}@{owner}"
        return (board.secrets(NOBODY) if self.secret else board.state), self.key


class _Timer(NamedTuple):
    """A value to put back when a round ends."""

    round: int
    key: str
    owner: str | None
    entry: str | None
    value: Any


def set_for_rounds(
    board: Board,
    target: Slot | Field,
    owner: Any,
    value: Any,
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
    vocabulary = board.rules.vocabulary
    scope = GAME if timer.owner is None else vocabulary.unit.name
    target: Slot | Field
    if slot := board.rules.slots.get(timer.key):
        target, scope = slot, slot.scope
    else:
        target = vocabulary.fields[scope][timer.key]
    owner = board.units[str(timer.owner)] if scope == vocabulary.unit.name else timer.owner or board
    value = _revived(board, target.kind, timer.value)
    if timer.entry is not None:
        value = amended(target.get(board, owner), timer.entry, timer.value)
    assert target.set is not None
    target.set(board, owner, value)


def amended(mapping: Mapping[str, Any], key: str, value: Any) -> dict[str, Any]:
    """A mapping with one entry changed. A zero is left out, as if it had never been set."""
    return {name: item for name, item in {**mapping, key: value}.items() if item}


def state_notes(board: Board, unit: Unit, visible: Callable[[Any], bool]) -> list[str]:
    """For a unit's card: the public state that rules have changed, unless it is named _so."""
    notes = []
    for slot in (board.rules.slots[key] for key in sorted(unit.state) if key in board.rules.slots):
        value, name = slot.get(board, unit), slot.name.replace("_", " ")
        if (
            not slot.name.startswith("_")
            and value != slot.default
            and all(map(visible, units_in(value)))
        ):
            flag = {True: name, False: f"not {name}"}
            notes.append(flag[value] if isinstance(value, bool) else f"{name} {in_words(value)}")
    return notes


def hide_secret_keys(board: Board, slots: Mapping[str, Slot]) -> None:
    """Move what the scenario gave for secret state out of the public part."""
    for slot in slots.values():
        if slot.secret and slot.in_scenario:
            for owner in (board, *board.units.values()):
                if slot.key in owner.state:
                    slot.set(board, owner, owner.state.pop(slot.key))


def _revived(board: Board, kind: Kind, stored: Any) -> Any:
    if stored is None:
        return None
    match kind:
        case Entity():
            return board.units[stored]
        case Maybe(item):
            return _revived(board, item, stored)
        case ListOf(item):
            return [_revived(board, item, each) for each in stored]
    return stored
