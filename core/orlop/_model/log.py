"""A game's log: its entries, how each is put into words, and who may read it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from string import Formatter

from attrs import Factory, define

from orlop._base import listing
from orlop._model.board import Board, why_not_see
from orlop._model.reasons import Explained, Reason, Reasoned, Working, because
from orlop._model.secrecy import names_hidden_unit
from orlop._model.units import Unit

_NESTING = (list, tuple)
_NUMBERS = re.compile(r"\d+(?:[.,]\d+)*")

_MOST_WORKINGS_TOLD = 4
"""A rule may change each of dozens of dice. The entry's own workings list them all."""

_DECIMALS_ROUNDED = 2
"""The edition from which the log rounds decimals."""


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
    reasons: tuple[Reason, ...] = ()


def compose_entry(
    board: Board, template: str, facts: Mapping[str, object], to: str | None, rule: str | None
) -> Entry:
    reasoned = {name: fact for name, fact in facts.items() if isinstance(fact, Reasoned)}
    if reasoned:
        facts = {**facts, **{name: each.fact for name, each in reasoned.items()}}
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
            workings = tuple(dict.fromkeys(workings + _workings_in(fact)))
    text = template.format_map(words)
    seen_by = board.sides if to is None else tuple(side for side in board.sides if side == to)
    if why_not_see.is_hooked(board):
        line = TextWithUnits.of(text, *facts.values())
        seen_by = tuple(side for side in seen_by if may_know(board, side, line))
    reasons = []
    for name, start, end in _places(template, words) if reasoned or workings else ():
        why = reasoned.get(name) or (_workings_in(facts[name]) and because(facts[name], ""))
        if why and start < end and (reason := _reason(board, why, facts, workings, seen_by)):
            reasons.append(Reason(start, end, *reason))
    if rule:
        names = [(start, end) for name, start, end in _places(template, words) if name in cast]
        reasons = _crediting(board.rules.title_of(rule), text, reasons, names)
    return Entry(board.round, board.phase, text, seen_by, workings, rule, cast, tuple(reasons))


def _crediting(
    title: str, text: str, reasons: list[Reason], names: list[tuple[int, int]]
) -> list[Reason]:
    """A rule's line has a reason for each number. Those with none yet are put down to the rule."""
    taken = [*names, *((each.start, each.end) for each in reasons)]
    credits = [
        Reason(*found.span(), f"This comes from the rule \u201c{title}\u201d.")
        for found in _NUMBERS.finditer(text)
        if not any(start < found.end() and found.start() < end for start, end in taken)
    ]
    return sorted(reasons + credits, key=attrgetter("start"))


@lru_cache(maxsize=1024)
def _pieces(template: str) -> tuple[tuple[str, str | None, str | None, str | None], ...]:
    return tuple(Formatter().parse(template))


def _places(template: str, words: Mapping[str, str]) -> Iterator[tuple[str, int, int]]:
    """Where in the line each fact starts and ends."""
    end = 0
    for literal, name, layout, _ in _pieces(template):
        start = end = end + len(literal)
        if name and name in words:
            end += len(format(words[name], layout or ""))
            yield name, start, end


def _reason(
    board: Board,
    why: Reasoned,
    line: Mapping[str, object],
    workings: Sequence[Working],
    readers: Sequence[str],
) -> tuple[str, tuple[str, ...]] | None:
    """A fact's working and its values, unless it tells of a unit that a reader cannot see."""
    facts = {**line, **why.facts}
    named = {name: facts[name] for _, name, _, _ in _pieces(why.template) if name}
    own = why.template.format_map({name: in_words(each, board) for name, each in named.items()})
    if why_not_see.is_hooked(board) and not all(
        may_know(board, side, [own, *named.values()]) for side in readers
    ):
        own = "This depends on something that is out of sight."
    values = [value if isinstance(value, str) else value.__name__ for value in why.values]
    its_own = _workings_in([*why.facts.values(), why.fact])
    if not (its_own or workings):
        return (own, tuple(dict.fromkeys(values))) if own else None
    lacking = set(values) - {each.value for each in its_own}
    by_rules = [*(each for each in workings if each.value in lacking), *its_own]
    sentences = [each.sentence(board.rules.title_of) for each in dict.fromkeys(by_rules)]
    text = " ".join([*filter(None, [own, *sentences])][: 1 + _MOST_WORKINGS_TOLD])
    values += (each.value for each in by_rules)
    return (text, tuple(dict.fromkeys(values))) if text else None


def _workings_in(fact: object) -> tuple[Working, ...]:
    found: tuple[Working, ...] = ()
    for thing in _flattened(fact):
        if isinstance(thing, Explained):
            found += thing.workings
    return found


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
