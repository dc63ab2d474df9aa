"""Questions that a ruleset asks, the decisions that they become, and the answers to them."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from types import NoneType
from typing import Any

from attrs import define, evolve, field, frozen

from orlop._base import IllegalDecision, Option, slug, suggest
from orlop._model.board import Board
from orlop._model.log import may_know
from orlop._model.plain_data import json_ready
from orlop._model.scene import Forecast, Preview
from orlop._model.secrecy import without_hidden_names

_SIMPLE_ANSWERS = frozenset({int, str, bool, NoneType, dict})


@frozen
class Question:
    """A kind of decision, and how to put it to a person."""

    kind: str
    prompt: str
    """`{unit}` stands for the unit's name."""
    preview: Callable[[Any, "Decision", Option], Preview] | None = None
    """Takes the board, the decision and an option."""
    why_not: Callable[[Any, "Decision", Option], str | None] | None = None
    """Takes the board, the decision and an answer that is not an option."""
    routine: bool = False
    """Whether it comes up often and seldom matters, so a front end may ask only on request."""
    about: str = ""
    """An explanation, shown under the prompt."""
    rule: str = ""
    """The id of the rule that asks it, if the ruleset does not."""
    mentions: Sequence[object] = field(default=(), eq=False)
    """What its prompt names. Advice takes the one unit there that is not asked as the target."""
    forecast: Callable[[Any, "Decision", Option], Forecast | None] | None = None
    """Takes what `preview` does. It is worked out only for people, so it may take longer."""
    foresee: Callable[[Any, "Decision"], Iterable[tuple["Question", Any, Any]]] | None = None
    """What the side may be asked later in this step, so that a person can answer in advance.

    It takes the board and the decision. It gives a question, a unit and a list of the options
    that the unit could have, for each, and must go only by what the side knows.
    """


@define
class Decision:
    """A choice that one side has to make."""

    side: str
    unit: str | None
    kind: str
    options: Any
    """A list. A computer player gets the ruleset's own collection, which may be lazy."""
    default: Option
    question: Question = field(eq=False, repr=False)
    prompt: str = field(default="", repr=False)
    sealed: bool = field(default=False, repr=False)
    number: int = field(default=0, repr=False)
    """How many decisions this side has made before. It tells a stale decision from a new one."""
    offer: Collection[Option] = field(default=(), eq=False, repr=False)
    """The options as the ruleset gave them, before they were listed as JSON for a person."""
    notes: tuple[str, ...] = field(default=(), eq=False, repr=False)
    """For a person: the question's explanation, and the bans that have narrowed the options."""

    def worded(self, board: Board) -> str:
        name = board.name_of(board.units[self.unit]) if self.unit else "the game"
        return without_hidden_names(board, self.side, _naming(self.question.prompt, name))

    def preview(self, board: Board, option: object) -> Preview:
        if not self.question.preview:
            return Preview(label(option))
        preview = self.question.preview(board, self, option)
        target = board.units.get(preview.target or "")
        if target and (name := board.name_of(target)) != target.name and name not in preview.label:
            return evolve(preview, label=preview.label.replace(target.name, name, 1))
        return preview

    def accept(self, board: Board, answer: object) -> Option:
        """The option that an answer stands for, or an `IllegalDecision` that says why not."""
        matches = matching(answer, self.offer)
        if len(matches) == 1:
            return matches[0]
        reason = self.question.why_not(board, self, answer) if self.question.why_not else None
        if not may_know(board, self.side, reason):
            reason = "a rule forbids it"
        if matches:
            reason = "that could mean more than one option"
        who = board.name_of(board.units[self.unit]) if self.unit else self.side
        hint = "" if isinstance(answer, dict) else suggest(label(answer), map(label, self.offer))
        raise IllegalDecision(
            f"{who} cannot choose {label(answer)} for '{self.kind}': "
            f"{reason or 'it is not an option'}.{hint}"
        )


@lru_cache(maxsize=1024)
def _naming(prompt: str, unit: str) -> str:
    return prompt.format(unit=unit)


def copy_decision(decision: Decision) -> Decision:
    """A person's decision, with a list of options that the caller may change."""
    return Decision(
        decision.side,
        decision.unit,
        decision.kind,
        json_ready(decision.options),
        decision.default,
        decision.question,
        decision.prompt,
        decision.sealed,
        decision.number,
        decision.offer,
        decision.notes,
    )


def is_listed(answer: object, options: list[Option]) -> bool:
    """Whether an answer is one of the options to the letter, with no `True` for a 1."""
    kind = type(answer)
    if kind not in _SIMPLE_ANSWERS or answer not in options:
        return False
    option = options[options.index(answer)]
    return type(option) is kind and (kind is not dict or repr(option) == repr(answer))


@define  # A frozen one would take five times as long to make.
class Answer:
    """A decision as it is recorded. It is never changed."""

    round: int
    unit: str | None
    kind: str
    choice: Option
    standing: bool = False
    """Whether a standing order gave it."""

    def described(self, side: str) -> str:
        return (
            f"The choice of {label(self.choice)} for '{self.kind}' by {self.unit or side} "
            f"in round {self.round}"
        )


def label(option: object) -> str:
    """An option in plain words, for a question that has no preview of its own."""
    if option is None or isinstance(option, bool):
        return {None: "none", True: "yes", False: "no"}[option]
    if isinstance(option, dict):
        return ", ".join(f"{key} {label(value)}" for key, value in option.items())
    if isinstance(option, list | tuple):
        return ",".join(map(label, option))
    return str(option)


def matching(answer: object, options: Iterable[Option]) -> list[Option]:
    """The options that an answer could mean.

    Names may be spelt loosely. A mapping may leave out a key that is zero, or that only one
    option could fill.
    """
    found = [option for option in options if _agrees(answer, option)]
    if len(found) > 1 and isinstance(answer, dict):
        plain = [option for option in found if not any(map(option.get, option.keys() - answer))]
        found = plain or found
    return [option for option in found if option == answer][:1] or found


def _agrees(answer: object, option: object) -> bool:
    if isinstance(answer, dict) and isinstance(option, dict):
        return all(_agrees(value, option.get(key, 0)) for key, value in answer.items())
    if isinstance(answer, dict) or isinstance(option, dict):
        return False
    if isinstance(answer, str):
        if isinstance(option, int) and answer.isascii() and answer.isdigit():
            return answer.lstrip("0") == str(option).lstrip("0")
        if option is None or isinstance(option, bool):
            return slug(answer) in (label(option), str(option).lower())
        return slug(answer) == slug(label(option))
    if isinstance(answer, list | tuple) and isinstance(option, list | tuple):
        return len(answer) == len(option) and all(map(_agrees, answer, option))
    return isinstance(answer, bool) == isinstance(option, bool) and bool(answer == option)
