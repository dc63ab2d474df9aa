"""The `from_position` of a case: how a game under way differs from its scenario's opening.

It is in the terms of a save, so it can hold any state that a ruleset or a rule keeps.
"""

import json
import re

from orlop._base import InputError, Items, JsonObject, Location, Node, Pairs, as_pairs
from orlop._engine import PlayMode, Record, Snapshot, Umpire
from orlop._formats.edited_saves import BOARD, check_play
from orlop._formats.json_checks import BadValue, JsonPath
from orlop._formats.saves import dump_play
from orlop._formats.scenario import Setup
from orlop._model import NOBODY, attach, from_json, immutable, to_json
from orlop._rules import GAME

_NOT_TEXT = re.compile(r"true|false|-?(0|[1-9]\d{0,17})(\.\d+(e[-+]\d+)?)?", re.ASCII)


def position_of(snapshot: Snapshot, setup: Setup) -> JsonObject:
    """What `read_position` turns back into this snapshot's board and secrets."""
    opening, now = _as_data(to_json(setup.opening)), _as_data(to_json(snapshot.board))
    before, units = opening.pop("units"), now.pop("units")
    changes = {id: _changed(before.get(id, {}), unit) for id, unit in units.items()}
    parts = {
        _units_key(setup): {id: each for id, each in changes.items() if each},
        "secrets": {
            side or GAME: _as_data(kept) for side, kept in snapshot.secrets.items() if kept
        },
    }
    when = {key: now[key] for key in ("round", "phase")}
    return when | _changed(opening, now) | {key: part for key, part in parts.items() if part}


def read_position(node: Node, setup: Setup) -> Snapshot:
    given, units_key = as_pairs(node), _units_key(setup)
    umpire = Umpire(Snapshot(setup.opening), Record({}), PlayMode(0, {}))
    save = _as_data(dump_play(umpire))
    board = save["snapshot"]["board"] | typed_mapping(given.without(units_key, "secrets"))
    for id, unit in as_pairs(given.get(units_key) or Pairs(())).pairs:
        board["units"][id.text] = board["units"].get(id.text, {}) | typed_mapping(unit)
    secrets = save["snapshot"]["secrets"] = {}
    for side, kept in as_pairs(given.get("secrets") or Pairs(())).pairs:
        if side.text not in (*setup.opening.sides, GAME):
            raise InputError(f"There is no side called '{side.text}'.", side.where)
        secrets[side.text if side.text in setup.opening.sides else NOBODY] = typed_mapping(kept)
    try:
        check_play(save, board, setup)
    except BadValue as fault:
        path = fault.path[len(BOARD) :] if fault.path[: len(BOARD)] == BOARD else fault.path[1:]
        path = (units_key, *path[1:]) if path[:1] == ("units",) else path
        raise InputError(str(fault).partition(": ")[2], _place(given, path)) from None
    restored = from_json(board, setup.rulebook.vocabulary.board)
    return Snapshot(attach(restored, setup.opening), immutable(secrets))


def _units_key(setup: Setup) -> str:
    return f"{setup.rulebook.vocabulary.unit.name}s"


def _as_data(value: object) -> JsonObject:
    data: JsonObject = json.loads(json.dumps(value))
    return data


def _changed(before: JsonObject, now: JsonObject) -> JsonObject:
    return {key: value for key, value in now.items() if key not in before or before[key] != value}


def typed_mapping(node: Node) -> JsonObject:
    return {key.text: _value(value) for key, value in as_pairs(node).pairs}


def _value(node: Node) -> object:
    """A rule's state has no declared type here, so text that looks like a number is quoted."""
    if isinstance(node, Pairs):
        return typed_mapping(node)
    if isinstance(node, Items):
        return list(map(_value, node.items))
    if node.empty:
        return None
    return (
        json.loads(node.text) if not node.quoted and _NOT_TEXT.fullmatch(node.text) else node.text
    )


def _place(node: Node, path: JsonPath) -> Location | None:
    """Where the value at a path is, or else the nearest thing that holds it."""
    inner = node.get(str(path[0])) if path and isinstance(node, Pairs) else None
    return _place(inner, path[1:]) if inner else node.where
