"""What a side's form holds, which both writing a letter and reading its reply need to know."""

import hashlib
import json

from orlop import Game, StandingOrder
from orlop._game import GameInternals, Line

_LONGEST_KEY = 1000  # YAML reads no key of more than 1,024 characters.


def own_notices(game: Game, side: str) -> list[str]:
    return [each for each in game.notices_for(side) if each not in game.notices_for(None)]


def standing_orders_of(game: Game, side: str) -> tuple[StandingOrder, ...]:
    return GameInternals(game).standing_orders.get(side, ())


def order_lines(game: Game, side: str, detailed: bool = True) -> list[Line]:
    if all(each.side != side for each in game.pending):
        return []
    return GameInternals(game).sheet(side, {}, lambda key: detailed).lines


def short_key(key: str) -> str:
    if len(json.dumps(key)) <= _LONGEST_KEY:
        return key
    return f"{key[:30]}...{key[-30:]} {hashlib.sha256(key.encode()).hexdigest()[:8]}"
