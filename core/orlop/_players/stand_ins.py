"""Who plays every side in the games that are imagined for one decision.

A stand-in consults a guide, such as the captain, but repeats its choice from one game in the next
wherever that will do. This saves time, and leaves less between the games than what the options did.
"""

from collections import Counter
from collections.abc import Hashable, Sequence

from orlop._base import Option
from orlop._model import Board, Decision
from orlop._players.players import Player, Seat


class StandIn:
    """For `search`, which compares moves, and so needs the nearest units to answer each one.

    `in_focus` is the unit that was asked and then those nearest, or empty for a whole side's
    decision. The others do in every game as they did in the first.
    """

    def __init__(self, guide: Player, in_focus: Sequence[str]) -> None:
        self._guide, self.in_focus = guide, in_focus
        self._chosen: dict[Hashable, tuple[Option, Option]] = {}
        self._times_asked: Counter[Hashable] = Counter()
        self.player = Player(guide.id, "", otherwise=self._choose)
        self.asked = self.decided = 0

    def _choose(self, seat: Seat[Board], decision: Decision) -> Option:
        self.asked += 1
        occasion = None
        # Lazy options are too slow to compare.
        if self.in_focus and isinstance(decision.options, list | tuple):
            when = seat.board.round, decision.side, decision.unit, decision.kind
            self._times_asked[seat, when] += 1
            if (likeness := self._likeness(seat, decision)) is not None:
                occasion = when, self._times_asked[seat, when], likeness
        options, choice = self._chosen.get(occasion, (None, None))
        if options is None or options != decision.options:
            self.decided += 1
            choice = self._guide.choose(seat, decision)
            if occasion:
                self._chosen[occasion] = decision.options, choice
        return choice

    def _likeness(self, seat: Seat[Board], decision: Decision) -> Hashable | None:
        """What else must be the same for a choice to be repeated, or None if it never is."""
        umpire = seat._umpire
        sealed_with_ours = umpire.sealed_for and umpire.mode.recorded and len(umpire.seals) == 1
        unaffected = sealed_with_ours and decision.unit != self.in_focus[0]
        return () if unaffected or decision.unit not in (None, *self.in_focus) else None


class QuickStandIn(StandIn):
    """For weighing a rule's options, which has far less time.

    Units that are not in focus take their defaults. Choices are repeated while the first two in
    focus are as far apart as they were before.
    """

    def _choose(self, seat: Seat[Board], decision: Decision) -> Option:
        if self.in_focus and decision.unit not in (None, *self.in_focus):
            self.asked += 1
            return decision.default
        return super()._choose(seat, decision)

    def _likeness(self, seat: Seat[Board], decision: Decision) -> Hashable | None:
        board, measures = seat.board, seat._umpire.rules.ruleset.measures
        pair = [board.units[id] for id in self.in_focus[:2]]
        in_play = all(measures.in_play(board, unit) for unit in pair)
        return measures.distance(board, *pair) if in_play else None
