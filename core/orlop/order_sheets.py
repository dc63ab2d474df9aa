"""All that a side can decide now, before it learns anything more, as one sheet to fill in.

In a sealed block that is the rest of its answers. Otherwise it is one decision.
"""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from attrs import define, evolve

from orlop import views
from orlop.board import Unit
from orlop.decisions import Answer, Decision, Question
from orlop.errors import IllegalDecision
from orlop.limits import blaming_rules
from orlop.plain_data import outward
from orlop.players import Player, Seat
from orlop.rounds import take_step
from orlop.scene import Preview
from orlop.umpire import Umpire, Waiting

T = TypeVar("T")


@define
class Line:
    key: str
    """Its unit and kind, and a count if the same comes up again."""
    unit: str | None
    kind: str
    prompt: str
    choice: Any
    preview: Preview
    drafted: bool
    """Whether the choice is the side's own, and not just suggested."""
    refusal: str = ""
    """Why what the side drafted will not do."""
    detail: dict[str, Any] | None = None
    """The decision as a view gives it, with every option."""


@define
class Sheet:
    side: str
    lines: list[Line]
    answers: list[Answer]
    """All the side's answers so far, with this sheet's."""


def fill_in(
    real: Umpire,
    side: str,
    draft: Mapping[str, Any],
    detailed: Callable[[str], bool] = lambda key: False,
    until: Callable[[str], bool] = lambda key: False,
) -> Sheet:
    """The sheet of a side that has a decision pending. The adviser fills what the draft leaves.

    Both functions take a line's key. The sheet is cut short after the line that `until` accepts.
    """
    lines: list[Line] = []
    seen: Counter[str] = Counter()

    def choose(seat: Seat[Any], offered: Decision) -> Any:
        board, key = seat.board, " ".join(filter(None, [offered.unit, offered.kind]))
        seen[key] += 1
        key += f" {seen[key]}" * (seen[key] > 1)
        offered.offer, refusal, drafted = offered.options, "", key in draft
        if drafted:
            try:
                choice = offered.accept(board, draft[key])
            except IllegalDecision as error:
                refusal, drafted = error.message, False
        if not drafted:
            choice = board.rules.adviser.choose(seat, offered)
        prompt, preview = offered.worded(board), offered.preview(board, choice)
        line = Line(
            key, offered.unit, offered.kind, prompt, outward(choice), preview, drafted, refusal
        )
        if detailed(key):
            line.detail = views.described(board, rehearsal.for_a_person(offered))
        lines.append(line)
        if until(key):
            raise Waiting([])
        return choice

    rehearsal = _Rehearsal(real, side, Player("rehearsal", "", otherwise=choose), lines)
    try:
        with blaming_rules(rehearsal.board):
            take_step(rehearsal.board)
    except Waiting:
        pass
    return Sheet(side, lines, rehearsal.answers[side])


class _Rehearsal(Umpire):
    """Runs the step again with a stand-in for one side, and stops before anything comes of it."""

    __slots__ = ("_lines",)

    def __init__(self, real: Umpire, side: str, stand_in: Player, lines: list[Line]) -> None:
        self._lines = lines
        table = evolve(real.table, players={side: stand_in}, logged=False)
        super().__init__(real.snapshot, evolve(real.record(), log=[]), table)

    def ask(
        self, question: Question, who: Unit | str, options: Collection[Any], default: Any
    ) -> Any:
        choice = super().ask(question, who, options, default)
        if self._lines and self.sealed_for is None:
            raise Waiting([])
        return choice

    def sealed(self, choose: Callable[[str], T]) -> dict[str, T]:
        chosen = super().sealed(choose)
        if self._lines:
            raise Waiting([])
        return chosen
