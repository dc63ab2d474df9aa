"""JSON Schemas of Orlop's files, made from the types that read them.

They describe the tidy way to write a file. Orlop also reads looser spellings.
"""

import typing
from collections.abc import Callable
from typing import Any

import attrs

from orlop._engine import Correction, Experience, MissedChoice, StandingOrder
from orlop._formats.saves import SAVE_FORMAT, SAVE_VERSION
from orlop._formats.scenario import Heading
from orlop._model import (
    DECIMAL,
    FLAG,
    WHOLE,
    Answer,
    Entry,
    Kind,
    ListOf,
    MapOf,
    Maybe,
    Names,
    Notation,
    RecordOf,
)
from orlop._registry import Registry
from orlop._rules import Library

Schema = dict[str, Any]

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_TYPES: dict[object, str] = {int: "integer", float: "number", bool: "boolean", str: "string"}
_WORDS: Schema = {"type": ["string", "number", "boolean"]}
"""A YAML parser that guesses at types reads some names as numbers or flags."""
_SOURCE: Schema = {"type": "object", "required": ["name", "text"]}


def scenario(registry: Registry) -> Schema:
    plans = _plans(registry)
    return {
        "$schema": _DIALECT,
        "title": "An Orlop scenario",
        "type": "object",
        "required": ["ruleset"],
        "properties": _heading(registry),
        "allOf": [_when(id, plan) for id, plan in plans.items()],
    }


def cases(registry: Registry) -> Schema:
    one_round = {key: {"type": "object"} for key in ("orders", "dice", "expect")}
    script = {
        "name": _WORDS,
        "scenario": {"type": "string"},
        "phases": {"type": ["array", "null"], "items": {"type": "string"}},
        "rounds": {"type": "integer", "minimum": 0},
        "from_position": {"type": "object"},
        **one_round,
        "by_round": {
            "type": "object",
            "additionalProperties": {
                "type": "object",
                "properties": one_round,
                "additionalProperties": False,
            },
        },
    }
    plans = _plans(registry)
    heading = _heading(registry)
    heading["ruleset"] = {"enum": [*plans, *registry.families]}

    def case(id: str) -> Schema:
        keys = {"$ref": f"#/$defs/{id}"}
        return {"properties": {"defaults": keys, "cases": {"items": keys}}}

    return {
        "$schema": _DIALECT,
        "title": "A file of Orlop cases",
        "type": "object",
        "required": ["cases"],
        "additionalProperties": False,
        "properties": {
            "ruleset": heading["ruleset"],
            "defaults": {"$ref": "#/$defs/case"},
            "cases": {
                "type": "array",
                "minItems": 1,
                "items": {"$ref": "#/$defs/case", "required": ["name"]},
            },
        },
        "allOf": [_when(id, case(id)) for id in plans],
        "$defs": {
            "case": {"type": "object", "properties": heading | script},
            **{id: {"properties": plan["properties"]} for id, plan in plans.items()},
        },
    }


def save(registry: Registry) -> Schema:
    counts, names = _stored(dict[str, int]), _stored(list[str])
    snapshot = {
        "step": _stored(int),
        "board": {"type": "object", "description": "The ruleset's own state."},
        "secrets": _stored(dict[str, dict[str, object]]),
        "drawn": counts,
        "answered": counts,
    }
    keys: dict[str, Schema] = {
        "format": {"const": SAVE_FORMAT},
        "version": {"const": SAVE_VERSION},
        "ruleset": _exactly({"id": _stored(str), "version": _stored(int)}),
        "scenario": _SOURCE,
        "rules": _stored(dict[str, int | None]),
        "rule_files": {"type": "array", "items": _SOURCE},
        "tables": _or_null(_SOURCE),
        "in_campaign": _stored(bool),
        "switched_off": names,
        "left_out": _stored(list[list[str]]),
        "params": _stored(dict[str, dict[str, object]]),
        "seed": _stored(int),
        "real_dice": names,
        "tape": _stored(dict[str, list[int]] | None),
        "players": _stored(dict[str, str]),
        "standing_orders": _stored(dict[str, list[StandingOrder]]),
        "players_drawn": counts,
        "decisions": _stored(dict[str, list[Answer]]),
        "corrections": _stored(list[Correction]),
        "log": _stored(list[Entry]),
        "snapshot": _exactly(snapshot),
    }
    rule_change = {
        "place": _stored(int),
        "step": _stored(int),
        "text": _stored(str),
        "before": {"type": "object", "description": "The keys that held the rules until then."},
    }
    optional = {
        "edition": _stored(int),
        "missed_choices": _stored(list[MissedChoice]),
        "experience": _stored(dict[str, Experience]),
        "rule_changes": {"type": "array", "items": _exactly(rule_change)},
        "checksum": _stored(str | None),
    }
    whole = _exactly(keys) | {"properties": keys | optional}
    return {"$schema": _DIALECT, "title": "A saved game of Orlop", **whole}


SCHEMAS: dict[str, Callable[[Registry], Schema]] = {
    "scenario": scenario,
    "cases": cases,
    "save": save,
}


def _heading(registry: Registry) -> dict[str, Schema]:
    names: Schema = {"type": ["array", "string"], "items": {"type": "string"}}
    hints = typing.get_type_hints(Heading)
    return {name: _stored(hint) for name, hint in hints.items()} | {
        "ruleset": {"enum": [each.id for each in registry.working_rulesets()]},
        "title": _WORDS,
        "rules": names,
        "without": names,
        "tables": names,
        "params": {"type": "object"},
        "special_rules": {"type": "string"},
    }


def _when(ruleset: str, then: Schema) -> Schema:
    return {
        "if": {"required": ["ruleset"], "properties": {"ruleset": {"const": ruleset}}},
        "then": then,
    }


def _plans(registry: Registry) -> dict[str, Schema]:
    return {
        ruleset.id: _typed(RecordOf(ruleset.plan), Library(registry, ruleset))
        for ruleset in registry.working_rulesets()
    }


def _typed(kind: Kind, library: Library) -> Schema:
    """The schema of a value that people write. Unknown keys and names pass, as rules add some."""
    match kind:
        case Maybe(item):
            return _typed(item, library)
        case ListOf(item):
            one = _typed(item, library)
            return {"anyOf": [{"type": "array", "items": one}, one]}
        case MapOf(_, item):
            return {"type": "object", "additionalProperties": _typed(item, library)}
        case RecordOf(cls):
            return _section(cls, library)
        case Notation(name):
            return {"description": name}
        case Names(name, members, aliases):
            if members:
                return {"enum": [*members, *aliases]}
            return _WORDS | {"description": name}
    plain: dict[Kind, type] = {WHOLE: int, DECIMAL: float, FLAG: bool}
    return _stored(plain[kind]) if kind in plain else _WORDS


def _section(cls: type, library: Library) -> Schema:
    hints, vocabulary = typing.get_type_hints(cls, include_extras=True), library.ruleset.vocabulary
    fields = [each for each in attrs.fields(cls) if each.name != "origin"]
    added = {
        slot.name: _typed(slot.kind, library) | {"description": f"Needs the rule '{slot.rule}'."}
        for rule in library.rules
        for slot in rule.slots
        if slot.in_scenario and slot.scope == getattr(cls, "scope", "")
    }
    own = {each.name: _typed(vocabulary.kind_of(hints[each.name]), library) for each in fields}
    required = [each.name for each in fields if each.default is attrs.NOTHING]
    return {"type": "object", "required": required, "properties": own | added}


def _stored(hint: object) -> Schema:
    """The schema of a value that Orlop writes itself."""
    arguments = typing.get_args(hint)
    if type(None) in arguments:
        return _or_null(_stored(arguments[0]))
    if typing.get_origin(hint) in (list, tuple):
        return {"type": "array", "items": _stored(arguments[0])}
    if arguments:
        return {"type": "object", "additionalProperties": _stored(arguments[1])}
    if isinstance(hint, type) and attrs.has(hint):
        keys = {name: _stored(each) for name, each in typing.get_type_hints(hint).items()}
        needed = [each.name for each in attrs.fields(hint) if each.default is attrs.NOTHING]
        return _exactly(keys) | {"required": needed}
    return {"type": _TYPES[hint]} if hint in _TYPES else {}


def _exactly(keys: dict[str, Schema]) -> Schema:
    return {
        "type": "object",
        "required": list(keys),
        "properties": keys,
        "additionalProperties": False,
    }


def _or_null(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "null"}]}
