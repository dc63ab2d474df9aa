"""Reading the form that a side sends back, and carrying out its orders."""

import re
from pathlib import Path
from typing import Any

from attrs import frozen

from orlop import Game, IllegalDecision, InputError, Source, StandingOrder
from orlop._base import (
    LARGEST_FILE,
    Items,
    Node,
    Pairs,
    Scalar,
    as_pairs,
    decode,
    parse_document,
    read_bytes,
    spelt,
    suggest,
    typed_source,
)
from orlop._game import GameInternals
from orlop._model import Answer, RecordOf, Unread
from orlop._rules import Reader
from orlop_apps.mail.forms import order_lines, own_notices, short_key, standing_orders_of
from orlop_apps.mail.stamps import id_of, position_of

_LARGEST_LETTER = 50 * LARGEST_FILE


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


def read_reply(path: Path) -> Source:
    """Its comments are the letter's own, so their size and their characters are no fault."""
    text = decode(read_bytes(path, _LARGEST_LETTER), str(path))
    return typed_source(str(path), re.sub(r"(?m)^[ \t]*#[^\r\n]*", "", text), path.parent)


def submit(game: Game, side: str, source: Source) -> list[str]:
    """Carry out a reply, whole or not at all, and give notices."""
    internals, document = GameInternals(game), parse_document(source)
    reply = Reader(internals.setup.rulebook.vocabulary).read(document, RecordOf(_Reply))
    _check_stamp(game, side, reply.turn)
    answers, notices = _read_orders(game, side, as_pairs(reply.orders))
    standing = None
    if document.get("standing_orders"):
        own = [id for id, unit in game.view(side)["units"].items() if unit["side"] == side]
        own += filter(None, (each.unit for each in standing_orders_of(game, side)))
        standing = [_read_standing(each, own) for each in reply.standing_orders]
    internals.submit(side, answers, standing)
    return notices + own_notices(game, side)


def _read_orders(game: Game, side: str, orders: Pairs) -> tuple[list[Answer], list[str]]:
    internals = GameInternals(game)
    offered = [line.key for line in order_lines(game, side, detailed=False)]
    meant = {written: key for key in offered for written in (key, short_key(key))}
    keys = {
        meant.get(spelt(key.text, meant) or "", key.text): (key, node) for key, node in orders.pairs
    }
    draft = {key: _plain(node) for key, (_, node) in keys.items()}
    sheet = internals.sheet(side, draft) if offered else None
    lines = {line.key: line for line in sheet.lines} if sheet else {}
    for key, (typed, node) in keys.items():
        if key not in lines and key not in offered:
            raise IllegalDecision(
                f"'{key}' is not being asked.{suggest(key, offered)}", typed.where
            )
        if key in lines and lines[key].refusal:
            raise IllegalDecision(lines[key].refusal, node.where)
    return sheet.answers if sheet else internals.answers(side), [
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


def _check_stamp(game: Game, side: str, stamp: Node) -> None:
    """Letters from Orlop 0.1.0 name no game, and are judged by their position alone."""
    position, _, id = str(_plain(stamp)).partition("-game-")
    if id and id != id_of(game):
        raise IllegalDecision("This answers a letter from another game.", stamp.where)
    if position != position_of(game, side):
        raise IllegalDecision(
            f"This does not answer the latest letter to {side}. It may have been sent twice.",
            stamp.where,
        )


def _plain(node: Node) -> Any:
    if isinstance(node, Items):
        return list(map(_plain, node.items))
    if isinstance(node, Pairs):
        return {key.text: _plain(value) for key, value in node.pairs}
    return None if node.empty else node.text
