"""Playing one imagined game for each option side by side, with the same dice for all.

They go no further than it takes for the choice to tell, which is often one step.
"""

from collections.abc import Sequence

from orlop._model import NOBODY, ROUND_START, Decision, to_json
from orlop._players.imagination import ImaginedGame
from orlop._players.outlook import Outlook, mean

_ON_AVERAGE = 0.5
"""What an attack that she could make counts for, beside one that has been made."""
_LONGEST_WAIT = 6
"""How many times the ruleset's horizon an effect is waited for, at most."""


class Comparison:
    """`pair` is the ids of the unit that was asked and of her enemy, if there are such."""

    def __init__(
        self, games: list[ImaginedGame], decision: Decision, outlook: Outlook, pair: Sequence[str]
    ) -> None:
        self._games, self._decision, self._outlook, self._pair = games, decision, outlook, pair
        self._ruleset = games[0].rules.ruleset
        self._horizon = max(self._ruleset.horizon, 2)
        self._rounds = 0
        self._readings: list[list[float]] = []
        """The outlook in each game, at each pause since they began to differ."""
        self._expected = [0.0] * len(games)
        """What she stands to gain on average, which one game's dice may hide."""
        self._last_estimated: object = None
        self.estimates = 0

    def outlooks(self, *, whole_round: bool, thrifty: bool) -> list[float]:
        """How each option turns out. See `Trials` for the arguments."""
        rehearse = self._ruleset.rehearsals.get(self._decision.kind)
        if rehearse and self._pair and not self._decision.question.rule:
            for game in self._games:
                rehearse(game.board, *(game.board.units[id] for id in self._pair))
            return self._read()
        at_once = self._read()
        self._play_on(at_once, whole_round, thrifty)
        if whole_round and not _differ(self._expected):
            self._estimate_openings()
        # An early gain is in every reading, and so counts for more than later luck.
        readings = self._readings + [at_once] * _differ(at_once) or [at_once]
        return [
            mean(each) + _ON_AVERAGE * gain
            for each, gain in zip(zip(*readings, strict=True), self._expected, strict=True)
        ]

    def _play_on(self, at_once: list[float], whole_round: bool, thrifty: bool) -> None:
        games, patience, was_pending = self._games, self._patience(thrifty), True
        while True:
            round_over = games[0].board.phase == ROUND_START
            self._rounds += round_over
            may_judge = self._rounds > 0 or not whole_round
            # While rules remember different things in the games, an effect may be still to come.
            remembered = [self._remembered(game) for game in games]
            if (pending := _differ(remembered)) and self._finds_an_exchange(remembered):
                patience = min(patience, self._rounds + 1)
            estimated = thrifty and may_judge and _differ(self._expected)
            must_stop = estimated or any(game.board.result for game in games)
            if must_stop or round_over or (may_judge and was_pending and not pending):
                now = self._read() if games[0].steps_taken > 1 else at_once
                if self._readings or _differ(now):
                    self._readings.append(now)
                if must_stop or self._has_seen_enough(pending, patience, thrifty):
                    return
            was_pending = pending
            for game in games:
                game.finish_phase()

    def _patience(self, thrifty: bool) -> int:
        """The most rounds to play."""
        if _differ([game.streams.drawn for game in self._games]):
            return 1  # Dice were rolled for one option and not another, so it has had its effect.
        return self._horizon * (1 if thrifty else _LONGEST_WAIT)

    def _has_seen_enough(self, pending: bool, patience: int, thrifty: bool) -> bool:
        if pending:
            return len(self._readings) >= self._horizon or self._rounds >= patience
        if self._readings or self._rounds >= min(self._horizon - thrifty, patience):
            return True
        return not _differ([to_json(game.board) for game in self._games])

    def _read(self) -> list[float]:
        return [self._outlook(game.board) for game in self._games]

    def _remembered(self, game: ImaginedGame) -> object:
        board, secrets = game.board, game.secrets
        kept = [board.state, secrets[self._decision.side], secrets[NOBODY]]
        return [each.copy() for each in kept], [unit.state.copy() for unit in board.units.values()]

    def _finds_an_exchange(self, remembered: object) -> bool:
        """Whether what rules remember is now seen to change an exchange of attacks."""
        occasion = self._games[0].board.round, remembered
        if not self._pair or _differ(self._expected) or occasion == self._last_estimated:
            return False
        self._last_estimated = occasion
        self._expected = [self._outlook.exchange(game.board, *self._pair) for game in self._games]
        self.estimates += len(self._games)
        return _differ(self._expected)

    def _estimate_openings(self) -> None:
        """Allow for what she could do next, if she faces her enemy in only some of the games."""
        if self._pair:
            openings = [self._outlook.opening(game.board, *self._pair) for game in self._games]
            if not all(openings):
                self._expected = openings


def _differ(things: Sequence[object]) -> bool:
    return things.count(things[0]) < len(things)
