"""Long sheets, which gather decisions that the game asks one at a time.

A long sheet runs on from one decision to the next only while the side could learn nothing between
them. Where dice or another side come between, it can instead have lines in advance, for questions
that the ruleset foresees. Either way the game gets the same decisions, in the same order.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NoReturn, TypeVar

from attrs import evolve

from orlop._base import Option, OrlopError
from orlop._engine import SUGGESTED, Record, StandingOrder, Umpire, Waiting, run, take_step
from orlop._game.order_sheets import Sheet, SheetRequest, SheetUmpire
from orlop._model import SET_UP, Board, Decision, Preview, Question, Unit
from orlop._players import Seat
from orlop._rules import TIMERS, blaming_rules

T = TypeVar("T")

_ASK_AGAIN = "ask"
_IN_ADVANCE = {SUGGESTED: "as the captain sees fit", _ASK_AGAIN: "ask me each time"}
_ABOUT_ADVANCE = (
    "This has not happened yet. Your choice holds each time that it does, until this part of the "
    "round is over. When it is not on offer, the captain chooses."
)


def fill_in_long(real: Umpire, side: str, request: SheetRequest) -> Sheet:
    umpire = _LongSheetUmpire(real, side, request)
    try:
        run(umpire, umpire.end_of_step)
    except OrlopError:
        # A fault further on is for the game to meet, if these orders lead to it.
        if not umpire.running_on:
            raise
    answers = umpire.answers[side]
    for number in umpire.by_standing_order:
        answers[number] = evolve(answers[number], standing=True)
    advance_orders = [
        StandingOrder(line.kind, [line.choice, SUGGESTED], line.unit)
        for line in umpire.lines
        if line.in_advance and line.choice != _ASK_AGAIN
    ]
    return Sheet(side, umpire.lines, answers, advance_orders)


def with_advance_orders(real: Umpire, orders: Mapping[str, Sequence[StandingOrder]]) -> Record:
    """The record, with as much more of the present step answered as these orders allow."""
    standing = dict(real.mode.standing)
    for side, own in orders.items():
        standing[side] = (*own, *standing.get(side, ()))
    umpire = Umpire(real.snapshot, real.record(), evolve(real.mode, standing=standing))
    with suppress(Waiting), blaming_rules(umpire.rules):
        take_step(umpire)
    return umpire.record()


class _NoMoreDice:
    """Ends a sheet at the first roll or draw."""

    def roll(self, *_: object) -> NoReturn:
        raise Waiting([])


class _LongSheetUmpire(SheetUmpire):
    def __init__(self, real: Umpire, side: str, request: SheetRequest) -> None:
        super().__init__(real, side, request)
        self.running_on = False
        self._phase = real.board.phase
        self.by_standing_order: list[int] = []
        """The numbers of the decisions between its lines that standing orders have answered."""

    def runs_on(self) -> bool:
        return self.running_on

    def end_of_step(self) -> None:
        if not self.running_on or self.board.phase != self._phase:
            raise Waiting([])

    def stand_in(self, seat: Seat[Board], offered: Decision) -> Option:
        if self.running_on:
            if chosen := self._by_standing_order(offered):
                self.by_standing_order.append(self.answered[self.side])
                return chosen[0]
            if not self._gathers(offered):
                raise Waiting([])
        choice = super().stand_in(seat, offered)
        if self.sealed_for is None and not self.running_on:
            if foresee := offered.question.foresee:
                for question, unit, options in foresee(self.board, offered):
                    self._add_line_in_advance(question, unit, options)
            elif self._gathers(offered):
                self.running_on, self.dice = True, _NoMoreDice()
        return choice

    def sealed(self, choose: Callable[[str], T], repeatable: bool) -> dict[str, T]:
        if self.running_on:
            raise Waiting([])
        return super().sealed(choose, repeatable)

    def _gathers(self, decision: Decision) -> bool:
        aide = self.request.aide
        wanted = self.board.phase == SET_UP or (aide is not None and aide.gathers(decision))
        return wanted and decision.kind != "die" and not self._hides_anything()

    def _hides_anything(self) -> bool:
        """Even where a sheet ends could give a secret away, to a side that tried out orders."""
        board = self.board
        others = (kept for keeper, kept in self.secrets.items() if keeper != self.side)
        return (
            any(slot.secret for slot in self.rules.slots.values())
            or any(key != TIMERS for kept in others for key in kept)
            or not all(board.sees(self.side, unit) for unit in board.units.values())
        )

    def _add_line_in_advance(
        self, question: Question, unit: Unit, options: Sequence[Option]
    ) -> None:
        real = Decision(self.side, unit.id, question.kind, options, options[0], question)

        def preview(board: Board, decision: Decision, option: Option) -> Preview:
            words = isinstance(option, str) and _IN_ADVANCE.get(option)
            return Preview(words) if words else real.preview(board, option)

        prompt = f"In case it comes up: {question.prompt}"
        in_advance = Question(question.kind, prompt, preview, about=_ABOUT_ADVANCE)
        offered = [SUGGESTED, *options, _ASK_AGAIN]
        decision = evolve(real, options=offered, default=SUGGESTED, question=in_advance)
        self.add_line(decision, lambda: SUGGESTED, in_advance=True)
