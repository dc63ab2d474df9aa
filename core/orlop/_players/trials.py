"""Trying each of a decision's options in an imagined game, with the same dice for all.

The games go no further than it takes for the choice to tell, which is often one step.
"""

from collections.abc import Mapping, Sequence

from orlop._base import Option
from orlop._engine import Umpire
from orlop._model import NOBODY, ROUND_START, Decision, to_json
from orlop._players.imagination import ImaginedGame
from orlop._players.outlook import Outlook, mean
from orlop._players.stand_ins import StandIn

_VICTORY = 0.1
"""Small, or one lucky ending would outweigh many steady gains."""
_ON_AVERAGE = 0.5
"""What an attack that she could make counts for, beside one that has been made."""
_LONGEST_WAIT = 6
"""How many times the ruleset's horizon an effect is waited for, at most."""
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
        self._whole_round = whole_round
        self._pair = stand_in.in_focus[:2]
        """The ids of the unit that was asked and of her enemy, if there are such."""
        self._horizon = max(real.rules.ruleset.horizon, 2)
        self._outlook = Outlook(real.board, decision.side, _VICTORY)
        self._games: list[ImaginedGame] = []

    @property
    def work(self) -> int:
        real, stand_in = self._real, self._stand_in
        replayed = sum(real.answered.values()) - sum(real.snapshot.answered.values())
        steps = sum(_WORK_OF_A_COPY + game.steps_taken for game in self._games)
        return (
            steps * len(real.board.units)
            + _WORK_OF_ASKING * (stand_in.asked + replayed * len(self._games))
            + (_WORK_OF_A_DECISION - _WORK_OF_ASKING) * stand_in.decided
        )

    def gains(self, options: Mapping[str, Option], seed: int, *, thrifty: bool) -> dict[str, float]:
        """How much better each option turns out than the first, in one try.

        If `thrifty`, a late effect is estimated or given up on.
        """
        real, decision, player = self._real, self._decision, self._stand_in.player
        games = [ImaginedGame(real, decision, each, player, seed) for each in options.values()]
        self._games += games
        found = self._outlooks(games, thrifty)
        return {name: each - found[0] for name, each in zip(options, found, strict=True)}

    def _outlooks(self, games: list[ImaginedGame], thrifty: bool) -> list[float]:
        rehearse = self._real.rules.ruleset.rehearsals.get(self._decision.kind)
        if rehearse and self._pair and not self._decision.question.rule:
            for game in games:
                rehearse(game.board, *(game.board.units[id] for id in self._pair))
            return self._read(games)
        exchanges = self._exchanges(games)
        if not _differ(exchanges):
            if _differ([game.streams.drawn for game in games]):
                return self._played_out(games, 1)  # Dice were rolled for it, so it has had effect.
            return self._played_out(games, self._horizon * (1 if thrifty else _LONGEST_WAIT))
        # One game's dice may hide a better chance to hit, but the average does not.
        if thrifty and not self._whole_round:
            found = self._read(games)
        else:
            found = self._played_out(games, 1)
        return [each + _ON_AVERAGE * gain for each, gain in zip(found, exchanges, strict=True)]

    def _read(self, games: list[ImaginedGame]) -> list[float]:
        return [self._outlook(game.board) for game in games]

    def _exchanges(self, games: list[ImaginedGame]) -> list[float]:
        """What the unit stands to gain from her enemy in each game, if that may differ."""
        if not self._pair or not self._something_pending(games):
            return [0.0]
        return [self._outlook.exchange(game.board, *self._pair) for game in games]

    def _played_out(self, games: list[ImaginedGame], patience: int) -> list[float]:
        """Play on until the options have told, but wait for no more rounds than `patience`."""
        readings: list[list[float]] = []
        rounds, was_pending = 0, True
        at_once = self._read(games)
        while True:
            pending = self._something_pending(games)
            round_over = games[0].board.phase == ROUND_START
            game_over = any(game.board.result for game in games)
            rounds += round_over
            just_settled = was_pending and not pending and (rounds or not self._whole_round)
            if round_over or game_over or just_settled:
                now = self._read(games) if games[0].steps_taken > 1 else at_once
                if readings or _differ(now):
                    readings.append(now)
                if pending:
                    done = len(readings) >= self._horizon or rounds >= patience
                else:
                    done = bool(readings) or rounds >= min(self._horizon, patience) or _alike(games)
                if done or game_over:
                    # An early gain is in every reading, and so counts for more than later luck.
                    readings += [at_once] * _differ(at_once)
                    return [mean(each) for each in zip(*readings, strict=True)] or now
            was_pending = pending
            for game in games:
                game.finish_phase()

    def _something_pending(self, games: list[ImaginedGame]) -> bool:
        """Whether rules remember different things in the games, which may yet have an effect."""
        keepers = self._decision.side, NOBODY
        return _differ(
            [
                (
                    game.board.state,
                    [unit.state for unit in game.board.units.values()],
                    [game.secrets[keeper] for keeper in keepers],
                )
                for game in games
            ]
        )


def _differ(things: Sequence[object]) -> bool:
    return things.count(things[0]) < len(things)


def _alike(games: list[ImaginedGame]) -> bool:
    return not _differ([to_json(game.board) for game in games])
