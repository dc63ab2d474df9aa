"""Play by mail: a letter to one side, which is also the form for its reply."""

import hashlib
import io
import json
import os
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from attrs import asdict, evolve, frozen
from rich.console import Console

from orlop import Game, IllegalDecision, InputError, Source, StandingOrder
from orlop._base import (
    LARGEST_FILE,
    Items,
    Node,
    Pairs,
    Scalar,
    as_pairs,
    counted,
    decode,
    parse_document,
    read_bytes,
    spelt,
    suggest,
    typed_source,
)
from orlop._engine import POINTLESS, ROUTINE
from orlop._formats import inline
from orlop._game import GameInternals, Line
from orlop._model import Answer, RecordOf, Unread
from orlop._rules import Reader
from orlop_apps.terminal.legend import Legend
from orlop_apps.terminal.screen import Screen

_WIDTH = 96
_LARGEST_LETTER = 50 * LARGEST_FILE
_LONGEST_KEY = 1000  # YAML reads no key of more than 1,024 characters.
_ID_LINE = "\n# The id of this game by mail: "


@frozen
class _StandingOrder:
    kind: str
    choose: Unread = Scalar("default")
    unit: Unread = None


@frozen
class _Reply:
    turn: Unread
    orders: Unread = Pairs(())
    standing_orders: tuple[_StandingOrder, ...] = ()


def give_id(game: Game) -> None:
    """Tell a game from all others, by an id that owes nothing to its seed or its secrets.

    The id is a comment at the foot of the game's copy of its scenario, which every save keeps.
    """
    source = GameInternals(game).setup.source
    text = f"{source.text}{_ID_LINE}{os.urandom(4).hex()}\n"
    GameInternals(game).setup = evolve(GameInternals(game).setup, source=evolve(source, text=text))


def id_of(game: Game) -> str | None:
    found = re.search(rf"{_ID_LINE}(\w+)\n\Z", GameInternals(game).setup.source.text)
    return found[1] if found else None


def read_reply(path: Path) -> Source:
    """Its comments are the letter's own, so their size and their characters are no fault."""
    text = decode(read_bytes(path, _LARGEST_LETTER), str(path))
    return typed_source(str(path), re.sub(r"(?m)^[ \t]*#[^\r\n]*", "", text), path.parent)


def as_data(game: Game, side: str) -> dict[str, Any]:
    """A side's view, and a reply that is filled in with suggestions."""
    lines = _lines(game, side)
    return {
        "view": game.view(side),
        "decisions": {_short(line.key): line.detail for line in lines},
        "reply": {
            "turn": _stamp(game, side),
            "orders": {_short(line.key): line.choice for line in lines},
            "standing_orders": [asdict(each) for each in _standing(game, side)],
        },
    }


def letter(game: Game, side: str) -> str:
    """YAML, with all that the side needs to know in its comments."""
    text = [f"# {row}".rstrip() for row in _news(game, side).splitlines()]
    if not game.over:
        text += ["", "# Change the answers below as you like, and send this file back."]
        text += [f"turn: {_stamp(game, side)}", "", "orders:"]
        text += [f"  {row}" for line in _lines(game, side) for row in _question(line)] or [
            "  # There is nothing for you to decide just now."
        ]
        text += ["", *_standing_form(game, side)]
    return "\n".join(text) + "\n"


def submit(game: Game, side: str, source: Source) -> list[str]:
    """Carry out a reply, whole or not at all, and give notices."""
    document = parse_document(source)
    reply = Reader(GameInternals(game).setup.rulebook.vocabulary).read(document, RecordOf(_Reply))
    _check_stamp(game, side, reply.turn)
    answers, notices = _read_orders(game, side, as_pairs(reply.orders))
    standing = None
    if document.get("standing_orders"):
        own = [id for id, unit in game.view(side)["units"].items() if unit["side"] == side]
        own += filter(None, (each.unit for each in _standing(game, side)))
        standing = [_read_standing(each, own) for each in reply.standing_orders]
    GameInternals(game).submit(side, answers, standing)
    return notices + _own_notices(game, side)


def _own_notices(game: Game, side: str) -> list[str]:
    return [each for each in game.notices_for(side) if each not in game.notices_for(None)]


def _read_orders(game: Game, side: str, orders: Pairs) -> tuple[list[Answer], list[str]]:
    offered = [line.key for line in _lines(game, side, detailed=False)]
    meant = {written: key for key in offered for written in (key, _short(key))}
    keys = {
        meant.get(spelt(key.text, meant) or "", key.text): (key, node) for key, node in orders.pairs
    }
    draft = {key: _plain(node) for key, (_, node) in keys.items()}
    sheet = GameInternals(game).sheet(side, draft) if offered else None
    lines = {line.key: line for line in sheet.lines} if sheet else {}
    for key, (typed, node) in keys.items():
        if key not in lines and key not in offered:
            raise IllegalDecision(
                f"'{key}' is not being asked.{suggest(key, offered)}", typed.where
            )
        if key in lines and lines[key].refusal:
            raise IllegalDecision(lines[key].refusal, node.where)
    return sheet.answers if sheet else GameInternals(game).answers(side), [
        *(f"'{key}' was not needed after all." for key in keys if key not in lines),
        *(
            f"'{key}' had no answer, so it is: {line.preview.label}."
            for key, line in lines.items()
            if not line.drafted
        ),
    ]


def _read_standing(entry: _StandingOrder, units: list[str]) -> StandingOrder:
    name = _plain(entry.unit) if entry.unit else None
    if (unit := name and spelt(name, units)) is None and name:
        raise InputError(f"You have no '{name}'.{suggest(name, units)}", entry.unit.where)
    return StandingOrder(entry.kind, _plain(entry.choose), unit)


def _standing(game: Game, side: str) -> tuple[StandingOrder, ...]:
    return GameInternals(game).standing_orders.get(side, ())


def _lines(game: Game, side: str, detailed: bool = True) -> list[Line]:
    if all(each.side != side for each in game.pending):
        return []
    return GameInternals(game).sheet(side, {}, lambda key: detailed).lines


def _short(key: str) -> str:
    if len(json.dumps(key)) <= _LONGEST_KEY:
        return key
    return f"{key[:30]}...{key[-30:]} {hashlib.sha256(key.encode()).hexdigest()[:8]}"


def _stamp(game: Game, side: str) -> str:
    return "-game-".join(filter(None, [_position(game, side), id_of(game)]))


def _check_stamp(game: Game, side: str, stamp: Node) -> None:
    """Letters from Orlop 0.1.0 name no game, and are judged by their position alone."""
    position, _, id = str(_plain(stamp)).partition("-game-")
    if id and id != id_of(game):
        raise IllegalDecision("This answers a letter from another game.", stamp.where)
    if position != _position(game, side):
        raise IllegalDecision(
            f"This does not answer the latest letter to {side}. It may have been sent twice.",
            stamp.where,
        )


def _position(game: Game, side: str) -> str:
    """It follows from what the side knows, so it gives nothing away."""
    view = json.dumps(game.view(side, since=sys.maxsize), sort_keys=True)
    return f"round-{game.round}-{hashlib.sha256(view.encode()).hexdigest()[:8]}"


def _news(game: Game, side: str) -> str:
    view = game.view(side)
    since = max(
        (each.round for each in GameInternals(game).answers(side) if not each.standing), default=0
    )
    view["log"] = [entry for entry in view["log"] if entry["round"] >= since]
    console = Console(
        file=(text := io.StringIO()), width=_WIDTH, color_system=None, markup=False, emoji=False
    )
    console.print(f"{game.title}: for {side}\n")
    for notice in _own_notices(game, side):
        console.print(f"{notice}\n")
    screen = Screen(console, Legend(game.sides))
    screen.rules(view)
    screen.log(view)
    screen.board(view)
    if game.over:
        screen.result(view)
    return text.getvalue()


def _question(line: Line) -> Iterator[str]:
    assert line.detail is not None
    rows, families = [line.prompt], set()
    for option, preview in zip(line.detail["options"], line.detail["previews"], strict=True):
        if not preview["futile"] and preview["family"] not in families:
            families.add(preview["family"] or object())
            warning = f" ({preview['warning']}!)" if preview["warning"] else ""
            meaning = preview["label"] * (preview["label"] != _written(option))
            rows.append(f"  {_written(option)}   {meaning}{warning}".rstrip())
    yield from (f"# {part}" for row in rows for part in row.splitlines())
    yield f"{inline(_short(line.key))}: {_written(line.choice)}"


def _standing_form(game: Game, side: str) -> Iterator[str]:
    answers = GameInternals(game).answers(side)
    kinds = Counter(answer.kind for answer in answers if answer.standing)
    yield "# These answer for you. The first that fits wins. For example:"
    yield "#   - {kind: KIND, choose: [FIRST CHOICE, SECOND CHOICE, suggested], unit: NAME}"
    if answers:
        yield f"# The kinds that you have met: {', '.join(sorted({each.kind for each in answers}))}"
    yield "standing_orders:"
    for order in _standing(game, side):
        entry = {key: value for key, value in asdict(order).items() if value is not None}
        general = order.kind in (ROUTINE, POINTLESS)
        used = "" if general else f"  # used {counted(kinds[order.kind], 'time')}"
        yield f"  - {inline(entry)}{used}"


def _written(option: Any) -> str:
    return "none" if option is None else inline(option)


def _plain(node: Node) -> Any:
    if isinstance(node, Items):
        return list(map(_plain, node.items))
    if isinstance(node, Pairs):
        return {key.text: _plain(value) for key, value in node.pairs}
    return None if node.empty else node.text
