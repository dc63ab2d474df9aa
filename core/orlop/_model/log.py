"""A game's log: its entries, who may read each, and how rules arrived at the numbers in it."""

from collections.abc import Mapping

from attrs import Factory, define, frozen

from orlop._base import listing
from orlop._model.board import Board, why_not_see
from orlop._model.secrecy import names_hidden_unit
from orlop._model.units import Unit

_SIGNS = {
    "set": "=",
    "add": "+",
    "subtract": "-",
    "multiply": "\u00d7",
    "divide": "\u00f7",
    "at_least": "at least ",
    "at_most": "at most ",
}

_NESTING = (list, tuple)

_DECIMALS_ROUNDED = 2
"""The edition from which the log rounds decimals."""


@frozen
class Term:
    """What one rule did to a number."""

    rule: str
    operation: str
    amount: float
    where: str = ""

    def __str__(self) -> str:
        cited = f" ({self.where})" if self.where else ""
        return f"{_SIGNS[self.operation]}{self.amount:g} {self.rule}{cited}"


@frozen
class Working:
    """How a value got from its base to its total."""

    value: str
    base: float
    terms: tuple[Term, ...]
    total: float

    def __str__(self) -> str:
        steps = [f"{self.base:g}"] * bool(self.base) + [str(term) for term in self.terms]
        return f"{self.value.replace('_', ' ')}: {', '.join(steps)} = {self.total:g}"


class Explained:
    """A number that rules have changed. Passing it to `say` puts its workings in the log."""

    workings: tuple[Working, ...]


class ExplainedInt(int, Explained):
    pass


class ExplainedFloat(float, Explained):
    pass


class TextWithUnits(str):
    """Text that lists the units it mentions, so that only sides which see them all are shown it."""

    units: tuple[Unit, ...]

    @classmethod
    def of(cls, text: str, *facts: object) -> "TextWithUnits":
        made = cls(text)
        made.units = tuple(units_in(facts))
        return made


def units_in(fact: object) -> list[Unit]:
    """The units that a fact is, holds or mentions."""
    units: list[Unit] = []
    told: list[Unit] = []
    for thing in _flattened(fact):
        if isinstance(thing, Unit):
            units.append(thing)
        elif isinstance(thing, TextWithUnits):
            told += thing.units
    return units + told


def may_know(board: Board, side: str, fact: object) -> bool:
    """Whether a side can see every unit that a fact is, holds or names."""
    if not why_not_see.is_hooked(board):
        return True
    return all(board.sees(side, unit) for unit in units_in(fact)) and not any(
        isinstance(each, str) and names_hidden_unit(board, side, each) for each in _flattened(fact)
    )


@define  # A frozen one would take five times as long to make.
class Entry:
    """One line of the log. It is never changed."""

    round: int
    phase: str
    text: str
    seen_by: tuple[str, ...]
    workings: tuple[Working, ...] = ()
    rule: str | None = None
    """The rule that said it, if the ruleset did not."""
    cast: Mapping[str, str] = Factory(dict)
    """The units in it, by their names in the template. A `firer` and a `target` make an attack."""


def compose_entry(
    board: Board, template: str, facts: Mapping[str, object], to: str | None, rule: str | None
) -> Entry:
    words, cast = {}, {}
    workings: tuple[Working, ...] = ()
    for name, fact in facts.items():
        if type(fact) is str or type(fact) is int:
            words[name] = str(fact)
        elif isinstance(fact, Unit):
            words[name], cast[name] = board.name_of(fact), fact.id
        else:
            if name in template:  # Some facts are given only for their workings.
                words[name] = in_words(fact, board)
            for thing in _flattened(fact):
                if isinstance(thing, Explained):
                    workings = tuple(dict.fromkeys(workings + thing.workings))
    text = template.format_map(words)
    seen_by = board.sides if to is None else tuple(side for side in board.sides if side == to)
    if why_not_see.is_hooked(board):
        line = TextWithUnits.of(text, *facts.values())
        seen_by = tuple(side for side in seen_by if may_know(board, side, line))
    return Entry(board.round, board.phase, text, seen_by, workings, rule, cast)


def in_words(fact: object, board: Board | None = None) -> str:
    """A fact as a sentence shows it. A list reads `a, b and c`, and a position `3,4`."""
    if isinstance(fact, Unit):
        return board.name_of(fact) if board else fact.name
    if type(fact) is str or type(fact) is int:
        return str(fact)
    if isinstance(fact, tuple):
        return ",".join([in_words(each, board) for each in fact])
    if isinstance(fact, list):
        return listing([in_words(each, board) for each in fact]) or "none"
    if fact is None or isinstance(fact, bool):
        return {None: "none", True: "yes", False: "no"}[fact]
    if isinstance(fact, float):
        rounded = board is not None and board.rules.edition >= _DECIMALS_ROUNDED
        return f"{_rounded(fact) if rounded else fact:.12g}"
    if isinstance(fact, dict):
        return ", ".join(f"{key} {in_words(item, board)}" for key, item in fact.items()) or "none"
    return str(fact)


def _rounded(number: float) -> float:
    """To three decimal places, or to three figures if it is so small that they would lose it."""
    return round(number, 3) or float(f"{number:.3g}")


def _flattened(fact: object) -> list[object]:
    if not isinstance(fact, _NESTING):
        return [fact]
    things: list[object] = []
    for item in fact:
        if isinstance(item, _NESTING):
            things += _flattened(item)
        else:
            things.append(item)
    return things
