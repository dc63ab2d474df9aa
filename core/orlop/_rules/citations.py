"""Taking the citation off the reason that a ban gives, where a player will read it."""

import re

from orlop._model import Board, TextWithUnits

_CITATION = re.compile(r" \((?P<rule>[\w-]+)(, .+:\d+)?\)$")

_CITATIONS_LEFT_OUT = 2
"""The edition from which they are."""


def uncited(board: Board, reason: str) -> str:
    """A permission's reason, without the rule's id, file and line that end it."""
    found = _CITATION.search(reason)
    if not found or found["rule"] not in board.rules.settings:
        return reason
    if board.rules.edition < _CITATIONS_LEFT_OUT:
        return reason
    return TextWithUnits.of(reason[: found.start()], reason)
