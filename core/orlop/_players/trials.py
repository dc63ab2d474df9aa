"""Trying each of a decision's options in an imagined game, with the same dice for all.

The games go no further than it takes for the choice to tell, which is often one step.
"""

from collections.abc import Collection, Sequence
from itertools import count

from orlop._base import Option
from orlop._engine import Umpire
from orlop._model import NOBODY, Board, Decision, to_json
from orlop._players.imagination import ImaginedGame
from orlop._players.outlook import Outlook, mean
from orlop._players.players import Player, Seat

_VICTORY = 0.1
"""Small, or one lucky ending would outweigh many steady gains."""
_WORK_OF_A_DECISION = 6
"""About how long a player takes over one, where the engine takes 1 over a unit in a step."""
_WORK_OF_A_COPY = 3


def work_of_playing(umpire: Umpire) -> int:
    """The work that the real game has taken so far. It is counted, as a clock would vary."""
    decisions = sum(umpire.answered.values())
    return umpire.step * len(umpire.board.units) + _WORK_OF_A_DECISION * decisions


class Trials:
    """`guide` plays on for the units `in_focus`, or for all. The others take their defaults."""

    def __init__(
        self,
        real: Umpire,
        decision: Decision,
        guide: Player,
        in_focus: Collection[str] | None,
        *,
        whole_round: bool,
    ) -> None:
        self._real, self._decision, self._guide = real, decision, guide
        self._in_focus, self._whole_round = in_focus, whole_round
        self._outlook = Outlook(real.board, decision.side, _VICTORY)
        self._stand_in = Player(guide.id, "", otherwise=self._choose)
        self.work = 0

    def outlooks(self, options: Sequence[Option], seed: int, most_work: int) -> list[float]:
        """How each option turns out. Past `most_work`, it stops waiting for a late effect."""
        real, decision = self._real, self._decision
        games = [ImaginedGame(real, decision, each, self._stand_in, seed) for each in options]
        try:
            return self._played_out(games, most_work - self.work)
        finally:
            self.work += self._work_in(games)

    def _played_out(self, games: list[ImaginedGame], spare: int) -> list[float]:
        if not self._whole_round and self._nothing_pending(games):
            now = [self._outlook(game.board) for game in games]
            if _differ(now) or _alike(games):
                return now
        horizon = self._real.rules.ruleset.horizon
        readings: list[list[float]] = []
        for rounds in count(1):
            for game in games:
                game.finish_round()
            now = [self._outlook(game.board) for game in games]
            if readings or _differ(now):
                readings.append(now)
            if self._nothing_pending(games):
                done = bool(readings) or rounds >= horizon or _alike(games)
            else:
                weary = rounds >= max(horizon, 2) and self._work_in(games) > spare
                done = len(readings) >= max(horizon, 2) or weary
            if done or any(game.board.result for game in games):
                break
        # An early gain is in every reading, and so counts for more than later luck.
        return [mean(each) for each in zip(*readings, strict=True)] or now

    def _nothing_pending(self, games: list[ImaginedGame]) -> bool:
        """Whether rules remember the same in every game, so that no effect is still to come."""
        keepers = self._decision.side, NOBODY
        return not _differ(
            [
                (
                    game.board.state,
                    [unit.state for unit in game.board.units.values()],
                    [game.secrets[keeper] for keeper in keepers],
                )
                for game in games
            ]
        )

    def _work_in(self, games: list[ImaginedGame]) -> int:
        real = self._real
        replayed = sum(real.answered.values()) - sum(real.snapshot.answered.values())
        steps = sum(_WORK_OF_A_COPY + game.steps_taken for game in games)
        return steps * len(real.board.units) + len(games) * replayed * _WORK_OF_A_DECISION // 3

    def _choose(self, seat: Seat[Board], decision: Decision) -> Option:
        if decision.unit and self._in_focus and decision.unit not in self._in_focus:
            self.work += 1
            return decision.default
        self.work += _WORK_OF_A_DECISION
        return self._guide.choose(seat, decision)


def _differ(things: Sequence[object]) -> bool:
    return any(each != things[0] for each in things)


def _alike(games: list[ImaginedGame]) -> bool:
    return not _differ([to_json(game.board) for game in games])
