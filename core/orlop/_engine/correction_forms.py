"""The form on which an umpire corrects a unit or the game: its fields, and a control for each."""

from collections.abc import Mapping
from typing import Any

from orlop._base import InputError, JsonObject
from orlop._engine.corrections import Correctable, correctable
from orlop._engine.umpire import Umpire, umpire_of
from orlop._model import (
    DECIMAL,
    FLAG,
    SIDE,
    WHOLE,
    Board,
    Entity,
    Kind,
    ListOf,
    MapOf,
    Maybe,
    Names,
    Unit,
    in_words,
    json_ready,
)
from orlop._rules import rulebook_of

_CHANGED_SINCE = "This step has changed it since it began, and will do so again."


def correction_form(board: Board, unit: Unit | None) -> list[JsonObject]:
    """The fields that an umpire would know, in the ruleset's order, and then the rules' own.

    Each has the value that it had as the step began, since that is what a correction replaces.
    """
    umpire, now = umpire_of(board), correctable(board, unit)
    began = Umpire(umpire.snapshot, umpire.record(), umpire.mode).board
    if unit and unit.id not in began.units:
        raise InputError(
            f"{board.name_of(unit)} came during this step. Wait until the step is over."
        )
    then = correctable(began, began.units[unit.id] if unit else None)
    order = list(rulebook_of(board).ruleset.paperwork.captions)
    names = [name for name, field in then.items() if field.caption]
    names.sort(key=lambda name: order.index(name) if name in order else len(order))
    return [
        _described(began, name, then[name], then[name].value != now[name].value) for name in names
    ]


def _described(board: Board, name: str, field: Correctable, has_changed: bool) -> JsonObject:
    caption = field.caption
    assert caption is not None
    named = caption.choices(board) if caption.choices else None
    control = _control(board, field.kind, json_ready(field.value), named)
    about = f"{caption.about} {_CHANGED_SINCE}".strip() if has_changed else caption.about
    return {"name": name, "label": caption.label, "about": about, **control}


def _control(board: Board, kind: Kind, value: Any, named: Mapping[Any, str] | None) -> JsonObject:
    if isinstance(kind, MapOf):
        keys = _choices(board, kind.key)
        parts = [
            {"name": str(key), "label": keys.get(key, str(key))}
            | _control(board, kind.item, each, named)
            for key, each in value.items()
        ]
        return {"control": "parts", "value": None, "parts": parts}
    if choices := named or _choices(board, kind):
        pairs = [*([(None, "None")] if isinstance(kind, Maybe) else []), *choices.items()]
        control = "ticks" if isinstance(kind, ListOf) else "choice"
        return {"control": control, "value": value, "choices": pairs}
    if kind == FLAG:
        return {"control": "tick", "value": value}
    if kind in (WHOLE, DECIMAL):
        return {"control": "whole" if kind == WHOLE else "decimal", "value": value}
    return {"control": "text", "value": _as_typed(value)}


def _choices(board: Board, kind: Kind) -> dict[Any, str]:
    """The values that a kind allows, with their names. It is empty if they cannot be listed."""
    if isinstance(kind, ListOf | Maybe):
        return _choices(board, kind.item)
    if isinstance(kind, Entity):
        return {id: board.name_of(unit) for id, unit in board.units.items()}
    if not isinstance(kind, Names):
        return {}
    if members := board.sides if kind == SIDE else kind.members:
        return {each: _capitalised(each.replace("-", " ")) for each in members}
    rows = board.rules.tables.get(kind.name, {})
    return {id: _capitalised(row.title or str(id)) for id, row in rows.items()}


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def _as_typed(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(in_words, value))
    return "" if value is None else in_words(value)
