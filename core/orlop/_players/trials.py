"""Trying a decision's options in imagined games, and counting the work that it takes."""

from collections.abc import Mapping

from orlop._base import Option
from orlop._engine import Umpire
from orlop._model import Decision
from orlop._players.comparison import Comparison
from orlop._players.imagination import ImaginedGame
from orlop._players.outlook import Outlook
from orlop._players.stand_ins import StandIn

_VICTORY = 0.1
"""Small, or one lucky ending would outweigh many steady gains."""
_WORK_OF_A_DECISION = 6
"""About how long a player takes over one, where the engine takes 1 over a unit in a step."""
_WORK_OF_ASKING = 2
_WORK_OF_A_COPY = 3


def work_of_playing(umpire: Umpire) -> int:
    """The work that the real game has taken so far. It is counted, as a clock would vary."""
    decisions = sum(umpire.answered.values())
    return umpire.step * len(umpire.board.units) + _WORK_OF_A_DECISION * decisions


class Trials:
    """With `whole_round`, no option is judged before the round is over."""

    def __init__(
        self, real: Umpire, decision: Decision, stand_in: StandIn, *, whole_round: bool
    ) -> None:
        self._real, self._decision, self._stand_in = real, decision, stand_in
        self.whole_round = whole_round
        self._outlook = Outlook(real.board, decision.side, _VICTORY)
        self._games: list[ImaginedGame] = []
        self._estimates = 0
        self.phases_to_tell = 0

    @property
    def rolled_dice(self) -> bool:
        return any(game.rolled_dice for game in self._games)

    @property
    def work(self) -> int:
        real, stand_in = self._real, self._stand_in
        replayed = sum(real.answered.values()) - sum(real.snapshot.answered.values())
        steps = sum(game.steps_taken for game in self._games)
        units = len(real.board.units)
        # A unit that only takes its defaults is about three quarters of the work.
        busy = (3 * units + (len(stand_in.in_focus) or units)) / 4
        return (
            round(steps * busy)
            + _WORK_OF_A_COPY * units * len(self._games)
            + _WORK_OF_ASKING * (stand_in.asked + replayed * len(self._games))
            + (_WORK_OF_A_DECISION - _WORK_OF_ASKING) * stand_in.decided
            + _WORK_OF_A_DECISION * self._estimates
        )

    def gains(
        self, options: Mapping[str, Option], seed: int, most_phases: int | None
    ) -> dict[str, float]:
        """How much better each option turns out than the first, in one try."""
        real, decision, player = self._real, self._decision, self._stand_in.player
        games = [ImaginedGame(real, decision, each, player, seed) for each in options.values()]
        self._games += games
        comparison = Comparison(games, decision, self._outlook, self._stand_in.in_focus[:2])
        found = comparison.outlooks(whole_round=self.whole_round, most_phases=most_phases)
        self._estimates += comparison.estimates
        self.phases_to_tell = max(self.phases_to_tell, comparison.phases_to_tell)
        return {name: each - found[0] for name, each in zip(options, found, strict=True)}
