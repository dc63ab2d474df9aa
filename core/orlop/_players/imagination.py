"""Looking ahead in a game that a side imagines, with fresh dice and only its own secrets."""

from collections.abc import Callable, Collection
from typing import TypeVar

from attrs import evolve

from orlop._base import Option
from orlop._engine import Chooser, PlayMode, Record, Umpire, take_step
from orlop._model import (
    ROUND_START,
    Answer,
    Board,
    Decision,
    Question,
    ShiftedStreams,
    Streams,
    Unit,
)
from orlop._rules import TIMERS, blaming_rules

T = TypeVar("T")

_SPREAD = 64
"""So many seeds in a row share their dice, each shifted by a different amount."""
SEEDS = range(0, 2**30, _SPREAD)
"""The first of each such run."""


def imagine(
    real: Umpire, decision: Decision, option: object, player: Chooser, rounds: int, seed: int
) -> Board:
    """See `Seat.imagine`."""
    with blaming_rules(real.rules):
        imagined = ImaginedGame(real, decision, option, player, seed)
        board, last = imagined.board, max(real.board.round, 1) + rounds - 1
        while board.result is None and not (board.phase == ROUND_START and board.round >= last):
            imagined.finish_phase()
    return board


def can_imagine(umpire: Umpire) -> bool:
    """False in a game that is itself imagined or only tried out, which keeps no snapshots."""
    return umpire.mode.recorded and not umpire.is_imagined


class ImaginedGame(Umpire):
    """An umpire for one imagined game, which begins at the end of the present step.

    It runs the present step again as it really went, as far as the decision or the start of its
    sealed block. There it forgets what the side cannot know, and one player makes every choice that
    is left.
    """

    is_imagined = True

    def __init__(
        self, real: Umpire, decision: Decision, option: object, player: Chooser, seed: int
    ) -> None:
        self._seed, self._sets_of_dice = seed, 0
        self._side = side = decision.side
        sealed = real.sealed_for is not None
        known = real.seals[-1] if sealed else real.answered
        began = {each: real.snapshot.answered.get(each, 0) for each in known}
        answers = {each: real.answers[each][began[each] : known[each]] for each in known}
        answers[side] = real.answers[side][began[side] : real.answered[side]]
        answers[side].append(Answer(real.board.round, decision.unit, decision.kind, option))
        self._sealed_blocks = len(real.seals) if sealed else None
        self._known_answers = None if sealed else len(answers[side])
        players = dict.fromkeys(known, player)
        mode = PlayMode(real.mode.seed, players, real.mode.real_dice, logged=False)
        mode.supplied_rolls = real.mode.supplied_rolls
        super().__init__(evolve(real.snapshot, answered={}, logged=0), Record(answers), mode)
        self.player_dice = Streams(f"imagined players {seed}", {})
        self.steps_taken = 1
        take_step(self)
        self._forget_secrets()
        mode.recorded = False

    @property
    def rolled_dice(self) -> bool:
        """Whether luck may have had a part since the decision."""
        return self._sets_of_dice > 1 or bool(self.streams.drawn)

    def finish_phase(self) -> None:
        board = self.board
        if (phase := board.phase) == ROUND_START:
            # Games that are compared get the same luck again, however many dice each has used.
            self._take_fresh_dice(board.round + 1)
        while board.result is None and board.phase == phase:
            take_step(self)
            self.steps_taken += 1

    def sealed(self, choose: Callable[[str], T], repeatable: bool) -> dict[str, T]:
        if len(self.seals) + 1 == self._sealed_blocks:
            self._forget_secrets()
        return super().sealed(choose, repeatable)

    def ask(
        self, question: Question, who: Unit | str, options: Collection[Option], default: Option
    ) -> Option:
        choice = super().ask(question, who, options, default)
        if self.answered[self._side] == self._known_answers:
            self._forget_secrets()
        return choice

    def _take_fresh_dice(self, since: int = 0) -> None:
        self._sets_of_dice += 1
        run, place = divmod(self._seed, _SPREAD)
        self.dice = self.streams = ShiftedStreams(f"imagined dice {run} {since}", place)

    def _forget_secrets(self) -> None:
        if self._known_answers is None and self._sealed_blocks is None:
            return
        self._known_answers = self._sealed_blocks = None
        board, self.mode.real_dice = self.board, ()
        self._take_fresh_dice()
        hidden = [unit for unit in board.units.values() if not board.sees(self._side, unit)]
        for keeper, secrets in self.secrets.items():
            if keeper != self._side:
                for key in secrets.keys() - {TIMERS}:
                    del secrets[key]
        self.rules.ruleset.guess(board, self._side, hidden)
