"""Who plays every side in the trials of one decision: a guide, consulted as little as will do."""

from collections import Counter
from collections.abc import Sequence

from orlop._base import Option
from orlop._model import Board, Decision
from orlop._players.players import Player, Seat


class StandIn:
    """The guide chooses for the units `in_focus`, or with none for all. The rest take defaults.

    The first two in focus are the unit that was asked and her enemy. While they are as far apart
    in one game as they were in another, the guide's choice from the same options is repeated. That
    saves time, and leaves less between the games than what the options did.
    """

    def __init__(self, guide: Player, in_focus: Sequence[str]) -> None:
        self._guide, self.in_focus = guide, in_focus
        self._chosen: dict[object, tuple[Option, Option]] = {}
        self._times_asked: Counter[object] = Counter()
        self.player = Player(guide.id, "", otherwise=self._choose)
        self.asked = self.decided = 0

    def _choose(self, seat: Seat[Board], decision: Decision) -> Option:
        self.asked += 1
        if decision.unit and self.in_focus and decision.unit not in self.in_focus:
            return decision.default
        key = self._occasion(seat, decision)
        options, choice = self._chosen.get(key, (None, None))
        if options is None or options != decision.options:
            self.decided += 1
            choice = self._guide.choose(seat, decision)
            if key:
                self._chosen[key] = decision.options, choice
        return choice

    def _occasion(self, seat: Seat[Board], decision: Decision) -> object:
        """What makes a decision the same in another game, or None if that cannot be told."""
        board = seat.board
        pair = [board.units[id] for id in self.in_focus[:2]]
        measures = seat._umpire.rules.ruleset.measures
        # Lazy options are too slow to compare.
        if not pair or not isinstance(decision.options, list | tuple):
            return None
        if not all(measures.in_play(board, unit) for unit in pair):
            return None
        when = board.round, decision.side, decision.unit, decision.kind
        self._times_asked[seat, when] += 1
        return when, self._times_asked[seat, when], measures.distance(board, *pair)
