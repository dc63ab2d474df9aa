"""Remembering what the rules answer, without knowing beforehand what they read.

A function is run on stand-ins for the board and its units, which fetch each field as it is first
read. Rules' values and permissions change nothing, so wherever those fields are the same again, so
is the answer.
"""

from collections.abc import Callable, Collection, Hashable, Sequence
from functools import cache, partial, wraps
from operator import attrgetter, call
from typing import Any, NamedTuple, NoReturn, TypeVar, cast

from attrs import evolve, fields_dict

from orlop._model import Board, Rulebook, Unit

F = TypeVar("F", bound=Callable[..., object])

MOST_ANSWERS = 4096
"""For one function under one rulebook. When there are more, all are forgotten."""
_FIXED_BY_THE_RULEBOOK = ("rules", "hooks", "hooked")
_HASHABLE = (str, int, float, tuple, frozenset)
_UNASKED, _CANNOT_BE_KEPT = object(), object()


def remembered(work_out: F) -> F:
    """Have `work_out(board, *units)` run once for each state of the fields that it reads.

    It is given copies, and may set their fields to ask what would then hold. Its answer is shared,
    so nobody may change it. If it searches the units, it runs every time.
    """

    def new_memory(rules: Rulebook) -> list[_Answers]:
        return [_Answers((), (), {})]  # Replaced whole, as games in several threads may share it.

    @wraps(work_out)
    def recall(board: Board, *units: Unit) -> object:
        memory = board.rules.derive(new_memory)
        _, readers, by_key = memory[0]
        answer = by_key.get((*map(call, readers, (board, *units)),), _UNASKED)
        if answer is _UNASKED:
            answer, read = _run_on_stand_ins(work_out, board, units)
            memory[0] = memory[0].with_answer((board, *units), read, answer)
        if answer is _CANNOT_BE_KEPT:
            return _run_on_copies(work_out, board, units)
        return answer

    return cast(F, recall)


class _OfUnit(NamedTuple):
    """A field of a unit that was reached through the board."""

    id: str
    name: str

    def read(self, board: Board) -> object:
        return getattr(board.units.get(self.id), self.name, None)


class _IsUnit(NamedTuple):
    """Whether a unit is the one that was reached through the board by some id."""

    id: str

    def read(self, unit: Unit) -> object:
        return unit.id == self.id


class _Secret(NamedTuple):
    keeper: str
    key: str

    def read(self, board: Board) -> object:
        return board.secrets(self.keeper).get(self.key)


_Field = str | _OfUnit | _IsUnit | _Secret


class _Answers(NamedTuple):
    fields: tuple[frozenset[_Field], ...]
    """For the board and then each unit, every field that has been read for any answer."""
    readers: tuple[Callable[[Any], Hashable], ...]
    by_key: dict[Hashable, object]

    def with_answer(
        self, owners: Sequence[object], read: Sequence[frozenset[_Field]], answer: object
    ) -> "_Answers":
        fields = tuple(map(frozenset.union, read, self.fields or read))
        if fields != self.fields or len(self.by_key) >= MOST_ANSWERS:
            self = _Answers(fields, tuple(map(_reader, owners, fields)), {})
        self.by_key[(*map(call, self.readers, owners),)] = answer
        return self


def _reader(owner: object, fields: Collection[_Field]) -> Callable[[Any], Hashable]:
    """Gives the values of some fields, with those that can change in place written out as text."""
    names = [field for field in fields if isinstance(field, str)]
    changing = [name for name in names if not isinstance(getattr(owner, name), _HASHABLE)]
    fixed = attrgetter("__class__", *(name for name in names if name not in changing))
    of_others = [field for field in fields if not isinstance(field, str)]
    if not (changing or of_others):
        return fixed

    def read(each: Any) -> Hashable:
        values = [getattr(each, name) for name in changing]
        values += [field.read(each) for field in of_others]
        return fixed(each), repr(values)

    return read


def _run_on_copies(work_out: Callable[..., object], board: Board, units: Sequence[Unit]) -> object:
    copies = {unit.id: evolve(unit) for unit in units}
    with board.umpire.unpaid():
        twin = board.supposing(units={**board.units, **copies})
        return work_out(twin, *(copies[unit.id] for unit in units))


class _OutOfSight(BaseException):
    """Something was read that no key takes in. No `except Exception` in a rule can swallow it."""


def _run_on_stand_ins(
    work_out: Callable[..., object], board: Board, units: Sequence[Unit]
) -> tuple[object, list[frozenset[_Field]]]:
    """The answer, and the fields that were read for it."""
    stand_ins = [_stand_in_for(each) for each in (board, *units)]
    for name in _FIXED_BY_THE_RULEBOOK:
        setattr(stand_ins[0], name, getattr(board, name))
    stand_ins[0].umpire = _DeafUmpire(board)
    stand_ins[0].units = others = _UnitsById(board, stand_ins[1:])
    stand_ins[0].secrets = partial(_SecretsByKey, board, stand_ins[0].fields_read)
    try:
        # Unpaid, so that what is left for play does not depend on what was remembered.
        with board.umpire.unpaid():
            answer = work_out(*stand_ins)
    except _OutOfSight:
        answer = _CANNOT_BE_KEPT
    for id, other in others.fetched.items():
        stand_ins[0].fields_read.update(_OfUnit(id, name) for name in other.fields_read)
    return answer, [frozenset(each.fields_read) for each in stand_ins]


def _stand_in_for(real: object) -> Any:
    cls: type = type(real)
    stand_in: Any = object.__new__(_stand_in_class(cls))
    stand_in.stands_for, stand_in.fields_read = real, set()
    return stand_in


@cache
def _stand_in_class(cls: type) -> type:
    plain_data = fields_dict(cls)

    def fetch(self: Any, name: str) -> object:
        if name not in plain_data:
            raise _OutOfSight
        self.fields_read.add(name)
        setattr(self, name, value := getattr(self.stands_for, name))
        return value

    return type(cls.__name__, (cls,), {"__getattr__": fetch})


class _UnitsById:
    """Stands in for a board's units, for a rule that keeps one of them in its state."""

    def __init__(self, board: Board, given: Sequence[Any]) -> None:
        self._board, self._given = board, given
        self.fetched: dict[str, Any] = {}

    def __getitem__(self, id: str) -> Any:
        for stand_in in self._given:
            stand_in.fields_read.add(_IsUnit(id))
            if stand_in.stands_for.id == id:
                return stand_in
        if id not in self.fetched:
            if (unit := self._board.units.get(id)) is None:
                raise _OutOfSight
            self.fetched[id] = _stand_in_for(unit)
        return self.fetched[id]

    get = __getitem__

    def __getattr__(self, *name: str) -> NoReturn:
        raise _OutOfSight

    __iter__ = __len__ = __contains__ = __getattr__


class _SecretsByKey:
    """Stands in for one side's secrets."""

    def __init__(self, board: Board, read: set[_Field], keeper: str) -> None:
        self._secrets, self._read, self._keeper = board.secrets(keeper), read, keeper

    def get(self, key: str, default: object = None) -> object:
        self._read.add(_Secret(self._keeper, key))
        return self._secrets.get(key, default)

    def __getattr__(self, *name: str) -> NoReturn:
        raise _OutOfSight

    __getitem__ = __iter__ = __len__ = __contains__ = __getattr__


class _DeafUmpire:
    """Limits a rule's work, but keeps nothing that it is told, since none of this is play."""

    def __init__(self, board: Board) -> None:
        self.spend, self.unpaid = board.umpire.spend, board.umpire.unpaid
        self.is_imagined = True
        self.firings: list[object] = []

    def note_ban(self, *ban: object) -> None:
        pass

    def __getattr__(self, name: str) -> NoReturn:
        raise _OutOfSight
