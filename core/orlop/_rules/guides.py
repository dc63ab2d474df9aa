"""What a ruleset tells a person who does not know it: its rules in words, and how to win."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import frozen

from orlop._model import Decision


@frozen
class Chart:
    """A table of figures in a guide."""

    headings: Sequence[str]
    rows: Sequence[Sequence[object]]


@frozen
class Hint:
    """What a lesson says about the decision in hand."""

    title: str
    text: str


@frozen(kw_only=True, eq=False)
class Lesson:
    """A short game against the computer, in which each decision is explained."""

    scenario: Path
    side: str
    """The learner's."""
    opponent: str
    """The id of a computer player."""
    seed: int
    hint: Callable[[Any, Decision], Hint | None]


@frozen(kw_only=True, eq=False)
class Guide:
    """A ruleset's rules for people. Each function takes the board, and reads only public facts."""

    text: Path
    """Sections under `# ` headings, of paragraphs and `- ` lists, with `{name}` for a figure."""
    figures: Callable[[Any], Mapping[str, object]]
    """The figures as they stand in this game. A paragraph that names a None is left out."""
    goal: Callable[[Any, str | None], str]
    """How a side wins, or with None how the game is won."""
    why_over: Callable[[Any], str]
    """Why the ruleset's `finished` holds."""
    why_won: Callable[[Any], str | None] = lambda board: None
    """What decided the result, if it was not simply the points."""
    lesson: Lesson | None = None
