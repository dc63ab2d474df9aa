"""Keeping a hidden unit's name from a side, however the text that holds it was built."""

import re
from collections.abc import Iterable
from functools import lru_cache

from orlop._base import HIDDEN_NAMES_KEPT
from orlop._model.board import Board, why_not_see

UNSEEN = "an unseen enemy"


def names_hidden_unit(board: Board, side: str, text: str) -> bool:
    return without_hidden_names(board, side, text) != text


def without_hidden_names(board: Board, side: str, text: str) -> str:
    """The text, with `an unseen enemy` for the name of each unit that the side cannot see."""
    if not why_not_see.is_hooked(board) or board.rules.edition < HIDDEN_NAMES_KEPT:
        return text
    named = [unit for unit in board.units.values() if unit.name and unit.name in text]
    seen = {unit.name for unit in named if board.sees(side, unit)}
    if all(unit.name in seen for unit in named):
        return text
    names = _any_of(frozenset(unit.name for unit in named))
    return names.sub(lambda found: found[0] if found[0] in seen else UNSEEN, text)


@lru_cache(maxsize=256)
def _any_of(names: Iterable[str]) -> re.Pattern[str]:
    """Whole names, the longest first, so that `Red 1` is not found in `Red 10`."""
    longest_first = sorted(names, key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")
