"""How well a game is going for a side, by which players judge the games that they imagine."""

import math
from collections.abc import Callable, Sequence

from orlop._model import Board
from orlop._rules import rulebook_of


class Outlook:
    """Rates later positions for a side, on a scale that is fixed by the present one."""

    def __init__(self, board: Board, side: str, victory: float) -> None:
        """A win adds `victory` to the side's lead, which is a share of all that is at stake."""
        self._side, self._victory = side, victory
        self._at_stake = sum(_strength(board, each) for each in board.sides) or 1

    def __call__(self, board: Board) -> float:
        worth = {each: board.score[each] + _strength(board, each) for each in board.sides}
        lead = (worth.pop(self._side) - max(worth.values(), default=0)) / self._at_stake
        if (winner := board.result and board.result.winner) is None:
            return lead
        return lead + (self._victory if winner == self._side else -self._victory)

    def threat(self, board: Board, ours: str, theirs: str) -> float:
        """How the lead would change on average, if one unit attacked another now."""
        return self._measured(rulebook_of(board).ruleset.measures.threat, board, ours, theirs)

    def exchange(self, board: Board, ours: str, theirs: str) -> float:
        """The same, if they attacked each other."""
        return self.threat(board, ours, theirs) - self.threat(board, theirs, ours)

    def faces(self, board: Board, ours: str, theirs: str) -> bool:
        return bool(self._measured(rulebook_of(board).ruleset.measures.faces, board, ours, theirs))

    def advantage(self, board: Board, ours: str, theirs: str) -> float:
        """How the lead is likely to change, from the way that two units lie."""
        return self._measured(rulebook_of(board).ruleset.measures.advantage, board, ours, theirs)

    def _measured(self, measure: Callable[..., float], board: Board, *ids: str) -> float:
        units = [board.units[id] for id in ids]
        in_play = rulebook_of(board).ruleset.measures.in_play
        if board.result or not all(in_play(board, unit) for unit in units):
            return 0
        return measure(board, *units) / self._at_stake


def mean(numbers: Sequence[float]) -> float:
    """Importing `statistics` for this would slow the start of every command."""
    return math.fsum(numbers) / len(numbers)


def standard_error(numbers: Sequence[float]) -> float:
    """Of their mean. It takes at least two."""
    centre = mean(numbers)
    return math.sqrt(mean([(each - centre) ** 2 for each in numbers]) / (len(numbers) - 1))


def _strength(board: Board, side: str) -> float:
    """A side's strength, as its ruleset reckons it, or else by how full its units' gauges are."""
    ruleset = rulebook_of(board).ruleset
    if ruleset.standing:
        return ruleset.standing(board, side)
    cards = ruleset.draw(board, lambda unit: unit.side == side).cards
    return sum(
        mean([gauge.now / gauge.full for gauge in card.gauges if gauge.full] or [1])
        for card in cards
        if card.active and card.side == side
    )
