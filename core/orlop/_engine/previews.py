"""An option's preview, with what rules say about it."""

from collections.abc import Callable, Collection

from attrs import evolve

from orlop._base import Option
from orlop._engine.records import PlayMode, Record, Snapshot
from orlop._engine.umpire import Umpire
from orlop._model import Board, Counter, Decision, Forecast, Preview, Question, Unit, may_know
from orlop._rules import Description, EntryDescription, rulebook_of


def preview_of(board: Board, decision: Decision, option: object) -> Preview:
    """The question's own preview, unless the option is an entry that a rule describes."""
    preview = decision.preview(board, option)
    if not (parts := rulebook_of(board).descriptions) or decision.unit is None:
        return preview
    for part in parts:
        if _is_entry(board, decision, option, part):
            with board.umpire.unpaid():
                said = part.function(
                    board.with_secrets_of(decision.side), board.units[decision.unit]
                )
                if said:
                    preview = described(board, decision, preview, said)
    return preview


def forecast_of(board: Board, decision: Decision, option: object) -> Forecast | None:
    rules = rulebook_of(board)
    alike = (each.topic for each in rules.question_topics if each.question == decision.kind)
    topic = rules.ruleset.topics.get(next(alike, ""))
    if not (forecast := decision.question.forecast or (topic.forecast if topic else None)):
        return None
    with board.umpire.unpaid():
        return forecast(board, decision, option)


def described(board: Board, decision: Decision, preview: Preview, said: Description) -> Preview:
    """A preview with a rule's words in it, but none that mention a unit hidden from the side."""
    words = {"label": said.title, "about": said.about, "warning": said.warning}
    for name, text in words.items():
        if text and may_know(board, decision.side, text):
            preview = evolve(preview, **{name: str(text)})  # type: ignore[arg-type]
    if said.outcome and decision.unit:
        trial = _Trial(board, decision.side).board
        before = _counter(trial, decision.unit)
        said.outcome(trial)
        if before and (after := _counter(trial, decision.unit)):
            path = tuple(dict.fromkeys([before.at, after.at]))
            preview = evolve(preview, path=path, heading=after.heading)
    return preview


def _is_entry(board: Board, decision: Decision, option: object, part: EntryDescription) -> bool:
    """A number could mean anything, so it is an entry only in a question named for its table."""
    if isinstance(option, dict):
        return bool(option.get(part.catalogue) == part.id)
    if decision.kind in board.rules.tables or not isinstance(option, str):
        # One question may offer a numbered table's entries together with another's names.
        own = board.rules.tables.get(decision.kind, ())
        if part.catalogue != decision.kind and (not isinstance(option, str) or option in own):
            return False
    return type(option) is type(part.id) and option == part.id and option not in board.units


def _counter(board: Board, id: str) -> Counter | None:
    visible: Callable[[Unit], bool] = lambda unit: unit.id == id  # noqa: E731
    counters = rulebook_of(board).ruleset.draw(board, visible).counters
    return next((counter for counter in counters if counter.unit == id), None)


class _Trial(Umpire):
    """Holds a copy of a position to try something on, with other dice and one side's secrets."""

    def __init__(self, board: Board, side: str) -> None:
        snapshot = Snapshot(board, {side: board.secrets(side)})
        super().__init__(snapshot, Record({}), PlayMode(0, {}, logged=False))

    def ask(
        self, question: Question, who: Unit | str, options: Collection[Option], default: Option
    ) -> Option:
        return default
