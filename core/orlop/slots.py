"""The state that a rule keeps for itself, and effects that run out."""

from collections.abc import Mapping
from typing import Any

from attrs import evolve, field, frozen

from orlop.board import Board, Timer, Unit
from orlop.errors import Location
from orlop.kinds import SIDE, Entity, Kind, ListOf, Maybe
from orlop.plain_data import immutable
from orlop.umpire import NOBODY
from orlop.vocabulary import GAME, Field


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


def set_for_rounds(board: Board, target: Slot | Field, owner: Any, value: Any, rounds: int) -> None:
    """Set state or a field until some rounds have ended, counting this one."""
    assert target.set is not None
    key = target.key if isinstance(target, Slot) else target.name
    name = owner.id if isinstance(owner, Unit) else owner if isinstance(owner, str) else None
    timer = Timer(max(board.round, 1) + rounds - 1, key, name, immutable(target.get(board, owner)))
    running = [each for each in board.timers if (each.key, each.owner) == (key, name)]
    if running:
        timer = evolve(timer, value=running[0].value)  # What held before either effect.
    board.timers = (*(each for each in board.timers if each not in running), timer)
    target.set(board, owner, value)


def run_out_timers(board: Board) -> None:
    due = [timer for timer in board.timers if timer.round <= board.round]
    board.timers = tuple(timer for timer in board.timers if timer not in due)
    vocabulary = board.rules.vocabulary
    for timer in due:
        scope = GAME if timer.owner is None else vocabulary.unit.name
        target: Slot | Field
        if slot := board.rules.slots.get(timer.key):
            target, scope = slot, slot.scope
        else:
            target = vocabulary.fields[scope][timer.key]
        on_unit = timer.owner and scope == vocabulary.unit.name
        owner = board.units[str(timer.owner)] if on_unit else timer.owner or board
        assert target.set is not None
        target.set(board, owner, _revived(board, target.kind, timer.value))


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
