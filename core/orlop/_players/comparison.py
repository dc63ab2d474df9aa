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
        self._leader: int | None = None
        self.phases_to_tell = 0
        """How many were played before the best game took the lead for good."""
        self.estimates = 0

    def outlooks(self, *, whole_round: bool, most_phases: int | None) -> list[float]:
        """How each option turns out. With `whole_round`, a quick effect is not judged alone."""
        rehearse = self._ruleset.rehearsals.get(self._decision.kind)
        if rehearse and self._pair and not self._decision.question.rule:
            for game in self._games:
                rehearse(game.board, *(game.board.units[id] for id in self._pair))
            return self._read()
        at_once = self._read()
        prospects = self._play_on(at_once, whole_round, most_phases)
        # An early gain is in every reading, and so counts for more than later luck.
        readings = self._readings + [at_once] * _differ(at_once) or [at_once]
        return _worths([mean(each) for each in zip(*readings, strict=True)], prospects)

    def _play_on(
        self, at_once: list[float], whole_round: bool, most_phases: int | None
    ) -> list[float]:
        """Play until the options have told, and give her prospects in each game by then."""
        games, patience, was_pending = self._games, self._patience(), True
        phases = 0
        while True:
            round_over = games[0].board.phase == ROUND_START
            self._rounds += round_over
            # While rules remember different things in the games, an effect may be still to come.
            remembered = [self._remembered(game) for game in games]
            if (pending := _differ(remembered)) and self._finds_an_exchange(remembered):
                patience = min(patience, self._rounds + 1)
            estimated = most_phases is not None and not whole_round and _differ(self._expected)
            must_stop = (
                estimated or phases == most_phases or any(game.board.result for game in games)
            )
            just_settled = was_pending and not pending and (self._rounds > 0 or not whole_round)
            pause = must_stop or round_over or just_settled
            if pause or most_phases is None:
                now = self._read() if phases else at_once
                prospects = self._prospects(whole_round)
                self._note_leader(phases, _worths(now, prospects))
            if pause:
                if self._readings or _differ(now):
                    self._readings.append(now)
                if must_stop or self._has_seen_enough(pending, patience):
                    return prospects
            phases, was_pending = phases + 1, pending
            for game in games:
                game.finish_phase()

    def _note_leader(self, phases: int, worths: list[float]) -> None:
        leader = worths.index(max(worths)) if _differ(worths) else None
        if leader != self._leader:
            self._leader, self.phases_to_tell = leader, 0 if leader is None else phases

    def _patience(self) -> int:
        """The most rounds to play."""
        if _differ([game.streams.drawn for game in self._games]):
            return 1  # Dice were rolled for one option and not another, so it has had its effect.
        return self._horizon * _LONGEST_WAIT

    def _has_seen_enough(self, pending: bool, patience: int) -> bool:
        if pending:
            return len(self._readings) >= self._horizon or self._rounds >= patience
        if (
            self._readings
            or _differ(self._expected)
            or self._rounds >= min(self._horizon - 1, patience)
        ):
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

    def _prospects(self, whole_round: bool) -> list[float]:
        """What she stands to gain: by an exchange, or by facing her enemy in only some games."""
        if _differ(self._expected) or not (whole_round and self._pair):
            return self._expected
        boards = [game.board for game in self._games]
        facing = [self._outlook.faces(board, *self._pair) for board in boards]
        if not _differ(facing):
            return self._expected
        threats = (self._outlook.threat(board, *self._pair) for board in boards)
        return [faces * threat for faces, threat in zip(facing, threats, strict=True)]


def _worths(outlooks: list[float], prospects: list[float]) -> list[float]:
    return [now + _ON_AVERAGE * gain for now, gain in zip(outlooks, prospects, strict=True)]


def _differ(things: Sequence[object]) -> bool:
    return things.count(things[0]) < len(things)
