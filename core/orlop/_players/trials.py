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
        self._estimates = 0

    @property
    def work(self) -> int:
        real, stand_in = self._real, self._stand_in
        replayed = sum(real.answered.values()) - sum(real.snapshot.answered.values())
        steps = sum(_WORK_OF_A_COPY + game.steps_taken for game in self._games)
        # A unit that only takes its defaults is about half the work.
        units = len(real.board.units)
        return (
            steps * (units + (len(stand_in.in_focus) or units)) // 2
            + _WORK_OF_ASKING * (stand_in.asked + replayed * len(self._games))
            + (_WORK_OF_A_DECISION - _WORK_OF_ASKING) * stand_in.decided
            + _WORK_OF_A_DECISION * self._estimates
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
        # If dice were rolled for one option and not another, it has had its effect already.
        told = _differ([game.streams.drawn for game in games])
        patience = 1 if told else self._horizon * (1 if thrifty else _LONGEST_WAIT)
        return self._played_out(games, patience, thrifty)

    def _played_out(self, games: list[ImaginedGame], patience: int, thrifty: bool) -> list[float]:
        """Play on until the options have told, but wait for no more rounds than `patience`."""
        at_once = self._read(games)
        readings: list[list[float]] = []
        exchanges, last_looked_at = [0.0] * len(games), None
        rounds, was_pending = 0, True
        while True:
            remembered = [self._remembered(game) for game in games]
            pending, board = _differ(remembered), games[0].board
            rounds += board.phase == ROUND_START
            may_judge = bool(rounds) or not self._whole_round
            # One game's dice may hide a better chance to hit, but the average does not.
            if pending and not _differ(exchanges) and (board.round, remembered) != last_looked_at:
                exchanges, last_looked_at = self._exchanges(games), (board.round, remembered)
                patience = min(patience, rounds + 1) if _differ(exchanges) else patience
            cut_short = any(game.board.result for game in games) or (
                thrifty and may_judge and _differ(exchanges)
            )
            just_settled = was_pending and not pending and may_judge
            if cut_short or just_settled or board.phase == ROUND_START:
                now = self._read(games) if games[0].steps_taken > 1 else at_once
                if readings or _differ(now):
                    readings.append(now)
                if pending:
                    done = len(readings) >= self._horizon or rounds >= patience
                else:
                    enough = min(self._horizon - thrifty, patience)
                    done = bool(readings) or rounds >= enough or _alike(games)
                if done or cut_short:
                    break
            was_pending = pending
            for game in games:
                game.finish_phase()
        if self._whole_round and not _differ(exchanges):
            exchanges = self._openings(games)
        # An early gain is in every reading, and so counts for more than later luck.
        readings += [at_once] * _differ(at_once)
        by_option = zip(*(readings or [now]), strict=True)
        return [
            mean(each) + _ON_AVERAGE * gain for each, gain in zip(by_option, exchanges, strict=True)
        ]

    def _read(self, games: list[ImaginedGame]) -> list[float]:
        return [self._outlook(game.board) for game in games]

    def _exchanges(self, games: list[ImaginedGame]) -> list[float]:
        """What the unit stands to gain from her enemy in each game."""
        if not self._pair:
            return [0.0] * len(games)
        self._estimates += len(games)
        return [self._outlook.exchange(game.board, *self._pair) for game in games]

    def _openings(self, games: list[ImaginedGame]) -> list[float]:
        """What she could do next in each game, if she faces her enemy in only some of them."""
        if self._pair:
            openings = [self._outlook.opening(game.board, *self._pair) for game in games]
            if not all(openings):
                return openings
        return [0.0] * len(games)

    def _remembered(self, game: ImaginedGame) -> object:
        """What rules keep. While that differs between the games, an effect may be still to come."""
        board, secrets = game.board, game.secrets
        kept = [board.state, secrets[self._decision.side], secrets[NOBODY]]
        return [each.copy() for each in kept], [unit.state.copy() for unit in board.units.values()]


def _differ(things: Sequence[object]) -> bool:
    return things.count(things[0]) < len(things)


def _alike(games: list[ImaginedGame]) -> bool:
    return not _differ([to_json(game.board) for game in games])
