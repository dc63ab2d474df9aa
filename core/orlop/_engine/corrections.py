"""Corrections: changes to a position that a person makes by hand, outside the rules."""

import typing
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import attrs

from orlop._base import (
    LONGEST_GAME,
    InputError,
    Node,
    RuleFault,
    RuleValue,
    Scalar,
    Source,
    parse_document,
    spelt,
    suggest,
    typed_source,
)
from orlop._engine.records import Correction, RuleChange
from orlop._engine.rule_changes import apply_rule_change
from orlop._engine.umpire import Umpire
from orlop._model import (
    SIDE,
    TEXT,
    Board,
    Kind,
    ListOf,
    MapOf,
    Maybe,
    RecordOf,
    Unit,
    from_json,
    in_words,
    json_ready,
)
from orlop._rules import GAME, Reader, rulebook_of

_ENGINES_OWN = {each.name for each in attrs.fields(Board)} - {"round", "round_limit", "score"}
_FIXED = _ENGINES_OWN | {"id", "size"}


class Correctable(NamedTuple):
    kind: Kind
    value: RuleValue
    set: Callable[[object], object]


def correctable(board: Board, unit: Unit | None) -> dict[str, Correctable]:
    """What can be changed: a unit's or the game's own fields, and rules' public state on it."""
    vocabulary, owner = rulebook_of(board).vocabulary, unit or board
    scope = vocabulary.unit.name if unit else GAME
    found = {}
    for name, hint in typing.get_type_hints(type(owner), include_extras=True).items():
        if name in _FIXED or not _is_simple(kind := _kind_of(board, hint)):
            continue
        assert kind is not None
        field = vocabulary.fields[scope].get(name)
        setter: Callable[[object], object] = partial(_store, owner, name, hint)
        if field and field.set and field.kind == kind:
            setter = partial(field.set, board, owner)
        found[name] = Correctable(kind, getattr(owner, name), setter)
    for slot in rulebook_of(board).slots.values():
        if slot.scope == scope and not slot.secret:
            value = slot.get(board, owner)
            found[slot.key] = Correctable(slot.kind, value, partial(slot.set, board, owner))
    return found


def apply_new_correction(board: Board, correction: Correction) -> None:
    """Make a new correction, unless the ruleset finds the result impossible."""
    already = _impossibility(board)
    name, wanted, got = apply_correction(board, correction)
    if isinstance(wanted, int | float) and got != wanted:  # A setter has brought it within bounds.
        owner = unit_called(board, correction.unit).name if correction.unit else "The game"
        raise InputError(f"{owner}'s '{name}' cannot be {wanted:g}. Did you mean {in_words(got)}?")
    # An older game may hold a fault, which must not bar every other correction.
    if (fault := _impossibility(board)) and fault != already:
        raise InputError(fault)


def _impossibility(board: Board) -> str | None:
    try:
        rulebook_of(board).ruleset.check(board)
    except InputError as error:
        return error.message
    return None


def apply_correction(board: Board, correction: Correction) -> tuple[str, object, object]:
    """Gives the field's name, the value that was asked for, and the value that it now has."""
    unit = unit_called(board, correction.unit) if correction.unit else None
    fields = correctable(board, unit)
    if not (name := spelt(correction.field, fields)):
        hint = suggest(correction.field, fields)
        raise InputError(f"There is nothing to correct called '{correction.field}'.{hint}")
    reader = Reader(rulebook_of(board).vocabulary, rulebook_of(board).known_names)
    node = Scalar(correction.text) if fields[name].kind == TEXT else _parsed(correction.text)
    value = reader.read(node, fields[name].kind)
    for kind, named in reader.references:
        if named.text not in (board.sides if kind == SIDE else board.units):
            raise InputError(f"There is no {kind.name} called '{named.text}'.")
    if name in ("round", "round_limit") and not 0 <= value <= LONGEST_GAME:
        raise InputError(f"A round is from 0 to {LONGEST_GAME:,}.")
    if isinstance(value, dict):
        value = {**fields[name].value, **value}
    try:
        fields[name].set(value)
    except RuleFault as fault:
        raise InputError(f"That {fault}.") from None
    board.say(
        "The umpire corrects {owner}'s {field} to {value}.",
        owner=unit or "the game",
        field=name.rpartition(".")[2].replace("_", " "),
        value=in_words(value),
    )
    return name, value, correctable(board, unit)[name].value


def apply_due_corrections(umpire: Umpire) -> None:
    """Make the recorded corrections of the step that is about to begin."""
    for correction in umpire.corrections:
        if correction.step != umpire.step:
            continue
        if isinstance(correction, RuleChange):
            apply_rule_change(umpire, correction)
        else:
            apply_correction(umpire.board, correction)


def unit_called(board: Board, name: str) -> Unit:
    if not (id := name if name in board.units else spelt(name, board.units)):
        word = rulebook_of(board).vocabulary.unit.name
        raise InputError(f"There is no {word} called '{name}'.{suggest(name, board.units)}")
    unit: Unit = board.units[id]
    return unit


def _parsed(text: str) -> Node:
    source: Source = typed_source("correction.yaml", f"value: {text}")
    return parse_document(source).pairs[0][1]


def _store(owner: object, name: str, hint: type, value: object) -> None:
    setattr(owner, name, from_json(json_ready(value), hint))


def _kind_of(board: Board, hint: object) -> Kind | None:
    try:
        return rulebook_of(board).vocabulary.kind_of(hint)
    except TypeError:
        return None


def _is_simple(kind: Kind | None) -> bool:
    """Whether it can be typed on a line, and is JSON-ready."""
    if isinstance(kind, MapOf):
        return not hasattr(kind.key, "read") and _is_simple(kind.item)
    if isinstance(kind, ListOf | Maybe):
        return _is_simple(kind.item)
    return kind is not None and not isinstance(kind, RecordOf)
