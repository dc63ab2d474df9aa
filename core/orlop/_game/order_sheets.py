"""Order sheets: all that a side can decide now, before it learns anything more.

When sides choose at once and in secret (a sealed block), the sheet is the rest of the side's
answers in that block. Otherwise it is one decision, unless it is a long sheet (`long_sheets`).
"""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from typing import TypeVar

from attrs import Factory, define, evolve, frozen

from orlop._base import IllegalDecision, JsonObject, Option
from orlop._engine import (
    StandingOrder,
    Umpire,
    Waiting,
    describe_decision,
    forecast_of,
    preview_of,
    take_step,
)
from orlop._model import (
    Answer,
    Board,
    Decision,
    Forecast,
    Preview,
    Question,
    Unit,
    json_ready,
    without_hidden_names,
)
from orlop._players import Player, Seat
from orlop._rules import blaming_rules

T = TypeVar("T")


@frozen
class Proposal:
    """A choice that an `Aide` suggests in place of the adviser's."""

    choice: Option
    reason: str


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
    topic: str = ""
    """Its prompt, with `{unit}` in place of the name."""
    forecast: Forecast | None = None
    """Only a sheet that is filled in with an aide has any."""
    proposal: Proposal | None = None
    in_advance: bool = False
    """Whether it answers a question that may yet come up in this step, each time that it does."""


@define
class Sheet:
    side: str
    lines: list[Line]
    answers: list[Answer]
    """All the side's answers so far, with this sheet's."""
    advance_orders: list[StandingOrder] = Factory(list)
    """What its lines in advance come to."""


@frozen
class Asked:
    """A line that is about to be filled in."""

    key: str
    board: Board
    decision: Decision
    earlier: Sequence[Line]
    advise: Callable[[], Option]

    def preview(self, option: Option) -> Preview:
        return preview_of(self.board, self.decision, option)

    def forecast(self, option: Option) -> Forecast | None:
        return forecast_of(self.board, self.decision, option)


class Aide:
    """A front end's hand in filling in a sheet. This one leaves it to the draft and the adviser."""

    def dictate(self, asked: Asked) -> Proposal | None:
        """A choice to be written on the line, over whatever the draft has."""
        return None

    def propose(self, asked: Asked) -> Proposal | None:
        return None

    def gathers(self, decision: Decision) -> bool:
        """Whether this decision may share a long sheet with those next to it."""
        return False


@frozen
class SheetRequest:
    """How to fill in a sheet. Both functions take a line's key."""

    draft: Mapping[str, object]
    detailed: Callable[[str], bool] = lambda key: False
    until: Callable[[str], bool] = lambda key: False
    """The sheet is cut short after the line that this accepts."""
    aide: Aide | None = None


def fill_in(
    real: Umpire,
    side: str,
    draft: Mapping[str, object],
    detailed: Callable[[str], bool] = lambda key: False,
    until: Callable[[str], bool] = lambda key: False,
    aide: Aide | None = None,
) -> Sheet:
    """The sheet of a side that has a decision pending. The adviser fills what the draft leaves."""
    umpire = SheetUmpire(real, side, SheetRequest(draft, detailed, until, aide))
    try:
        with blaming_rules(umpire.rules):
            take_step(umpire)
    except Waiting:
        pass
    return Sheet(side, umpire.lines, umpire.answers[side])


class SheetUmpire(Umpire):
    """Runs the step again with a stand-in for one side, and stops before its answers count."""

    def __init__(self, real: Umpire, side: str, request: SheetRequest) -> None:
        self.side, self.request = side, request
        self.lines: list[Line] = []
        self._seen: Counter[str] = Counter()
        stand_in = Player("sheet", "", otherwise=self.stand_in)
        own_orders = {side: real.mode.standing.get(side, ())}
        mode = evolve(real.mode, players={side: stand_in}, standing=own_orders, logged=False)
        super().__init__(real.snapshot, evolve(real.record(), log=[]), mode)
        self.take_note_of_bans()

    def ask(
        self, question: Question, who: Unit | str, options: Collection[Option], default: Option
    ) -> Option:
        choice = super().ask(question, who, options, default)
        if self.lines and self.sealed_for is None and not self.runs_on():
            raise Waiting([])
        return choice

    def sealed(self, choose: Callable[[str], T], repeatable: bool) -> dict[str, T]:
        chosen = super().sealed(choose, repeatable)
        if self.lines:
            raise Waiting([])
        return chosen

    def runs_on(self) -> bool:
        """Whether to look for more lines, after one that is not sealed."""
        return False

    def stand_in(self, seat: Seat[Board], offered: Decision) -> Option:
        return self.add_line(offered, lambda: self.advise(offered))

    def add_line(
        self, offered: Decision, advise: Callable[[], Option], in_advance: bool = False
    ) -> Option:
        board, request = self.board, self.request
        offered.offer = offered.options
        asked = Asked(self._key(offered, in_advance), board, offered, self.lines, cache(advise))
        proposal = request.aide.propose(asked) if request.aide else None
        written, refusal = self._written(asked)
        choice = written[0] if written else proposal.choice if proposal else asked.advise()
        line = Line(
            asked.key,
            offered.unit,
            offered.kind,
            offered.worded(board),
            json_ready(choice),
            asked.preview(choice),
            bool(written),
            refusal,
            topic=without_hidden_names(
                board, self.side, offered.question.prompt.format(unit="{unit}")
            ),
            forecast=asked.forecast(choice) if request.aide else None,
            proposal=proposal,
            in_advance=in_advance,
        )
        if request.detailed(line.key):
            line.detail = describe_decision(board, self.for_a_person(evolve(offered)))
        self.lines.append(line)
        if request.until(line.key):
            raise Waiting([])
        return choice

    def _key(self, offered: Decision, in_advance: bool) -> str:
        key = " ".join(filter(None, [offered.unit, offered.kind, "later" * in_advance]))
        self._seen[key] += 1
        return key + f" {self._seen[key]}" * (self._seen[key] > 1)

    def _written(self, asked: Asked) -> tuple[list[Option], str]:
        """A list of the side's own choice if it has one, and why that was refused if it was."""
        aide, draft = self.request.aide, self.request.draft
        if aide and (dictated := aide.dictate(asked)):
            return [dictated.choice], ""
        if asked.key not in draft:
            return [], ""
        try:
            return [asked.decision.accept(self.board, draft[asked.key])], ""
        except IllegalDecision as error:
            return [], error.message
