"""Comparing a game with what its case expects. Only what is named is compared."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import partial

import attrs

from orlop._base import InputError, Node, Pairs, Scalar, as_pairs, spelt, suggest
from orlop._engine import umpire_of
from orlop._formats.cases.script import Mismatch
from orlop._model import (
    FLAG,
    SIDE,
    TEXT,
    WHOLE,
    Board,
    Kind,
    ListOf,
    MapOf,
    Maybe,
    Names,
    Unit,
    json_ready,
)
from orlop._rules import GAME, Reader, StateOwner, Word, rulebook_of

_Facts = dict[str, tuple[Kind, Callable[[], object]]]


def differences(board: Board, expect: Pairs, since: int = 0) -> Iterator[Mismatch]:
    """The first `since` entries of the log are not searched."""
    vocabulary = rulebook_of(board).vocabulary
    reader = Reader(vocabulary, rulebook_of(board).known_names)
    unit = vocabulary.unit.name
    groups: dict[str, tuple[str, Mapping[str, StateOwner]]] = {
        f"{unit}s": (unit, board.units),
        "sides": (SIDE.name, {side: side for side in board.sides}),
    }
    for key, node in expect.pairs:
        if group := spelt(key.text, groups):
            scope, owners = groups[group]
            for name, fields in as_pairs(node).pairs:
                id = _one_of(name, owners, f"There is no {scope} called")
                facts = _facts(board, scope, owners[id])
                for field, value in as_pairs(fields).pairs:
                    yield from _compare(reader, f"{id}'s ", facts, field, value)
        elif spelt(key.text, ["log"]):
            said = [entry.text for entry in umpire_of(board).log[since:]]
            for line in reader.read(node, ListOf(TEXT)):
                if not any(line in text for text in said):
                    yield Mismatch(f"The log never says '{line}'.", node.where)
        else:
            facts = _facts(board, GAME, board) | _result_facts(board)
            yield from _compare(reader, "", facts, key, node, [*groups, "log", "refused"])


def stated_facts(board: Board, owner: Board | Unit | str) -> dict[str, object]:
    """What a case can expect of the game, a unit or a side, leaving out what is only worked out."""
    rules = rulebook_of(board)
    scope = GAME if owner is board else rules.vocabulary.unit.name
    scope = SIDE.name if isinstance(owner, str) else scope
    stored = () if isinstance(owner, str) else attrs.fields_dict(type(owner))
    fields = rules.vocabulary.fields.get(scope, {}).values()
    names = [each.name for each in fields if each.set or each.name in stored]
    names += [slot.key for slot in rules.slots.values() if slot.scope == scope]
    facts = _facts(board, scope, owner)
    return {name: json_ready(facts[name][1]()) for name in names}


def _facts(board: Board, scope: str, owner: StateOwner) -> _Facts:
    vocabulary = rulebook_of(board).vocabulary
    unit = vocabulary.unit
    arguments = [] if scope == GAME else [owner]
    facts: _Facts = {}
    for word in vocabulary.with_role("value", "query").values():
        if [kind.name for kind in word.given.values()] == [scope] * len(arguments):
            facts[word.name] = word.returns, partial(word.call, board, *arguments)
        elif scope == unit.name and list(word.given.values()) == [unit, unit]:
            facts[word.name] = MapOf(unit, word.returns), partial(_towards, board, word, owner)
    for field in vocabulary.fields.get(scope, {}).values():
        facts[field.name] = field.kind, partial(field.get, board, owner)
    for slot in rulebook_of(board).slots.values():
        if slot.scope == scope:
            facts[slot.name] = facts[slot.key] = slot.kind, partial(slot.get, board, owner)
    return facts


def _towards(board: Board, word: Word, one: StateOwner) -> dict[str, object]:
    """A word of two units, by the second one's id."""
    return {id: word.call(board, one, other) for id, other in board.units.items()}


def _result_facts(board: Board) -> _Facts:
    result = board.result
    facts: _Facts = {"over": (FLAG, lambda: result is not None)}
    honours = result.honours if result else {}
    for name in rulebook_of(board).ruleset.honours:
        facts[f"{name}_victor"] = Maybe(SIDE), partial(honours.get, name)
    return facts


def _compare(
    reader: Reader, owner: str, facts: _Facts, key: Scalar, node: Node, others: Iterable[str] = ()
) -> Iterator[Mismatch]:
    name = _one_of(key, [*facts, *others], "There is nothing to expect called")
    kind, get = facts[name]
    none = isinstance(kind, Maybe) and isinstance(node, Scalar) and node.text.lower() == "none"
    expected, actual = None if none else json_ready(reader.read(node, kind)), json_ready(get())
    if isinstance(kind, MapOf) and kind.key == reader.vocabulary.unit:
        for other, _ in as_pairs(node).pairs:
            if other.text not in actual:
                hint = suggest(other.text, actual)
                raise InputError(
                    f"There is no {kind.key.name} called '{other.text}'.{hint}", other.where
                )
    if isinstance(expected, dict):
        actual = {key: actual.get(key, 0) for key in expected}
    item = kind.item if isinstance(kind, ListOf) else None
    if item == WHOLE or (isinstance(item, Names) and item.numbered):
        expected, actual = sorted(expected or ()), sorted(actual)
    if expected != actual:
        message = f"{owner}{name}: expected {_shown(expected)}, but got {_shown(actual)}."
        yield Mismatch(message, node.where)


def _one_of(name: Scalar, known: Collection[str], complaint: str) -> str:
    found = spelt(name.text, known)
    if found is None:
        raise InputError(f"{complaint} '{name.text}'.{suggest(name.text, known)}", name.where)
    return found


def _shown(value: object) -> str:
    """A value as a case file would write it."""
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {_shown(item)}' for key, item in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    if isinstance(value, float):
        return f"{value:g}"
    return value if isinstance(value, str) else json.dumps(value)
