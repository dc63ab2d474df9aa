"""The checks on a save that has no checksum, and so may have been edited."""

from collections.abc import Collection
from typing import Annotated, Any

from attrs import frozen

from orlop._base import LARGEST_NUMBER, LONGEST_GAME, JsonObject
from orlop._engine import Correction, Experience, steps_of
from orlop._formats.json_checks import BadValue, JsonPath, check_data, check_name
from orlop._formats.scenario import Setup
from orlop._model import (
    DECIMAL,
    FLAG,
    PHASE,
    SIDE,
    TEXT,
    WHOLE,
    Answer,
    Entity,
    Entry,
    Kind,
    ListOf,
    MapOf,
    Maybe,
    Names,
    Side,
)

BOARD = ("snapshot", "board")


@frozen
class _Snapshot:
    step: int
    board: object
    secrets: dict[str, dict[str, object]]
    drawn: dict[str, int]
    answered: dict[Side, int]


@frozen
class _StandingOrder:
    kind: str
    choose: list[object]
    unit: str | None


@frozen
class _MissedChoice:
    side: Side
    order: _StandingOrder
    kind: str
    choice: object


_PLAY: dict[str, object] = {
    "seed": int,
    "real_dice": list[Side],
    "tape": dict[str, list[int]] | None,
    "players": dict[Side, str],
    "standing_orders": dict[Side, list[_StandingOrder]],
    "players_drawn": dict[str, int],
    "decisions": dict[Side, list[Answer]],
    "corrections": list[Correction],
    "log": list[Entry],
    "snapshot": _Snapshot,
}


def check_play(data: JsonObject, board: JsonObject, setup: Setup) -> None:
    """Raise `BadValue` for a wrong type, or a name that the game does not have."""
    rules, sides = setup.rulebook, setup.opening.sides

    def names(kind: Names) -> Collection[object] | None:
        known: dict[str, Collection[object]] = {
            SIDE.name: sides,
            PHASE.name: rules.derive(steps_of),
            rules.vocabulary.unit.name: board.get("units", ()),
        }
        return known.get(kind.name, rules.tables.get(kind.name))

    for key, hint in _PLAY.items():
        if key not in data:
            raise BadValue((key,), "This is missing.")
        check_data(data[key], hint, (key,), names)
    check_data(data.get("missed_choices", []), list[_MissedChoice], ("missed_choices",), names)
    check_data(data.get("experience", {}), dict[Side, Experience], ("experience",), names)
    check_data(board, rules.vocabulary.board, BOARD, names)
    _check_numbers(board, BOARD)
    _check_roster(board, setup)
    _check_counts(data)
    stores: dict[JsonPath, JsonObject] = {(*BOARD, "state"): board.get("state", {})}
    stores |= {
        (*BOARD, "units", id, "state"): u.get("state", {}) for id, u in board["units"].items()
    }
    stores |= {("snapshot", "secrets", k): v for k, v in data["snapshot"]["secrets"].items()}
    for path, store in stores.items():
        for key, value in store.items():
            if (slot := rules.slots.get(key.partition("@")[0])) and value is not None:
                check_data(value, stored_type_of(slot.kind), (*path, key), names)


def _check_roster(board: JsonObject, setup: Setup) -> None:
    opening = setup.opening
    if tuple(board["sides"]) != opening.sides:
        raise BadValue((*BOARD, "sides"), "These are not the scenario's sides.")
    for side in {*opening.sides} - {*board.get("score", opening.sides)}:
        raise BadValue((*BOARD, "score"), f"This needs '{side}'.")
    for id in opening.units.keys() - board["units"].keys():
        raise BadValue((*BOARD, "units"), f"This needs '{id}', which the scenario has.")
    for id, unit in board["units"].items():
        check_name(unit["id"], "id", [id], (*BOARD, "units", id, "id"))
    for key in ("round", "round_limit"):
        if not 0 <= board.get(key, 0) <= LONGEST_GAME:
            raise BadValue((*BOARD, key), f"A round is from 0 to {LONGEST_GAME:,}.")


def _check_counts(data: JsonObject) -> None:
    snapshot = data["snapshot"]
    for side, count in snapshot["answered"].items():
        if not 0 <= count <= len(data["decisions"].get(side, ())):
            raise BadValue(("snapshot", "answered", side), "There are not so many decisions.")
    for path, drawn in (
        (("snapshot", "drawn"), snapshot["drawn"]),
        (("players_drawn",), data["players_drawn"]),
    ):
        for stream, count in drawn.items():
            if count < 0:
                raise BadValue((*path, stream), "A count cannot be negative.")


def _check_numbers(data: object, path: JsonPath) -> None:
    if isinstance(data, dict | list):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            _check_numbers(item, (*path, key))
    elif isinstance(data, int | float) and abs(data) > LARGEST_NUMBER**2:
        raise BadValue(path, "This number is too large.")


def stored_type_of(kind: Kind) -> Any:
    """The type in which a rule's state of this kind is stored."""
    match kind:
        case Maybe(item):
            return stored_type_of(item) | None
        case ListOf(item):
            return list[stored_type_of(item)]  # type: ignore[misc]
        case MapOf(_, item):
            return dict[str, stored_type_of(item)]  # type: ignore[misc]
        case Entity(name):
            return Annotated[str, Names(name)]
        case Names() if kind.members:
            return Annotated[object, kind]
        case Names():
            return int if kind.numbered else str
    plain: dict[Kind, type] = {WHOLE: int, DECIMAL: float, FLAG: bool, TEXT: str}
    return plain.get(kind, object)
