"""The state that a rule keeps for itself."""

from collections.abc import Mapping

from attrs import field, frozen

from orlop._base import Location, RuleValue
from orlop._model import NOBODY, SIDE, Board, Entity, Kind, ListOf, Maybe, Rulebook, Unit, immutable

StateOwner = Unit | str | Board | None
"""What state is kept on: a unit, a side, or the game, which is its board or None."""


@frozen
class Slot:
    """One named piece of a rule's state."""

    rule: str
    scope: str
    """What it is kept on: the unit's kind, `side`, `game`, or a section of the scenario."""
    name: str
    kind: Kind
    default: RuleValue
    secret: bool = False
    in_scenario: bool = False
    """Whether a scenario can set it, as a key."""
    where: Location | None = field(default=None, eq=False)
    kept: bool = False
    """Whether a campaign writes it into the next battle's scenario."""
    starts_from: str = ""
    """The parameter of its rule whose value stands in for `default`, if any."""
    key: str = field(init=False, eq=False, repr=False)
    _is_read_as_stored: bool = field(init=False, eq=False, repr=False)

    @key.default
    def _key(self) -> str:
        return f"{self.rule}.{self.name}"

    @_is_read_as_stored.default
    def _holds_no_unit_or_list(self) -> bool:
        kind = self.kind
        while type(kind) is Maybe:
            kind = kind.item
        return type(kind) not in (Entity, ListOf)

    def start(self, rules: Rulebook) -> RuleValue:
        """What it holds until it is set."""
        return rules.settings[self.rule][self.starts_from] if self.starts_from else self.default

    def get(self, board: Board, owner: StateOwner = None) -> RuleValue:
        store, key = self._place(board, owner)
        stored = store.get(key, self.start(board.rules) if self.starts_from else self.default)
        return stored if self._is_read_as_stored else from_stored(board, self.kind, stored)

    def set(self, board: Board, owner: StateOwner, value: object) -> None:
        store, key = self._place(board, owner)
        # A default is never stored, so that equal games hold equal data.
        if (value := immutable(value)) == self.start(board.rules):
            store.pop(key, None)
        else:
            store[key] = value

    def _place(self, board: Board, owner: StateOwner) -> tuple[dict[str, RuleValue], str]:
        """The mapping that holds this owner's value, and its key there."""
        if isinstance(owner, Unit):
            if self.secret:
                return board.secrets(owner.side), f"{self.key}@{owner.id}"
            return owner.state, self.key
        if self.scope == SIDE.name:
            if self.secret:
                return board.secrets(str(owner)), self.key
            return board.state, f"{self.key}@{owner}"
        return (board.secrets(NOBODY) if self.secret else board.state), self.key


def hide_secret_keys(board: Board, slots: Mapping[str, Slot]) -> None:
    """Move what the scenario gave for secret state out of the public part."""
    for slot in slots.values():
        if slot.secret and slot.in_scenario:
            for owner in (board, *board.units.values()):
                if slot.key in owner.state:
                    slot.set(board, owner, owner.state.pop(slot.key))


def from_stored(board: Board, kind: Kind, stored: RuleValue) -> RuleValue:
    """A stored value as a rule reads it: with units for their ids, and lists for tuples."""
    if stored is None:
        return None
    while type(kind) is Maybe:
        kind = kind.item
    if type(kind) is not ListOf:
        return board.units[stored] if type(kind) is Entity else stored
    if type(kind.item) in (Entity, Maybe, ListOf):
        return [from_stored(board, kind.item, each) for each in stored]
    return list(stored)
