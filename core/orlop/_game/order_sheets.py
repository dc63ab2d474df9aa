"""Order sheets: all that a side can decide now, before it learns anything more.

When sides choose at once and in secret (a sealed block), the sheet is the rest of the side's
answers in that block. Otherwise it is one decision.
"""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import TypeVar

from attrs import define, evolve

from orlop._base import IllegalDecision, JsonObject, Option
from orlop._engine import Umpire, Waiting, describe_decision, preview_of, take_step
from orlop._model import Answer, Board, Decision, Preview, Question, Unit, json_ready
from orlop._players import Player, Seat
from orlop._rules import blaming_rules

T = TypeVar("T")


@define
class Line:
    """One decision on a sheet."""

    key: str
    """Its unit and kind, and a count if the same comes up again."""
    unit: str | None
    kind: str
    prompt: str
    choice: Option
    preview: Preview
    drafted: bool
    """Whether the choice is the side's own, and not just suggested."""
    refusal: str = ""
    """Why the side's drafted answer was refused, if it was."""
    detail: JsonObject | None = None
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
    draft: Mapping[str, object],
    detailed: Callable[[str], bool] = lambda key: False,
    until: Callable[[str], bool] = lambda key: False,
) -> Sheet:
    """The sheet of a side that has a decision pending. The adviser fills what the draft leaves.

    Both functions take a line's key. The sheet is cut short after the line that `until` accepts.
    """
    lines: list[Line] = []
    seen: Counter[str] = Counter()

    def choose(seat: Seat[Board], offered: Decision) -> Option:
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
            choice = umpire.advise(offered)
        prompt, preview = offered.worded(board), preview_of(board, offered, choice)
        line = Line(
            key, offered.unit, offered.kind, prompt, json_ready(choice), preview, drafted, refusal
        )
        if detailed(key):
            line.detail = describe_decision(board, umpire.for_a_person(evolve(offered)))
        lines.append(line)
        if until(key):
            raise Waiting([])
        return choice

    umpire = _SheetUmpire(real, side, Player("sheet", "", otherwise=choose), lines)
    try:
        with blaming_rules(umpire.rules):
            take_step(umpire)
    except Waiting:
        pass
    return Sheet(side, lines, umpire.answers[side])


class _SheetUmpire(Umpire):
    """Runs the step again with a stand-in for one side, and stops before its answers count."""

    def __init__(self, real: Umpire, side: str, stand_in: Player, lines: list[Line]) -> None:
        self._lines = lines
        mode = evolve(real.mode, players={side: stand_in}, logged=False)
        super().__init__(real.snapshot, evolve(real.record(), log=[]), mode)
        self.take_note_of_bans()

    def ask(
        self, question: Question, who: Unit | str, options: Collection[Option], default: Option
    ) -> Option:
        choice = super().ask(question, who, options, default)
        if self._lines and self.sealed_for is None:
            raise Waiting([])
        return choice

    def sealed(self, choose: Callable[[str], T], repeatable: bool) -> dict[str, T]:
        chosen = super().sealed(choose, repeatable)
        if self._lines:
            raise Waiting([])
        return chosen
