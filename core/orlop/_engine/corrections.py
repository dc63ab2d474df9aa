"""Corrections: changes to a position that a person makes by hand, outside the rules."""

import typing
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple

import attrs

from orlop._base import (
    FIRST_EDITION,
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
from orlop._rules import GAME, Caption, Reader, rulebook_of

_ENGINES_OWN = {each.name for each in attrs.fields(Board)} - {"round", "round_limit", "score"}
_FIXED = _ENGINES_OWN | {"id", "size"}
_USUAL_CAPTIONS = {
    "round": Caption("Round"),
    "round_limit": Caption("Last round"),
    "score": Caption("Points"),
}


class Correctable(NamedTuple):
    kind: Kind
    value: RuleValue
    set: Callable[[object], object]
    caption: Caption | None
    """None for a field that is only the program's bookkeeping."""


def correctable(board: Board, unit: Unit | None) -> dict[str, Correctable]:
    """What can be changed: a unit's or the game's own fields, and rules' public state on it."""
    rules, owner = rulebook_of(board), unit or board
    scope = rules.vocabulary.unit.name if unit else GAME
    found = {}
    for name, hint in typing.get_type_hints(type(owner), include_extras=True).items():
        if name in _FIXED or not _is_simple(kind := _kind_of(board, hint)):
            continue
        assert kind is not None
        field = rules.vocabulary.fields[scope].get(name)
        setter: Callable[[object], object] = partial(_store, owner, name, hint)
        if field and field.set and field.kind == kind:
            setter = partial(field.set, board, owner)
        caption = _caption(rules.ruleset.paperwork.captions, name, field.about if field else "")
        found[name] = Correctable(kind, getattr(owner, name), setter, caption)
    for slot in rules.slots.values():
        if slot.scope == scope and not slot.secret:
            setter = partial(slot.set, board, owner)
            about = f"For the rule \u201c{rules.title_of(slot.rule)}\u201d."
            caption = None if slot.name.startswith("_") else Caption(_spaced(slot.name), about)
            found[slot.key] = Correctable(slot.kind, slot.get(board, owner), setter, caption)
    return found


def _caption(captions: Mapping[str, Caption], name: str, about: str) -> Caption | None:
    if caption := captions.get(name) or _USUAL_CAPTIONS.get(name):
        return attrs.evolve(caption, about=caption.about or about)
    return Caption(_spaced(name), about) if about and not captions else None


def _spaced(name: str) -> str:
    return name.replace("_", " ").capitalize()


def apply_new_corrections(board: Board, corrections: Iterable[Correction]) -> None:
    """Make new corrections, unless the ruleset finds what they come to impossible."""
    already = _impossibility(board)
    labels = {}
    for correction in corrections:
        name, field = _field_of(board, correction)
        label = labels[name] = field.caption.label if field.caption else _spaced(name)
        try:
            wanted = apply_correction(board, correction)
        except InputError as error:
            raise InputError(f"{label}: {error.message}") from None
        got = _field_of(board, correction)[1].value
        if isinstance(wanted, int | float) and got != wanted:  # A setter has brought it in bounds.
            raise InputError(f"{label}: It cannot be {wanted:g}. Did you mean {in_words(got)}?")
    # An older game may hold a fault, which must not bar every other correction.
    if (fault := _impossibility(board)) and fault != already:
        raise InputError(_with_labels(fault, labels))


def _with_labels(fault: str, labels: Mapping[str, str]) -> str:
    """A ruleset names a field as a save does, but an umpire knows it by its label."""
    for name, label in labels.items():
        fault = fault.replace(f"'{name}'", f"\u201c{label}\u201d")
    first, *others = labels.values()
    return fault if others or first in fault else f"{first}: {fault}"


def _impossibility(board: Board) -> str | None:
    try:
        rulebook_of(board).ruleset.check(board)
    except InputError as error:
        return error.message
    return None


def _field_of(board: Board, correction: Correction) -> tuple[str, Correctable]:
    fields = correctable(board, unit_called(board, correction.unit) if correction.unit else None)
    if not (name := spelt(correction.field, fields)):
        hint = suggest(correction.field, fields)
        raise InputError(f"There is nothing to correct called '{correction.field}'.{hint}")
    return name, fields[name]


def apply_correction(board: Board, correction: Correction) -> object:
    """Gives the value that was asked for."""
    name, field = _field_of(board, correction)
    reader = Reader(rulebook_of(board).vocabulary, rulebook_of(board).known_names)
    node = Scalar(correction.text) if field.kind == TEXT else _parsed(correction.text)
    value = reader.read(node, field.kind)
    for kind, named in reader.references:
        if named.text not in (board.sides if kind == SIDE else board.units):
            raise InputError(f"There is no {kind.name} called '{named.text}'.")
    if name in ("round", "round_limit") and not 0 <= value <= LONGEST_GAME:
        raise InputError(f"A round is from 0 to {LONGEST_GAME:,}.")
    if isinstance(value, dict):
        value = {**field.value, **value}
    try:
        field.set(value)
    except RuleFault as fault:
        raise InputError(f"That {fault}.") from None
    owner = unit_called(board, correction.unit) if correction.unit else "the game"
    _announce(board, owner, name, field, value)
    return value


def _announce(
    board: Board, owner: Unit | str, name: str, field: Correctable, value: object
) -> None:
    template = "The umpire corrects {owner}'s {field} to {value}."
    words = name.rpartition(".")[2].replace("_", " ")
    if field.caption and board.rules.edition > FIRST_EDITION:
        words = field.caption.label.lower()
        if isinstance(value, bool):
            template = "The umpire corrects {owner} ({field}: {value})."
        elif isinstance(field.kind, ListOf) and isinstance(value, tuple):
            value = list(value)
    board.say(template, owner=owner, field=words, value=in_words(value))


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
